package profile

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
)

// Machine describes the computer. What its system does not tell is "unknown".
type Machine struct {
	CPU    string `json:"cpu"`
	Cores  int    `json:"cores"` // that the program may use
	Memory string `json:"memory"`
	OS     string `json:"os"`
	Go     string `json:"go"`
}

// ThisMachine describes the computer that is running the program.
var ThisMachine = sync.OnceValue(func() Machine {
	m := Machine{
		CPU:    cmp.Or(valueIn("/proc/cpuinfo", "model name", ":"), os.Getenv("PROCESSOR_IDENTIFIER"), "unknown"),
		Cores:  runtime.GOMAXPROCS(0),
		Memory: "unknown",
		OS:     cmp.Or(valueIn("/etc/os-release", "PRETTY_NAME", "="), runtime.GOOS) + ", " + runtime.GOARCH,
		Go:     runtime.Version(),
	}
	var kibibytes float64
	if _, err := fmt.Sscan(valueIn("/proc/meminfo", "MemTotal", ":"), &kibibytes); err == nil {
		m.Memory = fmt.Sprintf("%.1f GiB", kibibytes/(1<<20))
	}
	return m
})

// valueIn returns a key's value in a file of the system, or nothing.
func valueIn(path, key, separator string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if name, value, found := strings.Cut(line, separator); found && strings.TrimSpace(name) == key {
			return strings.Trim(value, "\" \t\n")
		}
	}
	return ""
}

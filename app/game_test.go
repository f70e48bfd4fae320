package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheExampleGamePlaysFromItsOwnModule(t *testing.T) {
	program := filepath.Join(t.TempDir(), "game.exe")
	build := exec.CommandContext(t.Context(), "go", "build", "-mod=readonly", "-o", program, ".")
	build.Dir = filepath.Join("..", gameModule)
	build.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v. If the runtime's dependencies have changed, run go mod tidy in %s.\n%s", err, gameModule, out)
	}
	game := exec.CommandContext(t.Context(), program)
	game.Dir = t.TempDir()
	out, err := game.CombinedOutput()

	// Each swing after the first answers an event, so the order shows both input and events at work.
	const combo = `tick 30: light_a starts
tick 45: hit_start in light_a
tick 55: light_b starts
tick 70: hit_start in light_b
tick 80: light_c starts
`
	if err != nil || !strings.HasPrefix(string(out), combo) || !regexp.MustCompile(`\n[1-9]\d* hits, [1-9]\d* kills\n$`).Match(out) {
		t.Errorf("%v:\n%s", err, out)
	}
}

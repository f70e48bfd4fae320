package cli

import (
	"fmt"
	"runtime/debug"
	"time"
)

// release is raised by hand. The packages take their version from the program.
const release = "0.1.0"

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return versionFrom(info.Settings)
	}
	return release
}

// versionFrom adds the commit, if the build recorded one. Its time comes first, so that dpkg puts builds in order.
func versionFrom(settings []debug.BuildSetting) string {
	recorded := map[string]string{}
	for _, setting := range settings {
		recorded[setting.Key] = setting.Value
	}
	committed, err := time.Parse(time.RFC3339, recorded["vcs.time"])
	if err != nil {
		return release
	}
	text := fmt.Sprintf("%s+%s.%.7s", release, committed.UTC().Format("20060102150405"), recorded["vcs.revision"])
	if recorded["vcs.modified"] == "true" {
		text += ".modified"
	}
	return text
}

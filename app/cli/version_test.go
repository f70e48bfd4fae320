package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionNamesTheCommitIfItIsKnown(t *testing.T) {
	recorded := []debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.time", Value: "2026-03-04T05:06:07Z"}, {Key: "vcs.modified", Value: "true"},
	}
	for count, want := range map[int]string{0: "", 2: "+20260304050607.0123456", 3: "+20260304050607.0123456.modified"} {
		if got := versionFrom(recorded[:count]); got != release+want {
			t.Errorf("got %s, want %s", got, release+want)
		}
	}
}

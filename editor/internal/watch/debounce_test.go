package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// timeline shows a debouncer one real file, at times that the test chooses.
type timeline struct {
	t        *testing.T
	path     string
	now      time.Time
	debounce debouncer
}

func newTimeline(t *testing.T) *timeline {
	l := &timeline{t: t, path: filepath.Join(t.TempDir(), "a"), now: time.Unix(1e9, 0)}
	write(t, l.path, "old")
	l.want(0, true, "waiting")
	l.want(quietTime, false, "changed")
	return l
}

// want moves the clock on, and checks what the debouncer makes of the file.
func (l *timeline) want(after time.Duration, written bool, want string) {
	l.t.Helper()
	l.now = l.now.Add(after)
	files := (&request{targets: []Target{{Path: l.path}}}).scan().files
	got := "waiting"
	if atRest, changed := l.debounce.observe(l.now, files, written); changed {
		got = "changed"
	} else if atRest {
		got = "unchanged"
	}
	if got != want {
		l.t.Fatalf("it is %s, want %s", got, want)
	}
}

func TestAFileThatKeepsGrowingIsOneChangeOnceItStops(t *testing.T) {
	l := newTimeline(t)
	for _, text := range []string{"h", "ha", "half", "half and all"} {
		write(t, l.path, text)
		l.want(quietTime, false, "waiting")
	}
	l.want(quietTime-1, false, "waiting")
	l.want(1, false, "changed")
	l.want(quietTime, false, "unchanged")
}

func TestAWriteThatLeavesSizeAndTimeAloneIsAChange(t *testing.T) {
	l := newTimeline(t)
	l.want(time.Minute, true, "waiting")
	l.want(quietTime, false, "changed")
}

func TestAMissingOrEmptyFileIsGivenLongerToComeBack(t *testing.T) {
	for _, openGap := range []func(string) error{os.Remove, func(path string) error { return os.Truncate(path, 0) }} {
		l := newTimeline(t)
		must(t, openGap(l.path))
		l.want(0, true, "waiting")
		l.want(gapTime-1, false, "waiting")
		write(t, l.path, "new")
		l.want(1, true, "waiting")
		l.want(quietTime, false, "changed")

		must(t, openGap(l.path))
		l.want(0, true, "waiting")
		l.want(gapTime, false, "changed")
	}
}

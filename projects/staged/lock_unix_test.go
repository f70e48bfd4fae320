//go:build linux || darwin

package staged

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Earlier releases call flock on the folder itself.
func TestAnEarlierReleaseAndThisOneExcludeEachOther(t *testing.T) {
	dir := t.TempDir()
	earlier, err := os.Open(dir)
	must(t, err)
	defer earlier.Close()
	lockAsEarlier := func() error { return syscall.Flock(int(earlier.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }

	folder, err := TryHold(dir)
	must(t, err)
	if err := lockAsEarlier(); !errors.Is(err, syscall.EWOULDBLOCK) {
		t.Errorf("the earlier release got %v", err)
	}
	folder.Release()
	must(t, lockAsEarlier())
	if _, err := TryHold(dir); !errors.Is(err, errHeld) {
		t.Errorf("this release got %v", err)
	}
}

func TestWhatIsNoFolderCountsAsFree(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o644))
	for _, path := range []string{pipe, pipe + "_missing"} {
		if folder, err := TryHold(path); err != nil || folder.lock != nil {
			t.Errorf("%s gave %v", path, err)
		}
	}
}

package staged

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// holdTimeout is how long Hold waits for another holder.
const holdTimeout = 5 * time.Second

// errHeld means that another program, or another part of this one, holds a folder.
var errHeld = errors.New("another program is using it")

// Folder is a folder that nothing else holds until Release, or until this process dies.
type Folder struct {
	dir  string
	lock *flock.Flock // nil where the folder cannot be locked
}

// TryHold takes a folder, or fails if it is held. One that has no locks, or is missing, counts as free.
func TryHold(dir string) (*Folder, error) {
	lock, held := tryLock(dir)
	if held {
		return nil, fmt.Errorf("cannot use %s: %w", dir, errHeld)
	}
	return &Folder{dir, lock}, nil
}

// Hold is TryHold, but waits a few seconds.
func Hold(dir string) (*Folder, error) {
	for start := time.Now(); ; time.Sleep(2 * time.Millisecond) {
		if folder, err := TryHold(dir); err == nil || time.Since(start) > holdTimeout {
			return folder, err
		}
	}
}

// Release lets others take the folder.
func (f *Folder) Release() {
	if f.lock != nil {
		_ = f.lock.Close() // the lock ends with the process at the latest
		f.lock = nil
	}
}

// Windows cannot lock a folder, so there a file in it is locked instead.
const (
	lockName         = ".swarmlab-lock"
	deleteOnClose    = 0x04000000        // FILE_FLAG_DELETE_ON_CLOSE, which removes the file however this process ends
	sharingViolation = syscall.Errno(32) // ERROR_SHARING_VIOLATION, from opening the file while another holder has it open
)

// tryLock returns no lock if the folder is held, or cannot be locked.
// Every release must lock the same thing, so that two of them exclude each other.
func tryLock(dir string) (lock *flock.Flock, held bool) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, false
	}
	onWindows := runtime.GOOS == "windows"
	if onWindows {
		lock = flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_CREATE|os.O_WRONLY|deleteOnClose))
	} else {
		// Locking the folder itself needs no permission to write, and leaves nothing behind.
		lock = flock.New(dir, flock.SetFlag(os.O_RDONLY))
	}
	locked, err := lock.TryLock()
	if !locked {
		return nil, err == nil || onWindows && errors.Is(err, sharingViolation)
	}
	return lock, false
}

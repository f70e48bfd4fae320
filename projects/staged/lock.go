package staged

import (
	"errors"
	"fmt"
	"io"
	"time"
)

// holdPatience is how long Hold waits for another holder.
const holdPatience = 5 * time.Second

// errHeld means that another program, or another part of this one, holds a folder.
var errHeld = errors.New("another program is using it")

// Folder is a folder that nothing else holds until Release, or until this process dies.
type Folder struct {
	dir  string
	lock io.Closer // nil where the folder cannot be locked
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
		if folder, err := TryHold(dir); err == nil || time.Since(start) > holdPatience {
			return folder, err
		}
	}
}

// Release lets others take the folder.
func (f *Folder) Release() {
	if f.lock != nil {
		_ = f.lock.Close() // nothing was written to it
		f.lock = nil
	}
}

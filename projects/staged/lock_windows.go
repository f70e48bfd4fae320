package staged

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
)

const (
	deleteOnClose    = 0x04000000        // FILE_FLAG_DELETE_ON_CLOSE
	sharingViolation = syscall.Errno(32) // ERROR_SHARING_VIOLATION
)

// tryLock opens a file that nobody may share, and that the system deletes however this process ends.
func tryLock(dir string) (lock io.Closer, held bool) {
	path := filepath.Join(dir, lockName)
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, false
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil, syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_HIDDEN|deleteOnClose, 0)
	if err != nil {
		return nil, errors.Is(err, sharingViolation)
	}
	return os.NewFile(uintptr(handle), path), false
}

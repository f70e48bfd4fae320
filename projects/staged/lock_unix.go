//go:build unix

package staged

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// tryLock locks the folder itself, which needs no leave to write and leaves nothing behind.
func tryLock(dir string) (lock io.Closer, held bool) {
	folder, err := os.OpenFile(dir, os.O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return nil, false
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		_ = folder.Close()
		return nil, errors.Is(err, syscall.EWOULDBLOCK)
	}
	return folder, false
}

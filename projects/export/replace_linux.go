package export

import (
	"os"

	"golang.org/x/sys/unix"
)

// replace moves fresh to place, and what was there to retired. At no moment is place missing, if its file system can exchange.
func replace(place, fresh, retired string) error {
	if unix.Renameat2(unix.AT_FDCWD, fresh, unix.AT_FDCWD, place, unix.RENAME_EXCHANGE) != nil {
		return replaceInTwoMoves(place, fresh, retired)
	}
	_ = os.Rename(fresh, retired) // left under the other name, it is discarded all the same
	return nil
}

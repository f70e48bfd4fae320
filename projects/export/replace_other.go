//go:build !linux

package export

// replace moves fresh to place, and what was there to retired.
func replace(place, fresh, retired string) error { return replaceInTwoMoves(place, fresh, retired) }

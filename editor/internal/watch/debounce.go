package watch

import (
	"io/fs"
	"maps"
	"os"
	"time"
)

const (
	// quietTime is how long the files must stay as they are, so that a change to several is one change.
	quietTime = 100 * time.Millisecond
	// gapTime replaces quietTime once a file has gone or been emptied, which is how many programs begin to save one.
	gapTime = time.Second
)

// listing is the targets that exist, by their real paths.
type listing map[string]fs.FileInfo

func (l listing) equal(other listing) bool {
	return maps.EqualFunc(l, other, func(a, b fs.FileInfo) bool {
		if a.Mode() != b.Mode() || !os.SameFile(a, b) {
			return false
		}
		// A folder's time changes with entries that are no targets.
		return a.IsDir() || a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
	})
}

// hasGap reports whether a file that had contents in an earlier listing is missing from this one, or empty.
func (l listing) hasGap(earlier listing) bool {
	for path, old := range earlier {
		if old.IsDir() || old.Size() == 0 {
			continue
		}
		if now := l[path]; now == nil || now.Size() == 0 {
			return true
		}
	}
	return false
}

// debouncer decides from a series of listings when the files have come to rest. The zero value is ready.
type debouncer struct {
	reported listing // at the last change, or else the first that was seen
	latest   listing
	since    time.Time // when latest was first seen, or last written to
	written  bool      // since the last change
}

// observe takes the files as they are at a time. written says that they may have changed even if they look the same.
// changed is true once for each change, when the files are at rest.
func (d *debouncer) observe(now time.Time, files listing, written bool) (atRest, changed bool) {
	if d.reported == nil {
		d.reported = files
	}
	if written || !files.equal(d.latest) {
		d.latest = files
		d.since = now
		d.written = d.written || written
	}
	wait := quietTime
	if files.hasGap(d.reported) {
		wait = gapTime
	}
	if now.Sub(d.since) < wait {
		return false, false
	}
	changed = d.written || !files.equal(d.reported)
	d.reported = files
	d.written = false
	return true, changed
}

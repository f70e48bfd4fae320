package document

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"time"

	"swarmlab/projects/staged"
)

const (
	// quietTime is how long the files must stay as they are before they are read, so that a change to several is one change.
	quietTime = 100 * time.Millisecond
	// gapTime replaces it once a file has gone or been emptied, which is how many editors begin to save one.
	gapTime = time.Second
	// timeResolution is the coarsest that file systems keep time: a file this new may change again with no sign of it.
	timeResolution = 2 * time.Second
)

// listing is what can be known of a project's TOML files without opening them, by path.
type listing map[string]fs.FileInfo

func listingOf(dir string) listing {
	source := staged.View(dir)
	found := listing{}
	names, _ := listFiles(source) // reading reports the same problems
	for _, name := range names {
		if info, err := fs.Stat(source, name); err == nil {
			found[name] = info
		}
	}
	return found
}

func (l listing) equal(other listing) bool {
	return maps.EqualFunc(l, other, func(a, b fs.FileInfo) bool {
		return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
	})
}

func (l listing) lacksAnyOf(files map[fileID]*file) bool {
	for _, f := range files {
		if info := l[f.path]; f.text != "" && (info == nil || info.Size() == 0) {
			return true
		}
	}
	return false
}

// Watcher notices changes to the TOML files in a project's folder, for a program that polls.
// The editor does not use it, since it is told of changes by the system.
// It belongs to one goroutine, which need not be the project's.
type Watcher struct {
	dir     string
	known   map[fileID]*file
	listing listing
	since   time.Time     // when the listing was first seen
	readAge time.Duration // how long it had been so when the files were last read; 0 if they have not been
}

// Watch returns a watcher of the folder that a document was read from or saved in.
func (d *Document) Watch() *Watcher { return &Watcher{dir: d.dir, known: d.files} }

// Look returns the files if they may have changed and have come to rest, and otherwise nil. Call it a few times a second.
func (w *Watcher) Look() *Disk {
	now := listingOf(w.dir)
	if w.listing == nil || !now.equal(w.listing) {
		w.listing = now
		w.since = time.Now()
		w.readAge = 0
	}
	age := time.Since(w.since)
	switch {
	case w.readAge > timeResolution, w.readAge > 0 && age <= timeResolution:
		return nil
	case age < quietTime, age < gapTime && now.lacksAnyOf(w.known):
		return nil
	}
	disk := readFolder(w.dir, w.known)
	if !listingOf(w.dir).equal(now) {
		return nil
	}
	w.known, w.readAge = disk.files, age
	return disk
}

// ReadDisk returns what the document's folder holds now.
func (d *Document) ReadDisk() *Disk { return readFolder(d.dir, d.files) }

func readFolder(dir string, known map[fileID]*file) *Disk {
	defer lockAndRecover(dir)()
	return readHeldFolder(dir, known)
}

func readHeldFolder(dir string, known map[fileID]*file) *Disk {
	source := staged.View(dir)
	disk := readFiles(source, known)
	if _, err := fs.Stat(source, manifestName); errors.Is(err, fs.ErrNotExist) {
		delete(disk.files, manifestID)
		disk.problems = append(disk.problems, Problem{File: manifestName, Message: "is no longer in " + dir + "; save to put it back"})
	}
	return disk
}

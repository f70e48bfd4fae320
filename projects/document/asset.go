package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"swarmlab/projects/staged"
)

// imported is the contents of a file that was brought into the project. It stands
// for the file until that has been saved and then changed by another program.
type imported struct {
	data  string
	saved atomic.Bool
	// replaces is the stamp of the file of that name when this was imported.
	replaces string
	// lastWrite is shared by all imports of one name, so that saving a later one is not taken for another program's change.
	lastWrite *atomic.Pointer[fileState]
	// original, shared likewise, is what the first of them was saved over. It is nil until then.
	original *atomic.Pointer[original]
}

// fileState is a file on disk at one time. The stamp is empty if it is missing.
type fileState struct{ path, stamp string }

func stateOf(path string) fileState {
	info, err := os.Stat(path)
	if err != nil {
		return fileState{path: path}
	}
	return fileState{path, fmt.Sprint(info.Size(), info.ModTime().UnixNano())}
}

// WithImport returns the document with the contents of a file to be saved beside it, in place of any of that name.
func (d *Document) WithImport(name, data string) *Document {
	next := d.clone()
	next.imported = map[string]*imported{}
	maps.Copy(next.imported, d.imported)
	next.imported[name] = &imported{data: data, lastWrite: new(atomic.Pointer[fileState]), original: new(atomic.Pointer[original])}
	if d.dir != "" {
		next.imported[name].replaces = stateOf(filepath.Join(d.dir, name)).stamp
	}
	if earlier := d.imported[name]; earlier != nil {
		next.imported[name].lastWrite = earlier.lastWrite
		next.imported[name].original = earlier.original
	}
	return next
}

// noteWritten records which imports are among the files just written to a folder.
func (d *Document) noteWritten(dir string, files map[string]string) {
	dir, _ = filepath.Abs(dir) // it has just been written to
	for name, i := range d.imported {
		if data, written := files[name]; written {
			state := stateOf(filepath.Join(dir, name))
			if data != i.data { // a copy of another program's change
				state.stamp = ""
			}
			i.lastWrite.Store(&state)
			i.saved.Store(true)
		}
	}
}

// outdatedIn reports whether another program has changed the import since it was saved under a path.
func (i *imported) outdatedIn(path string) bool {
	if !i.saved.Load() {
		return false
	}
	written := i.lastWrite.Load()
	now := stateOf(path)
	return now.stamp != "" && now.stamp != written.stamp && sameFile(path, written.path)
}

// importsChangedOnDisk lists the unsaved imports in whose place another program has put a file since they were made.
func (d *Document) importsChangedOnDisk(dir string, saved *Document) []string {
	var names []string
	for name, i := range d.imported {
		if saved.imported[name] == i {
			continue
		}
		now := stateOf(filepath.Join(dir, name)).stamp
		written := i.lastWrite.Load()
		if now != "" && now != i.replaces && (written == nil || now != written.stamp) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Asset says where one of a project's other files is, such as a level. Equal Assets hold the same data.
type Asset struct {
	Name     string // as the project names it
	imported *imported
	onDisk   fileState
}

// Stamp changes when the file does on disk. It is empty for one that is missing, embedded or held in memory.
func (a Asset) Stamp() string { return a.onDisk.stamp }

// Asset finds a file by its path relative to the project.
func (d *Document) Asset(name string) Asset {
	place := filepath.FromSlash(name)
	if !filepath.IsAbs(place) {
		if d.example != nil {
			return Asset{Name: name, imported: d.imported[name]}
		}
		place = cmp.Or(staged.Locate(d.dir, name), filepath.Join(d.dir, place))
	}
	if i := d.imported[name]; i != nil && !i.outdatedIn(place) {
		return Asset{Name: name, imported: i}
	}
	state := stateOf(place)
	if state.stamp == "" && filepath.IsLocal(name) {
		if other, _ := findIgnoringCase(d.dir, name); other != "" {
			state = stateOf(other)
		}
	}
	return Asset{Name: name, onDisk: state}
}

// Open reads one of the project's other files.
func (d *Document) Open(a Asset) (io.ReadCloser, error) {
	if a.imported != nil {
		return io.NopCloser(strings.NewReader(a.imported.data)), nil
	}
	var reader io.ReadCloser
	var err error
	if a.onDisk.path == "" {
		reader, err = d.example.Open(path.Clean(a.Name))
	} else if info, missing := os.Stat(a.onDisk.path); missing == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a regular file") // opening a pipe would wait for ever
	} else if _, ambiguous := findIgnoringCase(d.dir, a.Name); missing != nil && ambiguous != nil {
		err = ambiguous
	} else {
		reader, err = os.Open(a.onDisk.path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", a.Name, cause(err))
	}
	return reader, nil
}

// HasAsset reports whether one of the project's other files has a path.
func (d *Document) HasAsset(name string) bool {
	reader, err := d.Open(d.Asset(name))
	return err == nil && reader.Close() == nil
}

// ReadAsset returns the whole of one of the project's other files.
func (d *Document) ReadAsset(name string) ([]byte, error) {
	reader, err := d.Open(d.Asset(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(reader)
	return data, errors.Join(err, reader.Close())
}

package recovery

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/staged"
)

// abandonedAfter is the age at which a folder with no record counts as abandoned, and not as one that an editor is about to hold.
const abandonedAfter = time.Minute

// Left is the unsaved work of an editor that has ended.
type Left struct {
	Path      string // of its file
	Project   string // a folder, or an example's name
	Written   time.Time
	Files     []string // in which it differs from the project
	Overtaken []string // those of Files that have been changed on disk since

	work *document.Unsaved // without its imports
}

// Find lists what has been left under root, newest first, and removes what turns out to be saved already.
// Its error names the files that cannot be read, which stay where they are.
func Find(root string) ([]Left, error) {
	entries, _ := os.ReadDir(root) // a root that cannot be used is reported by the first Write
	var found []Left
	var failures []error
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		left, err := inspectFolder(filepath.Join(root, entry.Name()))
		failures = append(failures, err)
		if len(left.Files) > 0 {
			found = append(found, left)
		}
	}
	slices.SortFunc(found, func(a, b Left) int { return b.Written.Compare(a.Written) })
	return found, errors.Join(failures...)
}

func inspectFolder(dir string) (Left, error) {
	held, err := staged.TryHold(dir)
	if err != nil { // its editor is running
		return Left{}, nil
	}
	defer held.Release()
	left := Left{Path: filepath.Join(dir, recordName)}
	if _, err := os.Stat(left.Path); errors.Is(err, fs.ErrNotExist) {
		if info, err := os.Stat(dir); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			return Left{}, removeFolder(dir, held)
		}
		return Left{}, nil
	}
	r, err := readRecord(left.Path)
	if err != nil {
		return Left{}, err
	}
	left.Project = cmp.Or(r.Dir, r.Example)
	left.Written = r.Written
	left.work = r.Unsaved
	project, _ := r.Load() // a project that is out of reach may come back, and Restore says what is wrong
	left.Files, left.Overtaken = r.Compare(project)
	if len(left.Files) == 0 {
		return Left{}, removeFolder(dir, held)
	}
	r.Imports = nil
	return left, nil
}

func readRecord(path string) (record, error) {
	r := record{Unsaved: &document.Unsaved{Imports: map[string]string{}}}
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	for name, file := range r.ImportFiles {
		if err == nil {
			text, err = os.ReadFile(filepath.Join(filepath.Dir(path), filepath.Base(file)))
			r.Imports[name] = string(text)
		}
	}
	if err != nil {
		return r, fmt.Errorf("cannot read the unsaved work in %s: %w", filepath.Dir(path), err)
	}
	return r, nil
}

// BelongsTo reports whether the work was done on a project.
func (l Left) BelongsTo(project *document.Document) bool { return l.work.BelongsTo(project) }

// Load reads the project that the work was done on.
func (l Left) Load() (*document.Document, error) { return l.work.Load() }

// Read returns the work.
func (l Left) Read() (*document.Unsaved, error) {
	r, err := readRecord(l.Path)
	if _, missing := os.Stat(l.Path); errors.Is(missing, fs.ErrNotExist) {
		err = errors.New("another window has restored or discarded it")
	}
	return r.Unsaved, err
}

// Remove deletes the work.
func (l Left) Remove() error {
	held, err := staged.Hold(filepath.Dir(l.Path))
	if err != nil {
		return err
	}
	defer held.Release()
	return removeFolder(filepath.Dir(l.Path), held)
}

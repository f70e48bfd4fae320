// Package recovery keeps unsaved work where it outlives a crash.
//
// Each editor has a folder of its own under one root, and holds it for as long as it lives.
// A folder that nobody holds is therefore what an editor left behind.
//
// A [Writer] keeps a running editor's folder up to date, through a [Store]. [Find] lists the others, each as a [Left].
package recovery

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/staged"
)

const recordName = "unsaved.json"

// record is the file that makes a folder count. It is written last and removed first.
type record struct {
	*document.Unsaved
	Written     time.Time         `json:"written"`
	ImportFiles map[string]string `json:"imports,omitempty"` // the file beside this one that holds each import
}

// Store is one editor's folder, which exists only while there is work in it. It is for one goroutine at a time.
type Store struct {
	dir     string
	held    *staged.Folder
	imports map[string]storedImport // so that a large one is written only once
}

type storedImport struct{ data, file string }

// NewStore picks a folder under root. It writes nothing.
func NewStore(root string) *Store { return &Store{dir: filepath.Join(root, rand.Text()[:12])} }

// Path returns the file that Write writes.
func (s *Store) Path() string { return filepath.Join(s.dir, recordName) }

// Write replaces what the folder holds. If it fails, or the process dies, the earlier work stays whole.
func (s *Store) Write(work *document.Unsaved) error {
	if err := s.ensureFolder(); err != nil {
		return err
	}
	r := record{work, time.Now(), map[string]string{}}
	for name, data := range work.Imports {
		stored, known := s.imports[name]
		if !known || stored.data != data {
			stored = storedImport{data, "import-" + rand.Text()[:12]}
			err := staged.Write(filepath.Join(s.dir, stored.file), func(w io.Writer) error {
				_, err := io.WriteString(w, data)
				return err
			})
			if err != nil {
				return err
			}
		}
		s.imports[name], r.ImportFiles[name] = stored, stored.file
	}
	err := staged.Write(s.Path(), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	})
	if err != nil {
		return err
	}
	s.dropImportsNotIn(r)
	return nil
}

// ensureFolder makes the folder and holds it, again if it has been deleted meanwhile.
func (s *Store) ensureFolder() error {
	if _, err := os.Stat(s.dir); err == nil && s.held != nil {
		return nil
	}
	s.Close()
	err := os.MkdirAll(s.dir, 0o700)
	if err == nil {
		s.held, err = staged.Hold(s.dir)
	}
	s.imports = map[string]storedImport{}
	return err
}

func (s *Store) dropImportsNotIn(r record) {
	used := map[string]bool{}
	for name, stored := range s.imports {
		used[stored.file] = r.ImportFiles[name] != ""
		if !used[stored.file] {
			delete(s.imports, name)
		}
	}
	entries, _ := os.ReadDir(s.dir) // what is missed only takes room until Clear
	for _, entry := range entries {
		if isImport, _ := filepath.Match("import-*", entry.Name()); isImport && !used[entry.Name()] {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}

// Clear removes the folder.
func (s *Store) Clear() error {
	if s.held == nil {
		return nil
	}
	if err := removeFolder(s.dir, s.held); err != nil {
		return err
	}
	s.held = nil
	return nil
}

// Close leaves any work in the folder for the next editor to find.
func (s *Store) Close() {
	if s.held != nil {
		s.held.Release()
		s.held = nil
	}
}

// removeFolder releases the folder too, unless it fails.
func removeFolder(dir string, held *staged.Folder) error {
	if err := os.Remove(filepath.Join(dir, recordName)); err != nil && !os.IsNotExist(err) {
		return fmt.Errorf("cannot remove the recovery file: %w", err)
	}
	held.Release()
	_ = os.RemoveAll(dir) // with no record it is never offered, and Find removes it later
	return nil
}

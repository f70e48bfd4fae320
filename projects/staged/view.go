package staged

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// view is a folder with a committed change that is not yet carried out.
type view struct {
	dir     string
	pending map[string]step // by name
}

func viewOf(dir string) view {
	v := view{dir, map[string]step{}}
	if j, err := readJournal(filepath.Join(dir, commitName)); err == nil {
		for _, s := range j {
			if s.pending(dir) {
				v.pending[s.name] = s
			}
		}
	}
	return v
}

// View reads a folder as Recover would leave it, and writes nothing. List it with fs.ReadDir.
func View(dir string) fs.FS { return viewOf(dir) }

// Locate returns where the contents of one of a folder's files are, as View sees them. For one that is to be removed, it is empty.
func Locate(dir, name string) string { return viewOf(dir).locate(name) }

func (v view) locate(name string) string {
	s, pending := v.pending[path.Clean(name)]
	switch {
	case !pending:
		return filepath.Join(v.dir, name)
	case s.verb == removeFile:
		return ""
	}
	_, temporary := s.paths(v.dir)
	return temporary
}

func (v view) Open(name string) (fs.File, error) {
	file, err := os.Open(v.locate(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (v view) Stat(name string) (fs.FileInfo, error) { return os.Stat(v.locate(name)) }

func (v view) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(filepath.Join(v.dir, folder))
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		_, pending := v.pending[path.Join(folder, entry.Name())]
		return pending
	})
	for name := range v.pending {
		if info, err := v.Stat(name); err == nil && path.Dir(name) == folder {
			entries = append(entries, fs.FileInfoToDirEntry(renamed{info, path.Base(name)}))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

type renamed struct {
	fs.FileInfo
	name string
}

func (r renamed) Name() string { return r.name }

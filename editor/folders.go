package editor

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/staged"
)

// FolderEntry is a file or a folder, for choosing one.
type FolderEntry struct {
	Name      string
	IsDir     bool
	IsProject bool
}

// ListFolder returns a folder's visible entries, folders first.
func ListFolder(dir string) ([]FolderEntry, error) {
	found, err := os.ReadDir(dir)
	var entries []FolderEntry
	for _, entry := range found {
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		if err == nil && !strings.HasPrefix(entry.Name(), ".") {
			entries = append(entries, FolderEntry{entry.Name(), info.IsDir(), info.IsDir() && IsProject(path)})
		}
	}
	rank := map[bool]int{false: 1}
	slices.SortFunc(entries, func(a, b FolderEntry) int {
		return cmp.Or(rank[a.IsDir]-rank[b.IsDir], cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	return entries, err
}

// IsProject reports whether a path is a project's folder or its project.toml.
func IsProject(path string) bool {
	if !strings.EqualFold(filepath.Base(path), "project.toml") {
		path = staged.Locate(path, "project.toml")
	}
	return Exists(path)
}

// Exists reports whether there is a file or a folder at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsFolder reports whether a path is a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// StartFolder returns where choosing a file should begin.
func (e *Editor) StartFolder() string {
	if dir := e.Dir(); dir != "" {
		return filepath.Dir(dir)
	}
	dir, err := os.Getwd()
	if err != nil {
		return string(filepath.Separator)
	}
	return dir
}

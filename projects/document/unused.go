package document

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"swarmlab/projects/internal/convert"
	"swarmlab/projects/staged"
)

// WithoutUnusedImport forgets an import that the project no longer names, with the files in its own folder,
// so that Save does not write them. What has been saved stays.
func (d *Document) WithoutUnusedImport(name string) *Document {
	if d.imported[name] == nil {
		return d
	}
	next := d.clone()
	next.imported = maps.Clone(d.imported)
	maps.DeleteFunc(next.imported, func(other string, i *imported) bool {
		belongs := other == name || other == name+convert.Suffix || strings.Count(name, "/") > 1 && strings.HasPrefix(other, path.Dir(name)+"/")
		return belongs && !i.saved.Load() && !d.needs(other)
	})
	return next
}

// original is what was in an import's place before it was first saved.
type original struct {
	path    string
	existed bool
	data    string
}

// maxOriginalBytes bounds the memory that is spent on being able to put a file back.
const maxOriginalBytes = 256 << 20

func (i *imported) keepOriginal(path string) {
	i.original.Store(nil)
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		i.original.Store(&original{path: path})
	case err == nil && info.Mode().IsRegular() && info.Size() <= maxOriginalBytes:
		if data, err := os.ReadFile(path); err == nil {
			i.original.Store(&original{path, true, string(data)})
		}
	}
}

// undoImports adds to a change what takes back the saved imports that have since been undone, and returns those.
// One that another program has changed is the user's work, and stays.
func (d *Document) undoImports(dir string, saved *Document, change *staged.Change) map[string]*imported {
	undone := map[string]*imported{}
	for name, i := range saved.imported {
		place := filepath.Join(dir, name)
		was := i.original.Load()
		switch {
		case d.imported[name] != nil || was == nil || was.path != place || i.outdatedIn(place):
		case was.existed:
			change.Write[name], undone[name] = was.data, i
		case !d.needs(name):
			change.Remove = append(change.Remove, name)
			undone[name] = i
		}
	}
	return undone
}

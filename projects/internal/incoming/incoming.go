// Package incoming copies a file from anywhere on disk into a project, with the files that it links to.
package incoming

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
)

// maxStemBytes keeps an entry that is named after a file within the limit on names.
const maxStemBytes = 64

var errIrregular = errors.New("it is not a regular file")

// File is a file's contents, with those of the files that it needs.
type File struct {
	Path, Data string
	links      map[string]string // by their paths from its folder
	converted  string            // its copy as a plain GLB file, if it needs one
}

// Open refuses pipes and devices, which may never end. Its error does not repeat the path.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	file, err := os.Open(path)
	return file, errors.Unwrap(err)
}

// ReadLink returns a file by its path from this one's folder, and keeps it to be copied too.
func (f *File) ReadLink(link string) ([]byte, error) {
	data, err := readInside(filepath.Dir(f.Path), link)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", link, cmp.Or(errors.Unwrap(err), err))
	}
	if f.links == nil {
		f.links = map[string]string{}
	}
	f.links[link] = string(data)
	return data, nil
}

// readInside follows no symbolic link out of a folder, so that a model cannot bring just any file into a project.
func readInside(folder, name string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	return root.ReadFile(name)
}

// Stem returns the file's name without its extension, fit for an entry, or else what kind of thing it is.
func (f *File) Stem(kind string) string {
	stem := strings.TrimSuffix(filepath.Base(f.Path), filepath.Ext(f.Path))
	stem = strings.ReplaceAll(stem, `\`, "_") // a project reads a backslash as a slash
	return cmp.Or(strings.TrimSpace(strings.ToValidUTF8(stem[:min(len(stem), maxStemBytes)], "")), kind)
}

// CopyInto puts the file in the folder for its kind, such as levels/ for "level", and returns its path there. It replaces nothing.
func (f *File) CopyInto(doc *document.Document, kind string) (*document.Document, string) {
	name, files := f.layOut(kind, f.Stem(kind))
	for n := 2; hasAny(doc, files); n++ {
		name, files = f.layOut(kind, fmt.Sprintf("%s_%d", f.Stem(kind), n))
	}
	for name, data := range files {
		doc = doc.WithImport(name, data)
	}
	return doc, name
}

// layOut returns the file's path in a project, and all that is to be written there. One that
// links to other files gets its own folder, since exporters give those names such as scene.bin.
func (f *File) layOut(kind, stem string) (name string, files map[string]string) {
	folder := kind + "s/"
	if len(f.links) > 0 {
		folder += cmp.Or(strings.Trim(stem, "."), kind) + "/"
	}
	name = folder + stem + filepath.Ext(f.Path)
	files = map[string]string{}
	for link, data := range f.links {
		files[folder+link] = data
	}
	files[name] = f.Data
	if f.converted != "" {
		files[name+convert.Suffix] = f.converted
	}
	return name, files
}

func hasAny(doc *document.Document, files map[string]string) bool {
	for name := range files {
		if doc.HasAsset(name) {
			return true
		}
	}
	return false
}

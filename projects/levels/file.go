package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// maxStemBytes keeps an entry that is named after a file within the limit on names.
const maxStemBytes = 64

// File is a level file that has been read and found sound.
type File struct {
	name, data string
}

// ReadFile reads a level from anywhere on disk.
func ReadFile(path string) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the level %s: %w", path, errors.Unwrap(err))
	}
	defer source.Close()
	// Copying while reading refuses a wrong or oversized file before all of it is in memory.
	var data strings.Builder
	if _, err := level.Read(path, io.TeeReader(source, &data)); err != nil {
		return File{}, err
	}
	return File{filepath.Base(path), data.String()}, nil
}

// AddTo copies the file into a project, adds it to the open scene and turns navigation on. It returns the new entry's path.
func (f File) AddTo(doc *document.Document) (*document.Document, document.Path, error) {
	extension := filepath.Ext(f.name)
	stem := strings.ReplaceAll(strings.TrimSuffix(f.name, extension), `\`, "_") // a project reads a backslash as a slash
	stem = cmp.Or(strings.TrimSpace(strings.ToValidUTF8(stem[:min(len(stem), maxStemBytes)], "")), "level")
	name := "levels/" + stem + extension
	for n := 2; doc.HasAsset(name); n++ {
		name = fmt.Sprintf("levels/%s_%d%s", stem, n, extension)
	}
	entry := doc.FreeName(document.Path{"level", "meshes", stem})
	doc, err := doc.WithImport(name, f.data).Add(entry, schema.Table().With("file", schema.Text(name)))
	if err == nil {
		doc, err = doc.Set(document.Path{"nav", "enabled"}, schema.Bool(true))
	}
	return doc, entry, err
}

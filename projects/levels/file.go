package levels

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/projects/schema"
)

// File is a level file that has been read and found valid.
type File struct {
	// Reading is how it will be read once it is added. ReadFile guesses it from the geometry.
	Reading Reading
	// Contents is as the file has it, with its looks.
	Contents level.Contents

	disk incoming.File
}

// ReadFile reads a level from anywhere on disk.
func ReadFile(path string) (File, error) {
	source, err := incoming.Open(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the level %s: %w", path, err)
	}
	defer source.Close()
	if err := level.CheckSize(path, source); err != nil {
		return File{}, err
	}
	disk := incoming.File{Path: path}
	// Copying while reading refuses a wrong or oversized file before all of it is in memory.
	var data strings.Builder
	contents, err := level.ReadAll(path, io.TeeReader(source, &data), level.Options{ReadLink: disk.ReadLink, Looks: true})
	if err != nil {
		return File{}, err
	}
	if contents.TooLarge != nil {
		return File{}, fmt.Errorf("%s: %w", path, contents.TooLarge)
	}
	disk.Data = data.String()
	f := File{Reading{Scale: 1}, contents, disk}
	if !f.isGridMap() {
		f.Reading = guess(contents.Meshes)
	}
	return f, nil
}

// AddTo copies the file into a project, adds it to the open scene and turns navigation on. It returns the new entry's path.
// A grid map that is the scene's only geometry also sets the bake to its own cells.
func (f File) AddTo(doc *document.Document) (*document.Document, document.Path, error) {
	settings := []string{"nav.enabled=true"}
	if f.isGridMap() && len(doc.Choices("level")) == 0 {
		settings = append(settings, "nav.cell_size=1", "nav.clearance_radius=0")
	}
	doc, name := f.disk.CopyInto(doc, "level")
	entry := doc.FreeName(document.Path{"level", "meshes", f.disk.Stem("level")})
	mesh := schema.Table().With("file", schema.Text(name))
	for _, choice := range f.Reading.Choices(entry) {
		mesh = mesh.With(choice.Key.Last(), choice.Value)
	}
	doc, err := doc.Add(entry, mesh)
	if err == nil {
		doc, err = doc.Assign(settings...)
	}
	return doc, entry, err
}

func (f File) isGridMap() bool { return strings.EqualFold(filepath.Ext(f.disk.Path), ".map") }

package levels

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/assets/model"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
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

// ReadFile is ReadFileContext, which cannot be cancelled.
func ReadFile(path string) (File, error) { return ReadFileContext(context.Background(), path) }

// ReadFileContext reads a level from anywhere on disk. An FBX file, or one that is compressed with Draco, is converted with Assimp.
func ReadFileContext(ctx context.Context, path string) (File, error) {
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
	options := level.Options{ReadLink: disk.ReadLink, Looks: true}
	contents, err := level.ReadAll(path, io.TeeReader(source, &data), options)
	if incoming.NeedsConverting(path, err) {
		var glb []byte
		if _, err = io.Copy(&data, io.LimitReader(source, model.MaxBytes)); err == nil {
			disk.Data = data.String()
			glb, err = disk.Convert(ctx)
		}
		if err == nil {
			contents, err = level.ReadAll(path+convert.Suffix, bytes.NewReader(glb), options)
		}
	}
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

// Package levels turns a scene's level table into geometry for drawing and baking.
package levels

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// Loader reads level files, and keeps those that it read last. The zero value is ready. It belongs to one goroutine.
type Loader struct {
	kept map[document.Asset][]level.Mesh
}

// Load returns the enabled objects of a level, in world space. Its error is document.Problems.
func (l *Loader) Load(doc *document.Document, table def.Level) ([]nav.Object, error) {
	var objects []nav.Object
	var problems document.Problems
	used := map[document.Asset][]level.Mesh{}
	for _, name := range slices.Sorted(maps.Keys(table.Meshes)) {
		entry := table.Meshes[name]
		if !entry.Enabled || entry.File == "" {
			continue
		}
		asset := doc.Asset(entry.File)
		meshes, err := l.read(doc, asset)
		if err != nil {
			problems = append(problems, doc.ProblemAt(document.Path{"level", "meshes", name, "file"}, err.Error()))
			continue
		}
		used[asset] = meshes
		for _, mesh := range meshes {
			objects = append(objects, place(name, entry, mesh))
		}
	}
	l.kept = used
	return objects, problems.Err()
}

func (l *Loader) read(doc *document.Document, asset document.Asset) ([]level.Mesh, error) {
	if meshes, kept := l.kept[asset]; kept {
		return meshes, nil
	}
	reader, err := doc.Open(asset)
	if err != nil {
		return nil, err
	}
	meshes, err := level.Read(asset.Name, reader)
	return meshes, errors.Join(err, reader.Close())
}

func place(name string, entry def.LevelMesh, mesh level.Mesh) nav.Object {
	object := nav.Object{Name: name + "/" + mesh.Name, Layer: entry.Layer, Trigger: entry.Trigger, Indices: mesh.Indices}
	object.Vertices = make([]geom.Vec3, len(mesh.Vertices))
	for i, v := range mesh.Vertices {
		if entry.UpAxis == "z" {
			v = geom.Vec3{X: v.X, Y: v.Z, Z: -v.Y}
		}
		object.Vertices[i] = v.Scale(entry.Scale).Add(entry.Offset)
	}
	return object
}

// File is a level file that has been read and found sound.
type File struct {
	name, data string
}

// ReadFile reads a level from anywhere on disk.
func ReadFile(path string) (File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the level %s: %w", path, errors.Unwrap(err))
	}
	file := File{filepath.Base(path), string(data)}
	_, err = level.Read(path, strings.NewReader(file.data))
	return file, err
}

// AddTo copies the file into a project, adds it to the open scene and turns navigation on. It returns the new entry's path.
func (f File) AddTo(doc *document.Document) (*document.Document, document.Path, error) {
	extension := filepath.Ext(f.name)
	stem := strings.TrimSuffix(f.name, extension)
	name := "levels/" + f.name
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

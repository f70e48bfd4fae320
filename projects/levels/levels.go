// Package levels turns a scene's level table into geometry for drawing and baking.
package levels

import (
	"errors"
	"maps"
	"slices"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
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
	objects, problems := l.load(doc, table)
	return objects, problems.Err()
}

func (l *Loader) load(doc *document.Document, table def.Level) ([]nav.Object, document.Problems) {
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
	return objects, problems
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

package levels

import (
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// wallLayer is the layer of the objects that a file marks as walls, until they are given another.
const wallLayer = "wall"

// Loader reads levels, and keeps what it read last: whatever has not changed or moved
// comes back with the same slices. The zero value is ready. It belongs to one goroutine.
type Loader struct {
	// Looks makes Read give the objects their materials, which only drawing needs.
	Looks bool
	// Context, if set, cancels the converting of a file.
	Context context.Context

	sources map[document.Asset]*source
	meshes  map[placement][]geometry
	pieces  map[solid]geometry
}

// placement is all that decides an imported file's triangles.
type placement struct {
	source       *source
	zUp, flipped bool
	scale        float32
	at           frame
}

// geometry is triangles in world space, and the box round them.
type geometry struct {
	vertices []geom.Vec3
	indices  []uint32
	look     *level.Look
	box
}

func newGeometry(vertices []geom.Vec3, indices []uint32) geometry {
	g := geometry{vertices: vertices, indices: indices, box: box{vertices[0], vertices[0]}}
	for _, v := range vertices {
		g.box = g.with(box{v, v})
	}
	return g
}

func (g geometry) object(name, layer string, trigger bool) Object {
	return Object{
		Object: nav.Object{Name: name, Layer: layer, Trigger: trigger, Vertices: g.vertices, Indices: g.indices},
		Low:    g.low, High: g.high, Look: g.look,
	}
}

// Read returns the open scene's level. Its error is document.Problems.
// A file that cannot be read is no error while its mesh is disabled.
func (l *Loader) Read(doc *document.Document, set *rules.Set) (*Level, error) {
	read, problems := l.read(doc, set.Scene, set.Settings, l.Looks)
	if len(problems) > 0 {
		return nil, problems
	}
	return read, nil
}

func (l *Loader) read(doc *document.Document, scene *def.Scene, settings *def.Settings, looks bool) (*Level, document.Problems) {
	last := *l
	*l = Loader{l.Looks, l.Context, map[document.Asset]*source{}, map[placement][]geometry{}, make(map[solid]geometry, len(last.pieces))}
	objects, warnings, problems := l.readMeshes(&last, doc, scene.Level, looks)
	objects = l.appendPieces(objects, &last, scene.Level)
	obstacles := obstacleLayers(scene, settings)
	for i := range objects {
		objects[i].Obstacle = slices.Contains(obstacles, objects[i].Layer)
	}
	return &Level{objects, scene.Nav.QueryTriggers, warnings}, problems
}

// cached returns a key's value from this reading or the last, or else builds it, and keeps it for the next.
func cached[K comparable, V geometry | []geometry](now, last map[K]V, key K, build func() V) V {
	value, found := now[key]
	if !found {
		value, found = last[key]
		if !found {
			value = build()
		}
		now[key] = value
	}
	return value
}

func (l *Loader) appendPieces(objects []Object, last *Loader, table def.Level) []Object {
	objects = slices.Grow(objects, len(table.Pieces))
	for _, name := range slices.Sorted(maps.Keys(table.Pieces)) {
		piece := table.Pieces[name]
		if piece.Shape == def.PieceGroup {
			continue
		}
		above, enabled := inherited(table, piece.Parent)
		shape := solid{piece.Shape, piece.Size, piece.Steps, above.child(poseOfPiece(&piece))}
		object := cached(l.pieces, last.pieces, shape, shape.build).object(name, piece.Layer, piece.Trigger)
		object.Entry = document.Path{"level", "pieces", name}
		object.Parent = piece.Parent
		object.Enabled = enabled && piece.Enabled
		objects = append(objects, object)
	}
	return objects
}

func (l *Loader) readMeshes(last *Loader, doc *document.Document, table def.Level, looks bool) (objects []Object, warnings, problems document.Problems) {
	for _, name := range slices.Sorted(maps.Keys(table.Meshes)) {
		mesh := table.Meshes[name]
		entry := document.Path{"level", "meshes", name}
		if mesh.File == "" {
			continue
		}
		above, enabled := inherited(table, mesh.Parent)
		enabled = enabled && mesh.Enabled
		file := l.source(last, doc, doc.Asset(mesh.File), enabled, looks)
		if file.err != nil {
			if enabled {
				problems = append(problems, doc.ProblemAt(entry.Child("file"), file.err.Error()))
			}
			continue
		}
		for _, warning := range file.Warnings {
			if enabled {
				warnings = append(warnings, doc.WarningAt(entry.Child("file"), mesh.File+": "+warning))
			}
		}
		placed := placement{file, mesh.UpAxis == "z", mesh.FlipFaces, mesh.Scale, above.child(poseOfMesh(&mesh))}
		for i, g := range cached(l.meshes, last.meshes, placed, placed.build) {
			object := partOf(mesh, file.Meshes[i], g)
			if mesh.UseNames {
				file.uses[i].applyTo(&object)
			}
			object.Entry, object.Parent = entry, mesh.Parent
			object.Enabled = object.Enabled && enabled
			objects = append(objects, object)
		}
	}
	return objects, warnings, problems
}

// source reads a file unless it is unchanged. One that failed is tried again only if it is needed.
func (l *Loader) source(last *Loader, doc *document.Document, asset document.Asset, needed, looks bool) *source {
	if file := l.sources[asset]; file != nil {
		return file
	}
	file := last.sources[asset]
	changed := func(link document.Asset) bool { return doc.Asset(link.Name) != link }
	if file == nil || file.err != nil && needed || looks && !file.looks || slices.ContainsFunc(file.links, changed) {
		file = readSource(l.Context, doc, asset, looks)
	}
	l.sources[asset] = file
	return file
}

func (p placement) build() []geometry {
	placed := make([]geometry, len(p.source.Meshes))
	for i, mesh := range p.source.Meshes {
		vertices := make([]geom.Vec3, len(mesh.Vertices))
		for j, v := range mesh.Vertices {
			vertices[j] = p.at.place(upright(v, p.zUp).Scale(p.scale))
		}
		if p.flipped {
			mesh = mesh.Reversed()
		}
		placed[i] = newGeometry(vertices, mesh.Indices)
		placed[i].look = mesh.Look
	}
	return placed
}

// upright turns a file's vertex so that Y is up.
func upright(v geom.Vec3, zUp bool) geom.Vec3 {
	if zUp {
		return geom.Vec3{X: v.X, Y: v.Z, Z: -v.Y}
	}
	return v
}

// partOf applies a mesh's settings to one of its objects, and then those of each node down to it.
func partOf(mesh def.LevelMesh, part level.Mesh, g geometry) Object {
	name := part.Name
	if slash := strings.LastIndexByte(name, '/'); slash+1 < len(name) {
		name = name[slash+1:]
	}
	object := g.object(name, mesh.Layer, mesh.Trigger)
	object.Part, object.Enabled = part.Name, true
	if part.Wall {
		object.Layer = wallLayer
	}
	for node := range nodesDownTo(part.Name) {
		if own, found := mesh.Objects[node]; found {
			object.Enabled = object.Enabled && own.Enabled
			object.Trigger = object.Trigger || own.Trigger
			if own.Layer != nil {
				object.Layer = *own.Layer
			}
		}
	}
	return object
}

// nodesDownTo yields a, a/b and a/b/c for the part a/b/c.
func nodesDownTo(part string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := 1; end <= len(part); end++ {
			if (end == len(part) || part[end] == '/') && !yield(part[:end]) {
				return
			}
		}
	}
}

package level

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"swarmlab/assets/gltffile"
	"swarmlab/sim/geom"

	"github.com/qmuntal/gltf"
)

const (
	maxGLTFBytes = 2<<30 - 1
	// A mesh's name holds those of all the nodes above it, so both of these are limited.
	maxDepth     = 256
	maxNameBytes = 128
)

// gltfReader flattens the node tree of a glTF file's scene.
type gltfReader struct {
	file      *gltffile.File
	limit     int // on triangles
	triangles int
	visited   []bool // by node
	shapes    map[int]*shape
	instances []instance
	looks     gltfLooks
}

// instance is a node that has triangles.
type instance struct {
	name   string
	shape  *shape
	world  transform
	copies gltffile.Instances
}

func readGLTF(r io.Reader, looks *lookReader, limit int) ([]Mesh, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxGLTFBytes))
	if err != nil {
		return nil, err
	}
	if len(data) == maxGLTFBytes {
		return nil, errors.New("the file is larger than the limit of 2 GiB; export it without textures")
	}
	file, err := gltffile.Decode(data, looks.ReadLink)
	if err != nil {
		return nil, err
	}
	g := gltfReader{file: file, limit: limit, visited: make([]bool, len(file.Nodes)), shapes: map[int]*shape{}}
	g.looks = newGLTFLooks(file, looks)
	roots, err := g.roots()
	if err != nil {
		return nil, err
	}
	// The whole tree is counted before any of it is built.
	if err := g.visit(roots, "", identity, 0); err != nil {
		return nil, err
	}
	if len(g.instances) == 0 {
		return nil, fmt.Errorf("the file has %d meshes, and its scene has no triangles", len(file.Meshes))
	}
	meshes := make([]Mesh, len(g.instances))
	var scratch renumbering
	for i, node := range g.instances {
		if meshes[i], err = node.build(&scratch, &g.looks); err != nil {
			return nil, fmt.Errorf("node %q: %w", node.name, err)
		}
	}
	turnUpFloors(meshes, func(i int) bool { return !g.instances[i].shape.oneSided })
	return meshes, nil
}

// roots returns the nodes of the default scene or, in a file with no scene, those with no parent.
func (g *gltfReader) roots() ([]int, error) {
	if len(g.file.Scenes) > 0 {
		scene, err := gltffile.At(g.file.Scenes, *cmp.Or(g.file.Scene, new(int)), "scene")
		if err != nil {
			return nil, err
		}
		return scene.Nodes, nil
	}
	isChild := map[int]bool{}
	for _, node := range g.file.Nodes {
		for i := 0; node != nil && i < len(node.Children); i++ {
			isChild[node.Children[i]] = true
		}
	}
	var roots []int
	for i := range g.file.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (g *gltfReader) visit(siblings []int, prefix string, parent transform, depth int) error {
	if len(siblings) > 0 && depth == maxDepth {
		return fmt.Errorf("its nodes are nested deeper than the limit of %d", maxDepth)
	}
	names := siblingNames{}
	for _, index := range siblings {
		node, err := gltffile.At(g.file.Nodes, index, "node")
		if err != nil {
			return err
		}
		if g.visited[index] {
			return fmt.Errorf("node %d is under itself or has two parents, but nodes must form a tree", index)
		}
		g.visited[index] = true
		name := tidyNodeName(node.Name)
		world := parent.after(transformOf(node))
		var own *shape
		if node.Mesh != nil {
			if own, err = g.shape(*node.Mesh); err != nil {
				return fmt.Errorf("node %d: %w", index, err)
			}
			name = cmp.Or(name, own.name)
		}
		name = prefix + names.unique(cmp.Or(name, fmt.Sprint("node ", index)))
		if own != nil && own.triangles > 0 {
			if err := g.add(instance{name: name, shape: own, world: world}, node); err != nil {
				return err
			}
		}
		if err := g.visit(node.Children, name+"/", world, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func tidyNodeName(name string) string {
	return strings.ReplaceAll(tidyName([]byte(name[:min(len(name), maxNameBytes)])), "/", "_")
}

// siblingNames counts the uses of each name, in lower case, since a project's keys ignore case.
type siblingNames map[string]int

func (uses siblingNames) unique(name string) string {
	free, key := name, strings.ToLower(name)
	for uses[strings.ToLower(free)] > 0 {
		uses[key]++
		free = fmt.Sprint(name, " ", uses[key])
	}
	uses[strings.ToLower(free)] = 1
	return free
}

func (g *gltfReader) add(n instance, node *gltf.Node) (err error) {
	if n.copies, err = g.file.Instances(node); err != nil {
		return fmt.Errorf("node %q: %w", n.name, err)
	}
	if n.copies.Count > (g.limit-g.triangles)/n.shape.triangles {
		return tooManyTriangles(g.limit)
	}
	if n.copies.Count > 0 {
		g.triangles += n.copies.Count * n.shape.triangles
		g.instances = append(g.instances, n)
	}
	return nil
}

// build returns a node's triangles. Those of its GPU instances make one mesh.
func (n instance) build(scratch *renumbering, looks *gltfLooks) (Mesh, error) {
	if err := n.shape.read(scratch, looks); err != nil {
		return Mesh{}, err
	}
	if n.copies.IsPlain() {
		return n.place(n.world)
	}
	whole, look := Mesh{Name: n.name}, new(Look)
	for i := range n.copies.Count {
		one, err := n.place(n.world.after(transformOf(n.copies.At(i))))
		if err != nil {
			return Mesh{}, err
		}
		for _, index := range one.Indices {
			whole.Indices = append(whole.Indices, index+uint32(len(whole.Vertices)))
		}
		whole.Vertices = append(whole.Vertices, one.Vertices...)
		if one.Look != nil {
			look.Corners = append(look.Corners, one.Look.Corners...)
			for _, run := range one.Look.Runs {
				look.addRun(run.Material, run.Indices)
			}
		}
	}
	whole.Look = look.finished(len(whole.Indices))
	return whole, nil
}

// place returns the node's shape at one place.
func (n instance) place(world transform) (Mesh, error) {
	s := n.shape
	mesh := Mesh{Name: n.name, Vertices: make([]geom.Vec3, len(s.vertices)), Indices: s.indices, Look: s.look}
	for i, v := range s.vertices {
		v = world.vertex(v)
		if sum := float64(v.X) + float64(v.Y) + float64(v.Z); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return Mesh{}, fmt.Errorf("a vertex at %v is not made of finite numbers", v)
		}
		mesh.Vertices[i] = v
	}
	if !world.mirrors() {
		return mesh, nil
	}
	mirrored := mesh.Reversed()
	if !s.oneSided && (facesOnlyDown(mirrored) || isHollow(s.vertices, s.indices)) {
		return mesh, nil
	}
	return mirrored, nil
}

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
}

// instance is a node that has triangles.
type instance struct {
	name  string
	shape *shape
	world transform
}

func readGLTF(r io.Reader, readLink ReadLink, limit int) ([]Mesh, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxGLTFBytes))
	if err != nil {
		return nil, err
	}
	if len(data) == maxGLTFBytes {
		return nil, errors.New("the file is larger than the limit of 2 GiB; export it without textures")
	}
	file, err := gltffile.Decode(data, readLink)
	if err != nil {
		return nil, err
	}
	g := gltfReader{file: file, limit: limit, visited: make([]bool, len(file.Nodes)), shapes: map[int]*shape{}}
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
		if meshes[i], err = node.build(&scratch); err != nil {
			return nil, fmt.Errorf("node %q: %w", node.name, err)
		}
	}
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
			g.triangles += own.triangles
			if g.triangles > g.limit {
				return tooManyTriangles(g.limit)
			}
			g.instances = append(g.instances, instance{name, own, world})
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

func (n instance) build(scratch *renumbering) (Mesh, error) {
	if err := n.shape.read(scratch); err != nil {
		return Mesh{}, err
	}
	mesh := Mesh{Name: n.name, Vertices: make([]geom.Vec3, len(n.shape.vertices)), Indices: n.shape.indices}
	for i, v := range n.shape.vertices {
		v = n.world.vertex(v)
		if sum := float64(v.X) + float64(v.Y) + float64(v.Z); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return Mesh{}, fmt.Errorf("a vertex at %v is not made of finite numbers", v)
		}
		mesh.Vertices[i] = v
	}
	if n.world.mirrors() {
		mesh.Indices = reversed(mesh.Indices)
		if !n.shape.oneSided && (facesOnlyDown(mesh) || isHollow(n.shape.vertices, n.shape.indices)) {
			mesh.Indices = n.shape.indices
		}
	}
	return mesh, nil
}

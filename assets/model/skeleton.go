package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/montage"
)

// readSkeleton makes a joint of every node, since a skin may use nodes that its scene leaves out.
func (r *reader) readSkeleton() error {
	nodes := r.file.Nodes
	if len(nodes) > maxNodes {
		return fmt.Errorf("its %d nodes are more than the limit of %d", len(nodes), maxNodes)
	}
	isChild := make([]bool, len(nodes))
	for i := range nodes {
		node, err := gltffile.At(nodes, i, "node")
		if err != nil {
			return err
		}
		for _, child := range node.Children {
			if _, err := gltffile.At(nodes, child, "node"); err != nil {
				return err
			}
			if isChild[child] {
				return fmt.Errorf("node %d has two parents, but nodes must form a tree", child)
			}
			isChild[child] = true
		}
	}
	if err := r.markScene(); err != nil {
		return err
	}
	r.model.Skeleton = new(montage.Skeleton)
	r.jointOf = slices.Repeat([]int{-1}, len(nodes))
	for i := range nodes {
		if isChild[i] {
			continue
		}
		if err := r.addJoint(i, -1, 0); err != nil {
			return err
		}
	}
	if lost := slices.Index(r.jointOf, -1); lost >= 0 {
		return fmt.Errorf("node %d is in or under a loop, but nodes must form a tree", lost)
	}
	return r.nameJoints()
}

// markScene marks the roots of the default scene or, in a file with no scene, everything.
func (r *reader) markScene() error {
	r.shown = slices.Repeat([]bool{len(r.file.Scenes) == 0}, len(r.file.Nodes))
	if len(r.file.Scenes) == 0 {
		return nil
	}
	scene, err := gltffile.At(r.file.Scenes, *cmp.Or(r.file.Scene, new(int)), "scene")
	if err != nil {
		return err
	}
	for _, root := range scene.Nodes {
		if _, err := gltffile.At(r.file.Nodes, root, "node"); err != nil {
			return err
		}
		r.shown[root] = true
	}
	return nil
}

func (r *reader) addJoint(index, parent, depth int) error {
	if depth == maxDepth {
		return fmt.Errorf("its nodes are nested deeper than the limit of %d", maxDepth)
	}
	node, s := r.file.Nodes[index], r.model.Skeleton
	rest := restOf(node)
	if !finite(slices.Concat(rest.Translation[:], rest.Rotation[:], rest.Scale[:])...) {
		return fmt.Errorf("node %d is placed by numbers that are not finite", index)
	}
	r.jointOf[index] = len(s.Parents)
	s.Parents, s.Rest = append(s.Parents, parent), append(s.Rest, rest)
	for _, child := range node.Children {
		r.shown[child] = r.shown[child] || r.shown[index]
		if err := r.addJoint(child, r.jointOf[index], depth+1); err != nil {
			return err
		}
	}
	return nil
}

// nameJoints gives each node a unique name. The skins' joints go first, so that they keep their
// names and still match another file's clips when a mesh has the same name.
func (r *reader) nameJoints() error {
	m := r.model
	skinned := make([]bool, len(r.jointOf))
	for i := range r.file.Skins {
		skin, err := gltffile.At(r.file.Skins, i, "skin")
		if err != nil {
			return err
		}
		for _, node := range skin.Joints {
			if _, err := gltffile.At(r.file.Nodes, node, "node"); err != nil {
				return fmt.Errorf("skin %d: %w", i, err)
			}
			if m.Joints == 0 || r.jointOf[node] < m.Root {
				m.Root = r.jointOf[node]
			}
			if !skinned[node] {
				skinned[node], m.Joints = true, m.Joints+1
			}
		}
	}
	m.Skeleton.Names = make([]string, len(r.jointOf))
	taken := names{}
	for _, isSkinned := range []bool{true, false} {
		for index, node := range r.file.Nodes {
			if skinned[index] == isSkinned {
				m.Skeleton.Names[r.jointOf[index]] = taken.unique(cmp.Or(node.Name, r.meshName(node), fmt.Sprint("node ", index)))
			}
		}
	}
	return nil
}

func (r *reader) meshName(node *gltf.Node) string {
	if node.Mesh != nil {
		if mesh, err := gltffile.At(r.file.Meshes, *node.Mesh, "mesh"); err == nil {
			return mesh.Name
		}
	}
	return ""
}

// restOf reads a node's place. It feeds root motion, so every product is wrapped against fusing.
func restOf(node *gltf.Node) (rest montage.Transform) {
	translation := node.Translation
	rotation := node.RotationOrDefault()
	scale := node.Scale
	if m := node.MatrixOrDefault(); m != gltf.DefaultMatrix {
		translation = [3]float64(m[12:])
		rotation, scale = decompose([3][3]float64{[3]float64(m[0:]), [3]float64(m[4:]), [3]float64(m[8:])})
	}
	for i := range 3 {
		rest.Translation[i], rest.Scale[i] = float32(translation[i]), float32(scale[i])
	}
	for i, part := range rotation {
		rest.Rotation[i] = float32(part / length(rotation[:]))
	}
	return rest
}

// decompose splits the images of the three axes into a scale and a quaternion of any length.
func decompose(axes [3][3]float64) (rotation [4]float64, scale [3]float64) {
	var determinant float64
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		determinant += float64(axes[0][i] * (float64(axes[1][j]*axes[2][k]) - float64(axes[1][k]*axes[2][j])))
		scale[i] = length(axes[i][:])
	}
	if determinant == 0 {
		return gltf.DefaultRotation, scale
	}
	scale[0] = math.Copysign(scale[0], determinant)
	at := func(row, column int) float64 { return axes[column][row] / scale[column] }
	if trace := at(0, 0) + at(1, 1) + at(2, 2); trace > 0 {
		return [4]float64{at(2, 1) - at(1, 2), at(0, 2) - at(2, 0), at(1, 0) - at(0, 1), 1 + trace}, scale
	}
	i := 0 // the largest of x, y and z is the one that is known precisely
	for other := range 3 {
		if at(other, other) > at(i, i) {
			i = other
		}
	}
	j, k := (i+1)%3, (i+2)%3
	rotation[i], rotation[3] = 1+at(i, i)-at(j, j)-at(k, k), at(k, j)-at(j, k)
	rotation[j], rotation[k] = at(j, i)+at(i, j), at(k, i)+at(i, k)
	return rotation, scale
}

func length(v []float64) float64 {
	var squared float64
	for _, part := range v {
		squared += float64(part * part)
	}
	return math.Sqrt(squared)
}

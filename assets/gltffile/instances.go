package gltffile

import (
	"encoding/json"
	"fmt"

	"github.com/qmuntal/gltf"
)

const instancing = "EXT_mesh_gpu_instancing"

// Instances is the places at which a node shows its mesh, within the node's own space.
type Instances struct {
	Count                        int
	translation, rotation, scale *Accessor // any may be nil
}

// Instances returns those of a node. One that does not use EXT_mesh_gpu_instancing has one, at its own place.
func (f *File) Instances(node *gltf.Node) (Instances, error) {
	raw, present := node.Extensions[instancing].(json.RawMessage)
	var declared struct{ Attributes map[string]int }
	if present {
		if err := json.Unmarshal(raw, &declared); err != nil {
			return Instances{}, fmt.Errorf("its instances are damaged: %w", err)
		}
	}
	found, counted := Instances{Count: 1}, false
	for _, attribute := range []struct {
		name string
		kind gltf.AccessorType
		into **Accessor
	}{
		{"TRANSLATION", gltf.AccessorVec3, &found.translation},
		{"ROTATION", gltf.AccessorVec4, &found.rotation},
		{"SCALE", gltf.AccessorVec3, &found.scale},
	} {
		index, given := declared.Attributes[attribute.name]
		if !given {
			continue
		}
		values, err := f.Accessor(index, attribute.kind)
		if err != nil {
			return Instances{}, fmt.Errorf("its instances' %s: %w", attribute.name, err)
		}
		if counted && values.Count != found.Count {
			return Instances{}, fmt.Errorf("it has %d instances, and a %s for %d", found.Count, attribute.name, values.Count)
		}
		*attribute.into, found.Count, counted = values, values.Count, true
	}
	return found, nil
}

// IsPlain reports whether the node shows its mesh once, at its own place.
func (n *Instances) IsPlain() bool { return *n == Instances{Count: 1} }

// At returns an instance, as a node that has only a translation, a rotation and a scale.
func (n *Instances) At(instance int) *gltf.Node {
	node := &gltf.Node{Rotation: gltf.DefaultRotation, Scale: gltf.DefaultScale}
	read := func(into []float64, values *Accessor) {
		for i := 0; values != nil && i < len(into); i++ {
			into[i] = values.At(instance, i)
		}
	}
	read(node.Translation[:], n.translation)
	read(node.Rotation[:], n.rotation)
	read(node.Scale[:], n.scale)
	return node
}

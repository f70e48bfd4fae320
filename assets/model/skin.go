package model

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
)

// readSkin gives a part the bones that its vertices use, in place of its own node, which glTF then ignores.
func (r *reader) readSkin(part *Part, primitive *gltf.Primitive, index int) error {
	bones, err := r.bonesOf(index)
	if err != nil {
		return err
	}
	joints, err := r.attribute(primitive, gltf.JOINTS_0, gltf.AccessorVec4, len(part.Vertices))
	if err != nil {
		return err
	}
	weights, err := r.attribute(primitive, gltf.WEIGHTS_0, gltf.AccessorVec4, len(part.Vertices))
	if err != nil {
		return err
	}
	if weights == nil {
		return errors.New("it has joints but no weights")
	}
	part.Bones = nil
	places := map[float32]uint8{}
	for i := range part.Vertices {
		vertex := &part.Vertices[i]
		vertex.Weights = normaliseWeights([4]float32(weights[4*i:]))
		for slot, joint := range joints[4*i:][:4] {
			place, known := places[joint]
			switch {
			case known || vertex.Weights[slot] == 0:
			case joint < 0 || joint >= float32(len(bones)):
				return fmt.Errorf("a vertex uses joint %v, but its skin has %d", joint, len(bones))
			case len(part.Bones) == MaxBones:
				return fmt.Errorf("it is moved by more than the limit of %d joints; split it, or export only the bones that deform",
					MaxBones)
			default:
				place = uint8(len(part.Bones))
				places[joint] = place
				part.Bones = append(part.Bones, bones[int(joint)])
			}
			vertex.Bones[slot] = place
		}
	}
	return nil
}

// normaliseWeights makes weights add up to 1. A vertex with none follows its first joint.
func normaliseWeights(weights [4]float32) [4]float32 {
	var sum float64
	for _, weight := range weights {
		sum += float64(max(weight, 0))
	}
	if sum == 0 {
		return [4]float32{1}
	}
	for i, weight := range weights {
		weights[i] = float32(float64(max(weight, 0)) / sum)
	}
	return weights
}

func (r *reader) bonesOf(index int) ([]Bone, error) {
	skin, err := gltffile.At(r.file.Skins, index, "skin")
	if err != nil {
		return nil, err
	}
	var binds []float32
	if skin.InverseBindMatrices != nil {
		if binds, err = r.floats(*skin.InverseBindMatrices, gltf.AccessorMat4); err != nil {
			return nil, err
		}
		if len(binds)/16 < len(skin.Joints) {
			return nil, fmt.Errorf("skin %d has %d bind matrices for %d joints", index, len(binds)/16, len(skin.Joints))
		}
	}
	bones := make([]Bone, len(skin.Joints))
	for i, node := range skin.Joints {
		bones[i] = Bone{r.jointOf[node], mgl32.Ident4()}
		if binds != nil {
			bones[i].InverseBind = mgl32.Mat4(binds[16*i:])
		}
	}
	return bones, nil
}

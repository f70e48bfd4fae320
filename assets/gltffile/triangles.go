package gltffile

import (
	"fmt"
	"math"

	"github.com/qmuntal/gltf"
)

// Triangles is a primitive's list, strip or fan of triangles.
type Triangles struct {
	Count     int
	Positions *Accessor
	indices   *Accessor // nil to take the positions in order
	mode      gltf.PrimitiveMode
}

// Triangles checks and counts a primitive, without reading its data. Points and lines have none.
func (f *File) Triangles(declared *gltf.Primitive) (t Triangles, err error) {
	if declared == nil {
		return t, nil
	}
	positions, placed := declared.Attributes[gltf.POSITION]
	t.mode = declared.Mode
	if !placed ||
		t.mode != gltf.PrimitiveTriangles && t.mode != gltf.PrimitiveTriangleStrip && t.mode != gltf.PrimitiveTriangleFan {
		return t, nil
	}
	if t.Positions, err = f.Accessor(positions, gltf.AccessorVec3); err != nil {
		return t, err
	}
	corners := t.Positions.Count
	if declared.Indices != nil {
		if t.indices, err = f.Accessor(*declared.Indices, gltf.AccessorScalar); err != nil {
			return t, err
		}
		corners = t.indices.Count
	}
	t.Count = max(corners-2, 0)
	if t.mode == gltf.PrimitiveTriangles {
		t.Count = corners / 3
	}
	return t, nil
}

// Corners returns a triangle's places in Positions.
func (t *Triangles) Corners(triangle int) ([3]int, error) {
	corners := [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
	switch t.mode {
	case gltf.PrimitiveTriangleStrip:
		corners = [3]int{triangle, triangle + 1 + triangle%2, triangle + 2 - triangle%2}
	case gltf.PrimitiveTriangleFan:
		corners = [3]int{0, triangle + 1, triangle + 2}
	}
	for i := 0; t.indices != nil && i < len(corners); i++ {
		index := t.indices.At(corners[i], 0)
		if index < 0 || index >= float64(t.Positions.Count) || index != math.Trunc(index) {
			return corners, fmt.Errorf("a triangle uses vertex %v, but its mesh has %d", index, t.Positions.Count)
		}
		corners[i] = int(index)
	}
	return corners, nil
}

package export

import (
	"fmt"
	"io"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// maxMeshCells keeps a GLB's length, at four corners and six indices a cell, within its 32 bits.
const maxMeshCells = (math.MaxUint32 - 1<<20) / (4*12 + 6*4)

// quadCorners run counter-clockwise when seen from above.
var quadCorners = [4][2]int{{0, 0}, {0, 1}, {1, 1}, {1, 0}}

// writeMesh writes a quad for each cell that no obstacle covers.
func writeMesh(w io.Writer, surface *nav.Map) error {
	if surface.Cells() > maxMeshCells {
		return fmt.Errorf("%d cells are more than the %d that a GLB can hold; raise nav.cell_size", surface.Cells(), maxMeshCells)
	}
	size := surface.CellSize()
	positions := make([][3]float32, 0, 4*surface.Cells())
	indices := make([]uint32, 0, 6*surface.Cells())
	for c := range nav.Cell(surface.Cells()) {
		if surface.Covered(c) {
			continue
		}
		center := surface.Center(c)
		slope := slopeOf(surface, c)
		first := uint32(len(positions))
		x, z := columnOf(surface, c)
		for _, corner := range quadCorners {
			at := geom.Vec2{X: float32(x + corner[0]), Z: float32(z + corner[1])}.Scale(size)
			positions = append(positions, point(at.At(center.Y+slope.Dot(at.Sub(center.Flat())))))
		}
		indices = append(indices, first, first+1, first+2, first, first+2, first+3)
	}
	doc := gltf.NewDocument()
	doc.Asset.Generator = fmt.Sprint("Swarmlab export, version ", version)
	doc.Nodes = []*gltf.Node{{Name: "walkable"}}
	doc.Scenes[0].Nodes = []int{0}
	if len(indices) > 0 { // glTF forbids an empty mesh
		doc.Nodes[0].Mesh = new(0)
		doc.Meshes = []*gltf.Mesh{{Name: "walkable", Primitives: []*gltf.Primitive{{
			Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, positions)},
			Indices:    new(modeler.WriteIndices(doc, indices)),
		}}}}
	}
	return gltf.NewEncoder(w).Encode(doc)
}

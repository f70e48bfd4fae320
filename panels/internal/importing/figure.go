//go:build cgo

package importing

import (
	"swarmlab/render"
	"swarmlab/sim/geom"
)

// figureHeight is in metres.
const figureHeight = 1.8

// figureBoxes are the opposite corners of the parts of a person who faces +Z. Each is mirrored in X.
var figureBoxes = [][2][3]float32{
	{{0.03, 0, -0.08}, {0.17, 0.08, 0.2}},
	{{0.03, 0.08, -0.08}, {0.17, 0.88, 0.07}},
	{{0, 0.88, -0.11}, {0.19, 1.5, 0.11}},
	{{0.21, 0.8, -0.05}, {0.3, 1.48, 0.05}},
	{{0, 1.5, -0.05}, {0.05, 1.56, 0.05}},
	{{0, 1.56, -0.1}, {0.09, figureHeight, 0.11}},
}

// boxFaces numbers a box's corners by bits: 1 for high X, 2 for high Y and 4 for high Z.
var boxFaces = [][4]uint32{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}

func figureAt(feet geom.Vec3) render.Mesh {
	mesh := render.Mesh{Role: render.Obstacle}
	for _, box := range figureBoxes {
		for _, xs := range [][2]float32{{box[0][0], box[1][0]}, {-box[1][0], -box[0][0]}} {
			first := uint32(len(mesh.Vertices))
			for corner := range 8 {
				mesh.Vertices = append(mesh.Vertices, feet.Add(geom.Vec3{X: xs[corner&1], Y: box[corner>>1&1][1], Z: box[corner>>2][2]}))
			}
			for _, f := range boxFaces {
				mesh.Indices = append(mesh.Indices, first+f[0], first+f[1], first+f[2], first+f[0], first+f[2], first+f[3])
			}
		}
	}
	return mesh
}

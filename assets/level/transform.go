package level

import (
	"github.com/qmuntal/gltf"

	"swarmlab/sim/geom"
)

// transform is an affine map: the images of the three axes, and then of the origin.
// Levels feed the state hash, so every product is wrapped, which keeps Go from fusing it with a sum.
type transform [4][3]float64

var identity = transform{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

func transformOf(node *gltf.Node) transform {
	if m := node.MatrixOrDefault(); m != gltf.DefaultMatrix {
		return transform{[3]float64(m[0:]), [3]float64(m[4:]), [3]float64(m[8:]), [3]float64(m[12:])}
	}
	q := node.RotationOrDefault()
	const x, y, z, w = 0, 1, 2, 3
	norm := float64(q[x]*q[x]) + float64(q[y]*q[y]) + float64(q[z]*q[z]) + float64(q[w]*q[w])
	twice := func(a, b int) float64 { return float64(2*q[a]*q[b]) / norm }
	t := transform{
		{1 - twice(y, y) - twice(z, z), twice(x, y) + twice(z, w), twice(x, z) - twice(y, w)},
		{twice(x, y) - twice(z, w), 1 - twice(x, x) - twice(z, z), twice(y, z) + twice(x, w)},
		{twice(x, z) + twice(y, w), twice(y, z) - twice(x, w), 1 - twice(x, x) - twice(y, y)},
		node.Translation,
	}
	for axis, scale := range node.Scale {
		for i := range 3 {
			t[axis][i] = float64(t[axis][i] * scale)
		}
	}
	return t
}

func (t *transform) direction(v [3]float64) (image [3]float64) {
	for i := range image {
		image[i] = float64(t[0][i]*v[0]) + float64(t[1][i]*v[1]) + float64(t[2][i]*v[2])
	}
	return image
}

func (t *transform) point(p [3]float64) [3]float64 {
	d := t.direction(p)
	return [3]float64{d[0] + t[3][0], d[1] + t[3][1], d[2] + t[3][2]}
}

func (t *transform) vertex(v geom.Vec3) geom.Vec3 {
	p := t.point([3]float64{float64(v.X), float64(v.Y), float64(v.Z)})
	return geom.Vec3{X: float32(p[0]), Y: float32(p[1]), Z: float32(p[2])}
}

// after returns the transform that applies inner first, and then t.
func (t *transform) after(inner transform) transform {
	return transform{t.direction(inner[0]), t.direction(inner[1]), t.direction(inner[2]), t.point(inner[3])}
}

// mirrors reports whether t turns faces inside out.
func (t *transform) mirrors() bool {
	var determinant float64
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		determinant += float64(t[0][i] * (float64(t[1][j]*t[2][k]) - float64(t[1][k]*t[2][j])))
	}
	return determinant < 0
}

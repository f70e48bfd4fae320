package crowd

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
)

// maxHeight is the greatest height, in radii, that a slim model is given.
const maxHeight = 4.5

type box struct{ low, high geom.Vec3 }

var emptyBox = box{geom.Vec3{X: 1, Y: 1, Z: 1}.Scale(math.MaxFloat32), geom.Vec3{X: 1, Y: 1, Z: 1}.Scale(-math.MaxFloat32)}

func (b *box) add(p geom.Vec3) {
	b.low = geom.Vec3{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y), Z: min(b.low.Z, p.Z)}
	b.high = geom.Vec3{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y), Z: max(b.high.Z, p.Z)}
}

func boxOf(points []point, by mgl32.Mat4) box {
	b := emptyBox
	for _, p := range points {
		b.add(transformed(by, p.at))
	}
	return b
}

func transformed(by mgl32.Mat4, p geom.Vec3) geom.Vec3 {
	at := by.Mul4x1(mgl32.Vec4{p.X, p.Y, p.Z, 1})
	return geom.Vec3{X: at[0], Y: at[1], Z: at[2]}
}

// place returns the matrix that stands a surface on the floor, centred, with a mean half width of 1; and its box there.
func place(s *surface, fit Fit) (mgl32.Mat4, box) {
	points := s.usedPoints()
	placement := mgl32.HomogRotate3DY(mgl32.DegToRad(fit.Facing))
	if fit.InRadii {
		placement = mgl32.Scale3D(fit.Scale, fit.Scale, fit.Scale).Mul4(placement)
	} else {
		b := boxOf(points, placement)
		size := b.high.Sub(b.low)
		middle := b.low.Add(b.high).Scale(0.5)
		scale := fit.Scale / max((size.X+size.Z)/4, size.Y/maxHeight)
		placement = mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-middle.X, -b.low.Y, -middle.Z)).Mul4(placement)
	}
	return placement, boxOf(points, placement)
}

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

// turnedBox returns the box round a surface that is turned by some degrees.
func (s *surface) turnedBox(facing float32) box {
	return boxOf(s.usedPoints(), mgl32.HomogRotate3DY(mgl32.DegToRad(facing)))
}

// fittedRadius returns the radius that suits a model in a box: its mean half width, or more if it is slim.
func fittedRadius(b box) float32 {
	size := b.high.Sub(b.low)
	return max((size.X+size.Z)/4, size.Y/maxHeight)
}

// place returns the matrix that stands a surface on the floor, centred, at the size for a radius of 1; and its box there.
func place(s *surface, fit Fit) (mgl32.Mat4, box) {
	placement := mgl32.HomogRotate3DY(mgl32.DegToRad(fit.Facing))
	scale := fit.Scale
	if !fit.InRadii {
		b := s.turnedBox(fit.Facing)
		middle := b.low.Add(b.high).Scale(0.5)
		if fit.Unit > 0 && b.low.X < 0 && b.high.X > 0 && b.low.Z < 0 && b.high.Z > 0 {
			middle = geom.Vec3{} // the file's origin is under its body, where the box's middle may be half way along a tail
		}
		scale /= fittedRadius(b)
		placement = mgl32.Translate3D(-middle.X, -b.low.Y, -middle.Z).Mul4(placement)
	}
	placement = mgl32.Scale3D(scale, scale, scale).Mul4(placement)
	return placement, boxOf(s.usedPoints(), placement)
}

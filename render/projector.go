//go:build cgo

package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
)

// projector is a camera prepared for one size of picture. It converts between metres and pixels.
type projector struct {
	camera                  camera.Camera
	eye, right, up, forward geom.Vec3
	width, height           int
	projection              mgl32.Mat4
	focal                   float32 // the pixels that a metre covers, one metre away
}

func newProjector(c camera.Camera, width, height int) projector {
	l := projector{
		camera:     c,
		eye:        c.Eye(),
		width:      width,
		height:     height,
		projection: c.Projection(float32(width) / float32(height)),
	}
	l.right, l.up, l.forward = c.Axes()
	l.focal = l.projection.At(1, 1) * float32(height) / 2
	return l
}

// pixelAt returns the width of a pixel, in metres, at a point.
func (l *projector) pixelAt(p geom.Vec3) float32 { return p.Sub(l.eye).Len() / l.focal }

// pixelOf returns where a point is, from the bottom left, and whether that is in the picture.
func (l *projector) pixelOf(p geom.Vec3) (x, y float32, visible bool) { return l.pixelNear(p, 0) }

// pixelNear is pixelOf for a picture that is some pixels larger on each side.
func (l *projector) pixelNear(p geom.Vec3, margin float32) (x, y float32, visible bool) {
	offset := p.Sub(l.eye)
	depth := offset.Dot(l.forward)
	x, y = offset.Dot(l.right)*l.focal/depth, offset.Dot(l.up)*l.focal/depth
	halfWidth, halfHeight := float32(l.width)/2, float32(l.height)/2
	return x + halfWidth, y + halfHeight, depth > 0.01 && geom.Abs(x) < halfWidth+margin && geom.Abs(y) < halfHeight+margin
}

//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// lens is a camera worked out for one size of picture.
type lens struct {
	camera                  camera.Camera
	eye, right, up, forward geom.Vec3
	width, height           int
	projection              mgl32.Mat4
	focal                   float32 // the pixels that a metre covers, one metre away
}

func newLens(c camera.Camera, width, height int) lens {
	l := lens{camera: c, eye: c.Eye(), width: width, height: height, projection: c.Projection(float32(width) / float32(height))}
	l.right, l.up, l.forward = c.Axes()
	l.focal = l.projection.At(1, 1) * float32(height) / 2
	return l
}

// pixelAt returns the width of a pixel, in metres, at a point.
func (l *lens) pixelAt(p geom.Vec3) float32 { return p.Sub(l.eye).Len() / l.focal }

// pixelOf returns where a point is, from the bottom left, and whether that is in the picture.
func (l *lens) pixelOf(p geom.Vec3) (x, y float32, seen bool) { return l.pixelNear(p, 0) }

// pixelNear is pixelOf for a picture that is some pixels larger on each side.
func (l *lens) pixelNear(p geom.Vec3, margin float32) (x, y float32, seen bool) {
	offset := p.Sub(l.eye)
	depth := offset.Dot(l.forward)
	x, y = offset.Dot(l.right)*l.focal/depth, offset.Dot(l.up)*l.focal/depth
	halfWidth, halfHeight := float32(l.width)/2, float32(l.height)/2
	return x + halfWidth, y + halfHeight, depth > 0.01 && geom.Abs(x) < halfWidth+margin && geom.Abs(y) < halfHeight+margin
}

// frameBinding is the uniform buffer binding of frameUniforms.
const frameBinding = 0

// frameUniforms mirrors the block Frame in common.glsl, which explains the fields.
type frameUniforms struct {
	viewProjection          mgl32.Mat4
	eye, right, up, forward mgl32.Vec4
	lamp, screen, limits    mgl32.Vec4
}

// frameBlock is the uniform buffer that every shader reads.
type frameBlock struct{ buffer uint32 }

func newFrameBlock(d *device) frameBlock { return frameBlock{d.buffer()} }

func (f frameBlock) set(s *Scene, hero *view.Hero, l *lens) {
	rotation := s.Camera.View()
	rotation.SetCol(3, mgl32.Vec4{0, 0, 0, 1})
	lamp := float32(0)
	if hero.Present {
		lamp = 1
	}
	fogStart, fogDepth := 0.9*s.Camera.Distance+4, 2*s.Camera.Distance+50
	upload(f.buffer, []frameUniforms{{
		viewProjection: l.projection.Mul4(rotation),
		eye:            vec4(l.eye, 0),
		right:          vec4(l.right, 0),
		up:             vec4(l.up, 0),
		forward:        vec4(l.forward, 0),
		lamp:           vec4(hero.Position.Sub(l.eye), lamp),
		screen:         mgl32.Vec4{float32(l.width), float32(l.height), l.focal},
		limits:         mgl32.Vec4{fogStart, 1 / fogDepth, s.ceiling()},
	}}, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, frameBinding, f.buffer)
}

// ceiling is the height above which the level is left out.
func (s *Scene) ceiling() float32 {
	if s.Cut {
		return s.CutAbove
	}
	return math.MaxFloat32 / 4
}

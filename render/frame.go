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
	cut, lamp := float32(math.MaxFloat32/4), float32(0)
	if s.Cut {
		cut = s.CutAbove
	}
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
		limits:         mgl32.Vec4{fogStart, 1 / fogDepth, cut},
	}}, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, frameBinding, f.buffer)
}

func vec4(v geom.Vec3, w float32) mgl32.Vec4 { return mgl32.Vec4{v.X, v.Y, v.Z, w} }

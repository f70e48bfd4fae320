//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/view"
)

// frameBinding is the uniform buffer binding of frameUniforms.
const frameBinding = 0

// frameUniforms mirrors the block Frame in common.glsl, which explains the fields.
type frameUniforms struct {
	viewProjection          mgl32.Mat4
	eye, right, up, forward mgl32.Vec4
	lamp, screen, limits    mgl32.Vec4
}

// frameBlock is the uniform buffer that every shader reads.
type frameBlock struct {
	buffer   uint32
	uniforms frameUniforms // in the buffer
}

func newFrameBlock(d *device) frameBlock { return frameBlock{buffer: d.buffer()} }

func (f *frameBlock) set(s *Scene, hero *view.Hero, l *projector, levelHasLooks bool) {
	rotation := s.Camera.View()
	rotation.SetCol(3, mgl32.Vec4{0, 0, 0, 1})
	lamp := float32(0)
	if hero.Present {
		lamp = 1
	}
	daylight := float32(0)
	if levelHasLooks {
		daylight = 1
	}
	fogStart, fogDepth := 0.9*s.Camera.Distance+4, 2*s.Camera.Distance+50
	fogStart += s.Camera.EyeDistance() - s.Camera.Distance
	f.uniforms = frameUniforms{
		viewProjection: l.projection.Mul4(rotation),
		eye:            vec4(l.eye, 0),
		right:          vec4(l.right, 0),
		up:             vec4(l.up, 0),
		forward:        vec4(l.forward, 0),
		lamp:           vec4(hero.Position.Sub(l.eye), lamp),
		screen:         mgl32.Vec4{float32(l.width), float32(l.height), l.focal},
		limits:         mgl32.Vec4{fogStart, 1 / fogDepth, s.ceiling(), daylight},
	}
	upload(f.buffer, []frameUniforms{f.uniforms}, gl.STREAM_DRAW)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, frameBinding, f.buffer)
}

// ceiling is the height above which the level is left out.
func (s *Scene) ceiling() float32 {
	if s.Cut {
		return s.CutAbove
	}
	return math.MaxFloat32 / 4
}

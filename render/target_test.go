//go:build cgo

package render

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/editor/camera"
)

// spoil fills all the storage that a picture is drawn through with a value, as a driver may fill new storage.
func spoil(r *Renderer, value float32) {
	t := r.target
	surfaces := []surface{t.result, t.scene}
	if t.setup.post {
		surfaces = append(surfaces, t.glows[:]...)
	}
	for _, s := range surfaces {
		texels := slices.Repeat([]float32{value}, int(4*s.width*s.height))
		gl.BindTexture(gl.TEXTURE_2D, s.texture)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, s.width, s.height, gl.RGBA, gl.FLOAT, gl.Ptr(texels))
	}
	fill := [4]float32{value, value, value, value}
	for _, framebuffer := range []uint32{t.drawn, r.ground.shadow.framebuffer} {
		gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
		gl.ClearBufferfv(gl.COLOR, 0, &fill[0])
		gl.ClearBufferfi(gl.DEPTH_STENCIL, 0, 0, 0xff)
	}
	r.ground.shadow.level = nil
	r.crowd.rasterSize = [2]int32{}
}

func TestNoPictureReadsStorageThatItHasNotWritten(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		r.crowd.culler = nil // it lists actors in no fixed order
		for name, s := range map[string]*Scene{
			"bloom":              {Camera: camera.Default(), Picture: arena(50)},
			"no bloom":           everything(),
			"no post-processing": {Camera: camera.Default(), Level: levelOf(slab(5, 0)), Off: PostProcessing | Shadows},
		} {
			clean := shoot(r, s)
			for _, value := range []float64{math.NaN(), math.Inf(1)} {
				spoil(r, float32(value))
				if differing := countDifferent(clean, shoot(r, s)); differing > 0 {
					t.Errorf("%s: %d pixels differ after storage held %v", name, differing, value)
				}
			}
		}
	})
}

func TestTheTextureIsBlackBeforeTheFirstPicture(t *testing.T) {
	withRenderer(t, fullQuality, func(r *Renderer) {
		var first color.RGBA
		gl.BindTexture(gl.TEXTURE_2D, r.Texture())
		gl.GetTexImage(gl.TEXTURE_2D, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&first.R))
		if first != (color.RGBA{A: 255}) {
			t.Errorf("it is %v", first)
		}
	})
}

//go:build cgo

package pixels

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Read copies the bound framebuffer, turned the right way up and opaque.
func Read(width, height int) *image.RGBA {
	bottomUp := make([]byte, 4*width*height)
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(bottomUp))
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], bottomUp[(height-1-y)*picture.Stride:])
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	return picture
}

//go:build cgo

package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// The texture units of the programs that draw materials. Unit 0 is for a program's own use.
const (
	colorUnit    = 1
	emissiveUnit = 2
)

var whitePicture = &image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}

// textureKey names a texture. A nil picture is plain white.
type textureKey struct {
	picture *image.NRGBA
	clamped bool
}

// textureCache holds the textures of materials. The zero value is ready.
type textureCache struct {
	names     map[textureKey]uint32
	used      map[textureKey]bool // since the last sweep
	oneMipmap bool                // a pixel reads the nearest mipmap, and does not blend two
}

// get uploads a picture unless it is already there.
func (c *textureCache) get(picture *image.NRGBA, clamped bool) uint32 {
	if c.names == nil {
		c.names = map[textureKey]uint32{}
		c.used = map[textureKey]bool{}
	}
	key := textureKey{picture, clamped}
	if c.names[key] == 0 {
		c.names[key] = uploadTexture(key)
		c.setFilter()
	}
	c.used[key] = true
	return c.names[key]
}

// setFilter applies oneMipmap to the bound texture.
func (c *textureCache) setFilter() {
	filter := int32(gl.LINEAR_MIPMAP_LINEAR)
	if c.oneMipmap {
		filter = gl.LINEAR_MIPMAP_NEAREST
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
}

func (c *textureCache) setOneMipmap(one bool) {
	if one == c.oneMipmap {
		return
	}
	c.oneMipmap = one
	for _, name := range c.names {
		gl.BindTexture(gl.TEXTURE_2D, name)
		c.setFilter()
	}
}

// sweep frees the textures that have not been asked for since the last sweep.
func (c *textureCache) sweep() {
	for key, name := range c.names {
		if !c.used[key] {
			gl.DeleteTextures(1, &name)
			delete(c.names, key)
		}
	}
	clear(c.used)
}

func (c *textureCache) release() {
	clear(c.used)
	c.sweep()
}

// uploadTexture makes a texture with mipmaps, and leaves it bound. A picture that the driver cannot hold is halved until it can.
func uploadTexture(key textureKey) (name uint32) {
	picture := key.picture
	if picture == nil || picture.Rect.Empty() {
		picture = whitePicture
	}
	var limit int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &limit)
	for max(picture.Rect.Dx(), picture.Rect.Dy()) > int(limit) {
		picture = halved(picture)
	}
	wrap := int32(gl.REPEAT)
	if key.clamped {
		wrap = gl.CLAMP_TO_EDGE
	}
	gl.GenTextures(1, &name)
	gl.BindTexture(gl.TEXTURE_2D, name)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/4))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(picture.Rect.Dx()), int32(picture.Rect.Dy()),
		0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return name
}

// halved keeps every other texel, each way.
func halved(picture *image.NRGBA) *image.NRGBA {
	from := picture.Rect
	half := image.NewNRGBA(image.Rect(0, 0, (from.Dx()+1)/2, (from.Dy()+1)/2))
	for y := range half.Rect.Dy() {
		for x := range half.Rect.Dx() {
			half.SetNRGBA(x, y, picture.NRGBAAt(from.Min.X+2*x, from.Min.Y+2*y))
		}
	}
	return half
}

// bindTexture leaves unit 0 active.
func bindTexture(unit, name uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, name)
	gl.ActiveTexture(gl.TEXTURE0)
}

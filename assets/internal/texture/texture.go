// Package texture decodes the images of one model or level, within limits.
package texture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // Each of these adds its format to package image.
	_ "image/png"

	_ "golang.org/x/image/bmp" // So do these.
	_ "golang.org/x/image/webp"
)

const (
	maxSide   = 8192
	maxPixels = 1 << 27 // in all of one file's textures
)

// ErrTooLarge is in the error for an image that is past a limit.
var ErrTooLarge = errors.New("export the textures smaller")

// Decoder counts the pixels that it has decoded. The zero value is ready.
type Decoder struct{ pixels int }

// Decode reads a PNG, JPEG, WebP or BMP image. It checks the size first.
func (d *Decoder) Decode(data []byte) (*image.NRGBA, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or not PNG, JPEG, WebP or BMP: %w", err)
	}
	if max(size.Width, size.Height) > maxSide || min(size.Width, size.Height) < 1 {
		return nil, fmt.Errorf("it is %d by %d pixels, and a side must be from 1 to %d; %w", size.Width, size.Height, maxSide, ErrTooLarge)
	}
	if err := d.Reserve(image.Rect(0, 0, size.Width, size.Height)); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	pixels, ready := decoded.(*image.NRGBA)
	if !ready {
		pixels = image.NewNRGBA(decoded.Bounds())
		draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	}
	return pixels, nil
}

// Reserve counts an image against the limit on all of them.
func (d *Decoder) Reserve(size image.Rectangle) error {
	d.pixels += size.Dx() * size.Dy()
	if d.pixels > maxPixels {
		return fmt.Errorf("the textures have more than the limit of %d pixels; %w", maxPixels, ErrTooLarge)
	}
	return nil
}

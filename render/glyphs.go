//go:build cgo

package render

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	glyphLetters = "0123456789.KMG"
	glyphCells   = 16   // side by side in the atlas, as in number.glsl
	glyphSide    = 64   // texels
	glyphAdvance = 0.47 // of a cell's side
	glyphOutline = 4    // texels
)

// glyphAtlas holds each letter in red, and the letter with its outline in alpha.
var glyphAtlas = sync.OnceValue(func() *image.RGBA {
	typeface, err := opentype.Parse(gobolditalic.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 0.8 * glyphSide, DPI: 72})
	if err != nil {
		panic(err)
	}
	defer face.Close()
	letters := image.NewAlpha(image.Rect(0, 0, glyphCells*glyphSide, glyphSide))
	pen := font.Drawer{Dst: letters, Src: image.Opaque, Face: face}
	for i, letter := range glyphLetters {
		pen.Dot = fixed.P(i*glyphSide+glyphSide/2, glyphSide*79/100)
		pen.Dot.X -= pen.MeasureString(string(letter)) / 2
		pen.DrawString(string(letter))
	}
	atlas := image.NewRGBA(letters.Rect)
	for y := range letters.Rect.Dy() {
		for x := range letters.Rect.Dx() {
			atlas.SetRGBA(x, y, color.RGBA{R: letters.AlphaAt(x, y).A, A: strongestNear(letters, x, y)})
		}
	}
	return atlas
})

func strongestNear(letters *image.Alpha, x, y int) (strongest uint8) {
	for down := -glyphOutline; down <= glyphOutline; down++ {
		for across := -glyphOutline; across <= glyphOutline; across++ {
			if across*across+down*down <= glyphOutline*glyphOutline+2 {
				strongest = max(strongest, letters.AlphaAt(x+across, y+down).A)
			}
		}
	}
	return strongest
}

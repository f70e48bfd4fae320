//go:build cgo

package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// maxNumbers is the most that are shown at once. More could not be read.
const maxNumbers = 30

// numberPass writes damage numbers over the finished picture, in one call.
type numberPass struct {
	program, atlas uint32
	batch          batch
	glyphs         []glyph
	taken          []image.Rectangle
	text           []byte
}

// glyph is one letter of a number.
type glyph struct {
	x, y, height float32 // pixels: of its middle from the bottom left, and of its cell
	letter       float32 // its place in glyphLetters
	color        rgba
}

var numberLooks = [...]struct {
	color view.Color
	size  float32
}{view.PlainNumber: {white, 1},
	view.HeavyNumber: {rgb(1, 0.82, 0.2), 1.3},
	view.BurnNumber:  {rgb(1, 0.5, 0.15), 0.85}}

func newNumberPass(d *device) numberPass {
	p := numberPass{program: d.program("number"), atlas: d.texture(gl.LINEAR), batch: d.batch(nil, layout{floats(4), fourBytes()})}
	atlas := glyphAtlas()
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(atlas.Rect.Dx()), int32(atlas.Rect.Dy()), 0,
		gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(atlas.Pix))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return p
}

// layOut leaves out a number that would overlap another, or the hero. Heavy ones go
// first, and then the oldest, so that one that shows tends to stay.
func (p *numberPass) layOut(numbers []view.Number, hero *view.Hero, l *projector) {
	p.glyphs, p.taken = p.glyphs[:0], p.taken[:0]
	baseHeight := geom.Clamp(float32(l.height)/32, 20, 48)
	if x, y, visible := l.pixelOf(raised(hero.Position)); visible && hero.Present {
		half := int(1.3 / l.pixelAt(hero.Position))
		p.taken = append(p.taken, image.Rect(int(x)-half, int(y)-half, int(x)+half, int(y)+half))
	}
	for _, heavy := range [...]bool{true, false} {
		for _, number := range numbers {
			if (number.Style == view.HeavyNumber) == heavy && number.Style != view.NoNumber && len(p.taken) < maxNumbers {
				p.write(number, baseHeight*numberLooks[number.Style].size, l)
			}
		}
	}
}

func (p *numberPass) write(number view.Number, height float32, l *projector) {
	x, y, visible := l.pixelOf(raised(number.At))
	if !visible {
		return
	}
	p.text = appendAmount(p.text[:0], number.Amount)
	left := 1 - number.Age
	y += 1.8 * height * (1 - left*left)
	halfWidth := (glyphAdvance*float32(len(p.text)) + 2) * height / 2
	bounds := image.Rect(int(x-halfWidth), int(y-1.1*height), int(x+halfWidth), int(y+1.1*height))
	if slices.ContainsFunc(p.taken, bounds.Overlaps) {
		return
	}
	p.taken = append(p.taken, bounds)
	height *= 1.35 - 0.35*smoothstep(0, 0.18, number.Age)
	color := blended(numberLooks[number.Style].color, 1-smoothstep(0.7, 1, number.Age))
	for i, letter := range p.text {
		along := (float32(i) - float32(len(p.text)-1)/2) * glyphAdvance * height
		p.glyphs = append(p.glyphs, glyph{x + along, y, height, float32(strings.IndexByte(glyphLetters, letter)), color})
	}
}

// appendAmount writes damage in at most five letters.
func appendAmount(text []byte, amount float32) []byte {
	if amount < 0.95 {
		return strconv.AppendFloat(text, max(float64(amount), 0.1), 'f', 1, 32)
	}
	suffix := ""
	for _, larger := range [...]string{"K", "M", "G"} {
		if amount >= 9999.5 {
			amount, suffix = amount/1000, larger
		}
	}
	return append(strconv.AppendInt(text, int64(min(amount+0.5, 9999)), 10), suffix...)
}

func (p *numberPass) draw() {
	upload(p.batch.instances, p.glyphs, gl.STREAM_DRAW)
	gl.UseProgram(p.program)
	gl.BindTexture(gl.TEXTURE_2D, p.atlas)
	p.batch.drawQuads(len(p.glyphs))
}

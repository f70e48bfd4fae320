//go:build cgo

package render

import "slices"

// plot is a picture of points that the processor draws itself. A software driver
// takes some 200 ns to set up each point, and this takes a few.
type plot struct {
	active        bool
	width, height int
	pixels        []plotPixel // bottom row first
}

// plotPixel is a texel of two unsigned integers to the shader.
type plotPixel struct {
	color rgba
	near  float32 // one over the depth; 0 where there is no point
}

func (p *plot) reset(active bool, l *lens) {
	if p.active = active; active {
		p.width, p.height = l.width, l.height
		p.pixels = slices.Grow(p.pixels[:0], p.width*p.height)[:p.width*p.height]
		clear(p.pixels)
	}
}

// add plots a square, wherever it is nearer than what is there.
func (p *plot) add(seen *sighting, side int, color rgba) {
	// Conversion rounds toward zero, so the corner is kept positive until it is whole.
	offset := maxPointSide + 0.5 - float32(side)/2
	left, bottom := int(seen.x+offset)-maxPointSide, int(seen.y+offset)-maxPointSide
	right, top := min(left+side, p.width), min(bottom+side, p.height)
	for y := max(bottom, 0); y < top; y++ {
		for x := max(left, 0); x < right; x++ {
			if pixel := &p.pixels[y*p.width+x]; seen.near > pixel.near {
				*pixel = plotPixel{color, seen.near}
			}
		}
	}
}

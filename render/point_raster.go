//go:build cgo

package render

import (
	"slices"

	"swarmlab/editor/camera"
	"swarmlab/sim/view"
)

const (
	// rasterAbove is the number of actors above which the CPU draws the points, if the quality allows it.
	rasterAbove = 8000
	// sliceActors is the most points that are redrawn in one frame while the camera is still.
	sliceActors = 250_000

	maxPointSide = 12 // pixels, as in point.glsl
)

// pointRaster is an image of distant actors that is drawn on the CPU. A software driver takes some 200 ns to set up
// each point, and this takes a few. A huge crowd is redrawn one slice of its actors in each frame.
type pointRaster struct {
	active bool
	view   rasterView
	focal  float32
	slice  uint8         // the slice that is being redrawn
	pixels []rasterPixel // bottom row first
}

// rasterView is what the pixels of earlier slices depend on.
type rasterView struct {
	camera                camera.Camera
	width, height, slices int
}

// rasterPixel is a texel of two unsigned integers to the shader.
type rasterPixel struct {
	color [3]uint8
	slice uint8
	near  float32 // one over the depth; 0 where there is no point
}

// begin clears the pixels that will be redrawn, and returns the range of actors to add.
func (p *pointRaster) begin(active bool, l *projector, actors int) (from, to int) {
	now := rasterView{l.camera, l.width, l.height, actors/sliceActors + 1}
	whole := now != p.view || now.slices == 1 || !p.active
	p.active, p.view, p.focal = active, now, l.focal
	if !active {
		return 0, 0
	}
	if whole {
		p.pixels = slices.Grow(p.pixels[:0], l.width*l.height)[:l.width*l.height]
		clear(p.pixels)
		return 0, actors
	}
	p.slice = uint8((int(p.slice) + 1) % now.slices)
	for i := range p.pixels {
		if p.pixels[i].slice == p.slice {
			p.pixels[i].near = 0
		}
	}
	return int(p.slice) * sliceActors, (int(p.slice) + 1) * sliceActors
}

// add draws the actor of a row as a diamond, with a depth test.
func (p *pointRaster) add(row int, actor *view.Actor, kind *kindDrawInfo, position *viewPosition) {
	near, width, height := 1/position.depth, p.view.width, p.view.height
	point := rasterPixel{kind.pointColor(actor), uint8(row / sliceActors), near}
	// Conversion rounds toward zero, so places are kept positive until they are whole.
	const margin = 1 << 12
	x := int(position.across*p.focal*near+float32(width)/2+margin) - margin
	y := int(position.above*p.focal*near+float32(height)/2+margin) - margin
	side := min(int(kind.span*position.size*near), maxPointSide)
	if side < 2 {
		if uint(x) < uint(width) && uint(y) < uint(height) && near > p.pixels[y*width+x].near {
			p.pixels[y*width+x] = point
		}
		return
	}
	wide := max(int(float32(side)*kind.shape[0]), 1)
	tall := max(int(float32(side)*kind.shape[1]), 1)
	for line := range tall {
		at := y - tall/2 + line
		if uint(at) >= uint(height) {
			continue
		}
		run := max(wide-wide*max(2*line+1-tall, tall-1-2*line)/tall, 1)
		left := x - run/2
		for i := at*width + max(left, 0); i < at*width+min(left+run, width); i++ {
			if near > p.pixels[i].near {
				p.pixels[i] = point
			}
		}
	}
}

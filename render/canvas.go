//go:build cgo

package render

import "swarmlab/sim/geom"

// paintVertex is a corner of an unlit, translucent triangle.
type paintVertex struct {
	position geom.Vec3
	color    rgba
}

// layer is triangles that are drawn in one call.
type layer struct {
	vertices []paintVertex
	indices  []uint32
}

// sprite is a small picture that faces the camera.
type sprite struct {
	center geom.Vec3
	radius float32
	color  rgba
	shape  float32
}

// The shapes of sprites, in the order of sprite.glsl. A fraction that is added to one turns it.
const (
	glowSprite = iota
	puffSprite
	starSprite
	rockSprite
)

// What one frame may hold. Effects beyond these are left out.
const (
	maxLayerVertices = 60_000
	maxSprites       = 20_000
)

// canvas collects a frame's effects as coloured triangles and sprites. Gradients are
// in the geometry, which leaves a software driver next to nothing to do per pixel.
type canvas struct {
	projector  *projector
	onFloor    layer // under the actors
	inWorld    layer // hidden by whatever is in front
	overAll    layer // shows through stairs and crowds
	sprites    []sprite
	pixelsLeft float32 // that sprites may still cover
}

func (c *canvas) reset(l *projector, overdraw float32) {
	c.projector = l
	c.sprites = c.sprites[:0]
	c.pixelsLeft = overdraw * float32(l.width*l.height)
	for _, to := range [...]*layer{&c.onFloor, &c.inWorld, &c.overAll} {
		to.vertices, to.indices = to.vertices[:0], to.indices[:0]
	}
}

func (c *canvas) sprite(center geom.Vec3, radius float32, color rgba, shape float32) {
	side := 2 * radius / c.projector.pixelAt(center)
	if _, _, visible := c.projector.pixelNear(center, side); visible && len(c.sprites) < maxSprites && side*side < c.pixelsLeft {
		c.pixelsLeft -= side * side
		c.sprites = append(c.sprites, sprite{center, radius, color, shape})
	}
}

// grid adds a sheet of quads.
func (c *canvas) grid(to *layer, rows, columns int, vertex func(row, column int) paintVertex) {
	if len(to.vertices)+rows*columns > maxLayerVertices {
		return
	}
	for row := range rows {
		for column := range columns {
			if row > 0 && column > 0 {
				here := uint32(len(to.vertices))
				behind := here - uint32(columns)
				to.indices = append(to.indices, behind-1, behind, here, behind-1, here, here-1)
			}
			to.vertices = append(to.vertices, vertex(row, column))
		}
	}
}

// colorStop is the colour at one radius of a sector.
type colorStop struct {
	radius float32
	color  rgba
}

// sector adds a level fan, a full angle in degrees wide, with colours that blend
// between its stops. Its edge is within half a pixel of the true arc.
func (c *canvas) sector(to *layer, center geom.Vec3, direction geom.Vec2, angle float32, stops ...colorStop) {
	angle = geom.Clamp(angle, 0, 360)
	pixels := stops[len(stops)-1].radius / c.projector.pixelAt(center)
	steps := min(max(int(angle/360*4*geom.Sqrt(max(pixels, 0))), 8), 120)
	var way geom.Vec2
	c.grid(to, steps+1, len(stops), func(step, ring int) paintVertex {
		if ring == 0 {
			way = direction.Turn(geom.Heading(angle * (float32(step)/float32(steps) - 0.5)))
		}
		return paintVertex{center.Add(way.Scale(max(stops[ring].radius, 0)).At(0)), stops[ring].color}
	})
}

// ribbon adds a strip that faces the camera and fades toward its edges. Along gives
// its middle line, half width and colour, from 0 at one end to 1 at the other.
func (c *canvas) ribbon(to *layer, steps int, along func(t float32) (geom.Vec3, float32, rgba)) {
	start, _, _ := along(0)
	end, _, _ := along(1)
	across := end.Sub(start).Cross(start.Sub(c.projector.eye)).Unit()
	c.grid(to, steps+1, 3, func(step, column int) paintVertex {
		middle, halfWidth, color := along(float32(step) / float32(steps))
		if column == 1 {
			return paintVertex{middle, color}
		}
		return paintVertex{position: middle.Add(across.Scale(halfWidth * float32(column-1)))}
	})
}

// shard adds a spike that faces the camera, with a colour for each side and one for its tip.
func (c *canvas) shard(foot, tip geom.Vec3, halfWidth float32, dark, bright, point rgba) {
	across := tip.Sub(foot).Cross(foot.Sub(c.projector.eye)).Unit().Scale(halfWidth)
	waist := lerp3(foot, tip, 0.25)
	for side, color := range [...]rgba{dark, bright} {
		corners := [...]paintVertex{
			{foot, dark},
			{waist.Add(across.Scale(float32(2*side - 1))), color},
			{waist, color},
			{tip, point},
		}
		c.grid(&c.inWorld, 2, 2, func(row, column int) paintVertex { return corners[2*row+column] })
	}
}

//go:build cgo

package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// meshVertex is a corner of a model, which faces +Z with +X on its left.
type meshVertex struct {
	position geom.Vec3
	sway     geom.Vec3 // how far it moves to each side over a beat of the animation
	normal   [4]int8
	surface
}

var meshLayout = layout{floats(3), floats(3), signedBytes(4), bytes(4), bytes(4)}

// surface is what a face is made of.
type surface struct {
	color rgba // the fourth is how much it glows
	role  rgba // how much it takes the actor's colour, whether it is a shadow, and two spares
}

func plain(c view.Color) surface   { return surface{color: pack(c, 0)} }
func glowing(c view.Color) surface { return surface{color: pack(c, 1)} }

// tinted is the actor's colour, darkened to a fraction.
func tinted(brightness float32) surface {
	return surface{color: pack(shade(white, brightness), 0), role: rgba{255}}
}

// shadow stays on the floor when its model is lifted.
var shadow = surface{role: rgba{0, 255}}

func xyz(x, y, z float32) geom.Vec3 { return geom.Vec3{X: x, Y: y, Z: z} }

// shape collects the flat-shaded triangles of a model. Both sides of each are lit.
type shape struct {
	vertices []meshVertex
	joint    mgl32.Mat4                // places the parts that are added next
	sway     func(geom.Vec3) geom.Vec3 // of those parts; nil holds them still
}

func newShape() *shape { return &shape{joint: mgl32.Ident4()} }

func (s *shape) place(p geom.Vec3) geom.Vec3 { return transform(s.joint, p) }

func transform(m mgl32.Mat4, p geom.Vec3) geom.Vec3 {
	v := m.Mul4x1(vec4(p, 1))
	return xyz(v[0], v[1], v[2])
}

// fan adds triangles that all share the first point.
func (s *shape) fan(look surface, points ...geom.Vec3) {
	for i := 2; i < len(points); i++ {
		corners := [3]geom.Vec3{s.place(points[0]), s.place(points[i-1]), s.place(points[i])}
		n := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Unit().Scale(127)
		for _, corner := range corners {
			vertex := meshVertex{position: corner, normal: [4]int8{int8(n.X), int8(n.Y), int8(n.Z)}, surface: look}
			if s.sway != nil {
				vertex.sway = s.sway(corner)
			}
			s.vertices = append(s.vertices, vertex)
		}
	}
}

// bothSides adds a part and its mirror image.
func (s *shape) bothSides(part func()) {
	joint := s.joint
	part()
	s.joint = joint.Mul4(mgl32.Scale3D(-1, 1, 1))
	part()
	s.joint = joint
}

// section is a level slice through a solid: its centre, and its radii along X and Z.
type section struct {
	center       geom.Vec3
	width, depth float32
}

func round(y, radius float32) section { return section{xyz(0, y, 0), radius, radius} }

// loft adds the skin over a stack of sections. One of no size closes it in a point.
func (s *shape) loft(look surface, sides int, sections ...section) {
	corner := func(c section, side int) geom.Vec3 {
		way := geom.Heading((float32(side) + 0.5) * 360 / float32(sides))
		return c.center.Add(xyz(way.X*c.width, 0, way.Z*c.depth))
	}
	for i := 1; i < len(sections); i++ {
		low, high := sections[i-1], sections[i]
		for side := range sides {
			if low.width > 0 {
				s.fan(look, corner(low, side), corner(low, side+1), corner(high, side+1))
			}
			if high.width > 0 {
				s.fan(look, corner(low, side), corner(high, side+1), corner(high, side))
			}
		}
	}
}

// box adds a closed box, given its centre and half its size.
func (s *shape) box(look surface, center, half geom.Vec3) {
	const toCorner = 1.4142
	low, high := center.Sub(xyz(0, half.Y, 0)), center.Add(xyz(0, half.Y, 0))
	s.loft(look, 4, section{center: low}, section{low, half.X * toCorner, half.Z * toCorner},
		section{high, half.X * toCorner, half.Z * toCorner}, section{center: high})
}

// blot adds a round shadow.
func (s *shape) blot(radius float32, sides int) {
	points := make([]geom.Vec3, sides)
	for i := range points {
		points[i] = geom.Heading(float32(i) * 360 / float32(sides)).Scale(radius).At(0)
	}
	s.fan(shadow, points...)
}

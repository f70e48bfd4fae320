package levels

import (
	"math"
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// frame is a placement in the world.
type frame struct {
	position geom.Vec3
	yaw      float32
}

// child returns the frame of something placed within f.
func (f frame) child(position geom.Vec3, yaw float32) frame {
	return frame{place(position, geom.Heading(f.yaw), f.position), float32(math.Mod(float64(f.yaw+yaw), 360))}
}

func place(p geom.Vec3, heading geom.Vec2, origin geom.Vec3) geom.Vec3 {
	return p.Flat().Turn(heading).At(p.Y).Add(origin)
}

// ancestors lists a piece and those above it, upwards. It stops at a missing name or a loop, which the document reports.
func ancestors(table def.Level, name string) []string {
	var names []string
	for {
		piece, found := table.Pieces[name]
		if !found || name == "" || slices.Contains(names, name) {
			return names
		}
		names = append(names, name)
		name = piece.Parent
	}
}

// inherited returns what a piece hands down to its children.
func inherited(table def.Level, name string) (at frame, enabled bool) {
	enabled = true
	for _, name := range slices.Backward(ancestors(table, name)) {
		piece := table.Pieces[name]
		at = at.child(piece.Position, piece.Yaw)
		enabled = enabled && piece.Enabled
	}
	return at, enabled
}

// FrameOf returns where a piece's origin is in the world, and the way that it faces. Both are zero for no name.
func FrameOf(table def.Level, parent string) (position geom.Vec3, yaw float32) {
	at, _ := inherited(table, parent)
	return at.position, at.yaw
}

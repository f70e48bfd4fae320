// Package crowd bakes an animated model into what a crowd is drawn from: meshes at two
// levels of detail, with the place of every vertex in every frame of a few clips.
package crowd

import "swarmlab/sim/geom"

// The levels of detail. Below the last, an actor is a point.
const (
	Full = iota
	Simple
	Details
)

// The clips that every Model has. One that its file lacks is made up, except that Idle first borrows Move.
const (
	Idle   = iota // loops
	Move          // loops
	Attack        // plays once
	Flinch        // plays once
	Die           // plays once, and ends on the floor
	Clips
)

// Model is a baked model, which never changes. Its lengths are in radii of the actor
// that wears it. It faces +Z, and the floor is at height 0.
type Model struct {
	Meshes [Details]Mesh
	Clips  [Clips]Clip
	Frames int

	Hover  float32 // how far above the floor it flies; 0 if it stands
	Middle float32 // the height of its middle
	Girth  float32 // the radius of a ball about its middle that holds most of it
	Reach  float32 // the radius of one that holds all of it, in every frame
	Mean   Paint   // its colour from afar
}

// Clip is a run of frames, evenly spaced from its start to its end, both included.
type Clip struct {
	First, Frames int     // at least two frames
	Seconds       float32 // above 0
}

// Mesh is triangles, which are seen from both sides.
type Mesh struct {
	Paints  []Paint  // one for each vertex
	Indices []uint32 // three for each triangle
	Poses   []Pose   // every vertex of frame 0, then of frame 1, and so on
}

// Paint is the surface at a vertex, as it goes to the GPU.
type Paint struct {
	Color [3]uint8 // sRGB
	Tint  uint8    // at 255 the archetype's colour multiplies it, and at 0 not at all
	Glow  uint8    // at 255 it is its own light
	_     [3]uint8
}

// Pose is a vertex in one frame.
type Pose struct{ Position, Normal geom.Vec3 }

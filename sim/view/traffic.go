package view

import "swarmlab/sim/geom"

// LineSeconds is for how long a measuring line remembers its counts.
const LineSeconds = 60

// Crossings counts the agents that have crossed a line each way.
type Crossings struct {
	Forward int `json:"forward"` // toward the left of one who stands at its From and looks at its To
	Back    int `json:"back"`
}

// Line is a measuring line with its counts.
type Line struct {
	Name     string
	From, To geom.Vec3
	Total    Crossings
	Seconds  int                    // how many of BySecond are filled
	BySecond [LineSeconds]Crossings // whole seconds, the latest first
}

// Tile sums up the agents on one square of one storey.
type Tile struct {
	Center   geom.Vec3 // at their mean height
	Agents   int
	Speed    float32 // their mean, in m/s over the ground
	Stuck    int     // how many have somewhere to go but barely move
	Toll     float32 // the mean factor by which congestion multiplies the cost of their ground
	Steering float32 // nanoseconds of steering a step, for them all; 0 unless it is being timed
}

// Part is the processor time that one pass or one archetype took within a system, summed over all workers.
type Part struct {
	System      string
	Name        string
	Archetype   bool // Name is an archetype's, and not a pass's
	Nanoseconds int64
}

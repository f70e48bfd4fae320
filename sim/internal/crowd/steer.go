package crowd

import (
	"math"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/table"
)

// restBelow is the share of top speed under which an agent stands still.
const restBelow = 0.05

func (c *Crowd) steerChunk(chunk int) {
	var (
		room [table.ChunkRows]turn
		b    batch
	)
	from, to := c.actors.Chunk(chunk)
	turns := c.turnsIn(chunk, &room)
	if c.env.Rules.Scene.Manager.HoldAgents {
		for row := from; row < to; row++ {
			c.actors.Intent[row].Desired = geom.Vec2{}
		}
		return
	}
	for len(turns) > 0 {
		size := min(len(turns), spatial.Batch)
		count, rest := c.aimFar(from, turns[:size], &b)
		c.grid.Sum(b.probes[:count])
		c.settleFar(from, count, &b)
		if len(rest) > 0 {
			c.steerFully(chunk, from, rest, &b)
		}
		turns = turns[size:]
	}
}

// steerFully runs every pass for a batch of agents. All are planned before their neighbours are summed, at once.
func (c *Crowd) steerFully(chunk, from int, turns []turn, b *batch) {
	var decisions [spatial.Batch]decision
	asked := 0
	for i, t := range turns {
		row, d := int32(from+int(t.offset)), &decisions[i]
		c.plan(chunk, row, t.tier, d)
		if d.behavior.PersonalSpace.Enabled {
			b.probes[asked] = c.probeOf(row, d.heading)
			asked++
		}
	}
	c.grid.Sum(b.probes[:asked])
	asked = 0
	for i, t := range turns {
		row, d := int32(from+int(t.offset)), &decisions[i]
		if d.behavior.PersonalSpace.Enabled {
			c.giveWay(row, d, &b.probes[asked], t.tier)
			asked++
		}
		c.settle(row, d)
	}
}

// decision is each pass's part in what an agent wants, as shares of its top speed.
type decision struct {
	approach, retreat geom.Vec2 // the halves of Approach & Press: the first gives way, and the second does not
	path, idle        geom.Vec2
	space, sidestep   geom.Vec2
	heading           geom.Vec2
	closesOn          *targetSnapshot // nil unless it is chasing
	behavior          *def.Behavior
	busy              bool // Approach & Press has something to do
}

// plan runs the passes that do not depend on an agent's neighbours.
func (c *Crowd) plan(chunk int, row int32, tier uint8, d *decision) {
	kind := c.kindOf(row)
	behavior := &kind.Behavior
	d.behavior = behavior
	if behavior.Approach.Enabled {
		c.approachAndPress(row, kind, d)
	}
	if behavior.FollowPath.Enabled && (!d.busy || kind.Senses == nil) {
		d.path = c.followPath(chunk, row, tier, &behavior.FollowPath).Scale(behavior.FollowPath.Weight)
		d.heading = d.approach.Add(d.path).Unit()
	}
	if behavior.Idle.Enabled && !d.busy && d.path == (geom.Vec2{}) {
		d.heading = c.stroll(row, behavior.Idle.Interval, true)
		d.idle = d.heading.Scale(behavior.Idle.Weight)
	}
}

// settle sums an agent's passes.
func (c *Crowd) settle(row int32, d *decision) {
	sum := d.approach.Add(d.path).Add(d.idle).Add(d.space).Add(d.sidestep).Add(d.retreat)
	intent := &c.actors.Intent[row]
	intent.Desired, intent.Heading = asDesire(sum), d.heading
	if row == c.followed.row {
		c.followed.decision = *d
	}
}

// oneBits is the bits of 1. Those of numbers that are not negative are in the same order, and compare with no care for NaN.
const oneBits = 0x3f800000

// asDesire limits a sum of passes to top speed, or makes it nothing if it is too little to move for.
func asDesire(sum geom.Vec2) geom.Vec2 {
	squared := sum.Dot(sum)
	// In a crowd neither test can be predicted, so both are written to compile without a branch.
	scale := math.Float32bits(1 / geom.Sqrt(math.Float32frombits(max(math.Float32bits(squared), oneBits))))
	if squared < restBelow*restBelow {
		scale = 0
	}
	return sum.Scale(math.Float32frombits(scale)).Add(geom.Vec2{}) // adding nothing turns -0 into 0
}

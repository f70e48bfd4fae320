package crowd

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/rules"
)

const (
	// yieldAt is how far into personal space the neighbours ahead must come, in
	// total and as a share of its radius, to stop an agent's advance. Because the
	// advance fades to nothing, pressure does not add up over the depth of a crowd.
	yieldAt = 0.22
	// pathCreep is the share of its advance that an agent on a path always keeps. Without
	// it, those who have turned at a waypoint and those still coming would wait for each other.
	pathCreep = 0.6
	// pushGain turns overlap into a share of top speed, at weight 1.
	pushGain = 1.3
	// restBelow is the share of top speed under which an agent stands still.
	restBelow = 0.05
)

// steerBatch is how many agents are planned before their neighbours are felt, all at once.
const steerBatch = 64

func (c *Crowd) steerChunk(chunk int) {
	var (
		room      [table.ChunkRows]turn
		decisions [steerBatch]decision
		probes    [steerBatch]spatial.Probe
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
		batch, asked := turns[:min(len(turns), steerBatch)], 0
		turns = turns[len(batch):]
		batch = c.rushAll(from, batch, &probes)
		for i, t := range batch {
			row, d := int32(from+int(t.offset)), &decisions[i]
			if c.plan(chunk, row, d); d.behavior.PersonalSpace.Enabled {
				probes[asked] = c.probeOf(row, d.behavior.PersonalSpace.Radius, d.heading)
				asked++
			}
		}
		c.feelAll(probes[:asked])
		asked = 0
		for i, t := range batch {
			row, d := int32(from+int(t.offset)), &decisions[i]
			if d.behavior.PersonalSpace.Enabled {
				c.giveWay(row, d, &probes[asked], t.tier)
				asked++
			}
			c.settle(row, d)
		}
	}
}

// decision is each pass's part in what an agent wants, as shares of its top speed.
type decision struct {
	approach, retreat geom.Vec2 // the halves of Approach & Press: the first gives way, and the second does not
	path, idle        geom.Vec2
	space, sidestep   geom.Vec2
	heading           geom.Vec2
	way               routing.Way
	closesOn          *quarry // nil unless it is chasing
	behavior          *def.Behavior
	busy              bool // Approach & Press has something to do
	onPath            bool
}

// plan runs the passes that do not depend on an agent's neighbours.
func (c *Crowd) plan(chunk int, row int32, d *decision) {
	kind := c.kindOf(row)
	behavior := &kind.Behavior
	*d = decision{}
	if d.behavior = behavior; behavior.Approach.Enabled {
		c.approachAndPress(row, kind, d)
	}
	if d.onPath = behavior.FollowPath.Enabled && (!d.busy || kind.Senses == nil); d.onPath {
		d.path = c.followPath(chunk, row, &behavior.FollowPath).Scale(behavior.FollowPath.Weight)
		d.heading = d.approach.Add(d.path).Unit()
	}
	if behavior.Idle.Enabled && !d.busy && d.path == (geom.Vec2{}) {
		d.heading = c.stroll(row, behavior.Idle.Interval, true)
		d.idle = d.heading.Scale(behavior.Idle.Weight)
	}
}

// giveWay is the Personal Space pass.
func (c *Crowd) giveWay(row int32, d *decision, p *spatial.Probe, tier uint8) {
	c.feel(p, row, d.way)
	d.space = p.Push.Scale(d.behavior.PersonalSpace.Weight * c.tiers.pushGains[tier])
	held := heldBy(p.Ahead)
	if d.onPath {
		held = min(held, 1-pathCreep)
	}
	d.approach, d.path, d.idle = d.approach.Scale(1-held), d.path.Scale(1-held), d.idle.Scale(1-held)
	if target := d.closesOn; target != nil && (target.Field != nil || target.IsWithin(p.At, flankWithin)) && held > 0 {
		d.sidestep = c.sidestep(row, target, p.Radius, d.heading).Scale(held * d.behavior.Approach.Weight)
	}
}

// settle sums an agent's passes.
func (c *Crowd) settle(row int32, d *decision) {
	sum := d.approach.Add(d.path).Add(d.idle).Add(d.space).Add(d.sidestep).Add(d.retreat)
	intent := &c.actors.Intent[row]
	if intent.Desired, intent.Heading = asDesire(sum), d.heading; row == c.followed.row {
		c.followed.decision = *d
	}
}

// heldBy returns the share of a move that the neighbours in its way take from it.
func heldBy(ahead float32) float32 { return min(float32(ahead*(1/yieldAt)), 1) }

// ownDirection parts agents that stand on one point.
func (c *Crowd) ownDirection(row int32) geom.Vec2 {
	return c.env.Seed.With(c.actors.Identity[row].ID.Number()).With(uint64(c.env.Tick)).Direction()
}

// followPath returns the way to the agent's next waypoint, and moves on to the one after when it is reached.
func (c *Crowd) followPath(chunk int, row int32, pass *def.FollowPath) geom.Vec2 {
	waypoints := c.spawnerOf(row).Waypoints
	next := &c.actors.Footing[row].Waypoint
	for range waypoints {
		if int(*next) >= len(waypoints) {
			if pass.AtEnd == def.PathLeave {
				c.leaving[chunk] = append(c.leaving[chunk], row)
			}
			if pass.AtEnd != def.PathLoop {
				break
			}
			*next = 0
		}
		if offset := waypoints[*next].Flat().Sub(c.actors.Position[row].Flat()); offset.Len() > pass.Reach {
			if c.actors.HasMinds && c.actors.Mind[row].Spot.At == waypoints[*next] {
				direction, _ := c.routes.WayToSpot(row, waypoints[*next])
				return direction
			}
			return offset.Unit()
		}
		*next++
	}
	return geom.Vec2{}
}

func (c *Crowd) spawnerOf(row int32) *rules.Spawner {
	return c.env.Rules.Spawners.At(c.actors.Identity[row].Home)
}

package sim

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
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
	// storey is the difference in height, in metres, beyond which actors ignore each other.
	storey = 1.5
)

func (w *World) steer() {
	for _, ref := range w.active {
		w.quarries[ref].lean = w.measureLean(&w.quarries[ref])
	}
	w.followed.row = w.ids.row(w.followed.id)
	for _, out := range w.runChunks(w.jobs.steer) {
		for _, row := range out.rows { // those at the end of their path
			if !w.actors.status[row].dying {
				w.actors.status[row].leaving = true
				w.kill(row)
			}
		}
	}
}

// steerBatch is how many agents are planned before their neighbours are felt, all at once.
const steerBatch = 64

func (w *World) steerChunk(chunk int) {
	var (
		room      [chunkRows]turn
		decisions [steerBatch]decision
		probes    [steerBatch]probe
	)
	from, to := w.chunk(chunk)
	turns := w.turnsIn(chunk, &room)
	if w.rules.Scene.Manager.HoldAgents {
		for row := from; row < to; row++ {
			w.actors.intent[row].desired = geom.Vec2{}
		}
		return
	}
	for len(turns) > 0 {
		batch, asked := turns[:min(len(turns), steerBatch)], 0
		turns = turns[len(batch):]
		batch = w.rushAll(from, batch, &probes)
		for i, t := range batch {
			row, d := int32(from+int(t.offset)), &decisions[i]
			if w.plan(chunk, row, d); d.behavior.PersonalSpace.Enabled {
				probes[asked] = w.probeOf(row, d.behavior.PersonalSpace.Radius, d.heading)
				asked++
			}
		}
		w.feelAll(probes[:asked])
		asked = 0
		for i, t := range batch {
			row, d := int32(from+int(t.offset)), &decisions[i]
			if d.behavior.PersonalSpace.Enabled {
				w.giveWay(row, d, &probes[asked], t.tier)
				asked++
			}
			w.settle(row, d)
		}
	}
}

// decision is each pass's part in what an agent wants, as shares of its top speed.
type decision struct {
	approach, retreat geom.Vec2 // the halves of Approach & Press: the first gives way, and the second does not
	path, idle        geom.Vec2
	space, sidestep   geom.Vec2
	heading           geom.Vec2
	way               route
	closesOn          *quarry // nil unless it is chasing
	behavior          *def.Behavior
	busy              bool // Approach & Press has something to do
	onPath            bool
}

// plan runs the passes that do not depend on an agent's neighbours.
func (w *World) plan(chunk int, row int32, d *decision) {
	kind := w.kindOf(row)
	behavior := &kind.Behavior
	*d = decision{}
	if d.behavior = behavior; behavior.Approach.Enabled {
		w.approachAndPress(row, kind, d)
	}
	if d.onPath = behavior.FollowPath.Enabled && (!d.busy || kind.Senses == nil); d.onPath {
		d.path = w.followPath(chunk, row, &behavior.FollowPath).Scale(behavior.FollowPath.Weight)
		d.heading = d.approach.Add(d.path).Unit()
	}
	if behavior.Idle.Enabled && !d.busy && d.path == (geom.Vec2{}) {
		d.heading = w.stroll(row, behavior.Idle.Interval, true)
		d.idle = d.heading.Scale(behavior.Idle.Weight)
	}
}

// giveWay is the Personal Space pass.
func (w *World) giveWay(row int32, d *decision, p *probe, tier uint8) {
	w.feel(p, row, d.way)
	d.space = p.push.Scale(d.behavior.PersonalSpace.Weight * w.tiers.pushGains[tier])
	held := heldBy(p.ahead)
	if d.onPath {
		held = min(held, 1-pathCreep)
	}
	d.approach, d.path, d.idle = d.approach.Scale(1-held), d.path.Scale(1-held), d.idle.Scale(1-held)
	if target := d.closesOn; target != nil && (target.field != nil || target.isWithin(p.at, flankWithin)) && held > 0 {
		d.sidestep = w.sidestep(row, target, p.radius, d.heading).Scale(held * d.behavior.Approach.Weight)
	}
}

// settle sums an agent's passes.
func (w *World) settle(row int32, d *decision) {
	sum := d.approach.Add(d.path).Add(d.idle).Add(d.space).Add(d.sidestep).Add(d.retreat)
	intent := &w.actors.intent[row]
	if intent.desired, intent.heading = asDesire(sum), d.heading; row == w.followed.row {
		w.followed.decision = *d
	}
}

// heldBy returns the share of a move that the neighbours in its way take from it.
func heldBy(ahead float32) float32 { return min(float32(ahead*(1/yieldAt)), 1) }

// walksStraight reports whether no wall or storey lies between two points.
func (w *World) walksStraight(cell nav.Cell, from, to geom.Vec3) bool {
	_, end := w.surface.Move(cell, from, to.Flat().Sub(from.Flat()))
	return end.Flat().Sub(to.Flat()).Len() <= w.surface.CellSize() && geom.Abs(end.Y-to.Y) < storey
}

// ownDirection parts agents that stand on one point.
func (w *World) ownDirection(row int32) geom.Vec2 {
	return w.seed.With(uint64(w.actors.identity[row].id.public())).With(uint64(w.tick)).Direction()
}

// followPath returns the way to the agent's next waypoint, and moves on to the one after when it is reached.
func (w *World) followPath(chunk int, row int32, pass *def.FollowPath) geom.Vec2 {
	waypoints := w.spawnerOf(row).Waypoints
	next := &w.actors.footing[row].waypoint
	for range waypoints {
		if int(*next) >= len(waypoints) {
			if out := &w.scratch.byChunk[chunk]; pass.AtEnd == def.PathLeave {
				out.rows = append(out.rows, row)
			}
			if pass.AtEnd != def.PathLoop {
				break
			}
			*next = 0
		}
		if offset := waypoints[*next].Flat().Sub(w.actors.position[row].Flat()); offset.Len() > pass.Reach {
			if w.actors.hasMinds && w.actors.mind[row].spot.at == waypoints[*next] {
				direction, _ := w.wayToSpot(row, waypoints[*next])
				return direction
			}
			return offset.Unit()
		}
		*next++
	}
	return geom.Vec2{}
}

func (w *World) spawnerOf(row int32) *rules.Spawner {
	return w.rules.Spawners.At(w.actors.identity[row].home)
}

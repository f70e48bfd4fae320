package sim

import (
	"cmp"
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// shoveRate is the share of a knockback's remaining distance that is covered in a second.
const shoveRate = 9

func (w *World) move() {
	w.moveHero()
	w.moveTargets()
	w.listOthers()
	workers := w.workers
	if w.surface == nil {
		workers = w.lightWorkers()
	}
	workers.Run(w.chunks(), w.jobs.move)
	w.locateTargets()
	if w.rules.Settings.BodyBlocking {
		w.blockBodies()
	}
	w.noteFollowed()
}

func (w *World) shoveShare() float32 { return min(shoveRate*w.dt(), 1) }

// moveChunk moves the agents, in the spans between other actors.
func (w *World) moveChunk(chunk int) {
	from, to := w.chunk(chunk)
	first, _ := slices.BinarySearch(w.scratch.others, int32(from))
	for _, other := range w.scratch.others[first:] {
		if int(other) >= to {
			break
		}
		w.moveAgents(from, int(other))
		from = int(other) + 1
	}
	w.moveAgents(from, to)
}

// listOthers finds the rows that are not agents, in order.
func (w *World) listOthers() {
	others := w.scratch.others[:0]
	if hero := w.heroRow(); hero != noRow {
		others = append(others, hero)
	}
	for row := range w.placed() {
		others = append(others, row)
	}
	slices.Sort(others)
	w.scratch.others = others
}

func (w *World) moveAgents(from, to int) {
	a, dt, share, rest := &w.actors, w.dt(), w.shoveShare(), from
	if whole := (to - from) &^ (lanes - 1); w.options.vector() && whole > 0 {
		rest += whole
		strideKernel(a.motion[from:rest], &a.intent[from], &a.identity[from], &w.gaits[0], dt, share)
	}
	for row := rest; row < to; row++ {
		who := &a.identity[row]
		a.motion[row].stride(&a.intent[row], who, &w.gaits[who.kind], dt, share)
	}
	motions := a.motion[from:to]
	if w.surface != nil {
		for i := range motions {
			w.displace(int32(from+i), motions[i].moved)
		}
		return
	}
	positions := a.position[from:to][:len(motions)]
	for i := range motions {
		positions[i].X += motions[i].moved.X
		positions[i].Z += motions[i].moved.Z
	}
}

// blockMargin is how far, in metres, an agent can have come since the grid was built and still be blocked in this tick.
const blockMargin = 3

// blockBodies moves the agents that overlap a target out of it.
func (w *World) blockBodies() {
	for _, target := range w.rules.Targets.Sorted {
		q := &w.quarries[refTo(target)]
		if !q.present {
			continue
		}
		near := w.grid.within(w.scratch.rows, q.position, q.radius+w.rules.BodyRadius+blockMargin, storey)
		w.scratch.rows = near[:0]
		for _, row := range near {
			away, apart := w.actors.position[row].Flat().Sub(q.position.Flat()), q.radius+w.kindOf(row).Look.Radius
			if w.actors.identity[row].role != roleAgent || away.Dot(away) >= apart*apart {
				continue
			}
			m := &w.actors.motion[row]
			moved := m.moved
			w.displace(row, cmp.Or(away.Unit(), m.facing.Scale(-1)).Scale(apart).Sub(away))
			m.moved = m.moved.Add(moved)
			w.wake(row)
		}
	}
}

// floats reports whether an actor keeps its height, whatever the floor does.
func (w *World) floats(row int32) bool {
	return !w.rules.Settings.Grounding && w.actors.identity[row].role == roleAgent
}

// displace moves an actor as far as the walls allow.
func (w *World) displace(row int32, by geom.Vec2) {
	at, cell := &w.actors.position[row], &w.actors.footing[row].cell
	from := at.Flat()
	if *cell == nav.NoCell {
		at.X, at.Z = at.X+by.X, at.Z+by.Z
	} else if by != (geom.Vec2{}) {
		height := at.Y
		if *cell, *at = w.surface.Move(*cell, *at, by); w.floats(row) {
			at.Y = height
		}
	}
	w.actors.motion[row].moved = at.Flat().Sub(from)
}

// ground returns the walkable place nearest to a point, or without a map the point itself.
func (w *World) ground(p geom.Vec3) (nav.Cell, geom.Vec3) {
	if w.surface == nil {
		return nav.NoCell, p
	}
	return w.surface.Ground(p)
}

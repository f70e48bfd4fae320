package sim

import (
	"github.com/mlange-42/arche/ecs"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// actorTable holds the hero, the agents, the towers and the targets. They share one arche
// archetype, so that the ability runtime addresses any of them by row.
type actorTable struct {
	table
	identity []identity
	position []geom.Vec3
	motion   []motion
	intent   []intent
	footing  []footing
	status   []status
	vitals   []vitals
	focus    []focus
	mind     []mind
	hasMinds bool
}

func (t *actorTable) register(world *ecs.World) {
	t.world = world
	addColumn(&t.table, &t.identity)
	addColumn(&t.table, &t.position)
	addColumn(&t.table, &t.motion)
	addColumn(&t.table, &t.intent)
	addColumn(&t.table, &t.footing)
	addColumn(&t.table, &t.status)
	addColumn(&t.table, &t.vitals)
	addColumn(&t.table, &t.focus)
}

// keepMinds adds or removes the column of minds, which would be a third of a row that has no use for it.
func (t *actorTable) keepMinds(keep bool) {
	if keep && !t.hasMinds {
		extend(&t.table, &t.mind)
	} else if !keep && t.hasMinds {
		t.retract()
	}
	t.hasMinds = keep
}

// noRow is the row of an actor that is gone.
const noRow int32 = -1

type role uint8

const (
	roleAgent role = iota
	roleHero
	roleTower
	roleTarget
)

// The movement settings that an agent draws its own value of.
const (
	drawSpeed = iota
	drawAcceleration
	drawBraking
	drawResponse
	drawTurnRate
	drawFacingBlend
	drawPhase
	drawCount
)

// identity is what an actor is.
type identity struct {
	id    actorID
	kind  rules.Index
	home  rules.Index      // its spawner, tower or target
	draws [drawCount]uint8 // places in ranges, in 255ths, so that they follow an edit
	role  role
}

// motion is how an actor is moving.
type motion struct {
	velocity geom.Vec2 // m/s, by its own effort
	shove    geom.Vec2 // metres of knockback still to travel
	moved    geom.Vec2 // metres in the last step, after walls
	facing   geom.Vec2 // a unit vector
}

// intent is what steering last decided.
type intent struct {
	desired geom.Vec2 // as a share of top speed
	heading geom.Vec2 // toward where it is going; zero if nowhere
	speed   float32   // the current speed attribute, or 0 while a tag stops it
}

// footing is where an actor is on the surface map and on its path.
type footing struct {
	cell     nav.Cell // NoCell without a map
	waypoint uint32
}

// focus is what an agent is after.
type focus struct {
	target    targetRef
	idleTicks uint16 // for which it has had nothing to do
}

// status sums up an actor's effects and casts. Only refresh writes tags, modified and looks.
type status struct {
	tags     rules.Tags
	modified uint64     // a bit for each attribute that a lasting effect modifies
	timers   timerIndex // the newest of its effects and cooldowns
	casts    castIndex  // the newest of its active abilities
	hitAt    uint32     // 1 more than the tick of the last damage
	looks    uint8
	dying    bool // set until the end of the tick, and on the hero until it restarts
	leaving  bool // it is dying without having been killed
}

// vitals holds the base values that have changed. The rest are read from the
// actor's kind, and so follow edits.
type vitals struct {
	written uint32 // a bit for each store
	base    [rules.MaxStores]float32
}

// actorID names an actor for as long as it lives. The zero value names nobody.
type actorID struct{ index, generation uint32 }

// ID is an actor's number. It survives sorting, other deaths and a rewind, and
// is never reused: an agent that comes back has a new one. 0 is nobody.
type ID uint64

// idStride is above every index, so that an ID reads as generation and index in decimal.
const idStride = 10_000_000

func (id actorID) public() ID { return ID(id.generation)*idStride + ID(id.index) }
func (id ID) private() actorID {
	return actorID{index: uint32(id % idStride), generation: uint32(id / idStride)}
}

// idTable maps ids to rows.
type idTable struct{ pool[idSlot] }

type idSlot struct {
	row        int32
	generation uint32
}

func (t *idTable) issue(row int32) actorID {
	index := t.take()
	t.items[index].row = row
	return actorID{index, t.items[index].generation}
}

func (t *idTable) retire(id actorID) {
	t.items[id.index] = idSlot{noRow, id.generation + 1}
	t.give(id.index)
}

func (t *idTable) row(id actorID) int32 {
	if id.index == 0 || int(id.index) >= len(t.items) || t.items[id.index].generation != id.generation {
		return noRow
	}
	return t.items[id.index].row
}

func (w *World) kindOf(row int32) *rules.Kind { return w.rules.Kinds.At(w.actors.identity[row].kind) }

// born fills a zeroed row.
func (w *World) born(row int32, who identity, at arrival) {
	who.id = w.ids.issue(row)
	draws := w.seed.With(uint64(who.id.public()))
	for i := range who.draws {
		who.draws[i] = uint8(draws >> (8 * i))
	}
	a := &w.actors
	a.identity[row], a.position[row] = who, at.position
	a.motion[row].facing, a.footing[row].cell = at.facing, at.cell
	if who.role == roleAgent && w.kindOf(row).Senses == nil {
		a.focus[row].target, _ = w.nearestActive(at.position)
	}
	w.refresh(row)
}

// removeActors deletes rows, given in ascending order, with all that they own.
func (w *World) removeActors(rows []int32) {
	a := &w.actors
	for _, row := range rows {
		w.strip(row)
		if who := &a.identity[row]; who.role == roleAgent {
			w.population.alive--
			w.population.spawners[who.home].alive--
		}
		w.ids.retire(a.identity[row].id)
	}
	a.remove(rows)
	for _, row := range rows {
		if int(row) < a.len {
			w.ids.items[a.identity[row].id.index].row = row
		}
	}
}

// drawn returns an agent's own value from a range.
func (who *identity) drawn(r def.Range, draw int) float32 {
	return geom.Lerp(r.Min, r.Max, float32(who.draws[draw])*(1.0/255))
}

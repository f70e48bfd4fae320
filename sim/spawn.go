package sim

import (
	"math"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/targeting"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

const (
	// maxArrivals is how many agents may arrive in one tick.
	maxArrivals = 25_000
	// An agent tries this many places: the first few at the rim if it is coming
	// back, and all but the last few clear of the hero.
	placeTries, rimTries, clearTries = 24, 8, 20
	// maxFailures in a row end a spawner's search for floor until the next tick.
	maxFailures = 8
)

// population is the spawners' state.
type population struct {
	initialized bool
	startedAt   montage.Time
	alive       int
	arrived     int            // in the tick arrivedIn
	arrivedIn   int            // the first batch comes before tick 0, and counts against it
	spawners    []spawnerState // by the spawner's index
	away        []absence      // in order of death
}

type spawnerState struct {
	alive     int
	spawned   int     // in all
	away      int     // dead, and waiting out the delay
	returning int     // dead, and due back at the rim
	credit    float64 // agents that the rate has allowed and that have not come
	draws     uint64
	noFloor   bool
}

// absence is the agents of one spawner that died in one tick.
type absence struct {
	spawner rules.Index
	diedAt  montage.Time
	count   int
}

// arrival is where a new actor stands.
type arrival struct {
	position geom.Vec3
	facing   geom.Vec2
	cell     nav.Cell
}

// Initialize starts the spawners of a scene whose manager does not initialize on open.
func (w *World) Initialize() {
	if !w.population.initialized {
		w.population.initialized, w.population.startedAt = true, w.env.Now()
		w.runSpawners(0)
	}
}

func (w *World) spawn() {
	w.restartHero()
	w.restartTargets()
	if w.population.initialized {
		w.recallAbsent()
		w.runSpawners(w.env.Step.Seconds())
	}
	w.targets.Locate() // so that between steps they are as a Restore would find them
}

// noteDeath books a dead agent's return.
func (w *World) noteDeath(row int32) {
	p, spawner := &w.population, w.spawnerOf(row)
	if spawner.Mode != def.SpawnMaintain {
		return
	}
	p.spawners[spawner.Index].away++
	for i := len(p.away) - 1; i >= 0 && p.away[i].diedAt == w.env.Now(); i-- {
		if p.away[i].spawner == spawner.Index {
			p.away[i].count++
			return
		}
	}
	p.away = append(p.away, absence{spawner.Index, w.env.Now(), 1})
}

func (w *World) recallAbsent() {
	p := &w.population
	p.away = slices.DeleteFunc(p.away, func(a absence) bool {
		if spawner := w.env.Rules.Spawners.At(a.spawner); spawner != nil && w.env.Now()-a.diedAt < montage.Seconds(spawner.Delay) {
			return false
		}
		p.spawners[a.spawner].away -= a.count
		p.spawners[a.spawner].returning += a.count
		return true
	})
}

func (w *World) runSpawners(elapsed float64) {
	p := &w.population
	if p.arrivedIn != w.env.Tick {
		p.arrived, p.arrivedIn = 0, w.env.Tick
	}
	for _, spawner := range w.env.Rules.Spawners.Sorted {
		s := &p.spawners[spawner.Index]
		wanted := w.wanted(spawner, s)
		s.returning = min(s.returning, wanted)
		wanted = min(wanted, maxArrivals-p.arrived, w.env.Rules.Settings.MaxAgents-p.alive)
		if spawner.Rate > 0 {
			// Unused allowance does not pile up into a burst.
			s.credit = min(s.credit, 1) + float64(spawner.Rate*elapsed)
			wanted = min(wanted, int(s.credit+1e-9))
			s.credit -= float64(max(wanted, 0))
		}
		if wanted > 0 {
			w.spawnBatch(spawner, s, wanted)
		}
	}
}

// wanted returns how many more agents a spawner would like now.
func (w *World) wanted(spawner *rules.Spawner, s *spawnerState) int {
	switch {
	case spawner.Mode == def.SpawnMaintain:
		return max(spawner.Population()-s.alive-s.away, 0)
	case w.env.Now()-w.population.startedAt < montage.Seconds(spawner.Delay):
		return 0
	case spawner.Mode == def.SpawnOnce:
		return max(spawner.Population()-s.spawned, 0)
	}
	return max(spawner.Population()-s.alive, 0)
}

func (w *World) spawnBatch(spawner *rules.Spawner, s *spawnerState, count int) {
	site := spawnSite{w: w, spawner: spawner, hero: w.targets.First()}
	if surface := w.env.Terrain.Of(spawner.Kind.Index); surface != nil && site.hero.Present {
		site.goal = surface.Fit(site.hero.Cell)
		if site.goal == nav.NoCell {
			site.goal = surface.Nearest(site.hero.Position)
		}
	}
	arrivals := w.scratch.arrivals[:0]
	for failures := 0; len(arrivals) < count && failures < maxFailures; {
		s.draws++
		at, found := site.find(w.env.Seed.With(uint64(spawner.Salt)).With(s.draws), s.returning > 0)
		failures++
		if found {
			arrivals, failures, s.returning = append(arrivals, at), 0, max(s.returning-1, 0)
		}
	}
	w.scratch.arrivals, s.noFloor = arrivals, len(arrivals) == 0

	first := w.actors.Grow(len(arrivals))
	for i, at := range arrivals {
		w.born(first+int32(i), actors.Identity{Kind: spawner.Kind.Index, Home: spawner.Index}, at)
	}
	s.alive, s.spawned = s.alive+len(arrivals), s.spawned+len(arrivals)
	w.population.alive += len(arrivals)
	w.population.arrived += len(arrivals)
}

// spawnSite is what choosing places for one batch needs.
type spawnSite struct {
	w       *World
	spawner *rules.Spawner
	hero    targeting.Target // or with no hero, the first active target
	goal    nav.Cell         // where the spawner's agents come nearest to it
}

func (s *spawnSite) find(random geom.Random, returning bool) (arrival, bool) {
	for try := range uint64(placeTries) {
		p := s.spawner.Point(random.With(try), false)
		if returning && try < rimTries {
			p = s.spawner.Point(random.With(try), true)
			if other := s.spawner.Point(random.With(try+placeTries), true); s.fromHero(other) > s.fromHero(p) {
				p = other
			}
		}
		if try < clearTries && s.fromHero(p) < s.spawner.KeepClear {
			continue
		}
		if at, ok := s.land(p); ok {
			at.facing = random.Direction()
			if s.spawner.Yaw != nil {
				at.facing = geom.Heading(*s.spawner.Yaw)
			}
			return at, true
		}
	}
	return arrival{}, false
}

func (s *spawnSite) fromHero(p geom.Vec3) float32 {
	if !s.hero.Present {
		return math.MaxFloat32
	}
	return p.Flat().Sub(s.hero.Position.Flat()).Len()
}

func (s *spawnSite) land(p geom.Vec3) (arrival, bool) {
	surface := s.w.env.Terrain.Of(s.spawner.Kind.Index)
	if surface == nil {
		return arrival{position: p, cell: nav.NoCell}, true
	}
	cell := surface.Locate(p)
	if cell == nav.NoCell || s.spawner.ReachableOnly && s.hero.Present && !surface.Reaches(cell, s.goal) {
		return arrival{}, false
	}
	floor := surface.Center(cell).Y
	return arrival{position: p.Flat().At(floor), cell: cell}, s.spawner.Half.Y == 0 || geom.Abs(floor-p.Y) <= s.spawner.Half.Y
}

// trimSurplus removes the agents that an edit has left no room for, farthest from the hero first.
func (w *World) trimSurplus() {
	p := &w.population
	surplus, total := make([]int, len(p.spawners)), 0
	for _, spawner := range w.env.Rules.Spawners.Sorted {
		s := &p.spawners[spawner.Index]
		if over := s.alive - spawner.Population(); over > 0 {
			surplus[spawner.Index] = over
			total += over
			s.spawned = spawner.Population()
		}
	}
	overCap := p.alive - total - w.env.Rules.Settings.MaxAgents
	if total == 0 && overCap <= 0 {
		return
	}
	center := w.targets.First().Position.Flat()
	byDistance := make([]uint64, 0, p.alive)
	for row, who := range w.actors.Identity {
		if who.Role == actors.Agent {
			distance := w.actors.Position[row].Flat().Sub(center).Len()
			byDistance = append(byDistance, uint64(math.Float32bits(distance))<<32|uint64(row))
		}
	}
	slices.Sort(byDistance)
	var rows []int32
	for _, packed := range slices.Backward(byDistance) {
		row := int32(uint32(packed))
		if home := w.actors.Identity[row].Home; surplus[home] > 0 {
			surplus[home]--
		} else if overCap--; overCap < 0 {
			continue
		}
		rows = append(rows, row)
	}
	slices.Sort(rows)
	w.removeActors(rows)
}

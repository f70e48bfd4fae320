package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// flashLasts is how long a hit shows.
const flashLasts = montage.Second / 5

// Pack fills a frame with the world as the last step left it, reusing the frame's memory.
func (w *World) Pack(f *view.Frame) {
	f.Tick, f.Seconds, f.Initialized = w.tick, w.now().Seconds(), w.population.initialized
	f.Kinds = resized(f.Kinds, w.rules.Kinds.Len())
	clear(f.Kinds)
	for _, kind := range w.rules.Kinds.Sorted {
		f.Kinds[kind.Index] = kind.Look
	}
	f.Kinds[rules.TargetKind] = w.rules.Kinds.At(rules.TargetKind).Look
	w.packCrowd(f)
	w.packScene(f)
	w.packShow(f)
	w.packFeedback(f)
	w.packDeliveries(f)
	w.packHero(f)
}

// headcount is one chunk's part of the census.
type headcount struct {
	view.Census
	chasers []int // by targetRef
}

func (w *World) packCrowd(f *view.Frame) {
	s, count := &w.scratch, w.actors.len
	if w.heroRow() != noRow {
		count--
	}
	s.packed = resized(f.Actors, max(count, min(w.rules.Scene.Visuals.Reserve, w.rules.Settings.MaxAgents)))[:count]
	s.headcounts, s.chasers = grown(s.headcounts, w.chunks()), resized(s.chasers, len(w.quarries))
	w.workers.Run(w.chunks(), w.jobs.pack)

	census := view.Census{Agents: w.population.alive, Projectiles: w.projectiles.len, NoFloor: f.Census.NoFloor[:0]}
	clear(s.chasers)
	for i := range w.chunks() {
		t := &s.headcounts[i]
		addCounts(s.chasers, t.chasers)
		addCounts(census.ByTier[:], t.ByTier[:])
		addCounts(census.ByState[:], t.ByState[:])
		census.Dormant, census.Burning = census.Dormant+t.Dormant, census.Burning+t.Burning
		census.Chilled, census.Frozen = census.Chilled+t.Chilled, census.Frozen+t.Frozen
	}
	for _, spawner := range w.rules.Spawners.Sorted {
		if s := &w.population.spawners[spawner.Index]; s.noFloor && w.wanted(spawner, s) > 0 {
			census.NoFloor = append(census.NoFloor, spawner.Name)
		}
	}
	f.Actors, f.Census, s.packed = s.packed, census, nil
}

func addCounts(sums, counts []int) {
	for i, count := range counts {
		sums[i] += count
	}
}

func (w *World) packChunk(chunk int) {
	t := headcount{chasers: resized(w.scratch.headcounts[chunk].chasers, len(w.quarries))}
	clear(t.chasers)
	from, to := w.chunk(chunk)
	asleep, actors := w.sleepTicks(), w.scratch.packed[w.packedAt(int32(from)):]
	for row := int32(from); row < int32(to); row++ {
		role := w.actors.identity[row].role
		if role == roleHero {
			continue
		}
		actor := &actors[0]
		actors = actors[1:]
		if w.packActor(actor, row); role != roleAgent {
			continue
		}
		if focus := w.actors.focus[row]; uint32(focus.idleTicks) >= asleep {
			t.Dormant++
		} else {
			t.ByTier[w.tierOf(row)]++
			t.chasers[focus.target]++
		}
		t.ByState[actor.State]++
		t.Burning += int(actor.Looks / view.Burning & 1)
		t.Chilled += int(actor.Looks / view.Chilled & 1)
		t.Frozen += int(actor.Looks / view.Frozen & 1)
	}
	w.scratch.headcounts[chunk] = t
}

// packedAt returns a row's place among a frame's actors, which leave out the hero.
func (w *World) packedAt(row int32) int32 {
	if hero := w.heroRow(); hero != noRow && row > hero {
		return row - 1
	}
	return row
}

// packScene lists the targets, the emitters and what they have done.
func (w *World) packScene(f *view.Frame) {
	f.Targets, f.Emitters, f.Rings, f.Notes = f.Targets[:0], f.Emitters[:0], f.Rings[:0], copied(f.Notes, w.show.notes)
	for _, target := range w.rules.Targets.Sorted {
		if q := &w.quarries[refTo(target)]; q.present {
			f.Targets = append(f.Targets, view.Target{Name: target.Name, Position: q.position, Active: q.active, Agents: w.scratch.chasers[refTo(target)]})
		}
	}
	for _, emitter := range w.rules.Emitters.Sorted {
		at, _ := w.placeOf(emitter)
		state := &w.emitters[emitter.Index]
		f.Emitters = append(f.Emitters, view.Emitter{Name: emitter.Name, Position: at, Sounded: state.sounded, Reached: state.reached, Ago: (w.now() - state.soundedAt).Seconds()})
	}
	for _, shown := range w.show.rings {
		shown.ring.Age = w.progress(shown.from, shown.from+ringLasts)
		f.Rings = append(f.Rings, shown.ring)
	}
}

func (w *World) packActor(actor *view.Actor, row int32) {
	who, m := &w.actors.identity[row], &w.actors.motion[row]
	*actor = view.Actor{
		Position: w.actors.position[row], Motion: m.moved, Facing: [2]int8{int8(m.facing.X * 127), int8(m.facing.Z * 127)},
		Kind: uint16(who.kind), Looks: view.Looks(w.actors.status[row].looks), Flash: uint8(w.flash(row) * 255), Phase: who.draws[drawPhase],
	}
	kind := w.rules.Kinds.At(who.kind)
	if kind.Senses != nil && who.role == roleAgent {
		actor.State = w.actors.mind[row].shown()
	}
	for _, shield := range kind.Shields {
		if w.current(row, shield) > 0 {
			actor.Looks |= view.Shielded
		}
	}
}

func (w *World) flash(row int32) float32 {
	hitAt := w.actors.status[row].hitAt
	if age := montage.Time(w.tick-int(hitAt)) * w.step; hitAt != 0 && age < flashLasts {
		return 1 - float32(max(age, 0))/float32(flashLasts)
	}
	return 0
}

// progress returns how much of a span has passed, from 0 to 1.
func (w *World) progress(from, until montage.Time) float32 {
	return min(float32(w.now()-from)/float32(max(until-from, 1)), 1)
}

func (w *World) packShow(f *view.Frame) {
	f.Bodies, f.Effects, f.Shake = f.Bodies[:0], f.Effects[:0], 0
	for _, mark := range w.show.scorches {
		mark.effect.Age = w.progress(mark.from, mark.until)
		f.Effects = append(f.Effects, mark.effect)
	}
	for _, body := range w.show.bodies {
		if w.rules.Kinds.At(rules.Index(body.actor.Kind)) != nil {
			body.actor.Fallen = max(uint8(255*w.progress(body.diedAt, body.diedAt+bodyLasts)), 1)
			f.Bodies = append(f.Bodies, body.actor)
		}
	}
	for _, cue := range w.show.cues {
		cue.effect.Age, cue.effect.Flash = w.progress(cue.from, cue.until), cue.flash
		f.Effects, f.Shake = append(f.Effects, cue.effect), max(f.Shake, cue.shake*(1-cue.effect.Age))
	}
}

// packDeliveries draws what is travelling or running from its own state, so that the picture is the hit shape.
func (w *World) packDeliveries(f *view.Frame) {
	add := func(action *rules.Action, shape view.Effect) {
		if action == nil || action.ActiveCue == nil || len(f.Effects) >= 8*maxCues {
			return
		}
		if f.Effects = append(f.Effects, dress(action.ActiveCue, shape)); action.ActiveCue.Def.Loop {
			f.Loops = w.merged(f.Loops, cueSound(action.ActiveCue, shape.At))
		}
	}
	for i := range w.casts.items {
		c := &w.casts.items[i]
		for number, s := range c.actions {
			if !s.running {
				continue
			}
			if action := &w.rules.Abilities.At(c.ability).Actions[number]; isArea(action.Def.Shape) {
				d := w.aimDelivery(c, action)
				add(action, d.outline())
			}
		}
	}
	for _, v := range w.waves {
		add(w.actionOf(&v.sender, def.ShapeWave), v.outline())
	}
	for _, blast := range w.impacts {
		add(w.actionOf(&blast.sender, def.ShapeImpacts), view.Effect{
			At: blast.at, To: blast.at, Radius: blast.radius, Angle: 360, Age: w.progress(blast.launchedAt, blast.landAt),
		})
	}
	for i, flight := range w.projectiles.flights {
		at := flight.position.Flat().At(flight.position.Y + flight.lift)
		add(w.actionOf(&w.projectiles.senders[i], def.ShapeProjectile), view.Effect{At: at, To: at, Direction: flight.direction, Radius: flight.radius, Angle: 360})
	}
}

func (w *World) packHero(f *view.Frame) {
	f.Hero, f.Playing = w.shownHero(f.Hero.Layers[:0]), f.Playing[:0]
	row := w.heroRow()
	if w.packHUD(&f.HUD, row); row != noRow {
		f.Playing = w.appendPlaying(f.Playing, row)
	}
}

func (w *World) shownHero(layers []view.Layer) view.Hero {
	row := w.heroRow()
	if row == noRow {
		return view.Hero{Layers: layers}
	}
	m := &w.actors.motion[row]
	return view.Hero{
		Present: true, Dead: w.isDeadHero(row), Position: w.actors.position[row],
		Motion: m.moved, Facing: m.facing, Aim: w.heroAim(row), Flash: w.flash(row), Layers: w.appendLayers(layers, row),
	}
}

// Outline is Pack for only the hero and its waves, which costs the same with any crowd.
func (w *World) Outline(o *view.Outline) {
	o.Hero, o.Waves = w.shownHero(o.Hero.Layers[:0]), o.Waves[:0]
	for i := range w.waves {
		if v := &w.waves[i]; v.owner == w.player.hero {
			o.Waves = append(o.Waves, v.outline())
		}
	}
}

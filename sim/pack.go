package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// flashLasts is how long a hit shows.
const flashLasts = montage.Second / 5

// Pack fills a frame with the world as the last step left it, reusing the frame's memory.
func (w *World) Pack(f *view.Frame) {
	f.Tick = w.env.Tick
	f.Seconds = w.env.Now().Seconds()
	f.Initialized = w.population.initialized
	f.Kinds = buffer.Resized(f.Kinds, w.env.Rules.Kinds.Len())
	clear(f.Kinds)
	for _, kind := range w.env.Rules.Kinds.Sorted {
		f.Kinds[kind.Index] = kind.Look
	}
	f.Kinds[rules.TargetKind] = w.env.Rules.Kinds.At(rules.TargetKind).Look
	w.packCrowd(f)
	w.packScene(f)
	f.Lines = w.probe.Lines(f.Lines[:0])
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
	s, count := &w.scratch, w.actors.Len
	if w.actors.HeroRow() != actors.NoRow {
		count--
	}
	s.packed = buffer.Resized(f.Actors, max(count, min(w.env.Rules.Scene.Visuals.Reserve, w.env.Rules.Settings.MaxAgents)))[:count]
	s.headcounts = buffer.Grown(s.headcounts, w.actors.Chunks())
	s.chasers = buffer.Resized(s.chasers, len(w.targets.ByRef))
	w.env.Workers.Run(w.actors.Chunks(), w.jobs.pack)

	census := view.Census{Agents: w.population.alive, Projectiles: w.projectiles.Len, NoFloor: f.Census.NoFloor[:0]}
	clear(s.chasers)
	for i := range w.actors.Chunks() {
		t := &s.headcounts[i]
		addCounts(s.chasers, t.chasers)
		addCounts(census.ByTier[:], t.ByTier[:])
		addCounts(census.ByState[:], t.ByState[:])
		census.Dormant += t.Dormant
		census.Burning += t.Burning
		census.Chilled, census.Frozen = census.Chilled+t.Chilled, census.Frozen+t.Frozen
	}
	for _, spawner := range w.env.Rules.Spawners.Sorted {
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
	t := headcount{chasers: buffer.Resized(w.scratch.headcounts[chunk].chasers, len(w.targets.ByRef))}
	clear(t.chasers)
	from, to := w.actors.Chunk(chunk)
	asleep := w.crowd.SleepTicks()
	packed := w.scratch.packed[w.packedAt(int32(from)):]
	for row := int32(from); row < int32(to); row++ {
		role := w.actors.Identity[row].Role
		if role == actors.Hero {
			continue
		}
		actor := &packed[0]
		packed = packed[1:]
		w.packActor(actor, row)
		if role != actors.Agent {
			continue
		}
		if focus := w.actors.Focus[row]; uint32(focus.IdleTicks) >= asleep {
			t.Dormant++
		} else {
			t.ByTier[w.crowd.TierOf(row)]++
			t.chasers[focus.Target]++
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
	if hero := w.actors.HeroRow(); hero != actors.NoRow && row > hero {
		return row - 1
	}
	return row
}

// packScene lists the targets, the emitters and what they have done.
func (w *World) packScene(f *view.Frame) {
	f.Targets = f.Targets[:0]
	f.Emitters = f.Emitters[:0]
	f.Rings = f.Rings[:0]
	f.Notes = buffer.Copied(f.Notes, w.show.notes)
	for _, target := range w.env.Rules.Targets.Sorted {
		if q := &w.targets.ByRef[actors.RefTo(target)]; q.Present {
			f.Targets = append(f.Targets, view.Target{Name: target.Name, Position: q.Position, Active: q.Active, Agents: w.scratch.chasers[actors.RefTo(target)]})
		}
	}
	for _, emitter := range w.env.Rules.Emitters.Sorted {
		at, _ := w.placeOf(emitter)
		state := &w.emitters[emitter.Index]
		f.Emitters = append(f.Emitters, view.Emitter{Name: emitter.Name, Position: at, Sounded: state.sounded, Reached: state.reached, Ago: (w.env.Now() - state.soundedAt).Seconds()})
	}
	for _, shown := range w.show.rings {
		shown.ring.Age = w.progress(shown.from, shown.from+ringLasts)
		f.Rings = append(f.Rings, shown.ring)
	}
}

func (w *World) packActor(actor *view.Actor, row int32) {
	who, m := &w.actors.Identity[row], &w.actors.Motion[row]
	*actor = view.Actor{
		Position: w.actors.Position[row], Motion: m.Moved, Facing: [2]int8{int8(m.Facing.X * 127), int8(m.Facing.Z * 127)},
		Kind: uint16(who.Kind), Looks: view.Looks(w.actors.Status[row].Looks), Flash: uint8(w.flash(row) * 255), Phase: who.Draws[actors.DrawPhase],
	}
	kind := w.env.Rules.Kinds.At(who.Kind)
	if kind.Senses != nil && who.Role == actors.Agent {
		actor.State = w.actors.Mind[row].Shown()
	}
	for _, shield := range kind.Shields {
		if w.current(row, shield) > 0 {
			actor.Looks |= view.Shielded
		}
	}
}

func (w *World) flash(row int32) float32 {
	hitAt := w.actors.Status[row].HitAt
	if age := montage.Time(w.env.Tick-int(hitAt)) * w.env.Step; hitAt != 0 && age < flashLasts {
		return 1 - float32(max(age, 0))/float32(flashLasts)
	}
	return 0
}

// progress returns how much of a span has passed, from 0 to 1.
func (w *World) progress(from, until montage.Time) float32 {
	return min(float32(w.env.Now()-from)/float32(max(until-from, 1)), 1)
}

func (w *World) packShow(f *view.Frame) {
	f.Bodies, f.Effects, f.Shake = f.Bodies[:0], f.Effects[:0], 0
	for _, mark := range w.show.scorches {
		mark.effect.Age = w.progress(mark.from, mark.until)
		f.Effects = append(f.Effects, mark.effect)
	}
	for _, body := range w.show.bodies {
		if w.env.Rules.Kinds.At(rules.Index(body.actor.Kind)) != nil {
			body.actor.Fallen = max(uint8(255*w.progress(body.diedAt, body.diedAt+bodyLasts)), 1)
			f.Bodies = append(f.Bodies, body.actor)
		}
	}
	for _, cue := range w.show.cues {
		cue.effect.Age, cue.effect.Flash = w.progress(cue.from, cue.until), cue.flash
		f.Effects = append(f.Effects, cue.effect)
		f.Shake = max(f.Shake, cue.shake*(1-cue.effect.Age))
	}
}

// packDeliveries draws what is travelling or running from its own state, so that the picture is the hit shape.
func (w *World) packDeliveries(f *view.Frame) {
	add := func(action *rules.Action, shape view.Effect) {
		if action == nil || action.ActiveCue == nil || len(f.Effects) >= 8*maxCues {
			return
		}
		f.Effects = append(f.Effects, dress(action.ActiveCue, shape))
		if action.ActiveCue.Def.Loop {
			f.Loops = w.merged(f.Loops, cueSound(action.ActiveCue, shape.At))
		}
	}
	for i := range w.casts.Items {
		c := &w.casts.Items[i]
		for number, s := range c.actions {
			if !s.running {
				continue
			}
			if action := &w.env.Rules.Abilities.At(c.ability).Actions[number]; isArea(action.Def.Shape) {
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
	row := w.actors.HeroRow()
	w.packHUD(&f.HUD, row)
	if row != actors.NoRow {
		f.Playing = w.appendPlaying(f.Playing, row)
	}
}

func (w *World) shownHero(layers []view.Layer) view.Hero {
	row := w.actors.HeroRow()
	if row == actors.NoRow {
		return view.Hero{Layers: layers}
	}
	m := &w.actors.Motion[row]
	return view.Hero{
		Present: true, Dead: w.isDeadHero(row), Position: w.actors.Position[row],
		Motion: m.Moved, Facing: m.Facing, Aim: w.heroAim(row), Flash: w.flash(row), Layers: w.appendLayers(layers, row),
	}
}

// Outline is Pack for only the hero and its waves, which costs the same with any crowd.
func (w *World) Outline(o *view.Outline) {
	o.Hero, o.Waves = w.shownHero(o.Hero.Layers[:0]), o.Waves[:0]
	for i := range w.waves {
		if v := &w.waves[i]; v.owner == w.actors.Hero {
			o.Waves = append(o.Waves, v.outline())
		}
	}
}

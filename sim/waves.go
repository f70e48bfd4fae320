package sim

import (
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// wave is a band that travels outward. It keeps the measures that it was launched with.
type wave struct {
	sender
	origin               geom.Vec3
	direction            geom.Vec2
	radius, width, angle float32
	speed, front         float32
	victims              uint32
}

func (v *wave) outline() view.Effect {
	return view.Effect{At: v.origin, Direction: v.direction, Inner: max(v.front-v.width, 0), Radius: v.front, Angle: v.angle, Age: v.front / v.radius}
}

// impact is a blast that has yet to land.
type impact struct {
	sender
	at                 geom.Vec3
	radius             float32
	launchedAt, landAt montage.Time
}

// minSpeed, in m/s, makes sure that whatever travels also arrives.
const minSpeed = 0.1

// Limits on those under way. Further launches are dropped.
const maxWaves, maxImpacts = 4096, 16_384

func (w *World) launchWave(d *delivery) {
	if len(w.waves) == maxWaves {
		return
	}
	w.waves = append(w.waves, wave{
		sender: d.sender, origin: d.origin, direction: d.direction, radius: d.radius, width: d.width, angle: d.angle,
		speed: max(w.size(&d.action.Speed, &d.sender), minSpeed), victims: w.victims.take(),
	})
	w.raiseCue(d.action.Cue, d.outline())
}

func (w *World) launchImpacts(d *delivery) {
	random := w.env.Seed.With(d.owner.Number()).With(uint64(w.env.Tick)).With(uint64(len(w.impacts)))
	scatter := w.size(&d.action.Scatter, &d.sender)
	for i := range uint64(min(int(w.size(&d.action.Count, &d.sender)), maxImpacts-len(w.impacts))) {
		at := d.origin
		if i > 0 {
			at = at.Add(random.With(i).InRing(0, scatter).At(0))
		}
		w.impacts = append(w.impacts, impact{d.sender, at, d.radius, w.env.Now(), w.env.Now() + montage.Seconds(d.action.Def.FallTime)})
	}
}

func (w *World) advanceDeliveries() {
	kept := w.waves[:0]
	for _, wave := range w.waves {
		if w.sweep(&wave) {
			kept = append(kept, wave)
		} else {
			w.victims.release(wave.victims)
		}
	}
	w.waves = kept

	for i := range w.impacts {
		if w.impacts[i].landAt <= w.env.Now() {
			w.land(i)
		}
	}
	w.impacts = slices.DeleteFunc(w.impacts, func(i impact) bool { return i.landAt <= w.env.Now() })
}

// sweep moves a wave and hits all that its band covered on the way. It reports whether the wave goes on.
func (w *World) sweep(v *wave) bool {
	action := w.actionOf(&v.sender, def.ShapeWave)
	if action == nil || v.front >= v.radius && v.front > 0 {
		return false
	}
	back := v.front - v.width
	v.front = min(v.front+float32(v.speed*w.env.Seconds()), v.radius)
	arc := newSector(v.direction, v.angle)
	w.stampAll(v.victims)
	found, top := w.gather(v.origin, v.front, v.victimsOf(action))
	for _, row := range found {
		offset := w.actors.Position[row].Flat().Sub(v.origin.Flat())
		if offset.Len() >= back && arc.contains(offset) && w.firstTime(v.victims, row) {
			w.hit(&v.sender, action, row, v.origin.Flat())
		}
	}
	w.release(top)
	return v.radius > 0
}

func (w *World) land(index int) {
	blast := &w.impacts[index]
	action := w.actionOf(&blast.sender, def.ShapeImpacts)
	if action == nil {
		return
	}
	w.actionNoise(&blast.sender, action, blast.at)
	fresh := blast.sender
	found, top := w.gather(blast.at, blast.radius, blast.victimsOf(action))
	for _, row := range found {
		w.hit(&blast.sender, action, row, blast.at.Flat())
	}
	w.release(top)
	// The impacts of one volley share its first hit.
	for i := index + 1; blast.sender != fresh && i < len(w.impacts) && w.impacts[i].sender == fresh && w.impacts[i].launchedAt == blast.launchedAt; i++ {
		w.impacts[i].landed = blast.landed
	}
	w.raiseCue(action.Cue, view.Effect{At: blast.at, To: blast.at, Radius: blast.radius, Angle: 360})
}

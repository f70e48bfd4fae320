package sim

import (
	"slices"

	"github.com/mlange-42/arche/ecs"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/table"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// maxProjectiles limits those in flight. Further launches are dropped.
const maxProjectiles = 200_000

type projectileTable struct {
	table.Table
	senders []sender
	flights []flight
}

func (t *projectileTable) register(world *ecs.World) {
	t.Open(world)
	table.AddColumn(&t.Table, &t.senders)
	table.AddColumn(&t.Table, &t.flights)
}

// flight is a projectile's path. It flies level, over the floor that it was fired from.
type flight struct {
	expiresAt montage.Time
	position  geom.Vec3 // on that floor
	direction geom.Vec2
	lift      float32 // metres above it
	speed     float32
	radius    float32
	left      float32   // metres of range
	target    actors.ID // of a guided one
	victims   uint32    // of a piercing one
}

// launchProjectiles fans a batch over the delivery's angle, turned by spin degrees.
func (w *World) launchProjectiles(d *delivery, spin float32) {
	action := d.action.Def
	count := min(int(w.size(&d.action.Count, &d.sender)), maxProjectiles-w.projectiles.Len)
	first := w.projectiles.Grow(count)
	muzzle := geom.Vec2{X: action.Muzzle.X, Z: action.Muzzle.Z}
	target := d.target
	if action.Projectile == def.Guided && w.actors.Row(target) == actors.NoRow {
		if row := w.nearest(d.aim, 0, d.radius, d.victimsOf(d.action)); row != actors.NoRow {
			target = w.actors.Identity[row].ID
		}
	}
	for i := range count {
		direction := d.direction.Turn(geom.Heading(spin + fanAngle(i, count, d.angle)))
		f := flight{
			expiresAt: w.env.Now() + montage.Seconds(action.Lifetime),
			position:  d.origin.Add(muzzle.Turn(direction).At(0)), direction: direction, lift: action.Muzzle.Y,
			speed: max(w.size(&d.action.Speed, &d.sender), minSpeed), radius: d.width / 2, left: d.radius,
		}
		if w.unwalled(d.action, d.origin, muzzle.Turn(direction)) < 1 { // the muzzle is through a wall
			f.position = d.origin
		}
		switch action.Projectile {
		case def.Guided:
			f.target = target
		case def.Piercing:
			f.victims = w.victims.take()
		}
		w.projectiles.senders[int(first)+i] = d.sender
		w.projectiles.flights[int(first)+i] = f
	}
}

// fanAngle spreads count directions evenly: edge to edge over an arc, or round a whole circle.
func fanAngle(i, count int, angle float32) float32 {
	switch {
	case count == 1:
		return 0
	case angle >= 360:
		return float32(360*i) / float32(count)
	}
	return float32(angle * (float32(i)/float32(count-1) - 0.5))
}

func (w *World) advanceProjectiles() {
	t, spent := &w.projectiles, w.scratch.spent[:0]
	for i := range t.Len {
		s, f := &t.senders[i], &t.flights[i]
		if action := w.actionOf(s, def.ShapeProjectile); action == nil || w.env.Now() >= f.expiresAt || !w.fly(s, f, action) {
			w.victims.release(f.victims)
			spent = buffer.Pushed(spent, int32(i), t.Len)
		}
	}
	t.Remove(spent)
	w.scratch.spent = spent
}

// fly sweeps a projectile along this tick's path, and reports whether it goes on.
func (w *World) fly(s *sender, f *flight, action *rules.Action) bool {
	if target := w.actors.Row(f.target); target != actors.NoRow {
		if toward := w.actors.Position[target].Flat().Sub(f.position.Flat()).Unit(); toward != (geom.Vec2{}) {
			f.direction = toward
		}
	}
	length := min(float32(f.speed*w.env.Seconds()), f.left)
	share := w.unwalled(action, f.position, f.direction.Scale(length))
	if share < 1 {
		length = float32(length * share)
		f.left = length
	}
	filter := s.victimsOf(action)
	filter.source = f.direction.Scale(-length / 2)
	middle := f.position.Add(f.direction.Scale(length / 2).At(0))
	found, top := w.gather(middle, float32(length/2)+f.radius+w.env.Rules.BodyRadius, filter)
	first, firstAt := actors.NoRow, float32(0)
	for _, row := range found {
		at, touches := f.contact(w.actors.Position[row], w.kindOf(row).Look.Radius, length)
		switch id := w.actors.Identity[row].ID; {
		case !touches:
		case f.victims != 0:
			if list := &w.victims.Items[f.victims]; !slices.Contains(*list, id) {
				*list = append(*list, id)
				w.projectileHit(s, f, action, row)
			}
		case first == actors.NoRow || at < firstAt || at == firstAt && id.Index < w.actors.Identity[first].ID.Index:
			first, firstAt = row, at
		}
	}
	w.release(top)
	if first != actors.NoRow {
		w.projectileHit(s, f, action, first)
		return false
	}
	f.position = f.position.Add(f.direction.Scale(length).At(0))
	f.left -= length
	if share < 1 {
		w.raiseCue(action.Cue, view.Effect{At: f.position, To: f.position, Direction: f.direction, Angle: 360})
	}
	return f.left > 0
}

// unwalled returns the share of a move that an action's projectile can make before a wall stops it.
func (w *World) unwalled(action *rules.Action, from geom.Vec3, by geom.Vec2) float32 {
	if w.env.Surface == nil || !action.Def.StoppedByWalls {
		return 1
	}
	return w.env.Surface.Clear(from.Add(chest), from.Add(chest).Add(by.At(0)))
}

// contact returns how far along its path the projectile first touches a body, if it does within length.
func (f *flight) contact(body geom.Vec3, radius, length float32) (float32, bool) {
	offset, reach := body.Flat().Sub(f.position.Flat()), f.radius+radius
	along, across := offset.Dot(f.direction), offset.Dot(f.direction.Side())
	chord := float32(reach*reach) - float32(across*across)
	if chord < 0 {
		return 0, false
	}
	half := geom.Sqrt(chord)
	return max(along-half, 0), along+half >= 0 && along-half <= length
}

func (w *World) projectileHit(s *sender, f *flight, action *rules.Action, victim int32) {
	at := w.actors.Position[victim]
	w.hit(s, action, victim, at.Flat().Sub(f.direction))
	w.raiseCue(action.Cue, view.Effect{At: at, To: at, Direction: f.direction, Angle: 360})
}

package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// restingAim is how far ahead of itself, in metres, an actor aims when it has nothing to aim at.
const restingAim = 8

// player is the input that stays until it is changed, and the hero that it drives.
type player struct {
	diedAt montage.Time
	aim    geom.Vec3
	aiming bool
	move   geom.Vec2
	held   []heldKey
	root   rootMotion
}

type heldKey struct {
	ability rules.Index
	triedAt montage.Time
}

// Hero returns the hero's ID, or 0 if the scene has none.
func (w *World) Hero() ID { return ID(w.actors.Hero.Number()) }

// placeHero makes the hero exist or not, as the scene says.
func (w *World) placeHero() {
	switch scene, row := &w.env.Rules.Scene.Hero, w.actors.HeroRow(); {
	case !scene.Enabled && row != actors.NoRow:
		w.removeActors([]int32{row})
		w.actors.Hero = actors.ID{}
	case scene.Enabled && row == actors.NoRow:
		w.actors.Hero = w.stand(actors.Identity{Kind: rules.HeroKind, Role: actors.Hero}, scene.Position)
	}
}

// stand adds one actor, on the floor nearest a point.
func (w *World) stand(who actors.Identity, at geom.Vec3) actors.ID {
	ground := w.groundTarget
	if who.Role == actors.Tower {
		ground = w.env.Ground
	}
	cell, at := ground(at)
	row := w.actors.Grow(1)
	w.born(row, who, arrival{at, geom.Heading(0), cell})
	return w.actors.Identity[row].ID
}

// restartHero replaces a hero that has lain dead for long enough.
func (w *World) restartHero() {
	row := w.actors.HeroRow()
	if row != actors.NoRow && w.actors.Status[row].Dying && w.env.Now()-w.player.diedAt >= montage.Seconds(w.env.Rules.Scene.Hero.RestartDelay) {
		w.removeActors([]int32{row})
		w.placeHero()
	}
}

func (w *World) moveHero() {
	row, root := w.actors.HeroRow(), w.player.root.take()
	if row == actors.NoRow {
		return
	}
	m := &w.actors.Motion[row]
	m.Velocity = geom.Vec2{}
	if !w.actors.Status[row].Dying {
		m.Velocity = w.player.move.Limit(1).Scale(w.actors.Intent[row].Speed)
		m.Facing = w.actors.DirectionTo(row, w.heroAim(row))
		if root.driving {
			m.Velocity = root.velocity(m.Facing, w.env.Seconds())
		}
	}
	w.crowd.Displace(row, m.Velocity.Scale(w.env.Seconds()).Add(m.TakeShove(w.crowd.ShoveShare())))
}

func (w *World) heroAim(row int32) geom.Vec3 {
	if w.player.aiming {
		return w.player.aim
	}
	return w.ahead(row)
}

func (w *World) ahead(row int32) geom.Vec3 {
	return w.actors.Position[row].Add(w.actors.Motion[row].Facing.Scale(restingAim).At(0))
}

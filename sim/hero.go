package sim

import (
	"swarmlab/montage"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// restingAim is how far ahead of itself, in metres, an actor aims when it has nothing to aim at.
const restingAim = 8

// player is the input that stays until it is changed, and the hero that it drives.
type player struct {
	hero   actorID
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

func (w *World) heroRow() int32 { return w.ids.row(w.player.hero) }

// Hero returns the hero's ID, or 0 if the scene has none.
func (w *World) Hero() ID { return w.player.hero.public() }

// placeHero makes the hero exist or not, as the scene says.
func (w *World) placeHero() {
	switch scene, row := &w.rules.Scene.Hero, w.heroRow(); {
	case !scene.Enabled && row != noRow:
		w.removeActors([]int32{row})
		w.player.hero = actorID{}
	case scene.Enabled && row == noRow:
		w.player.hero = w.stand(identity{kind: rules.HeroKind, role: roleHero}, scene.Position)
	}
}

// stand adds one actor, on the floor nearest a point.
func (w *World) stand(who identity, at geom.Vec3) actorID {
	ground := w.groundTarget
	if who.role == roleTower {
		ground = w.ground
	}
	cell, at := ground(at)
	row := w.actors.grow(1)
	w.born(row, who, arrival{at, geom.Heading(0), cell})
	return w.actors.identity[row].id
}

// restartHero replaces a hero that has lain dead for long enough.
func (w *World) restartHero() {
	row := w.heroRow()
	if row != noRow && w.actors.status[row].dying && w.now()-w.player.diedAt >= montage.Seconds(w.rules.Scene.Hero.RestartDelay) {
		w.removeActors([]int32{row})
		w.placeHero()
	}
}

func (w *World) moveHero() {
	row, root := w.heroRow(), w.player.root.take()
	if row == noRow {
		return
	}
	m := &w.actors.motion[row]
	m.velocity = geom.Vec2{}
	if !w.actors.status[row].dying {
		m.velocity = w.player.move.Limit(1).Scale(w.actors.intent[row].speed)
		m.facing = w.directionTo(row, w.heroAim(row))
		if root.driving {
			m.velocity = root.velocity(m.facing, w.dt())
		}
	}
	w.displace(row, m.velocity.Scale(w.dt()).Add(m.takeShove(w.shoveShare())))
}

func (w *World) heroAim(row int32) geom.Vec3 {
	if w.player.aiming {
		return w.player.aim
	}
	return w.ahead(row)
}

func (w *World) ahead(row int32) geom.Vec3 {
	return w.actors.position[row].Add(w.actors.motion[row].facing.Scale(restingAim).At(0))
}

// directionTo returns the way from an actor to a point, or its facing if it stands on the point.
func (w *World) directionTo(row int32, p geom.Vec3) geom.Vec2 {
	if offset := p.Flat().Sub(w.actors.position[row].Flat()); offset.Dot(offset) > 1e-4 {
		return offset.Unit()
	}
	return w.actors.motion[row].facing
}

package delivery

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/effects"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/perception"
	"swarmlab/sim/rules"
)

func (sys *System) applyAll(list []rules.Application, s *sender, row int32) {
	a := effects.Application{Source: s.owner, From: s.kind, Level: s.level}
	for i := range list {
		a.Caller = sys.magnitude(&list[i].Amount, s, row)
		sys.effects.Apply(list[i].Effect, &a, row)
	}
}

// hit gives one victim an action's results. It is thrown away from a point.
func (sys *System) hit(s *sender, action *rules.Action, victim int32, from geom.Vec2) {
	sys.log.CountHit(s.ability)
	if !s.fromSwarm {
		sys.Hits++
	}
	sys.applyAll(action.Effects, s, victim)
	if distance := sys.magnitude(&action.Knockback, s, victim); distance > 0 {
		m := &sys.actors.Motion[victim]
		sys.actors.Wake(victim)
		away := sys.actors.Position[victim].Flat().Sub(from).Unit()
		m.Shove = m.Shove.Add(away.Scale(min(distance, env.MaxSize))).Limit(env.MaxSize)
	}
	if !s.landed {
		s.landed = true
		sys.rewardFirstHit(s, action)
	}
}

func (sys *System) rewardFirstHit(s *sender, action *rules.Action) {
	owner := sys.actors.Row(s.owner)
	if owner == actors.NoRow || sys.actors.IsDeadHero(owner) {
		return
	}
	sys.applyAll(action.FirstHitEffects, s, owner)
	sys.HitStop(owner, action.Ability, montage.Seconds(action.Def.HitStop))
}

// actionNoise makes a delivery's noise, if it has one and anyone can hear.
func (sys *System) actionNoise(s *sender, action *rules.Action, at geom.Vec3) {
	if !sys.env.Rules.Perceives {
		return
	}
	n := perception.Noise{At: at, Radius: sys.size(&action.Noise, s), Strength: action.Def.NoiseStrength, Walls: action.Def.NoiseOcclusion}
	if owner := sys.actors.Row(s.owner); owner != actors.NoRow && action.Def.Origin != def.AtAim {
		n.Tells = sys.actors.RefOf(owner)
	}
	if n.Radius > 0 {
		sys.perception.OwnersNoise(s.owner, action.Ability.Name, n)
	}
}

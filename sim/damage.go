package sim

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// damage is one blow, waiting for the end of the tick's abilities.
type damage struct {
	row        int32
	amount     float32
	damageType uint16
	number     view.NumberStyle
}

func (w *World) queueDamage(effect *rules.Effect, a *application, row int32, stacks uint8) {
	if amount := float32(w.effectMagnitude(&effect.Damage, a, row, w.kindOf(row), 0)); amount > 0 {
		w.scratch.damage = buffer.Pushed(w.scratch.damage, damage{row, amount * float32(stacks), uint16(effect.DamageType), effect.Number}, w.actors.Len)
	}
}

// resolveDamage lands all of the tick's damage: resistances, then shields, then
// health. Nobody has died of it yet, so the order of the attackers cannot matter.
func (w *World) resolveDamage() {
	sleepers := w.env.Rules.Settings.Dormancy.Enabled
	stride, nextShown := len(w.scratch.damage)/blowsShown+1, 0
	for i, blow := range w.scratch.damage {
		row, kind := blow.row, w.kindOf(blow.row)
		if !kind.Mortal() {
			continue
		}
		defense, amount := &kind.Defenses[blow.damageType], blow.amount
		for _, resistance := range defense.Resistances {
			amount = float32(amount * (1 - geom.Clamp(w.current(row, resistance), -attributeLimit, 1)))
		}
		if i >= nextShown {
			w.showBlow(&blow, kind, amount, stride)
			nextShown = i + stride
		}
		var taken float32
		for _, shield := range defense.Shields {
			absorbed := geom.Clamp(w.current(row, shield), 0, amount)
			w.changeBase(row, kind, shield, def.Add, -absorbed, 1)
			amount, taken = amount-absorbed, taken+absorbed
		}
		change := w.changeBase(row, kind, rules.Health, def.Add, -amount, 1)
		taken -= change

		if w.actors.Identity[row].Role == actors.Agent {
			w.totals.DamageDealt += float64(taken)
		} else {
			w.totals.DamageTaken += float64(taken)
		}
		w.actors.Status[row].HitAt = uint32(w.env.Tick + 1)
		if sleepers {
			w.actors.Wake(row)
		}
		if change == 0 || !w.keptHealth(row) {
			w.checkDeath(row)
		}
	}
	w.scratch.damage = w.scratch.damage[:0]
	w.reportHits()
}

// keptHealth is a quick proof of life for an actor whose health has just been changed, and so clamped.
func (w *World) keptHealth(row int32) bool {
	return w.actors.Status[row].Modified == 0 && w.actors.Vitals[row].Base[w.env.Rules.Attributes.Store[rules.Health]] > 0
}

// checkDeath marks an actor whose health has run out.
func (w *World) checkDeath(row int32) {
	if kind := w.kindOf(row); kind.Mortal() && w.read(row, kind, rules.Health, 0) <= 0 {
		w.kill(row)
	}
}

// kill marks an actor to be buried at the end of this tick. It still acts until then.
func (w *World) kill(row int32) {
	if s := &w.actors.Status[row]; !s.Dying {
		s.Dying = true
		w.scratch.dying = buffer.Pushed(w.scratch.dying, row, w.actors.Len)
	}
}

func (w *World) buryDead() {
	dying := w.scratch.dying
	slices.Sort(dying)
	gone := dying[:0]
	for _, row := range dying {
		who := &w.actors.Identity[row]
		if !w.actors.Status[row].Leaving {
			w.out.deaths.add(who.Kind)
			w.showBody(row)
			if who.Role == actors.Agent {
				w.totals.Kills++
			}
		}
		switch who.Role {
		case actors.Hero: // it lies where it fell, and is still the swarm's target
			w.strip(row)
			w.refresh(row)
			w.player.diedAt = w.env.Now()
			continue
		case actors.Target:
			w.targets.Sites[who.Home].DiedAt = w.env.Now()
		case actors.Agent:
			w.noteDeath(row)
		}
		gone = append(gone, row)
	}
	w.removeActors(gone)
	w.scratch.dying = dying[:0]
	w.reportDeaths()
}

// strip ends an actor's casts, effects and cooldowns, without any of them acting again.
func (w *World) strip(row int32) {
	s := &w.actors.Status[row]
	for s.Casts != 0 {
		w.dropCast(s.Casts, endDied)
	}
	for s.Timers != 0 {
		w.dropTimer(row, s.Timers)
	}
}

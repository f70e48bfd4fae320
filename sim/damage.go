package sim

import (
	"slices"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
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
		w.scratch.damage = pushed(w.scratch.damage, damage{row, amount * float32(stacks), uint16(effect.DamageType), effect.Number}, w.actors.len)
	}
}

// resolveDamage lands all of the tick's damage: resistances, then shields, then
// health. Nobody has died of it yet, so the order of the attackers cannot matter.
func (w *World) resolveDamage() {
	sleepers := w.rules.Settings.Dormancy.Enabled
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

		if w.actors.identity[row].role == roleAgent {
			w.totals.DamageDealt += float64(taken)
		} else {
			w.totals.DamageTaken += float64(taken)
		}
		if w.actors.status[row].hitAt = uint32(w.tick + 1); sleepers {
			w.wake(row)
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
	return w.actors.status[row].modified == 0 && w.actors.vitals[row].base[w.rules.Attributes.Store[rules.Health]] > 0
}

// checkDeath marks an actor whose health has run out.
func (w *World) checkDeath(row int32) {
	if kind := w.kindOf(row); kind.Mortal() && w.read(row, kind, rules.Health, 0) <= 0 {
		w.kill(row)
	}
}

// kill marks an actor to be buried at the end of this tick. It still acts until then.
func (w *World) kill(row int32) {
	if s := &w.actors.status[row]; !s.dying {
		s.dying = true
		w.scratch.dying = pushed(w.scratch.dying, row, w.actors.len)
	}
}

func (w *World) buryDead() {
	dying := w.scratch.dying
	slices.Sort(dying)
	gone := dying[:0]
	for _, row := range dying {
		who := &w.actors.identity[row]
		if !w.actors.status[row].leaving {
			w.out.deaths.add(who.kind)
			w.showBody(row)
			if who.role == roleAgent {
				w.totals.Kills++
			}
		}
		switch who.role {
		case roleHero: // it lies where it fell, and is still the swarm's target
			w.strip(row)
			w.refresh(row)
			w.player.diedAt = w.now()
			continue
		case roleTarget:
			w.targets[who.home].diedAt = w.now()
		case roleAgent:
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
	s := &w.actors.status[row]
	for s.casts != 0 {
		w.dropCast(s.casts, endDied)
	}
	for s.timers != 0 {
		w.dropTimer(row, s.timers)
	}
}

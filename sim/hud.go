package sim

import (
	"cmp"
	"math"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

func (w *World) packHUD(hud *view.HUD, hero int32) {
	hud.Bars, hud.RestartIn = hud.Bars[:0], 0
	if hero == actors.NoRow {
		hud.Slots = hud.Slots[:0]
		return
	}
	kind := w.kindOf(hero)
	for i, value := range kind.Values {
		if value.Def == nil || value.Def.Bar == nil || value.Max == rules.NoAttribute {
			continue
		}
		attribute := rules.Attribute(i)
		bar := view.Bar{Name: w.env.Rules.Attributes.Names[i], Value: w.current(hero, attribute), Max: w.current(hero, value.Max), Color: rules.ParseColor(*value.Def.Bar)}
		if _, held := w.modify(hero, kind, attribute, 0, 1); held {
			bar.Held = value.Def.HeldLabel
		}
		hud.Bars = append(hud.Bars, bar)
	}
	hud.Slots = buffer.Grown(hud.Slots[:cap(hud.Slots)], len(w.env.Rules.Bound))[:len(w.env.Rules.Bound)]
	for i, ability := range w.env.Rules.Bound {
		w.packSlot(&hud.Slots[i], hero, ability)
	}
	if w.isDeadHero(hero) {
		hud.RestartIn = max(w.player.diedAt+montage.Seconds(w.env.Rules.Scene.Hero.RestartDelay)-w.env.Now(), 0).Seconds()
	}
}

func (w *World) packSlot(slot *view.Slot, hero int32, ability *rules.Ability) {
	level := w.levelOf(hero, ability)
	left, whole := w.cooldownLeft(hero, ability)
	*slot = view.Slot{
		Name: ability.Name, Color: view.Color{R: 0.75, G: 0.78, B: 0.85}, Reach: slot.Reach[:0],
		Active: w.findCast(hero, ability) != 0, Usable: w.check(hero, ability, w.actors.Status[hero].Tags, level) == allowed,
		Cooldown: float32(left) / float32(max(whole, 1)), Seconds: left.Seconds(),
	}
	for i := range ability.Actions {
		action := &ability.Actions[i]
		if i == 0 {
			slot.Shape = action.Def.Shape
			if cue := cmp.Or(action.ActiveCue, action.Cue); cue != nil {
				slot.Color = cue.Color
			}
		}
		slot.Reach = w.appendReach(slot.Reach, hero, action, level)
	}
}

// ReachOf returns the ground that the hero's ability would cover at a level, from where the hero stands and faces. It fires nothing.
func (w *World) ReachOf(ability string, level int) []view.Reach {
	hero, named := w.actors.HeroRow(), w.env.Rules.Abilities.Named(ability)
	if hero == actors.NoRow || named == nil {
		return nil
	}
	var reach []view.Reach
	for i := range named.Actions {
		reach = w.appendReach(reach, hero, &named.Actions[i], min(max(level, 1), math.MaxUint8))
	}
	return reach
}

func (w *World) appendReach(dst []view.Reach, hero int32, action *rules.Action, level int) []view.Reach {
	if action.Def.Shape == def.ShapeSelf {
		return dst
	}
	d := w.placeDelivery(hero, action, level, w.heroAim(hero))
	reach := view.Reach{At: d.origin, Direction: d.direction, Radius: d.radius, Angle: d.angle}
	switch count := w.size(&action.Count, &d.sender); {
	case action.Def.Shape == def.ShapeLine, action.Def.Shape == def.ShapeProjectile && count < 2:
		reach.Width = max(d.width, 0.1)
	case action.Def.Shape == def.ShapeImpacts && count >= 2:
		dst = append(dst, reach)
		reach.Radius += w.size(&action.Scatter, &d.sender)
	}
	return append(dst, reach)
}

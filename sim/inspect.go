package sim

import (
	"iter"
	"maps"
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Agent is a copy of one agent's state.
type Agent struct {
	ID        ID
	Archetype string
	Position  geom.Vec3
	Yaw       float32
	Health    float32
	Shield    float32   // the sum of its attributes that absorb damage
	Speed     float32   // the current speed attribute, whether or not it is moving
	Target    string    // the name of its target, or empty
	Awareness float32   // from 0 to 1; without a perception profile, 1 while it has a target
	State     string    // unaware, chasing, following, searching or lost; without a profile, chasing or idle
	Tags      []string  // as granted, without their parents
	Velocity  geom.Vec2 // m/s over the ground in the last step, after walls and knockback
}

// Agents yields every living agent, in no useful order.
func (w *World) Agents() iter.Seq[Agent] {
	return func(yield func(Agent) bool) {
		for row := range int32(w.actors.Len) {
			who, kind := &w.actors.Identity[row], w.kindOf(row)
			if who.Role != actors.Agent {
				continue
			}
			agent := Agent{
				ID: ID(who.ID.Number()), Archetype: kind.Name, Position: w.actors.Position[row], Yaw: w.actors.Motion[row].Facing.Yaw(),
				Health: w.current(row, rules.Health), Speed: w.current(row, rules.Speed), Velocity: w.actors.Motion[row].Moved.Scale(1 / w.env.Seconds()),
			}
			for _, shield := range kind.Shields {
				agent.Shield += w.current(row, shield)
			}
			agent.Target, agent.State, agent.Awareness = w.stateOf(row)
			if w.actors.Status[row].Tags != 0 {
				agent.Tags = slices.Sorted(maps.Keys(w.countTags(row)))
			}
			if !yield(agent) {
				return
			}
		}
	}
}

// Pick returns the nearest actor that a ray passes through, or 0. direction is a unit vector.
func (w *World) Pick(origin, direction geom.Vec3) ID {
	// Models stand or hover with their middle about this high, in metres.
	const middle = 0.9
	picked, nearest := ID(0), float32(0)
	for row, at := range w.actors.Position {
		offset := at.Add(geom.Vec3{Y: middle}).Sub(origin)
		along := offset.Dot(direction)
		if along <= 0 || picked != 0 && along >= nearest {
			continue
		}
		if offset.Cross(direction).Len() <= w.kindOf(int32(row)).Look.Radius+0.3 {
			picked, nearest = ID(w.actors.Identity[row].ID.Number()), along
		}
	}
	return picked
}

// Inspect reports on one actor, or returns nil if it is gone.
func (w *World) Inspect(id ID) *view.Report {
	row := w.actors.Row(actors.Numbered(uint64(id)))
	if row == actors.NoRow {
		return nil
	}
	who, kind := &w.actors.Identity[row], w.kindOf(row)
	r := &view.Report{ID: uint64(id), Kind: kind.Name, Position: w.actors.Position[row], Radius: kind.Look.Radius}
	r.Playing = w.appendPlaying(nil, row)
	abilities := kind.Abilities
	switch who.Role {
	case actors.Agent:
		r.Home, r.Tier = w.spawnerOf(row).Name, w.crowd.TierOf(row)
		r.Mind = w.inspectMind(row)
	case actors.Target:
		r.Home, r.Table = w.env.Rules.Targets.At(who.Home).Name, "targets"
	case actors.Tower:
		r.Home, r.Table = w.env.Rules.Towers.At(who.Home).Name, "towers"
	case actors.Hero:
		abilities = slices.Concat(w.env.Rules.Bound, w.env.Rules.Passives)
	}
	for i, value := range kind.Values {
		if value.Defined {
			r.Attributes = append(r.Attributes, w.inspectAttribute(row, rules.Attribute(i)))
		}
	}
	for t, effect := range w.effectsOn(row) {
		report := view.EffectReport{Name: effect.Name, Level: int(t.level), Stacks: int(t.stacks), Left: -1}
		if end := w.endOf(row, t); end != forever {
			report.Left = max(end-w.env.Now(), 0).Seconds()
		}
		r.Effects = append(r.Effects, report)
	}
	counts := w.countTags(row)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		r.Tags = append(r.Tags, view.TagReport{Name: name, Count: counts[name]})
	}
	for _, ability := range abilities {
		level := w.levelOf(row, ability)
		why := w.check(row, ability, w.actors.Status[row].Tags, level)
		r.Abilities = append(r.Abilities, view.AbilityReport{Name: ability.Name, Level: level, Active: w.findCast(row, ability) != 0, Refusal: w.explain(why, row, ability)})
		if who.Role != actors.Hero && ability.Def.Range > 0 {
			r.Reach = append(r.Reach, view.Reach{At: r.Position, Direction: geom.Vec2{Z: 1}, Radius: ability.Def.Range, Angle: 360})
		}
	}
	return r
}

func (w *World) inspectAttribute(row int32, attribute rules.Attribute) view.AttributeReport {
	kind := w.kindOf(row)
	r := view.AttributeReport{Name: w.env.Rules.Attributes.Names[attribute], Base: w.base(row, kind, attribute, 0), Current: w.current(row, attribute)}
	for t, effect := range w.effectsOn(row) {
		for _, modifier := range effect.Modifiers {
			if modifier.Attribute == attribute && effect.Modifies != 0 {
				amount := float32(w.effectMagnitude(&modifier.Amount, &t.application, row, kind, 1))
				r.Modifiers = append(r.Modifiers, view.ModifierReport{Effect: effect.Name, Op: modifier.Op, Amount: amount, Stacks: int(t.stacks)})
			}
		}
	}
	return r
}

// countTags counts the sources of each tag that an actor holds.
func (w *World) countTags(row int32) map[string]int {
	counts := map[string]int{}
	add := func(tags ...string) {
		for _, tag := range tags {
			if tag != "" {
				counts[tag]++
			}
		}
	}
	add(w.kindOf(row).TagNames...)
	for _, effect := range w.effectsOn(row) {
		add(effect.Def.Grants...)
	}
	for index := w.actors.Status[row].Casts; index != 0; index = w.casts.Items[index].older {
		c := &w.casts.Items[index]
		add(w.env.Rules.Abilities.At(c.ability).Def.OwnedTags...)
		for window := range c.player.Open() {
			add(window.Tag)
		}
	}
	return counts
}

// Placed returns the ID of one of the scene's "towers" or "targets", or 0 if it is not in the world.
func (w *World) Placed(table, name string) ID {
	row := actors.NoRow
	if tower := w.env.Rules.Towers.Named(name); table == "towers" && tower != nil {
		row = w.actors.Row(w.towers[tower.Index].id)
	} else if target := w.env.Rules.Targets.Named(name); table == "targets" && target != nil {
		row = w.targets.Row(target.Index)
	}
	if row == actors.NoRow {
		return 0
	}
	return ID(w.actors.Identity[row].ID.Number())
}

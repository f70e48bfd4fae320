package rules

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"swarmlab/sim/def"
)

// usualTriggerHealth is the default of def.Ability.TriggerHealth.
const usualTriggerHealth = 0.5

// checkAbilities warns of choices, triggers and telegraphs that can never come into play.
func (c *compiler) checkAbilities() {
	used := map[*Ability]bool{}
	for _, kind := range append(slices.Clone(c.set.Kinds.Sorted), c.set.Kinds.At(HeroKind)) {
		for _, a := range kind.Triggered {
			used[a] = true
		}
	}
	forFresh(c, checkAbilities, c.fresh.abilities, func(a *Ability) {
		d, at := a.Def, path{"abilities", a.Name}
		if d.Range > 0 && d.MinRange > d.Range {
			c.warn(at.key("min_range"), "it is more than the range, so the ability is never used")
		}
		if a.Trigger != 0 && !used[a] && !d.HUDSwitch {
			c.warn(at.key("trigger"), "no archetype lists this ability, and it is not among the hero's passives, so nothing sets it off")
		}
		if a.Trigger == OnEvent && (d.TriggerEvent == "" || !c.anyMontageSends(d.TriggerEvent)) {
			c.warn(at.key("trigger_event"), "no notify or window sends this event, so the ability never starts")
		}
		c.checkInterruptions(a)
		c.checkEnding(a)
		c.checkEventsReach(a)
		if a.Trigger == 0 && (d.TriggerEvent != "" || d.TriggerHealth != usualTriggerHealth) {
			c.warn(at.key("trigger"), "trigger_health and trigger_event do nothing until the ability has a trigger")
		}
		for i, action := range a.Actions {
			if action.Telegraphs() && !waits(*action.Def) && action.Def.Shape != def.ShapeImpacts {
				c.warn(at.item("actions", i).key("telegraph"),
					"the action has no wait to show a telegraph in; make it run after a delay, on an event or in a window")
			}
		}
	})
}

func (c *compiler) checkInterruptions(a *Ability) {
	at := path{"abilities", a.Name, "interrupted_by"}
	c.checkSpelling(at, a.Def.InterruptedBy)
	c.checkSpelling(path{"abilities", a.Name, "blocked_by"}, a.Def.BlockedBy)
	c.checkSpelling(path{"abilities", a.Name, "target_blocked_by"}, a.Def.TargetBlockedBy)
	if a.Trigger&(OnSpawn|OnHealthBelow) != 0 && len(a.Def.InterruptedBy) > 0 && slices.ContainsFunc(a.Def.Actions, waits) {
		c.warn(at, "the ability starts only once, so if it is interrupted its remaining actions never run")
	}
}

// checkSpelling warns of a tag that nothing grants, if it is a slip away from one that is granted. Any other may be meant for later.
func (c *compiler) checkSpelling(at path, tags []string) {
	for _, tag := range tags {
		lower := strings.ToLower(tag)
		if _, granted := c.set.Tags.own[lower]; granted || len(tag) < 5 {
			continue
		}
		for _, known := range c.set.Tags.Names {
			if levenshtein.ComputeDistance(lower, strings.ToLower(known)) <= 1+len(tag)/12 {
				c.warn(at, "nothing grants "+tag+"; did you mean "+known+"?")
				break
			}
		}
	}
}

func waits(action def.Action) bool {
	return action.When == def.WhenDelay || action.When == def.WhenEvent || action.When == def.WhenWindow
}

// checkEnding warns of a swing whose recovery is lost because the ability ends with its hit.
func (c *compiler) checkEnding(a *Ability) {
	const noticeable = 0.15 // seconds
	onNotify := func(action def.Action) bool {
		return action.When == def.WhenEvent && action.Event != def.MontageEnd && action.Interval == 0
	}
	endsAtNotify := func(action def.Action) bool {
		return onNotify(action) || action.When == def.WhenStart && action.Interval == 0
	}
	if a.Def.Ends != def.EndsDone || !slices.ContainsFunc(a.Def.Actions, onNotify) || len(slices.DeleteFunc(slices.Clone(a.Def.Actions), endsAtNotify)) > 0 {
		return
	}
	for _, m := range a.Montages {
		if m.Timeline == nil {
			continue
		}
		if landings := a.Landings(m); len(landings) >= len(a.Actions) && a.FrameData(m).Total-landings[len(landings)-1].At > noticeable {
			c.warn(path{"abilities", a.Name, "ends"}, "the ability ends with its last action, which cuts "+m.Name+` short; set ends to "event" to play it out`)
			return
		}
	}
}

// checkEventsReach warns of an action that waits for an event which none of its owners' montages sends.
func (c *compiler) checkEventsReach(a *Ability) {
	heard, owned := a.Montages, len(a.Montages) > 0
	for _, kind := range append(slices.Clone(c.set.Kinds.Sorted), c.set.Kinds.At(HeroKind)) {
		if len(a.Montages) == 0 && slices.Contains(kind.Repertoire, a) { // an ability with no montage hears all of its owner's
			heard, owned = slices.Concat(heard, kind.Montages), true
		}
	}
	if !owned {
		heard = c.set.Montages.Sorted
	}
	for i, action := range a.Def.Actions {
		sends := func(m *Montage) bool { return m.sends(action.Event) }
		if action.When != def.WhenEvent || action.Event == def.MontageEnd || slices.ContainsFunc(heard, sends) {
			continue
		}
		c.warn(path{"abilities", a.Name}.item("actions", i).key("event"), "no montage sends "+action.Event+" to this ability, so this never runs")
	}
}

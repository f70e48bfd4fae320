package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
)

// checkMontages warns of timing that cannot be what the author meant.
func (c *compiler) checkMontages() {
	forFresh(c, checkMarks, c.fresh.montages, c.checkMarks)
	for _, m := range c.set.Montages.Sorted {
		c.checkAnimation(m)
	}
	forFresh(c, checkChainWindows, c.fresh.abilities, c.checkChainWindows)
}

func (c *compiler) checkChainWindows(a *Ability) {
	for _, m := range a.Montages {
		if m.Timeline == nil {
			continue
		}
		if data := a.FrameData(m); data.ChainStart >= 0 && data.ChainStart < data.Hit {
			c.warn(path{"montages", m.Name, "windows", data.Window, "start"},
				fmt.Sprintf("the chain window opens before %s, so a quick press skips the hit",
					cmp.Or(data.HitNotify, data.HitWindow, "the action runs")))
		}
	}
}

func (c *compiler) checkMarks(m *Montage) {
	if m.Timeline == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(m.Def.Notifies)) {
		notify := m.Def.Notifies[name]
		at := path{"montages", m.Name, "notifies", name}
		event := cmp.Or(notify.Event, name)
		if notify.Time > m.Def.Length {
			c.warn(at.key("time"), "it is past the end of the montage, so it never fires")
		} else if notify.Cue == "" && notify.Noise == 0 && !c.anyAbilityHandles(m, event) {
			c.warn(at, "nothing listens for the event "+event)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Def.Windows)) {
		window := m.Def.Windows[name]
		at := path{"montages", m.Name, "windows", name}
		switch {
		case window.End < window.Start:
			c.warn(at.key("end"), "the window ends before it starts, so it never opens")
		case window.Start > m.Def.Length:
			c.warn(at.key("start"), "it is past the end of the montage, so it never opens")
		case window == montage.Window{Start: window.Start, End: window.End} && !c.anyAbilityUses(name):
			c.warn(at, "nothing uses the window "+name+"; name it in an ability's chain or action, or give it a tag or an event")
		}
	}
}

func (c *compiler) anyAbilityUses(window string) bool {
	return slices.ContainsFunc(c.set.Abilities.Sorted, func(a *Ability) bool {
		return slices.ContainsFunc(a.Chains, func(chain Chain) bool { return chain.Window == window }) ||
			slices.ContainsFunc(a.Def.Actions, func(action def.Action) bool {
				return action.When == def.WhenWindow && action.Window == window
			})
	})
}

// anyAbilityHandles reports whether any ability reacts to a montage's event. As at run time, the event
// reaches the ability that plays the montage, and the abilities that play none.
func (c *compiler) anyAbilityHandles(m *Montage, event string) bool {
	return slices.ContainsFunc(c.set.Abilities.Sorted, func(a *Ability) bool {
		starts := a.Trigger == OnEvent && a.Def.TriggerEvent == event
		return starts || (len(a.Montages) == 0 || slices.Contains(a.Montages, m)) && a.handlesEvent(event)
	})
}

func (c *compiler) anyMontageSends(event string) bool {
	return slices.ContainsFunc(c.set.Montages.Sorted, func(m *Montage) bool { return m.sends(event) })
}

// checkAnimation warns of segments and sections that never play.
func (c *compiler) checkAnimation(played *Montage) {
	m, at := played.Def, path{"montages", played.Name}
	for _, kind := range c.set.Players(played) {
		switch {
		case kind.Index != HeroKind:
			c.checkSegments(played, kind.Name, c.project.ArchetypeClips[kind.Name])
		case slices.Contains(kind.Montages, played):
			c.checkSegments(played, "the hero", c.project.Clips)
		default:
			c.checkSegments(played, "nobody plays this montage, and the hero", c.project.Clips)
		}
	}
	if len(m.Curve) > 0 && !m.Moves() {
		c.warn(at.key("curve"), `it moves nobody until root_motion is "curve"`)
	}
	for _, section := range slices.Sorted(maps.Keys(m.Sections)) {
		if m.Sections[section].Start >= m.Length {
			c.warn(at.key("sections", section, "start"), "it is past the end of the montage, so it never plays")
		}
	}
}

// checkSegments warns of segments that do not pose one of a montage's players. Its clips are nil if they are not known.
func (c *compiler) checkSegments(m *Montage, player string, clips montage.Library) {
	for i, segment := range m.Def.Segments {
		at := path{"montages", m.Name}.item("segments", i)
		switch clip, known := clips[segment.Clip]; {
		case clips == nil:
		case !known:
			c.warn(at.key("clip"), fmt.Sprintf("%s has no clip %q, so this segment poses nothing", player, segment.Clip))
		case clip.Duration > 0 && segment.Length(clip.Duration) == 0:
			c.warn(at.key("trim_end"), fmt.Sprintf("the trims leave nothing of the %.3g s of %s", clip.Duration, segment.Clip))
		}
	}
}

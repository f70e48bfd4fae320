package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/def"
)

// FrameData is the timing of one swing, in seconds of real time. A part that it lacks is negative.
type FrameData struct {
	Hit                  float64 // the first notify that sets off an action
	ChainStart, ChainEnd float64 // the first chain window
	Total                float64
	HitNotify, Window    string
}

// FrameData measures one pass of one of the ability's montages, along its route.
func (a *Ability) FrameData(m *Montage) FrameData {
	data := FrameData{Hit: -1, ChainStart: -1, ChainEnd: -1}
	var passed montage.Time
	for _, stretch := range m.Timeline.Route() {
		reached := func(at montage.Time) float64 {
			return (passed + min(max(at, stretch.From), stretch.To) - stretch.From).Seconds() / m.Def.Rate
		}
		for _, mark := range m.Timeline.Marks() {
			if mark.Time >= stretch.To && (mark.Time > stretch.To || stretch.To != montage.Seconds(m.Def.Length)) {
				break
			}
			chains := slices.ContainsFunc(a.Chains, func(c Chain) bool { return c.Window == mark.Name })
			switch end := montage.Seconds(m.Def.Windows[mark.Name].End); {
			case mark.Kind == montage.NotifyFired && data.Hit < 0 && mark.Time >= stretch.From && a.ActsOn(mark.Event):
				data.Hit, data.HitNotify = reached(mark.Time), mark.Name
			case mark.Kind == montage.WindowStarted && data.ChainStart < 0 && chains && (mark.Time >= stretch.From || end > stretch.From):
				data.ChainStart, data.ChainEnd, data.Window = reached(mark.Time), reached(end), mark.Name
			}
		}
		data.Total, passed = reached(stretch.To), passed+stretch.To-stretch.From
	}
	return data
}

// checkMontages warns of timing that cannot be what the author meant.
func (c *compiler) checkMontages() {
	for _, m := range c.set.Montages.Sorted {
		if m.Timeline != nil {
			c.checkMarks(m)
		}
	}
	for _, a := range c.set.Abilities.Sorted {
		for _, m := range a.Montages {
			if m.Timeline == nil {
				continue
			}
			if data := a.FrameData(m); data.ChainStart >= 0 && data.ChainStart < data.Hit {
				c.warn(path{"montages", m.Name, "windows", data.Window, "start"},
					fmt.Sprintf("the chain window opens before %s, so a quick press skips the hit", data.HitNotify))
			}
		}
		for i, action := range a.Def.Actions {
			if action.When == def.WhenEvent && action.Event != def.MontageEnd && !c.anyMontageSends(action.Event) {
				c.warn(path{"abilities", a.Name}.item("actions", i).key("event"), "no montage sends "+action.Event+", so this never runs")
			}
		}
	}
}

func (c *compiler) checkMarks(m *Montage) {
	for _, name := range slices.Sorted(maps.Keys(m.Def.Notifies)) {
		notify, at := m.Def.Notifies[name], path{"montages", m.Name, "notifies", name}
		event := cmp.Or(notify.Event, name)
		if notify.Time > m.Def.Length {
			c.warn(at.key("time"), "it is past the end of the montage, so it never fires")
		} else if notify.Cue == "" && notify.Noise == 0 && !c.anyAbilityHears(m, event) {
			c.warn(at, "nothing listens for the event "+event)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Def.Windows)) {
		window, at := m.Def.Windows[name], path{"montages", m.Name, "windows", name}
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
			slices.ContainsFunc(a.Def.Actions, func(action def.Action) bool { return action.When == def.WhenWindow && action.Window == window })
	})
}

// anyAbilityHears follows the runtime: an event reaches the ability that plays the montage, and those that play none.
func (c *compiler) anyAbilityHears(m *Montage, event string) bool {
	return slices.ContainsFunc(c.set.Abilities.Sorted, func(a *Ability) bool {
		return (len(a.Montages) == 0 || slices.Contains(a.Montages, m)) && a.hears(event)
	})
}

func (c *compiler) anyMontageSends(event string) bool {
	return slices.ContainsFunc(c.set.Montages.Sorted, func(m *Montage) bool {
		return m.Timeline != nil && slices.ContainsFunc(m.Timeline.Marks(), func(mark montage.Mark) bool { return mark.Event == event })
	})
}

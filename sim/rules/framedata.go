package rules

import (
	"slices"

	"swarmlab/montage"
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
			end := montage.Seconds(m.Def.Windows[mark.Name].End)
			switch {
			case mark.Kind == montage.NotifyFired && data.Hit < 0 && mark.Time >= stretch.From && a.ActsOn(mark.Event):
				data.Hit = reached(mark.Time)
				data.HitNotify = mark.Name
			case mark.Kind == montage.WindowStarted && data.ChainStart < 0 && chains &&
				(mark.Time >= stretch.From || end > stretch.From):
				data.ChainStart = reached(mark.Time)
				data.ChainEnd = reached(end)
				data.Window = mark.Name
			}
		}
		data.Total = reached(stretch.To)
		passed = passed + stretch.To - stretch.From
	}
	return data
}

// Travel returns how many metres ahead root motion has carried the hero by a montage time, played straight through.
func (m *Montage) Travel(seconds float64) float64 {
	_, ahead := m.Timeline.Travel(montage.Seconds(seconds)).Metres()
	return ahead
}

package editor

import (
	"slices"
	"weak"

	"swarmlab/assets/crowd"
	"swarmlab/editor/history"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// maxSceneries bounds the levels that are kept for the past, whose memory history's budget does not count.
const maxSceneries = 256

// scenery is what was drawn while the world ran on some definitions. It goes once history has let go of those.
type scenery struct {
	of     sceneryKey
	level  *Level
	models []*crowd.Model
}

type sceneryKey struct {
	rules   weak.Pointer[rules.Set]
	surface weak.Pointer[nav.Map]
}

func keyOf(on history.Definitions) sceneryKey {
	return sceneryKey{weak.Make(on.Rules), weak.Make(on.Surface)}
}

// noteScenery runs in every Poll, because a level and its models land later than their definitions.
func (e *Editor) noteScenery() {
	_, on := e.forWorld()
	now := scenery{keyOf(on), e.stage.level, e.Crowd()}
	if last := len(e.sceneries) - 1; last >= 0 && e.sceneries[last].of == now.of {
		e.sceneries[last] = now
		return
	}
	e.sceneries = slices.DeleteFunc(e.sceneries, func(s scenery) bool { return s.of == now.of || s.of.rules.Value() == nil })
	if len(e.sceneries) == maxSceneries { // a drag makes many, so the one from before it stays
		e.sceneries = slices.Delete(e.sceneries, 1, 2)
	}
	e.sceneries = append(e.sceneries, now)
}

// Scenery returns the level and the crowd's models to draw the world with: in the past, those of its tick.
func (e *Editor) Scenery() (*Level, []*crowd.Model) {
	if e.update.InPast {
		then := keyOf(e.update.On)
		if i := slices.IndexFunc(e.sceneries, func(s scenery) bool { return s.of == then }); i >= 0 {
			return e.sceneries[i].level, e.sceneries[i].models
		}
	}
	return e.stage.level, e.Crowd()
}

package content

import (
	"slices"
	"weak"

	"swarmlab/assets/crowd"
	"swarmlab/editor/history"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// maxPastVersions bounds the levels that are kept for the past, whose memory history's budget does not count.
const maxPastVersions = 256

// Visuals is what the world is drawn with.
type Visuals struct {
	Level  *Level
	Models []*crowd.Model
}

// Past remembers the Visuals of earlier definitions, so that a rewound world looks as it did.
// It forgets them once history has let go of those definitions. The zero value is ready.
type Past struct {
	versions []pastVersion // oldest first
}

type pastVersion struct {
	on      weakDefinitions
	visuals Visuals
}

type weakDefinitions struct {
	rules   weak.Pointer[rules.Set]
	surface weak.Pointer[nav.Map]
}

func weaken(on history.Definitions) weakDefinitions {
	return weakDefinitions{weak.Make(on.Rules), weak.Make(on.Surface)}
}

// Record notes what is drawn for the current definitions. Call it every frame, because content arrives later than they do.
func (p *Past) Record(on history.Definitions, visuals Visuals) {
	now := pastVersion{weaken(on), visuals}
	if last := len(p.versions) - 1; last >= 0 && p.versions[last].on == now.on {
		p.versions[last] = now
		return
	}
	p.versions = slices.DeleteFunc(p.versions, func(v pastVersion) bool { return v.on == now.on || v.on.rules.Value() == nil })
	if len(p.versions) == maxPastVersions { // a drag makes many, so the one from before it stays
		p.versions = slices.Delete(p.versions, 1, 2)
	}
	p.versions = append(p.versions, now)
}

// At returns what was drawn for some definitions, if that is still known.
func (p *Past) At(on history.Definitions) (Visuals, bool) {
	wanted := weaken(on)
	for _, version := range p.versions {
		if version.on == wanted {
			return version.visuals, true
		}
	}
	return Visuals{}, false
}

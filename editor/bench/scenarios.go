package bench

import (
	"slices"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// The scenarios.
const (
	Moving  = "moving"  // the hero stands, with only its passives
	Combat  = "combat"  // it runs through the crowd, and keeps up its area abilities
	Burning = "burning" // every agent carries a periodic effect
)

// Scenarios lists them in the order that they are measured.
var Scenarios = []string{Moving, Combat, Burning}

// combatAbilities are what Combat presses. A project with none of them uses all that have keys.
var combatAbilities = []string{"firestorm", "cataclysm", "flamethrower", "barrage", "chain_lightning", "gravity_well"}

const (
	recastEvery = 36 // ticks
	// Cataclysm clears more ground than the others reach, so they are given time to find a crowd again.
	cataclysmEvery = 300
	lapTicks       = 2160 // of the circle that the hero runs
	aimDistance    = 12   // metres
	ignite, burn   = "bench_ignite", "bench_burn"
)

// WithFire adds what Burning needs to a project: a burn that never ends or kills, and an ability that gives it to everyone.
func WithFire(doc *document.Document) (*document.Document, error) {
	effect := schema.ParseValue("{lasts='timed', duration=3600, period=0.5, damage=0.0001, look='burning'}")
	doc, err := doc.Add(document.Path{document.Effects.Key, burn}, effect)
	if err != nil {
		return nil, err
	}
	ability := schema.ParseValue("{actions=[{shape='circle', radius=2000, effects=[{effect='" + burn + "'}]}]}")
	return doc.Add(document.Path{document.Abilities.Key, ignite}, ability)
}

// player gives a scenario's input. It reuses its memory, so as not to count among the step's allocations.
type player struct {
	scenario  string
	abilities []string
	seen      view.Outline
	ticks     int
	aim       geom.Vec3
	move      geom.Vec2
	input     []def.Input
}

func newPlayer(scenario string, set *rules.Set) *player {
	p := &player{scenario: scenario}
	p.abilities = slices.DeleteFunc(slices.Clone(combatAbilities), func(name string) bool { return set.Abilities.Named(name) == nil })
	if len(p.abilities) == 0 {
		for _, ability := range set.Bound {
			p.abilities = append(p.abilities, ability.Name)
		}
	}
	p.input = make([]def.Input, 0, 2*len(p.abilities)+2)
	return p
}

func (p *player) next(w *sim.World) []def.Input {
	p.input = p.input[:0]
	switch {
	case p.scenario == Combat:
		w.Outline(&p.seen)
		p.move = geom.Heading(float32(p.ticks%lapTicks) * 360 / lapTicks)
		p.aim = p.seen.Hero.Position.Add(p.move.Scale(aimDistance).At(0))
		p.input = append(p.input, def.Input{Aim: &p.aim, Move: &p.move})
		for i, ability := range p.abilities {
			if ability == "cataclysm" && p.ticks%cataclysmEvery == cataclysmEvery/2 {
				p.input = append(p.input, def.Input{Press: ability, Release: ability})
			} else if ability != "cataclysm" && p.ticks%recastEvery == i*recastEvery/len(p.abilities) {
				p.input = append(p.input, def.Input{Release: ability}, def.Input{Press: ability})
			}
		}
	case p.scenario == Burning && p.ticks == 0:
		p.input = append(p.input, def.Input{Move: &p.move})
		for _, ability := range p.abilities {
			p.input = append(p.input, def.Input{Release: ability})
		}
	case p.scenario == Burning && p.ticks == settleTicks/2:
		p.input = append(p.input, def.Input{Press: ignite, Release: ignite})
	}
	p.ticks++
	return p.input
}

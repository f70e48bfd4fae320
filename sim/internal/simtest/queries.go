package simtest

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Logged returns the logged events of a kind and a name.
func (l *Lab) Logged(kind sim.EventKind, name string) []sim.Event {
	return slices.DeleteFunc(slices.Clone(l.Log), func(e sim.Event) bool { return e.Kind != kind || e.Name != name })
}

// Ticks returns when some events were logged.
func (l *Lab) Ticks(kind sim.EventKind, name string) []int {
	var ticks []int
	for _, e := range l.Logged(kind, name) {
		ticks = append(ticks, e.Tick)
	}
	return ticks
}

// Reasons lists events as "tick reason".
func (l *Lab) Reasons(kind sim.EventKind, name string) []string {
	var reasons []string
	for _, e := range l.Logged(kind, name) {
		reasons = append(reasons, fmt.Sprint(e.Tick, " ", e.Reason))
	}
	return reasons
}

// AgentsByID returns the living agents in the order of their IDs.
func (l *Lab) AgentsByID() []sim.Agent {
	return slices.SortedFunc(l.Agents(), func(a, b sim.Agent) int { return int(a.ID) - int(b.ID) })
}

// HealthLost returns the health that each tough bat has lost.
func (l *Lab) HealthLost() []float32 {
	var lost []float32
	for _, agent := range l.AgentsByID() {
		lost = append(lost, ToughHealth-agent.Health)
	}
	return lost
}

// HeroReport inspects the hero.
func (l *Lab) HeroReport() *view.Report { return l.Inspect(l.Hero()) }

// Value returns one of the hero's current attributes.
func (l *Lab) Value(attribute string) float32 {
	l.T.Helper()
	for _, a := range l.HeroReport().Attributes {
		if a.Name == attribute {
			return a.Current
		}
	}
	l.T.Fatalf("the hero has no %s", attribute)
	return 0
}

// Tags returns an actor's tags, separated by spaces.
func (l *Lab) Tags(id sim.ID) string {
	var names []string
	for _, tag := range l.Inspect(id).Tags {
		names = append(names, tag.Name)
	}
	return strings.Join(names, " ")
}

// Frame packs a frame.
func (l *Lab) Frame() *view.Frame {
	var f view.Frame
	l.Pack(&f)
	return &f
}

// Agent returns the first agent of a spawner.
func (l *Lab) Agent(spawner string) sim.Agent {
	l.T.Helper()
	for _, agent := range l.AgentsByID() {
		if l.Inspect(agent.ID).Home == spawner {
			return agent
		}
	}
	l.T.Fatalf("%s has no agent", spawner)
	return sim.Agent{}
}

// Mind returns what a spawner's first agent knows.
func (l *Lab) Mind(spawner string) *view.Mind { return l.Inspect(l.Agent(spawner).ID).Mind }

// Expect checks an agent's state and target, as in "chasing hero".
func (l *Lab) Expect(spawner, want string) {
	l.T.Helper()
	agent := l.Agent(spawner)
	Equal(l.T, fmt.Sprint(spawner, " before tick ", l.Tick()), strings.TrimSpace(agent.State+" "+agent.Target), want)
}

// ExpectNear checks where a spawner's first agent is.
func (l *Lab) ExpectNear(spawner string, p geom.Vec3, metres float32) {
	l.T.Helper()
	if at := l.Agent(spawner).Position; !(at.Sub(p).Len() <= metres) {
		l.T.Errorf("%s before tick %d: at %v, want within %v m of %v", spawner, l.Tick(), at, metres, p)
	}
}

// ActiveTargets returns the names of the active targets, separated by spaces.
func (l *Lab) ActiveTargets() string {
	var names []string
	for _, target := range l.Frame().Targets {
		if target.Active {
			names = append(names, target.Name)
		}
	}
	return strings.Join(names, " ")
}

// Warnings returns what the compiler says of a world's document.
func (l *Lab) Warnings() string {
	_, problems := l.Doc.Compile()
	return fmt.Sprint(problems)
}

// CheckFooting fails if an agent is off the walkable cells.
func (l *Lab) CheckFooting() {
	l.T.Helper()
	for agent := range l.Agents() {
		cell := l.Surface.Locate(agent.Position)
		if cell == nav.NoCell || geom.Abs(l.Surface.Center(cell).Y-agent.Position.Y) > 0.5 {
			l.T.Fatalf("tick %d: an agent is at %v, off the floor", l.Tick(), agent.Position)
		}
	}
}

// Where counts the agents whose position passes a test.
func (l *Lab) Where(test func(at geom.Vec3) bool) (agents int) {
	for agent := range l.Agents() {
		if test(agent.Position) {
			agents++
		}
	}
	return agents
}

// AgentsOf returns the agents of one archetype.
func (l *Lab) AgentsOf(archetype string) (agents []sim.Agent) {
	for _, agent := range l.AgentsByID() {
		if agent.Archetype == archetype {
			agents = append(agents, agent)
		}
	}
	return agents
}

// Overlapping returns the share of the agents whose centre is within a distance of another's.
func (l *Lab) Overlapping(distance float32) float32 {
	agents, found := l.AgentsByID(), 0
	for i := range agents {
		for j := range agents {
			if away := agents[i].Position.Sub(agents[j].Position); i != j && away.Dot(away) < distance*distance {
				found++
				break
			}
		}
	}
	return float32(found) / float32(max(len(agents), 1))
}

// MeanSpeed returns how fast the agents move over the ground, in m/s.
func (l *Lab) MeanSpeed() (speed float32) {
	for agent := range l.Agents() {
		speed += agent.Velocity.Len() / float32(l.Population())
	}
	return speed
}

// KindOf returns the definition that an actor runs on, under the current rules.
func (l *Lab) KindOf(id sim.ID) *rules.Kind { return l.rules.Kinds.Named(l.Inspect(id).Kind) }

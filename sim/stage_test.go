package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// Settings for a stage.
const (
	noHero    = "hero.enabled=false"
	held      = "manager.hold_agents=true"
	blind     = "perceptions.guard.sight.range=0"
	noAlert   = "perceptions.guard.alert.enabled=false"
	noFollow  = "perceptions.guard.follow_crowd.enabled=false"
	noSearch  = "perceptions.guard.searching.enabled=false"
	longWatch = "perceptions.guard.awareness.forget_time=60"
	// floor is 60 m square, and turns the bake on.
	floor = "level.pieces.floor={position=[0,-0.5,0], size=[60,0.5,60]}"
)

// baked starts a world on its own level, if it has one.
func baked(t testing.TB, doc *document.Document, options sim.Options) *lab {
	t.Helper()
	surface, err := levels.Surface(t.Context(), doc, compile(t, doc), 1, nil)
	must(t, err)
	return start(t, doc, surface, options)
}

// stage is the empty arena, for harmless bats and for guards. Both run at 4 m/s.
// A guard sees 18 m and 110°, notices in 30 ticks and forgets in 480. An
// archetype, a behaviour and an ability named spare are there to be filled in.
func stage(t testing.TB, settings ...string) *lab {
	t.Helper()
	base := []string{
		"hero.passives=[]", "archetypes.bat.abilities=[]", "movements.flutter.speed=4", count(0),
	}
	if slices.Contains(settings, floor) {
		base = append(base, "nav={enabled=true, cell_size=0.5, max_step_height=0.5}")
	}
	extra := files{
		"archetypes/guard": "behavior='swarm'\nmovement='flutter'\nperception='guard'\nattributes=['bat']",
		"archetypes/spare": "", "behaviors/spare": "", "abilities/spare": "keys=['g']",
	}
	return baked(t, load(t, "arena", extra, append(base, settings...)...), sim.Options{})
}

func one(archetype, name string, x, z, yaw float32) string {
	return fmt.Sprintf("spawners.%s={archetype='%s', mode='once', count=1, keep_clear=0, size=[0,0,0], center=[%v,0,%v], yaw=%v}", name, archetype, x, z, yaw)
}

func guardAt(name string, x, z, yaw float32) string { return one("guard", name, x, z, yaw) }
func batAt(name string, x, z float32) string        { return one("bat", name, x, z, 0) }
func heroAt(x, z float32) string                    { return fmt.Sprintf("hero.position=[%v,0,%v]", x, z) }

func targetAt(name string, x, z float32) string {
	return fmt.Sprintf("targets.%s={position=[%v,0,%v]}", name, x, z)
}

func wallAt(name string, x, z, width, length float32) string {
	return fmt.Sprintf("level.pieces.%s={layer='wall', position=[%v,0,%v], size=[%v,3,%v]}", name, x, z, width, length)
}

// agent returns the first agent of a spawner.
func (l *lab) agent(spawner string) sim.Agent {
	l.t.Helper()
	for _, agent := range l.agents() {
		if l.Inspect(agent.ID).Home == spawner {
			return agent
		}
	}
	l.t.Fatalf("%s has no agent", spawner)
	return sim.Agent{}
}

func (l *lab) mind(spawner string) *view.Mind { return l.Inspect(l.agent(spawner).ID).Mind }

// expect checks an agent's state and target, as in "chasing hero".
func (l *lab) expect(spawner, want string) {
	l.t.Helper()
	agent := l.agent(spawner)
	equal(l.t, fmt.Sprint(spawner, " before tick ", l.Tick()), strings.TrimSpace(agent.State+" "+agent.Target), want)
}

func (l *lab) expectNear(spawner string, p geom.Vec3, metres float32) {
	l.t.Helper()
	if at := l.agent(spawner).Position; !(at.Sub(p).Len() <= metres) {
		l.t.Errorf("%s before tick %d: at %v, want within %v m of %v", spawner, l.Tick(), at, metres, p)
	}
}

func (l *lab) decoy(at geom.Vec3, radius float32) int {
	return l.Act(def.Input{Decoy: &at, DecoyRadius: radius})
}

func (l *lab) wait(ticks int) { l.until(l.Tick() + ticks) }

func (l *lab) activeTargets() string {
	var names []string
	for _, target := range l.frame().Targets {
		if target.Active {
			names = append(names, target.Name)
		}
	}
	return strings.Join(names, " ")
}

func contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want it to have %q", what, got, want)
	}
}

// warnings returns what the compiler says of a world's document.
func (l *lab) warnings() string {
	_, problems := l.doc.Compile()
	return fmt.Sprint(problems)
}

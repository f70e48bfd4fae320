package sim

import (
	"github.com/mlange-42/arche/ecs"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/crowd"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/measure"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/targeting"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
	"swarmlab/sim/work"
)

// Options are the choices that cannot change a result.
type Options struct {
	// Workers is how many goroutines share a step. 0 means one for each processor.
	Workers int
	// AfterSystem, if set, is called as each of Systems finishes, with its index.
	AfterSystem func(system int)
	// Portable steps without the processor's vector instructions.
	Portable bool
}

// Kernels names the instructions that a world with these options steps with, on this processor.
func (o Options) Kernels() string {
	if o.vector() {
		return "AVX2"
	}
	return "portable"
}

func (o Options) vector() bool { return simd.Available() && !o.Portable }

// World is a running simulation. Close it to end its goroutines.
type World struct {
	state
	env         env.Env
	entities    ecs.World
	actors      *actors.Table
	projectiles projectileTable
	grid        spatial.Grid
	targets     *targeting.Targets
	routes      *routing.Routes
	crowd       *crowd.Crowd
	lines       measure.Lines

	options     Options
	followed    followed
	noRoute     noRoute
	probe       Probe
	plainFields [rules.MaxActiveTargets]plainField
	jobs        jobs
	scratch     scratch
	out         output
	show        show
}

// state is all that a step reads or writes beside the arche tables. A field that
// is a slice needs a line in copyFrom.
type state struct {
	totals Totals

	player     player
	population population
	towers     []towerSite    // by the tower's index
	emitters   []emitterState // by the emitter's index

	timers  timerWheel
	casts   buffer.Pool[cast]
	waves   []wave
	impacts []impact
	victims victimLists
}

// scratch holds buffers whose contents mean nothing between steps.
type scratch struct {
	input      []def.Input
	rows       []int32 // a stack: a user appends, and truncates when done
	marks      []*montage.Mark
	due        []timerIndex
	defenders  []int32 // the rows of the hero, towers and targets that can be hit
	others     []int32 // the rows that are not agents
	damage     []damage
	dying      []int32
	spent      []int32 // projectiles
	byChunk    []chunkOutput
	ranked     []actors.Ranked
	seers      seers
	headcounts []headcount // by chunk
	packed     []view.Actor
	chasers    []int // by targetRef
	earshot    nav.LocalField
	arrivals   []arrival
	stamps     []uint32 // by actor index
	stamp      uint32
	layers     []shownLayer
	blocked    blockedReason
}

// jobs keeps the method values of the parallel systems, which would allocate if made each step.
type jobs struct{ look, resort, pack func(chunk int) }

// Totals count what has happened since tick 0.
type Totals struct {
	Hits        int     `json:"hits"`         // actors reached by the abilities of all but agents
	Kills       int     `json:"kills"`        // agents whose health ran out
	DamageDealt float64 `json:"damage_dealt"` // taken from agents' shields and health, without overkill
	DamageTaken float64 `json:"damage_taken"` // the same, from the hero, towers and targets
	Effects     int     `json:"-"`            // effects applied
}

// New builds the world as it is before tick 0. surface may be nil.
func New(set *rules.Set, surface *nav.Map, options Options) *World {
	w := &World{entities: ecs.NewWorld(), options: options}
	w.env.Workers, w.env.Vector = work.NewPool(options.Workers), options.vector()
	w.actors = actors.New(&w.entities)
	w.projectiles.register(&w.entities)
	w.targets = targeting.New(&w.env, w.actors, &w.grid)
	w.routes = routing.New(&w.env, w.actors, w.targets)
	w.crowd = crowd.New(&w.env, w.actors, &w.grid, w.targets, w.routes)
	w.probe = Probe{env: &w.env, actors: w.actors, crowd: w.crowd, routes: w.routes, lines: &w.lines}
	w.jobs = jobs{look: w.lookChunk, resort: w.resortChunk, pack: w.packChunk}

	w.env.Seed = geom.Random(0).With(uint64(set.Settings.Seed))
	w.env.Step = montage.Second / montage.Time(set.Settings.TickRate)
	w.adopt(set, surface)
	w.routes.Restart(true)
	w.placeHero()
	w.placeTowers()
	w.placeTargets(nil, true)
	if set.Scene.Manager.InitializeOnOpen {
		w.Initialize()
	}
	return w
}

// Close ends the world's goroutines. It must not be used afterwards.
func (w *World) Close() {
	w.routes.Close()
	w.env.Workers.Close()
}

// System is one named part of a step.
type System struct {
	Name      string
	Abilities bool // part of the ability runtime, and not of the swarm's logic
	run       func(*World)
}

// systems is the step. Rows keep their places from the grid until deaths.
var systems = [...]System{
	{"Goal fields", false, (*World).updateGoals},
	{"Neighbour grid", false, (*World).buildGrid},
	{"Spatial sort", false, (*World).sortRows},
	{"Retargeting", false, (*World).retarget},
	{"Perception", false, (*World).perceive},
	{"Effects", true, (*World).runTimers},
	{"Active abilities", true, (*World).advanceCasts},
	{"Activation", true, (*World).activateAbilities},
	{"Deliveries", true, (*World).advanceDeliveries},
	{"Projectiles", true, (*World).advanceProjectiles},
	{"Damage", true, (*World).resolveDamage},
	{"Steering", false, (*World).steer},
	{"Movement", false, (*World).move},
	{"Deaths", true, (*World).buryDead},
	{"Spawning", false, (*World).spawn},
}

// Systems lists the parts of a step, in order.
func Systems() []System {
	list := systems
	return list[:]
}

// Step runs one tick with the player's input for it, in order. It ignores
// Input.Tick, and an Aim, a Move or a Decoy that is not finite.
func (w *World) Step(input ...def.Input) {
	w.probe.begin()
	w.beginOutput()
	w.show.expire(w.env.Now())
	w.expireFeedback()
	w.scratch.input = append(w.scratch.input[:0], input...)
	for _, in := range input {
		w.Act(in)
	}
	w.steerPlayer()
	for i := range systems {
		systems[i].run(w)
		if w.options.AfterSystem != nil {
			w.options.AfterSystem(i)
		}
	}
	w.env.Tick++
}

// Act does at once, between two steps, the part of an input that is not the hero's, and returns how many
// agents heard it. Step begins with the same, so giving it the input in place of calling Act has the same result.
func (w *World) Act(input def.Input) (heard int) {
	if input.Initialize {
		w.Initialize()
	}
	if input.Emit != "" {
		heard += w.Emit(input.Emit, nil)
	}
	if input.Decoy != nil {
		heard += w.decoy(*input.Decoy, input.DecoyRadius)
	}
	return heard
}

// Tick returns the number of the next tick to run, which is also how many have run.
func (w *World) Tick() int { return w.env.Tick }

// StepLength returns the simulated time that one tick takes.
func (w *World) StepLength() montage.Time { return w.env.Step }

// Totals returns the running totals.
func (w *World) Totals() Totals { return w.totals }

// Population returns the number of living agents.
func (w *World) Population() int { return w.population.alive }

package history

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// run is a world with its history, and the hash that it had at each tick.
type run struct {
	History
	t      *testing.T
	doc    *document.Document
	world  *sim.World
	hashes map[int]uint64
}

func start(t *testing.T, budget int, settings ...string) *run {
	t.Helper()
	doc, err := document.Load("arena")
	if err != nil {
		t.Fatal(err)
	}
	r := &run{t: t, doc: doc, hashes: map[int]uint64{}}
	on := r.compile(settings...)
	r.world = sim.New(on.Rules, nil, sim.Options{Workers: 1})
	t.Cleanup(r.world.Close)
	r.SetBudget(budget)
	r.Begin(r.world, on, nil)
	r.noteHash()
	return r
}

func (r *run) compile(settings ...string) Definitions {
	r.t.Helper()
	doc, err := r.doc.Assign(settings...)
	if err != nil {
		r.t.Fatal(err)
	}
	r.doc = doc
	set, problems := doc.Compile()
	if set == nil {
		r.t.Fatal(problems)
	}
	return Definitions{Rules: set}
}

func (r *run) noteHash() { r.hashes[r.world.Tick()] = r.world.Hash() }

func (r *run) edit(settings ...string) {
	r.Apply(r.world, r.compile(settings...))
	r.noteHash()
}

// step runs some ticks, the first with some input.
func (r *run) step(ticks int, input ...def.Input) {
	for range ticks {
		r.world.Step(input...)
		r.Stepped(r.world, input)
		input = nil
	}
	r.noteHash()
}

func (r *run) seek(tick int) {
	for arrived := false; !arrived; {
		arrived = r.Approach(r.world, tick)
	}
}

func (r *run) span() Span {
	var span Span
	r.Describe(&span)
	return span
}

// fight presses at tick 10, edits at 50, makes a noise at 80 and ends at 120.
func fight(t *testing.T) *run {
	r := start(t, DefaultBudget, "spawners.main.count=40")
	r.step(10)
	r.step(40, def.Input{Press: "strike"})
	r.edit("spawners.main.count=60")
	r.step(30)
	r.Act(r.world, def.Input{Decoy: new(geom.Vec3), DecoyRadius: 20})
	r.noteHash()
	r.step(40)
	return r
}

func TestSeekingGivesEachTickItsHashAndDefinitions(t *testing.T) {
	r := fight(t)
	edited := r.Definitions()
	for _, tick := range []int{0, 80, 10, 50, 120} {
		r.seek(tick)
		if r.world.Tick() != tick || r.world.Hash() != r.hashes[tick] {
			t.Errorf("going to tick %d gave tick %d, or another hash", tick, r.world.Tick())
		}
		if hasEdit := r.Definitions() == edited; hasEdit != (tick >= 50) || r.InPast() != (tick < 120) {
			t.Errorf("at tick %d, the edit is %v and InPast is %v", tick, hasEdit, r.InPast())
		}
	}
	if span := r.span(); span.First != 0 || !slices.Equal(span.Edits, []int{50}) || !slices.Equal(span.Presses, []int{10}) {
		t.Errorf("the span is %+v", span)
	}
}

func TestCutForgetsTheFuture(t *testing.T) {
	r := fight(t)
	before := r.span()
	r.seek(40)
	if ahead := r.Ahead(); len(ahead) != 1 || ahead[0].Tick != 80 {
		t.Errorf("the input ahead is %+v", ahead)
	}
	r.Cut(r.Mark(), r.Definitions())
	if span := r.span(); r.InPast() || span.Present != 40 || len(span.Edits) > 0 || span.Bytes >= before.Bytes {
		t.Errorf("%+v became %+v", before, span)
	}
	r.step(30)
	r.seek(0)
	r.seek(1000)
	if r.world.Tick() != 70 || r.world.Hash() != r.hashes[70] {
		t.Errorf("the new present is tick %d, or has another hash", r.world.Tick())
	}
}

func TestARecordingHasTheInputAndCountsTheEdits(t *testing.T) {
	r := fight(t)
	if got := r.Recording(5, 1000); !got.Whole || got.Start != 5 || got.Ticks != 120 || len(got.Input) != 2 || got.Edits != 1 {
		t.Errorf("the whole is %+v", got)
	}
	if got := r.Recording(0, 50); len(got.Input) != 1 || got.Edits != 0 {
		t.Errorf("up to tick 50 it is %+v", got)
	}
}

func TestAStretchPlaysToTheSameEndElsewhere(t *testing.T) {
	r := fight(t)
	if r.Stretch(120, 200) != nil {
		t.Error("there is a stretch of the future")
	}
	snapshot, take, err := r.Stretch(70, 200).Open(t.Context(), 1)
	if err != nil || snapshot.Tick() != 70 || take.Ticks != 120 {
		t.Fatalf("it opened as %+v: %v", take, err)
	}
	w := sim.New(r.Definitions().Rules, nil, sim.Options{Workers: 1})
	defer w.Close()
	w.Restore(snapshot)
	for w.Tick() < take.Ticks {
		w.Step(take.At(w.Tick())...)
	}
	if w.Hash() != r.hashes[120] {
		t.Error("it ended with another hash")
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := r.Stretch(70, 200).Open(cancelled, 1); err == nil {
		t.Error("cancelling did not stop it")
	}
}

func TestHistoryKeepsToItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of ticks to fill the budget")
	}
	const budget = 2 << 20
	r := start(t, budget, "spawners.main.count=1000", "archetypes.bat.behavior=''")
	for round := range 12 {
		r.edit(fmt.Sprint("hero.speed=", round+1))
		r.step(250)
		if r.span().Bytes > budget {
			t.Fatalf("%+v", r.span())
		}
	}
	span := r.span()
	r.seek(0)
	if tick := r.world.Tick(); span.First == 0 || span.First > 2400 || tick != span.First {
		t.Errorf("going to tick 0 gave tick %d of %+v", tick, span)
	}
	r.seek(span.Present)
	if r.world.Hash() != r.hashes[3000] {
		t.Error("the present has changed")
	}

	r.edit("spawners.main.count=14000")
	r.step(400)
	r.seek(0)
	if span := r.span(); r.world.Tick() != 3400 || span.Wanting < budget || span.Bytes > budget {
		t.Errorf("with no room for a snapshot, going back gave tick %d of %+v", r.world.Tick(), span)
	}
}

package editor

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/editor/history"
	"swarmlab/editor/internal/playback"
	"swarmlab/editor/trial"
	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// pausedOn opens an example, paused at tick 0.
func pausedOn(tb testing.TB, example string, settings ...string) *Editor {
	tb.Helper()
	doc, err := document.LoadWith(example, "", settings)
	if err != nil {
		tb.Fatal(err)
	}
	e, err := New(doc, doc, 2)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(e.Close)
	e.SetPaused(true)
	e.Settle()
	return e
}

func (e *Editor) hashNow() (tick int, hash uint64) {
	e.Settle()
	e.world.Ask(func(w *sim.World) func() {
		tick, hash = w.Tick(), w.Hash()
		return nil
	})
	e.Settle()
	return tick, hash
}

func (e *Editor) assign(tb testing.TB, settings ...string) {
	tb.Helper()
	if err := e.Do("Set", func(d *document.Document) (*document.Document, error) { return d.Assign(settings...) }); err != nil {
		tb.Fatal(err)
	}
}

// sendRandomInput does something that a player could: it presses, lets go, runs, aims or makes a noise.
func (e *Editor) sendRandomInput(random *rand.Rand) {
	point := geom.Heading(360 * random.Float32()).Scale(20 * random.Float32())
	ability := e.rules.Abilities.Sorted[random.IntN(len(e.rules.Abilities.Sorted))].Name
	switch n := random.IntN(8); {
	case n < 3:
		e.Send(def.Input{Press: ability, Aim: new(point.At(0))})
	case n < 5:
		e.Send(def.Input{Release: ability})
	case n < 6:
		e.Send(def.Input{Move: new(point.Unit())})
	case n < 7 && len(e.rules.Emitters.Sorted) > 0:
		e.Emit(e.rules.Emitters.Sorted[0].Name)
	default:
		e.Decoy(point.At(0), 25)
	}
}

// replayPaused goes back to the start of the last combo, and leaves the clock stopped.
func (e *Editor) replayPaused() {
	// The simulation's goroutine takes its commands in batches, and steps only between them. Holding it makes these one batch.
	held := make(chan struct{})
	release := make(chan struct{})
	e.world.Ask(func(*sim.World) func() {
		close(held)
		<-release
		return nil
	})
	<-held
	e.Replay()
	e.SetPaused(true)
	close(release)
}

// triedExamples leaves out the slower ones from a short run, which is the race detector's.
func triedExamples() []string {
	if testing.Short() {
		return []string{"arena", "stealth"}
	}
	return examples.Names()
}

func TestEveryTickOfAnEditedPastHasItsHashAgain(t *testing.T) {
	for seed, example := range triedExamples() {
		t.Run(example, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 9))
			e := pausedOn(t, example, "spawners.main.count=150", "nav.cell_size=0.5")
			hashes := map[int]uint64{}
			checked := 0
			check := func(tick int) {
				e.Seek(tick)
				if at, got := e.hashNow(); at != tick || got != hashes[tick] {
					t.Fatalf("going to tick %d gave tick %d with the hash %x, and it had %x", tick, at, got, hashes[tick])
				}
				checked++
			}
			for round := range 70 {
				ticks := slices.Sorted(maps.Keys(hashes))
				switch n := random.IntN(12); {
				case n < 5:
					e.sendRandomInput(random)
				case n < 6:
					e.assign(t, fmt.Sprint("spawners.main.count=", random.IntN(300)))
				case n < 8:
					distance := fmt.Sprint("settings.lod.full_distance=", random.IntN(30))
					e.assign(t, distance, fmt.Sprint("settings.body_blocking=", random.IntN(2) == 0))
				case n < 9 && e.Surface() != nil:
					e.assign(t, fmt.Sprint("nav.cell_size=", 0.5+float64(random.IntN(3))/10))
				case n < 10 && len(e.World().Trace.Swings) > 0:
					e.replayPaused()
				case len(ticks) > 0:
					check(ticks[random.IntN(len(ticks))])
					e.assign(t, fmt.Sprint("settings.lod.cheap_interval=", 1+random.IntN(8))) // while in the past
					check(ticks[max(len(ticks)-1-random.IntN(6), 0)])
					if round%2 == 0 {
						e.Decoy(geom.Vec3{}, 5) // which resumes from there
					} else {
						e.Seek(e.World().History.Present)
					}
				}
				tick, hash := e.hashNow()
				maps.DeleteFunc(hashes, func(later int, _ uint64) bool { return later > tick })
				hashes[tick] = hash
				e.Advance(1 + random.IntN(25))
			}
			ticks := slices.Sorted(maps.Keys(hashes))
			for _, i := range random.Perm(len(ticks)) {
				check(ticks[i])
			}
			if span := e.World().History; checked < 20 || len(span.Edits) < 3 {
				t.Errorf("only %d ticks were checked, in %+v", checked, span)
			}
		})
	}
}

func TestARecordedTakePlaysTheSameFight(t *testing.T) {
	for seed, example := range triedExamples() {
		random := rand.New(rand.NewPCG(uint64(seed), 4))
		e := pausedOn(t, example, "spawners.main.count=120", "settings.seed=7", "nav.cell_size=0.5")
		for round := range 40 {
			e.Settle()
			if round == 10 {
				e.StartRecording()
			}
			e.sendRandomInput(random)
			e.Advance(1 + random.IntN(9))
		}
		ticks, want := e.hashNow()
		e.StopRecording(e.CompareTake)
		e.Settle()
		if c := e.Comparison(); c == nil || c.Take != "take_1" || c.From == 0 || c.Before.End.Hash != fmt.Sprintf("%016x", want) {
			t.Fatalf("in %s the comparison is %+v, after the notice %q", example, c, e.Notice().Text)
		}

		// The take brings its own seed and population, and leaves the document's alone.
		e.assign(t, "spawners.main.count=30", "settings.seed=2")
		doc := e.doc
		take, _ := doc.Take("take_1")
		e.world.UseSetup(playback.NewSetup(take, doc))
		e.PlayTake(take)
		e.Advance(ticks)
		if _, got := e.hashNow(); got != want || e.doc != doc || e.AwaitsReset(document.SeedPath) {
			t.Errorf("in %s the take ends with the hash %x, and the recording with %x", example, got, want)
		}
	}
}

func TestAComparisonFollowsTheLatestEditAndChangesNothing(t *testing.T) {
	e := pausedOn(t, "arena", "spawners.main.count=400")
	e.Send(def.Input{Press: "strike"})
	e.Advance(200)
	_, want := e.hashNow()
	before := e.World().Totals
	var fight trial.Fight
	e.world.Stretch(50, 200, func(stretch *history.Stretch) {
		var err error
		fight.Start, fight.Take, err = stretch.Open(t.Context(), 1)
		must(t, err)
	})
	e.CompareStretch(50, 200)
	e.Settle()
	c := e.Comparison()
	if c.After != c.Before || c.Before.End.Hash != fmt.Sprintf("%016x", want) || c.Before.Hits == 0 || c.Before.Hits >= before.Hits {
		t.Fatalf("the stretch gave %+v of %+v", c.Before.Score, before)
	}
	for _, rate := range []string{"0.3", "3", "0.5"} {
		e.assign(t, "montages.light_b.rate="+rate)
		e.Poll()
	}
	e.Settle()
	direct, err := fight.Play(t.Context(), history.Definitions{Rules: e.rules}, 1, nil)
	if err != nil || c.Stale || c.After.End != direct.End || c.After.Hits == c.Before.Hits {
		t.Errorf("after three edits: %+v, want %+v (%v)", c.After.Score, direct.Score, err)
	}
	if curve := c.After.Curve; len(curve) != 151 || curve[150] != c.After.Score {
		t.Errorf("the curve has %d points, and does not end at %+v", len(curve), c.After.Score)
	}
	for range 3 {
		e.Undo()
	}
	e.Settle()
	if c.After.End != c.Before.End || e.Dirty() || e.World().Tick != 200 {
		t.Errorf("after undoing them: %+v", c.After.Score)
	}
}

func TestASweepCanBeCancelled(t *testing.T) {
	e := pausedOn(t, "arena")
	if err := e.Sweep(trial.Sweep{Take: "showcase", Key: document.Path{"hero", "speed"}, From: 1, To: 9, Step: 0.001, Seeds: 5}); err != nil {
		t.Fatal(err)
	}
	if label, _ := e.Work(); label != sweepLabel {
		t.Errorf("the work is %q", label)
	}
	e.CancelWork()
	e.Settle()
	if e.Swept() != nil || e.Notice().Failed || e.doc.Value("hero", "speed").Equal(schema.Number(1)) {
		t.Errorf("%+v", e.Notice())
	}
}

package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim"
)

// swings lists the montages that have started, as "name@tick".
func (l *lab) swings() string {
	var started []string
	for _, e := range l.log {
		if e.Kind == sim.MontageStart {
			started = append(started, fmt.Sprint(e.Name, "@", e.Tick))
		}
	}
	return strings.Join(started, " ")
}

// At 60 Hz light_a hits in tick 15, chains from 24 to 41, and ends in 48. The buffer is 9 ticks.
func TestComboTiming(t *testing.T) {
	for _, c := range []struct {
		name            string
		taps            []int
		swings, refusal string
	}{
		{"in the window", []int{0, 30, 60}, "light_a@0 light_b@30 light_c@60", ""},
		{"at its edges", []int{0, 24, 68}, "light_a@0 light_b@24 light_c@68", ""},
		{"buffered", []int{0, 15}, "light_a@0 light_b@24", ""},
		{"too early", []int{0, 14}, "light_a@0", "14 blocked by State.Swinging; 1 frame too early for the window combo and its buffer"},
		{"too late", []int{0, 43}, "light_a@0", "43 blocked by State.Swinging; 2 frames too late for the window combo"},
		{"starting over", []int{0, 30, 81}, "light_a@0 light_b@30 light_a@81", ""},
		{"past the finisher", []int{0, 24, 48, 105}, "light_a@0 light_b@24 light_c@48 light_a@105", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := yard(t, nil)
			for _, tick := range c.taps {
				l.at(tick, tap("strike"))
			}
			l.until(200)
			equal(t, "swings", l.swings(), c.swings)
			equal(t, "refusal", strings.Join(l.reasons(sim.AbilityRefused, "strike"), ""), c.refusal)
			equal(t, "tags afterwards", l.tags(l.Hero()), "")
		})
	}
}

func TestComboTakes(t *testing.T) {
	for take, want := range map[string]string{"combo": "light_a@30 light_b@62 light_c@94", "combo_held": "light_a@30 light_b@54 light_c@78"} {
		l := yard(t, nil)
		l.play(take, 240)
		equal(t, take, l.swings(), want)
	}
}

func TestMovingTheNotifyMovesTheHit(t *testing.T) {
	for time, want := range map[string]int{"0": 0, "0.25": 15, "0.2667": 16, "0.8": 48} {
		l := yard(t, nil, append(batsAt(xz(0, 0.5)), "montages.light_a.notifies.hit_start.time="+time)...)
		l.step(tap("strike"))
		l.until(60)
		same(t, "hit for "+time, l.ticks(sim.Hits, "strike"), want)
	}
}

func TestStrikeThatHearsNothingTimesOut(t *testing.T) {
	l := yard(t, nil, "abilities.strike.end_event=never")
	l.step(tap("strike"))
	l.until(400)
	same(t, "end", l.reasons(sim.AbilityEnd, "strike"), "300 timeout")
}

func TestFiveHitCombo(t *testing.T) {
	l := yard(t, nil, append(batsAt(xz(0, 1)), tough, "abilities.strike.montages=['light_a','light_b','light_a','light_b','light_c']",
		"abilities.strike.actions.0.knockback=0", "abilities.strike.actions.0.effects.0.amount=[1,10,100,1000,5000]")...)
	l.step(press("strike"))
	l.until(140)
	equal(t, "swings", l.swings(), "light_a@0 light_b@24 light_a@48 light_b@72 light_c@96")
	same(t, "damage", l.wounds(), 6111)
}

func TestBranchToAHeavyAttack(t *testing.T) {
	l := yard(t, files{"abilities/heavy": "blocked_by=['State.Swinging']\nmontages=['light_c']\nends='event'"},
		"abilities.strike.chains.1={ability='heavy'}")
	l.step(tap("strike"))
	l.at(5, tap("heavy"))
	l.at(20, tap("heavy"))
	l.until(60)
	equal(t, "swings", l.swings(), "light_a@0 light_c@24")
	same(t, "end", l.reasons(sim.AbilityEnd, "strike"), "24 chained")
}

func TestInterruptedWindowEndsOnceOrNeverStarts(t *testing.T) {
	for cancelAt, want := range map[int][]int{18: {12, 18}, 6: nil} {
		l := yard(t, files{"abilities/dodge": "cancels=['Ability.Strike']"}, "montages.light_a.windows.guard={start=0.2, end=0.6, tag='Guard'}")
		l.step(tap("strike"))
		l.until(cancelAt)
		equal(t, "holds the window's tag", strings.Contains(l.tags(l.Hero()), "Guard"), want != nil)
		l.step(tap("dodge"))
		equal(t, "tags", l.tags(l.Hero()), "")
		l.until(60)
		same(t, "start and end", slices.Concat(l.ticks(sim.WindowStart, "guard"), l.ticks(sim.WindowEnd, "guard")), want...)
		same(t, "montage", l.reasons(sim.MontageEnd, "light_a"), fmt.Sprint(cancelAt, " interrupted"))
		equal(t, "hit", len(l.ticks(sim.Notify, "hit_start")) == 1, cancelAt > 15)
	}
}

func TestWindowShorterThanATickStillChains(t *testing.T) {
	l := yard(t, nil, "montages.light_a.windows.combo={start=0.401, end=0.402}")
	l.step(press("strike"))
	l.until(30)
	equal(t, "swings", l.swings(), "light_a@0 light_b@25")
}

func TestHitStopHoldsTheMontageOnlyOnAHit(t *testing.T) {
	for z, want := range map[float32]int{0.5: 54, 50: 48} {
		l := yard(t, nil, append(batsAt(xz(0, z)), "abilities.strike.actions.0.hit_stop=0.1")...)
		l.step(tap("strike"))
		l.until(60)
		same(t, "end", l.ticks(sim.MontageEnd, "light_a"), want)
	}
}

func TestActiveFramesHitEachVictimOnce(t *testing.T) {
	l := yard(t, nil, append(batsAt(xz(0, 2), xz(2, 0), xz(0, -2)), tough, "montages.light_a.windows.active={start=0.2, end=0.4}",
		"abilities.strike.actions=[{when='window', shape='arc', radius=3, angle=60, effects=[{effect='slash', amount=1}]}]")...)
	l.step(tap("strike"))
	l.at(23, aim(xz(5, 0)))
	l.at(24, aim(xz(0, -5)))
	l.until(60)
	same(t, "wounds", l.wounds(), 1, 1, 0)
	same(t, "hits", l.ticks(sim.Hits, "strike"), 12, 23)
}

func TestCastPlaysBesideASwing(t *testing.T) {
	l := yard(t, nil, peace)
	l.step(tap("strike"))
	l.at(5, tap("frost_nova"))
	l.at(10, tap("cataclysm"))
	l.until(60)
	same(t, "swing", l.reasons(sim.MontageEnd, "light_a"), "48 completed")
	same(t, "casts", l.reasons(sim.MontageEnd, "cast"), "10 interrupted", "31 completed")
}

func TestAMissIsCountedFromTheFrameThatAWindowClosesIn(t *testing.T) {
	for _, end := range []string{"0.466666", "0.4667"} { // both are frame 28
		l := yard(t, nil, "montages.light_a.windows.combo.end="+end)
		l.at(0, tap("strike"))
		l.at(32, tap("strike"))
		contains(t, end, l.reasons(sim.AbilityRefused, "strike")[0], "5 frames too late")
	}
}

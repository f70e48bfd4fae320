package montage

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func compile(t *testing.T, m Montage) *Timeline {
	t.Helper()
	if m.Rate == 0 {
		m.Rate = 1
	}
	timeline, err := NewTimeline(&m, nil)
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

func spell(marks []*Mark) string {
	var words []string
	for _, mark := range marks {
		words = append(words, [...]string{"", "+", "-"}[mark.Kind]+mark.Name)
	}
	return strings.Join(words, " ")
}

func playFor(timeline *Timeline, total, step float64) string {
	p := Play(timeline)
	marks := p.Advance(nil, 0)
	for left := Seconds(total); left > 0; left -= Seconds(step) {
		marks = p.Advance(marks, min(left, Seconds(step)))
	}
	return spell(marks)
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("fired %q, want %q", got, want)
	}
}

func TestANotifyFiresOnceAPass(t *testing.T) {
	m := Montage{Length: 1, Notifies: map[string]Notify{"n": {}}}
	for _, step := range []float64{1.0 / 60, 0.5, 2.5} {
		m.Loop = true
		expect(t, playFor(compile(t, m), 2.5, step), "n n n")
		m.Loop = false
		expect(t, playFor(compile(t, m), 2.5, step), "n")
	}
}

func TestANotifyAtTheVeryEndFires(t *testing.T) {
	m := Montage{Length: 1, Notifies: map[string]Notify{"b": {Time: 0.5}, "a": {Time: 1}, "late": {Time: 1.01}}}
	expect(t, playFor(compile(t, m), 1.2, 0.3), "b a")
}

func TestOneStepOverAWindowKeepsTimeOrder(t *testing.T) {
	m := Montage{Length: 1, Notifies: map[string]Notify{"n": {Time: 0.42}}, Windows: map[string]Window{"w": {Start: 0.4, End: 0.45}}}
	expect(t, playFor(compile(t, m), 0.6, 0.3), "+w n -w")
}

func TestATenthOfAMillisecondShortCountsAsReached(t *testing.T) {
	m := Montage{Length: 1, Notifies: map[string]Notify{"near": {Time: 0.2667}, "far": {Time: 0.2669}}}
	expect(t, playFor(compile(t, m), 16.0/60, 1.0/60), "near")
}

func TestAnInterruptedWindowEndsOnlyIfItStarted(t *testing.T) {
	timeline := compile(t, Montage{Length: 1, Windows: map[string]Window{"w": {Start: 0.2, End: 0.6}}})
	for at, want := range map[float64]string{0.3: "+w -w", 0.1: ""} {
		p := Play(timeline)
		expect(t, spell(p.Stop(p.Stop(p.Advance(nil, Seconds(at))))), want)
	}
}

func TestEditsWhilePlaying(t *testing.T) {
	p := Play(compile(t, Montage{Length: 1,
		Notifies: map[string]Notify{"fired": {Time: 0.1}, "waiting": {Time: 0.9}},
		Windows:  map[string]Window{"removed": {Start: 0.2, End: 0.8}}}))
	expect(t, spell(p.Advance(nil, Seconds(0.5))), "fired +removed")
	edited := compile(t, Montage{Length: 1, Notifies: map[string]Notify{"fired": {Time: 0.7}, "waiting": {Time: 0.2}}})
	expect(t, spell(p.Retarget(nil, edited)), "-removed")
	expect(t, spell(p.Advance(nil, 0)), "waiting")
	expect(t, spell(p.Advance(nil, Second)), "")
}

func TestHoldDelaysThePlayhead(t *testing.T) {
	p := Play(compile(t, Montage{Length: 1, Rate: 2}))
	p.Hold(Seconds(0.1))
	p.Advance(nil, Seconds(0.3))
	if p.Time() != Seconds(0.4) {
		t.Errorf("playhead at %v s, want 0.4", p.Time().Seconds())
	}
}

func TestAnySplitOfTimeFiresTheSameMarks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	moment := func() float64 { return float64(random.IntN(13)) / 10 }
	for range 300 {
		m := Montage{Length: 1, Rate: float64(1 + random.IntN(3)), Loop: random.IntN(2) == 0, Notifies: map[string]Notify{}, Windows: map[string]Window{}}
		for i := range 4 {
			m.Notifies[fmt.Sprint("n", i)] = Notify{Time: moment()}
			m.Windows[fmt.Sprint("w", i)] = Window{Start: moment(), End: moment()}
		}
		timeline := compile(t, m)
		p, marks := Play(timeline), []*Mark(nil)
		for left := Seconds(2.55); left > 0; {
			step := min(left, Time(random.Int64N(int64(Second/3))))
			marks, left = p.Advance(marks, step), left-step
		}
		expect(t, spell(marks), playFor(timeline, 2.55, 2.55))
		if all := spell(p.Stop(marks)); strings.Count(all, "+") != strings.Count(all, "-") {
			t.Fatalf("a window never ended: %s", all)
		}
	}
}

package montage

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// charge is a wind-up, a loop that lasts until release, and a finish, with a notify at the start of each.
func charge() Montage {
	return Montage{
		Length:   1,
		Sections: map[string]Section{"up": {}, "hold": {Start: 0.2, Next: "hold", UntilRelease: true}, "down": {Start: 0.6}},
		Notifies: map[string]Notify{"up": {}, "hold": {Time: 0.2}, "down": {Time: 0.6}},
	}
}

func TestASectionLoopsUntilRelease(t *testing.T) {
	p := Play(compile(t, charge()))
	expect(t, spell(p.Advance(nil, Seconds(1.1))), "up hold hold hold")
	if p.Time() != Seconds(0.3) {
		t.Errorf("playhead at %v s, want 0.3", p.Time().Seconds())
	}
	p.Release()
	expect(t, spell(p.Advance(nil, Second)), "down")
	if p.Playing() {
		t.Error("it still plays")
	}
}

func TestAJumpEndsOpenWindowsAndOpensThoseThatItLandsIn(t *testing.T) {
	m := Montage{
		Length:   1,
		Sections: map[string]Section{"a": {Next: "c"}, "b": {Start: 0.3}, "c": {Start: 0.7}},
		Notifies: map[string]Notify{"skipped": {Time: 0.3}, "landed": {Time: 0.7}},
		Windows:  map[string]Window{"left": {Start: 0.1, End: 0.5}, "over": {Start: 0.4, End: 0.7}, "into": {Start: 0.5, End: 0.9}},
	}
	for _, step := range []float64{1.0 / 60, 0.3, 1} {
		expect(t, playFor(compile(t, m), 1, step), "+left -left +into landed -into")
	}
}

func TestUntilFollowsJumps(t *testing.T) {
	p := Play(compile(t, Montage{
		Length:   1,
		Sections: map[string]Section{"a": {Next: "c"}, "b": {Start: 0.3}, "c": {Start: 0.7}},
		Windows:  map[string]Window{"skipped": {Start: 0.4, End: 0.5}, "late": {Start: 0.8, End: 0.9}},
	}))
	p.Advance(nil, Seconds(0.1))
	if left, opens := p.Until("late"); !opens || left != Seconds(0.3)-reach {
		t.Errorf("it opens in %v s, %v; want 0.3", left.Seconds(), opens)
	}
	if _, opens := p.Until("skipped"); opens {
		t.Error("a window that is jumped over is said to open")
	}
}

func TestRemovingALoopWhileItPlaysGoesStraightOn(t *testing.T) {
	p, edited := Play(compile(t, charge())), charge()
	p.Advance(nil, Seconds(0.7))
	edited.Sections = nil
	expect(t, spell(p.Advance(p.Retarget(nil, compile(t, edited)), Second)), "down")
}

var slide = Library{"slide": {Duration: 1, Travel: Path{{}, {0.5, [3]float64{1, 0, 1}}, {1, [3]float64{0, 0, 4}}}}}

func TestRootMotionFollowsTheSegmentThatShows(t *testing.T) {
	for name, c := range map[string]struct {
		segments    []Segment
		side, ahead float64
	}{
		"whole":      {[]Segment{{Clip: "slide", Speed: 1}}, 0, 4},
		"trimmed":    {[]Segment{{Clip: "slide", Speed: 2, TrimStart: 0.5}}, -1, 3},
		"cut short":  {[]Segment{{Clip: "slide", Speed: 1, Start: 1.5}}, 1, 1},
		"overlapped": {[]Segment{{Clip: "slide", Speed: 1, Start: 0.5}, {Clip: "slide", Speed: 1}}, 1, 5},
		"missing":    {[]Segment{{Clip: "gone", Speed: 1}}, 0, 0},
	} {
		timeline, err := NewTimeline(&Montage{Length: 2, Rate: 1, RootMotion: FromClip, Segments: c.segments}, slide)
		if err != nil {
			t.Fatal(err)
		}
		p := Play(timeline)
		p.Advance(nil, 3*Second)
		if side, ahead := p.TakeStride().Metres(); math.Hypot(side-c.side, ahead-c.ahead) > 1e-5 {
			t.Errorf("%s: moved %v aside and %v ahead, want %v and %v", name, side, ahead, c.side, c.ahead)
		}
	}
}

func randomMontage(random *rand.Rand) *Montage {
	moment := func() float64 { return float64(random.IntN(13)) / 10 }
	m := &Montage{
		Length: 1, Rate: 0.3 + 3*random.Float64(), Loop: random.IntN(2) == 0, RootMotion: []string{FromClip, FromCurve}[random.IntN(2)],
		Notifies: map[string]Notify{}, Windows: map[string]Window{}, Sections: map[string]Section{},
	}
	for i := range 4 {
		m.Notifies[fmt.Sprint("n", i)] = Notify{Time: moment()}
		m.Windows[fmt.Sprint("w", i)] = Window{Start: moment(), End: moment()}
		m.Sections[fmt.Sprint("s", i)] = Section{Start: moment(), Next: fmt.Sprint("s", random.IntN(7)), UntilRelease: random.IntN(2) == 0}
		m.Curve = append(m.Curve, Key{moment(), random.NormFloat64()})
		m.Segments = append(m.Segments, Segment{Clip: "slide", Start: moment(), TrimStart: moment() / 2, Speed: 0.5 + moment()})
	}
	return m
}

func TestAnySplitOfTimeGivesTheSameJumpsAndRootMotion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 1000 {
		timeline, err := NewTimeline(randomMontage(random), slide)
		if err != nil {
			t.Fatal(err)
		}
		play := func(longest Time) (fired string, stride Stride, playhead Time) {
			p, marks := Play(timeline), []*Mark(nil)
			for range 2 { // the key is held, and then released
				for left := Seconds(1.3); left > 0; {
					step := min(left, longest/2+Time(random.Int64N(int64(longest))))
					marks, left = p.Advance(marks, step), left-step
					stride = stride.Add(p.TakeStride())
				}
				p.Release()
			}
			return spell(p.Stop(marks)), stride, p.Time()
		}
		wantFired, wantStride, wantPlayhead := play(10 * Second)
		for _, longest := range []Time{Second / 100, Second / 3} {
			if fired, stride, playhead := play(longest); fired != wantFired || stride != wantStride || playhead != wantPlayhead {
				t.Fatalf("round %d: %q, %v and %v; in one step %q, %v and %v", round, fired, stride, playhead, wantFired, wantStride, wantPlayhead)
			}
		}
		if strings.Count(wantFired, "+") != strings.Count(wantFired, "-") {
			t.Fatalf("round %d: a window did not end once: %s", round, wantFired)
		}
	}
}

package nav

import (
	"math"
	"testing"

	"swarmlab/sim/geom"
)

func TestWhatBlocksSight(t *testing.T) {
	for _, quality := range qualities {
		s := plain(quality)
		s.BoundsCenter, s.BoundsSize = new(v3(15, 3, 5)), new(v3(30, 6, 10))
		m := bake(t, s, named("Near", sheet(0, 0, 10, 10, 0)), sheet(14, 0, 40, 10, 0), named("Deck", sheet(0, 0, 5, 10, 4)),
			named("Foil", wall(20.2, 0, 20.201, 5)), wall(35, 0, 36, 10)).WithObstacles([]Object{named("Door", wall(25, 5, 25.1, 10))})
		for what, test := range map[string]struct {
			from, to geom.Vec3
			share    float32
			blocker  string
		}{
			"a pit":            {v3(8, 1, 2), v3(16, 1, 2), 1, ""},
			"along the ground": {v3(1, 0, 2), v3(9, 0, 7), 1, ""},
			"up from a floor":  {v3(6, 0, 2), v3(9, 1, 7), 1, ""},
			"a thin wall":      {v3(18.2, 1, 2), v3(22.2, 1, 2), 0.5, "Foil"},
			"over it":          {v3(18, 2.1, 2), v3(22, 2.1, 2), 1, ""},
			"a ceiling":        {v3(2, 1, 2), v3(2, 5, 2), 0.75, "Deck"},
			"a floor":          {v3(2, 5, 2), v3(2, 1, 2), 0.25, "Deck"},
			"a shared edge":    {v3(2.5, 5, 5), v3(2.5, 3, 5), 0.5, "Deck"},
			"a door":           {v3(24, 1, 7), v3(28, 1, 7), 0.25, "Door"},
			"out of bounds":    {v3(28, 1, 2), v3(39, 1, 2), 1, ""},
			"no length":        {v3(2, 1, 2), v3(2, 1, 2), 1, ""},
			"not a number":     {v3(2, float32(math.NaN()), 2), v3(2, 9, 2), 1, ""},
		} {
			near(t, what, m.Clear(test.from, test.to), test.share, 1e-5)
			if got := m.Blocker(test.from, test.to); got != test.blocker {
				t.Errorf("%s: blocked by %q", what, got)
			}
		}
	}
}

// firstHit tests every triangle, and reports false when the segment passes close to an edge or ends close to a face.
func firstHit(objects []Object, from, to geom.Vec3) (share float32, sure bool) {
	share, by := 1, to.Sub(from)
	for i := range objects {
		for first := 0; first < len(objects[i].Indices); first += 3 {
			a, b, c := objects[i].triangle(int32(first))
			normal := b.Sub(a).Cross(c.Sub(a))
			along := normal.Dot(a.Sub(from)) / normal.Dot(by)
			p := from.Add(by.Scale(along))
			inset := func(a, b geom.Vec3) float32 { return b.Sub(a).Unit().Cross(p.Sub(a)).Dot(normal.Unit()) }
			inside := min(inset(a, b), inset(b, c), inset(c, a), along*by.Len(), (1-along)*by.Len())
			if within(inside, 0.004) {
				return 0, false
			}
			if inside > 0 {
				share = min(share, along)
			}
		}
	}
	return share, true
}

func TestSightAgreesWithEveryTriangle(t *testing.T) {
	for seed := range uint64(10) {
		objects, s := randomLevel(seed, Smooth)
		s.BoundsSize = new(v3(60, 20, 60))
		m := bake(t, s, objects[:20]...).WithObstacles(objects[20:])
		last := Screen(math.MaxUint32)
		for i := range uint64(400) {
			from, to := randomPoint(seed, 2*i), randomPoint(seed, 2*i+1)
			for _, eye := range []geom.Vec3{from, from.Add(v3(0.2, 0, 0.1))} {
				if hidden := m.Hides(eye, to, &last); hidden != (m.Clear(eye, to) < 1) {
					t.Errorf("seed %d: from %v to %v, Hides is %v", seed, eye, to, hidden)
				}
			}
			if want, sure := firstHit(objects, from, to); sure {
				near(t, "the clear share", m.Clear(from, to), want, 1e-3)
			}
		}
	}
}

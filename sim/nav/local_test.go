package nav

import (
	"testing"

	"swarmlab/sim/geom"
)

func followLocal(f *LocalField, c Cell) bool {
	at := f.m.Center(c)
	for steps := 6 * f.m.Cells(); steps > 0 && c != f.Goal(); steps-- {
		c, at = f.m.Move(c, at, f.Direction(c, at.Flat()).Scale(f.m.size*0.7))
	}
	return c == f.Goal()
}

func TestALocalFieldEndsAtItsLimit(t *testing.T) {
	for _, quality := range qualities {
		s := plain(quality)
		s.WallClearanceStrength, s.WallClearanceDistance = 20, 5
		m := bake(t, s, sheet(-100, -100, 100, 100, 0), wall(-2, -30, -1, 30))
		var f LocalField
		if f.Goal() != NoCell || f.Cost(0) < infinity || f.Direction(0, v2(0, 0)) != (geom.Vec2{}) {
			t.Error("the zero value reaches something")
		}
		f.Solve(m, square(m, 0, 0), 20)
		near(t, "the cost along the wall", f.Cost(square(m, 0, 20)), 20, 1e-3)
		near(t, "the cost at a slant", f.Cost(square(m, 16, 6)), 17.09, 0.6)
		for _, c := range []Cell{square(m, 0, 21), square(m, 15, 15), square(m, -3, 0), square(m, 90, 90), NoCell} {
			if f.Cost(c) < infinity || f.Direction(c, v2(0, 0)) != (geom.Vec2{}) {
				t.Errorf("cell %d costs %v", c, f.Cost(c))
			}
		}
		if !followLocal(&f, square(m, 12, -14)) {
			t.Error("an agent does not arrive")
		}
		if used, said := int64(5*cap(f.costs)+8*cap(f.queue.entries)), LocalFieldBytes(s, 20); used > said*5/4 || used < said*3/4 {
			t.Errorf("it takes %d bytes, not %d", used, said)
		}
		f.Solve(m, NoCell, 20)
		if f.Cost(square(m, 0, 0)) < infinity {
			t.Error("the last goal is still reached")
		}
	}
}

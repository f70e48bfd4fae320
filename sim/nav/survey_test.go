package nav

import (
	"context"
	"errors"
	"slices"
	"testing"

	"swarmlab/sim/geom"
)

func TestSurveyFindsIslandsAndTraps(t *testing.T) {
	s := plain(Smooth)
	s.MaxDropHeight = 2
	m := bake(t, s, sheet(0, 0, 20, 10, 0), sheet(20, 0, 25, 10, -2), block("ground", v3(2, 0, 2), v3(4, 1, 4)))
	report, err := m.Survey(t.Context(), nil)
	if err != nil || report.Area != 250 || len(report.Islands) != 3 || report.Islands[0].Area != 196 || report.Islands[2].At.Y != 1 ||
		len(report.Traps) != 1 || report.Traps[0].Area != 50 || report.Traps[0].At.Y != -2 {
		t.Errorf("got %+v, %v", report, err)
	}
	drops := 0
	m.VisitDrops(v3(20, 0, 5), 6, func(from, to geom.Vec3) {
		drops++
		if to.Sub(from) != v3(1, -2, 0) {
			t.Errorf("a drop leads from %v to %v", from, to)
		}
	})
	if drops != 10 {
		t.Errorf("%d drops are shown", drops)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Survey(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestSurveyListsEachChokeOnce(t *testing.T) {
	for _, quality := range qualities {
		for _, yaw := range []float32{0, 25, 45} {
			// Four rooms in a row, with ways between that are 1.2, 2.4 and 6 m wide.
			objects := []Object{
				sheet(0, 0, 80, 20, 0), wall(20, 0, 20.3, 9), wall(20, 10.2, 20.3, 20),
				wall(40, 0, 44, 3), wall(40, 5.4, 44, 20), wall(60, 0, 61, 7), wall(60, 13, 61, 20),
			}
			for i := range objects {
				objects[i] = turned(objects[i], v2(0, 0), yaw)
			}
			s := plain(quality)
			s.CellSize, s.ClearanceRadius = 0.2, 0.3
			m := bake(t, s, objects...)
			report, err := m.Survey(t.Context(), solved(m, m.Nearest(v2(80, 20).Turn(geom.Heading(yaw)).At(0))))
			if err != nil || len(report.Chokes) != 2 {
				t.Fatalf("%s at yaw %v: got %+v, %v", quality, yaw, report.Chokes, err)
			}
			for i, want := range []Place{{v3(20, 0, 9.6), 385, 1.2}, {v3(42, 0, 4.2), 770, 2.4}} {
				got := report.Chokes[i]
				near(t, "the distance to a choke", got.At.Flat().Sub(want.At.Flat().Turn(geom.Heading(yaw))).Len(), 0, 3)
				near(t, "its width", got.Width, want.Width, 0.5)
				near(t, "its area", got.Area, want.Area, 30)
			}
		}
	}
}

func TestSparseVisitsDoNotSwim(t *testing.T) {
	m := bake(t, plain(Smooth), sheet(-20, -20, 20, 20, 0))
	for x := float32(-5); x < 5; x += 0.7 {
		count := 0
		m.VisitSparse(v3(x, 0, -x), 9, 3, func(_ Cell, at geom.Vec3) {
			count++
			if int(at.X+29.5)%3 != 0 || int(at.Z+29.5)%3 != 0 {
				t.Fatalf("from %v it visits %v", x, at)
			}
		})
		near(t, "the count", float32(count), 28, 5)
	}
}

func TestSurveyFindsEachFlightOnceAndNoFloorBesideIt(t *testing.T) {
	s := plain(Eikonal)
	s.CellSize, s.ClearanceRadius = 0.3, 0.3
	objects := []Object{sheet(0, 0, 50, 40, 0), block("ground", v3(30, 0, 10), v3(44, 3, 30))}
	for _, z := range []float32{12, 24} {
		for step := range 10 {
			x := 24 + 0.6*float32(step)
			objects = append(objects, named("Flight", block("ground", v3(x, 0, z), v3(x+0.6, 0.3*float32(step+1), z+4))))
		}
	}
	m := bake(t, s, objects...)
	report, err := m.Survey(t.Context(), solved(m, m.Locate(v3(38, 3, 20))))
	if want := []Ground{{"Flight", true}, {"Flight", true}}; err != nil || !slices.Equal(report.Grounds, want) {
		t.Errorf("got %+v at %+v, %v", report.Grounds, report.Chokes, err)
	}
}

package geom

import (
	"math"
	"testing"
)

func TestHeadingMatchesSincos(t *testing.T) {
	for yaw := float32(-800); yaw < 800; yaw += 0.37 {
		sin, cos := math.Sincos(float64(yaw) * math.Pi / 180)
		if got := Heading(yaw); got.Sub(Vec2{float32(sin), float32(cos)}).Len() > 2e-7 {
			t.Fatalf("Heading(%v) = %v, want (%v, %v)", yaw, got, sin, cos)
		}
	}
}

func TestTurnAddsYaws(t *testing.T) {
	if got := Heading(30).Turn(Heading(45)).Yaw(); Abs(got-75) > 1e-4 {
		t.Errorf("30 turned by 45 faces %v", got)
	}
}

func TestRandomFillsARingEvenly(t *testing.T) {
	const draws = 20000
	inside, sum := 0, Vec2{}
	for i := range uint64(draws) {
		p := Random(7).With(i).InRing(1, 7)
		if p.Len() < 0.999 || p.Len() > 7.001 {
			t.Fatalf("%v is outside the ring", p)
		}
		if p.Len() < 5 { // half the area
			inside++
		}
		sum = sum.Add(p)
	}
	if inside < draws*48/100 || inside > draws*52/100 || sum.Len()/draws > 0.1 {
		t.Errorf("%d of %d fell in the inner half, about %v", inside, draws, sum.Scale(1.0/draws))
	}
}

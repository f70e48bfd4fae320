//go:build cgo

package render

import "swarmlab/sim/geom"

// detail is how finely a model is drawn. Below the last, an actor is a point.
type detail int

const (
	fullDetail detail = iota
	simpleDetail
	details
)

// actorModel is a built-in look for actors. Its shapes are in units of the actor's radius.
type actorModel struct {
	name  string
	build func(*shape, detail)
	hover float32 // metres above the floor; a model that hovers also animates when at rest
	waist float32 // the height of its middle above its origin, in radii
	beats float64 // of its animation, each second
}

var models = [...]actorModel{
	{name: "bat", build: buildBat, hover: 1, beats: 4.5},
	{name: "walker", build: buildWalker, waist: 1.7, beats: 2},
	{name: "tower", build: buildTower, waist: 1.8, beats: 0.5},
}

// modelIndex gives a name that it does not know the first model, so that every actor is seen.
func modelIndex(name string) int {
	for i := range models {
		if models[i].name == name {
			return i
		}
	}
	return 0
}

var eyes = glowing(rgb(1, 0.85, 0.3))

func buildBat(s *shape, d detail) {
	shoulder, hip := xyz(0.12, 0.05, 0.22), xyz(0.08, 0, -0.45)
	wrist, tip := xyz(0.7, 0.1, 0.55), xyz(1.5, 0.05, -0.2)
	finger := xyz(0.72, 0.08, -0.48)
	s.fan(shadow, xyz(0, 0, 0.45), xyz(1.2, 0, -0.1), xyz(0, 0, -0.35), xyz(-1.2, 0, -0.1))
	s.bothSides(func() {
		s.sway = func(p geom.Vec3) geom.Vec3 { return xyz(0, 0.3*p.X*p.X+0.1*geom.Abs(p.X)-0.1, 0) }
		if d == simpleDetail {
			s.fan(tinted(0.8), wrist, xyz(0, 0, -0.05), finger)
			s.fan(tinted(1), wrist, xyz(0.7, 0.09, -0.08), tip)
			s.fan(tinted(0.7), xyz(0, 0.25, 0.4), xyz(0.3, 0.1, 0.72), xyz(0, 0.05, -0.8))
			return
		}
		s.fan(tinted(0.8), wrist, shoulder, hip, xyz(0.45, 0.08, -0.2), finger)
		s.fan(tinted(1), wrist, finger, xyz(1.02, 0.07, -0.08), tip)

		back, neck, flank := xyz(0, 0.28, 0), xyz(0, 0.16, 0.36), xyz(0.25, 0, 0.1)
		s.fan(tinted(0.55), flank, neck, back, xyz(0, 0, -0.8), xyz(0, -0.22, 0.1), neck)
		brow, cheek, snout := xyz(0, 0.32, 0.5), xyz(0.22, 0.1, 0.48), xyz(0, 0.05, 0.82)
		s.fan(tinted(0.6), cheek, neck, brow, snout, xyz(0, -0.1, 0.4))
		s.fan(tinted(0.9), xyz(0.05, 0.28, 0.48), xyz(0.21, 0.14, 0.46), xyz(0.28, 0.62, 0.5))
		s.fan(eyes, xyz(0.05, 0.2, 0.67), xyz(0.17, 0.15, 0.6), xyz(0.11, 0.28, 0.56))
	})
}

func buildWalker(s *shape, d detail) {
	s.blot(1, 6)
	stride := func(top, reach float32) func(geom.Vec3) geom.Vec3 {
		return func(p geom.Vec3) geom.Vec3 { return xyz(0, 0, p.X*(top-p.Y)*reach) }
	}
	shoulders := section{xyz(0, 2.6, 0.15), 1.05, 0.7}
	if d == simpleDetail {
		s.loft(tinted(0.9), 4, round(0.9, 0), shoulders, section{center: xyz(0, 3.5, 0.4)})
		s.sway = stride(1.7, 1)
		s.bothSides(func() { s.fan(tinted(0.6), xyz(0, 1.7, 0.2), xyz(0.6, 1.9, -0.2), xyz(0.45, 0, 0)) })
		return
	}
	s.loft(tinted(0.9), 6, round(1.1, 0), round(1.4, 0.55), shoulders, section{center: xyz(0, 3, 0.1)})
	s.loft(tinted(1), 4, section{center: xyz(0, 2.6, 0.6)}, section{xyz(0, 3.15, 0.55), 0.5, 0.55}, section{center: xyz(0, 3.6, 0.45)})
	s.bothSides(func() {
		s.sway = nil
		s.fan(eyes, xyz(0.06, 3.12, 0.96), xyz(0.3, 3.14, 0.96), xyz(0.22, 3.3, 0.86))
		s.fan(plain(rgb(0.85, 0.8, 0.7)), xyz(0.15, 3.35, 0.55), xyz(0.35, 3.15, 0.5), xyz(0.62, 3.85, 0.6))
		s.sway = stride(1.5, 1.1)
		s.loft(tinted(0.55), 3, section{xyz(0.42, 0, 0.05), 0.22, 0.3}, section{xyz(0.33, 1.5, 0), 0.32, 0.35})
		s.sway = stride(2.6, -0.35)
		s.loft(tinted(0.7), 3, section{center: xyz(1.05, 1, 0.6)}, section{xyz(0.95, 2.6, 0.15), 0.32, 0.32})
	})
}

func buildTower(s *shape, d detail) {
	sides, stone := 8, plain(rgb(0.55, 0.56, 0.62))
	if d == simpleDetail {
		sides = 4
	}
	s.blot(1.25, sides)
	s.loft(stone, sides, round(0, 1), round(0.5, 0.78), round(2.3, 0.62))
	s.loft(tinted(0.9), sides, round(2.3, 0.62), round(2.6, 0.92), round(2.9, 0.92), round(2.9, 0))
	if d == fullDetail {
		for i := range 4 {
			s.box(stone, geom.Heading(45+90*float32(i)).Scale(0.7).At(3.05), xyz(0.14, 0.16, 0.14))
		}
		s.box(plain(rgb(0.25, 0.25, 0.3)), xyz(0, 3.05, 0.65), xyz(0.1, 0.1, 0.55)) // the barrel shows its facing
	}
	crystal := tinted(1)
	crystal.color[3] = 170
	s.sway = func(geom.Vec3) geom.Vec3 { return xyz(0, 0.08, 0) }
	s.loft(crystal, 4, round(3.05, 0), round(3.55, 0.38), round(4.2, 0))
}

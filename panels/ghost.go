//go:build cgo

package panels

import (
	"swarmlab/panels/widget"
	"swarmlab/projects/characters"
	"swarmlab/sim/geom"
)

// sketchGhost draws the compared fight's hero, as its bones, and its waves as they were before the edits.
func (s *Shell) sketchGhost(k *sketch) {
	ghost, character := s.ed.Ghost(), s.ed.Character()
	if ghost == nil || !ghost.Hero.Present {
		return
	}
	k.color = widget.White
	for _, wave := range ghost.Waves {
		outerFirst, outerLast := k.arc(wave.At, geom.Vec2{X: wave.Radius, Z: wave.Radius}, wave.Direction, wave.Angle)
		if first, last := k.arc(wave.At, geom.Vec2{X: wave.Inner, Z: wave.Inner}, wave.Direction, wave.Angle); wave.Angle < 360 {
			k.path(first, outerFirst)
			k.path(last, outerLast)
		}
	}
	hero, world, f := &ghost.Hero, s.ed.World(), &s.viewport.figure
	k.circle(hero.Position, 0.6)
	if character == nil {
		return
	}
	stance := characters.Stance{Seconds: world.Seconds, Speed: hero.Motion.Len() / float32(world.StepLength), TopSpeed: s.ed.Rules().Scene.Hero.Speed, Dead: hero.Dead, Layers: hero.Layers}
	f.spare = character.Pose(f.spare, s.ed.Rules(), stance)
	place := func(p geom.Vec3) geom.Vec3 { return hero.Position.Add(p.Flat().Turn(hero.Facing).At(p.Y)) }
	joint := func(i int) geom.Vec3 {
		return place(geom.Vec3{X: f.spare[i][12], Y: f.spare[i][13], Z: f.spare[i][14]})
	}
	parents := character.Model.Skeleton.Parents
	for i, parent := range parents {
		if parent >= 0 && parents[parent] >= 0 { // the top joints stand at the feet
			k.path(joint(parent), joint(i))
		}
	}
	if hilt, tip, armed := character.Blade(f.spare); armed {
		k.path(place(hilt), place(tip))
	}
}

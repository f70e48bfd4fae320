//go:build cgo

package panels

import (
	"slices"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/render"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// sketch gathers debug shapes, in its current colour.
type sketch struct {
	lines []render.Line
	fills []render.Fill
	color widget.Color
}

// routeColor is for waypoints that are not selected. It reads on the arena's floor and on a level's.
var routeColor = widget.RGB(0x7fa8e0)

// lift keeps lines that lie on the floor from flickering with it.
var lift = geom.Vec3{Y: 0.06}

func (k *sketch) path(points ...geom.Vec3) {
	for i := 1; i < len(points); i++ {
		k.lines = append(k.lines, render.Line{From: points[i-1].Add(lift), To: points[i].Add(lift), Color: widget.ToView(k.color), OnTop: true})
	}
}

// arc draws part of an ellipse, centred on a direction, and returns its ends.
func (k *sketch) arc(center geom.Vec3, radius, direction geom.Vec2, angle float32) (first, last geom.Vec3) {
	steps := max(int(angle/6), 2)
	points := make([]geom.Vec3, steps+1)
	for i := range points {
		unit := direction.Turn(geom.Heading(angle * (float32(i)/float32(steps) - 0.5)))
		points[i] = center.Add(geom.Vec3{X: unit.X * radius.X, Z: unit.Z * radius.Z})
	}
	k.path(points...)
	return points[0], points[steps]
}

func (k *sketch) circle(center geom.Vec3, radius float32) {
	k.arc(center, geom.Vec2{X: radius, Z: radius}, geom.Vec2{Z: 1}, 360)
}

func (k *sketch) box(low, high geom.Vec3) {
	corners := []geom.Vec2{low.Flat(), {X: high.X, Z: low.Z}, high.Flat(), {X: low.X, Z: high.Z}}
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		k.path(next.At(low.Y), corner.At(low.Y), corner.At(high.Y), next.At(high.Y))
	}
}

func (k *sketch) reach(r view.Reach) {
	if r.Width > 0 {
		side := r.Direction.Side().Scale(r.Width / 2).At(0)
		end := r.At.Add(r.Direction.Scale(r.Radius).At(0))
		k.path(r.At.Add(side), end.Add(side), end.Sub(side), r.At.Sub(side), r.At.Add(side))
		return
	}
	if first, last := k.arc(r.At, geom.Vec2{X: r.Radius, Z: r.Radius}, r.Direction, r.Angle); r.Angle < 360 {
		k.path(first, r.At, last)
	}
}

// composeGizmos draws whatever is selected, hovered or switched on.
func (s *Shell) composeGizmos(scene *render.Scene) {
	k := &sketch{lines: scene.Lines[:0], fills: scene.Fills[:0]}
	world := s.ed.World()
	selected := s.ed.Selection().Path
	for i, slot := range world.HUD.Slots {
		if i == s.viewport.hoveredSlot || slices.Equal(selected, document.Path{document.Abilities.Key, slot.Name}) {
			k.color = widget.FromView(slot.Color)
			for _, reach := range slot.Reach {
				k.reach(reach)
			}
		}
	}
	if s.viewport.playing {
		k.color = widget.Ink
		k.circle(world.Hero.Aim, 0.5)
	} else {
		s.sketchScene(k)
		s.sketchLevel(k)
	}
	if report := world.Report; report != nil {
		k.color = widget.Caution
		k.circle(report.Position, report.Radius+0.25)
		for _, reach := range report.Reach {
			k.reach(reach)
		}
	}
	k.measuringLines(world.Lines, selected)
	s.sketchFlowField(k)
	s.sketchSenses(k)
	s.sketchDebug(k)
	s.sketchScrub(k)
	s.sketchGhost(k)
	scene.Lines, scene.Fills = k.lines, k.fills
}

func (s *Shell) sketchScene(k *sketch) {
	set, selected := s.ed.Rules(), s.ed.Selection().Path
	for _, tower := range set.Towers.Sorted[:min(len(set.Towers.Sorted), maxHandles)] {
		if tower.Kind == nil {
			continue
		}
		k.color = widget.FromView(tower.Kind.Look.Color)
		for _, ability := range tower.Kind.Abilities {
			k.circle(tower.Position, ability.Def.Range)
		}
	}
	for _, target := range set.Targets.Sorted {
		k.color = map[bool]widget.Color{false: routeColor, true: widget.Caution}[slices.Equal(selected, document.Path{"targets", target.Name})]
		k.path(target.Waypoints...)
		if target.Loop && len(target.Waypoints) > 2 {
			k.path(target.Waypoints[len(target.Waypoints)-1], target.Waypoints[0])
		}
	}
	for _, emitter := range s.ed.World().Emitters {
		if declared := set.Emitters.Named(emitter.Name); declared != nil && slices.Equal(selected, document.Path{"emitters", emitter.Name}) {
			k.color = widget.Cyan
			k.circle(emitter.Position, declared.Radius)
		}
	}
	for _, spawner := range set.Spawners.Sorted {
		k.color = routeColor
		if slices.Equal(selected, document.Path{"spawners", spawner.Name}) {
			k.color = widget.Violet
			k.spawnArea(spawner)
		}
		k.path(append([]geom.Vec3{spawner.Center}, spawner.Waypoints...)...)
	}
}

func (k *sketch) spawnArea(spawner *rules.Spawner) {
	half := spawner.Half
	if spawner.Shape == def.AreaBox {
		k.box(spawner.Center.Sub(half), spawner.Center.Add(half))
		return
	}
	k.arc(spawner.Center, half.Flat(), geom.Vec2{Z: 1}, 360)
	if spawner.Shape == def.AreaRing {
		k.arc(spawner.Center, half.Flat().Scale(rules.RingInner), geom.Vec2{Z: 1}, 360)
	}
}

//go:build cgo

package panels

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// frameScene places the camera for a scene that has just opened.
func (s *Shell) frameScene() {
	scene, c := s.ed.Rules().Scene, &s.viewport.camera
	*c = camera.Default()
	s.viewport.population = s.population()
	s.viewport.glide = glide{}
	switch {
	case s.hasLevel() && (scene.Nav.Enabled || !scene.Hero.Enabled):
		s.frameLevel()
	case scene.Hero.Enabled && len(scene.Targets) == 0:
		*c = camera.Overlooking(s.population())
		c.Focus = scene.Hero.Position
	default:
		var points []geom.Vec3
		for _, h := range s.handles(true) {
			points = append(points, h.at)
		}
		for _, tower := range s.ed.Rules().Towers.Sorted {
			reach := geom.Vec3{X: 1, Z: 1}.Scale(rangeOf(tower))
			points = append(points, tower.Position.Sub(reach), tower.Position.Add(reach))
		}
		s.frameWhole(points...)
	}
}

func (s *Shell) frameLevel() {
	if surface := s.ed.Surface(); surface != nil {
		_, low, high, _ := surface.LargestRegion()
		s.viewport.camera.Pitch = 58
		s.gizmos.radius = max(math.Ceil(float64(high.Sub(low).Len())*0.06)*10, 40)
		const walls = 4 // metres that they may stand above the highest floor
		bottom, top := surface.Bounds()
		if top.Sub(bottom).Flat().Len() < 2*high.Sub(low).Flat().Len() { // the rest is no vast plane or far stray, and may be cut off by mistake
			low, high = bottom.Flat().At(low.Y), top.Flat().At(high.Y)
		}
		s.frameWhole(low, high.Flat().At(min(high.Y+walls, top.Y)))
	} else if estimate := s.ed.Level().Estimate; estimate.Columns > 0 {
		s.frameWhole(estimate.Min, estimate.Max)
	}
}

// frame looks at the middle of some points, with all of them in view.
func (s *Shell) frame(points ...geom.Vec3) { s.fit((*camera.Camera).Frame, points) }

// FrameHero looks at the hero, with some metres to each side in view.
func (s *Shell) FrameHero(around float32) {
	at, reach := s.ed.World().Hero.Position, geom.Vec3{X: around, Z: around}
	s.frame(at.Sub(reach), at.Add(reach))
}

// frameWhole is frame for a whole scene, where the room matters more than the middle.
func (s *Shell) frameWhole(points ...geom.Vec3) { s.fit((*camera.Camera).Fill, points) }

// fit puts the box round some points into the part of the viewport that is clear of the HUD.
func (s *Shell) fit(place func(c *camera.Camera, low, high geom.Vec3, within camera.Area, aspect float32), points []geom.Vec3) {
	v := &s.viewport
	if len(points) == 0 || v.size().Y == 0 {
		return
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = geom.Vec3{X: min(low.X, p.X), Y: min(low.Y, p.Y), Z: min(low.Z, p.Z)}
		high = geom.Vec3{X: max(high.X, p.X), Y: max(high.Y, p.Y), Z: max(high.Z, p.Z)}
	}
	const least = 6 // metres to each side
	margin := geom.Vec3{X: max(least-(high.X-low.X)/2, 0), Z: max(least-(high.Z-low.Z)/2, 0)}
	free := camera.Area{Left: 0.02, Top: 0.03, Right: 0.98, Bottom: 0.97}
	if s.ed.Rules().Scene.Hero.Enabled {
		free.Bottom = 1 - min(hudHeight(s.fullSlotSide())/v.size().Y+0.01, 0.35)
	}
	place(&v.camera, low.Sub(margin), high.Add(margin), free, v.aspect())
}

// rangeOf returns how far a tower's abilities reach.
func rangeOf(tower *rules.Tower) (metres float32) {
	if tower.Kind != nil {
		for _, ability := range tower.Kind.Abilities {
			metres = max(metres, ability.Def.Range)
		}
	}
	return metres
}

// frameSelection looks at what is selected, or else at the whole scene.
func (s *Shell) frameSelection() {
	path := s.ed.Selection().Path
	switch report := s.ed.World().Report; {
	case report != nil:
		s.frame(report.Position)
	case len(path) == 2 && path[0] == "spawners":
		spawner := s.ed.Rules().Spawners.Named(path[1])
		s.frame(append([]geom.Vec3{spawner.Center.Sub(spawner.Half), spawner.Center.Add(spawner.Half)}, spawner.Waypoints...)...)
	case len(s.selectedObjects()) > 0:
		var corners []geom.Vec3
		for _, object := range s.selectedObjects() {
			corners = append(corners, object.Low, object.High)
		}
		s.frame(corners...)
	default:
		s.frameScene()
	}
}

// glide is a move of the camera's distance and pitch that is under way.
type glide struct {
	to, last camera.Camera // last is where it left the camera; any other change ends it
	on       bool
}

// pullBackFor starts the camera toward its view of a population in the open.
func (s *Shell) pullBackFor(agents int) {
	if v := &s.viewport; !s.hasLevel() {
		v.glide = glide{to: camera.Overlooking(agents), last: v.camera, on: true}
	}
}

// population is what the scene's spawners keep alive.
func (s *Shell) population() (agents int) {
	set := s.ed.Rules()
	for _, spawner := range set.Spawners.Sorted {
		agents += spawner.Population()
	}
	return min(agents, set.Settings.MaxAgents)
}

// followPopulation pulls the camera back as the swarm round the hero grows, and brings it in again.
func (s *Shell) followPopulation() {
	v, scene := &s.viewport, s.ed.Rules().Scene
	if agents := s.population(); agents != v.population {
		v.population = agents
		if scene.Hero.Enabled && len(scene.Targets) == 0 {
			s.pullBackFor(agents)
		}
	}
	g := &v.glide
	g.on = g.on && v.camera.Distance == g.last.Distance && v.camera.Pitch == g.last.Pitch
	if g.on {
		g.on = v.camera.Approach(g.to, imgui.CurrentIO().DeltaTime())
		g.last = v.camera
	}
}

//go:build cgo

package importing

import (
	"cmp"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/assets/crowd"
	"swarmlab/editor"
	"swarmlab/editor/camera"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/internal/importing/draft"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/internal/viewport"
	"swarmlab/panels/widget"
	"swarmlab/projects/characters"
	"swarmlab/projects/levels"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

const (
	turnRate = 20  // degrees a second, when the preview turns by itself
	firstYaw = 160 // degrees; it shows a character's face

	wheelSteps   = 10 // from the whole view to the nearest
	nearDistance = 6  // metres from the figure, at the nearest
)

var enemyClips = [crowd.Clips]struct{ label, key string }{
	crowd.Idle: {"Idle", "idle"}, crowd.Move: {"Move", "move"}, crowd.Attack: {"Attack", "attack"},
	crowd.Flinch: {"Flinch", "flinch"}, crowd.Die: {"Die", "die"},
}

// Preview shows a result turning, beside a figure of a known height.
type Preview struct {
	Picture viewport.Picture

	scene      render.Scene
	shown      *draft.Result // that the scene's level was made for
	low, high  geom.Vec3     // of all that is in view
	feet       geom.Vec3     // of the figure
	yaw, pitch float32
	nearness   float32 // from 0, with everything in view, to 1, close by the figure
	held       bool    // the user has turned it, so it no longer turns by itself
	clip       string  // to play in the next frame: one of the hero's, or the key of an enemy's role
}

func (p *Preview) reset() {
	*p = Preview{Picture: p.Picture, yaw: firstYaw, pitch: 14}
}

func (p *Preview) hover(clip string) { p.clip = clip }

func (p *Preview) layout(r *draft.Result, size imgui.Vec2) giu.Widget {
	return giu.Custom(func() {
		corner := imgui.CursorScreenPos()
		p.compose(r, size.X/size.Y)
		p.Picture.Paint(&p.scene, imgui.Rect{Min: corner, Max: corner.Add(size)}).Build()
		p.labelFigure(corner, size)
		widget.DrawRight(corner.Add(size).Sub(widget.V(widget.Px(8), imgui.FontSize()+widget.Px(6))), widget.Ink, "Drag to turn. The wheel zooms to the figure.")
		widget.Area("import/preview", corner, size, imgui.ButtonFlagsMouseButtonLeft)
		p.turn()
	})
}

// labelFigure gives the figure's height above its head, which also finds it beside a large level.
func (p *Preview) labelFigure(corner, size imgui.Vec2) {
	x, y, inFront := p.scene.Camera.Project(p.feet.Add(geom.Vec3{Y: figureHeight}), size.X/size.Y)
	if !inFront {
		return
	}
	head := corner.Add(widget.V(x*size.X, y*size.Y))
	imgui.WindowDrawList().AddLine(head.Sub(widget.Size(0, 3)), head.Sub(widget.Size(0, 12)), widget.Ink)
	widget.DrawCentered(head.Sub(widget.Size(0, 21)), widget.Ink, "1.8 m")
	widget.MarkArea("import/figure", imgui.Rect{Min: head, Max: head})
}

func (p *Preview) turn() {
	io := imgui.CurrentIO()
	if imgui.IsItemHovered() {
		p.nearness = geom.Clamp(p.nearness+io.MouseWheel()/wheelSteps, 0, 1)
	}
	if imgui.IsItemActive() {
		p.held = true
		p.yaw -= io.MouseDelta().X / 2
		p.pitch = geom.Clamp(p.pitch+io.MouseDelta().Y/2, 0, 85)
	} else if !p.held {
		p.yaw += turnRate * io.DeltaTime()
	}
}

func (p *Preview) compose(r *draft.Result, aspect float32) {
	if r != p.shown {
		p.arrange(r)
	}
	scene, seconds := &p.scene, ui.Now()
	scene.Picture = &view.Picture{Seconds: seconds}
	yaw, facing := p.yaw, geom.Vec2{Z: 1}
	if r.Level == nil { // A character turns in place of the view, so that the figure never passes in front of it.
		sin, cos := math.Sincos(float64(p.yaw-firstYaw) * math.Pi / 180)
		yaw, facing = firstYaw, geom.Vec2{X: float32(-sin), Z: float32(cos)}
		scene.Lines = arrow(facing, p.high.Z+0.5)
	}
	switch {
	case r.Character != nil:
		scene.Picture.Hero = view.Hero{Present: true, Facing: facing}
		pose := r.Character.Pose(nil, nil, characters.Stance{Seconds: seconds, Preview: p.clip})
		scene.Figure = &render.Figure{Model: r.Character.Model, Visible: r.Character.Visible(), Pose: pose}
	case r.Enemy != nil:
		scene.Models = []*crowd.Model{r.Enemy}
		scene.Picture.Kinds = []view.Kind{{Model: r.Value("model").Text, Color: rules.ParseColor(r.Value("color").Text), Radius: radiusOf(r)}}
		scene.Picture.Actors = []view.Actor{enemyPlaying(p.clip, r.Enemy, facing, seconds)}
	}
	p.clip = ""
	// The distance suits a ball round the box, so that it stays the same while the view turns.
	reach := p.high.Sub(p.low).Len() / 2
	distance := reach / float32(math.Sin(camera.FieldOfView*math.Pi/360)) / min(aspect, 1)
	// Each step of the wheel closes in by the same ratio. The focus keeps pace, so that the figure stays in view.
	share := float32(math.Pow(float64(min(nearDistance/distance, 1)), float64(p.nearness)))
	figure := p.feet.Add(geom.Vec3{Y: figureHeight / 2})
	focus := figure.Add(p.low.Add(p.high).Scale(0.5).Sub(figure).Scale(share * (1 - p.nearness)))
	scene.Camera = camera.Camera{Focus: focus, Yaw: yaw, Pitch: p.pitch, Distance: max(distance*share, camera.MinDistance)}
}

func radiusOf(r *draft.Result) float32 { return float32(r.Value("radius").Number) }

// enemyPlaying returns an actor in the clip of a role.
func enemyPlaying(role string, baked *crowd.Model, facing geom.Vec2, seconds float64) view.Actor {
	actor := view.Actor{Facing: [2]int8{int8(127 * facing.X), int8(127 * facing.Z)}}
	progress := func(clip int) uint8 { return uint8(1 + 254*math.Mod(seconds/float64(baked.Clips[clip].Seconds), 1)) }
	switch role {
	case "move":
		actor.Motion.Z = 0.1
	case "attack":
		actor.Attack = progress(crowd.Attack)
	case "flinch":
		actor.Flash = 255 - progress(crowd.Flinch)
	case "die":
		actor.Fallen = progress(crowd.Die)
	}
	return actor
}

// arrow lies on the floor, and points the way that a character should face.
func arrow(facing geom.Vec2, length float32) []render.Line {
	at := func(along, across float32) geom.Vec3 {
		return geom.Vec3{X: facing.X*along + facing.Z*across, Y: 0.02, Z: facing.Z*along - facing.X*across}
	}
	list := debugdraw.List{Color: widget.Accent}
	list.Path(at(0, 0), at(length, 0))
	list.Path(at(length-0.25, -0.15), at(length, 0), at(length-0.25, 0.15))
	return list.Lines
}

// arrange stands the figure beside a result.
func (p *Preview) arrange(r *draft.Result) {
	if r.Level != nil && (p.shown == nil || p.shown.Level == nil) {
		p.pitch = 35
	}
	p.shown = r
	p.scene = render.Scene{Level: &render.Level{OnArena: true}}
	if r.Level != nil {
		p.low, p.high = boundsOf(r.Level)
		bake := nav.Settings{Enabled: true, WalkableLayers: []string{"ground"}}
		p.scene.Level = cmp.Or(viewport.DrawnLevel(&editor.Level{Level: r.Level, Settings: bake}, false), p.scene.Level)
	} else {
		height, half := r.Height, r.Height/2.5
		if r.Enemy != nil {
			radius := cmp.Or(r.Enemy.Radius, radiusOf(r))
			height, half = 2*r.Enemy.Middle*radius, r.Enemy.Girth*radius
		}
		p.low, p.high = geom.Vec3{X: -half, Z: -half}, geom.Vec3{X: half, Y: height, Z: half}
	}
	feet := geom.Vec3{X: p.high.X + 0.5, Y: p.low.Y, Z: (p.low.Z + p.high.Z) / 2}
	p.scene.Level.Meshes = append(p.scene.Level.Meshes, figureAt(feet))
	p.feet, p.high.X = feet, feet.X+0.3
	p.high.Y = max(p.high.Y, feet.Y+figureHeight)
}

// boundsOf returns the box round a level's enabled objects.
func boundsOf(level *levels.Level) (low, high geom.Vec3) {
	first := true
	for i := range level.Objects {
		object := &level.Objects[i]
		if !object.Enabled {
			continue
		}
		if first {
			low, high, first = object.Low, object.High, false
		}
		low = geom.Vec3{X: min(low.X, object.Low.X), Y: min(low.Y, object.Low.Y), Z: min(low.Z, object.Low.Z)}
		high = geom.Vec3{X: max(high.X, object.High.X), Y: max(high.Y, object.High.Y), Z: max(high.Z, object.High.Z)}
	}
	return low, high
}

//go:build cgo

package hud

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// maxBossBars is how many bosses have a bar at the top. Any more have one over their heads, as other elites do.
const maxBossBars = 3

var healthColor, poiseColor = widget.FromView(view.Color{R: 0.9, G: 0.2, B: 0.2}), widget.FromView(view.Color{R: 1, G: 0.8, B: 0.3})

// drawEliteBars draws a bar for each living elite that can be hit.
func (h *HUD) drawEliteBars() {
	scene := h.Scene
	h.bosses = h.bosses[:0]
	for i := range scene.Picture.Elites {
		if elite := &scene.Picture.Elites[i]; elite.Boss && hasBar(elite) {
			h.bosses = append(h.bosses, elite)
		}
	}
	slices.SortFunc(h.bosses, func(a, b *view.Elite) int { return cmp.Compare(a.ID, b.ID) }) // the picture's order changes
	h.bosses = h.bosses[:min(len(h.bosses), maxBossBars)]
	for i := range scene.Picture.Elites {
		if elite := &scene.Picture.Elites[i]; hasBar(elite) && !slices.Contains(h.bosses, elite) {
			h.drawOverhead(scene, elite)
		}
	}
	corner, right := h.topLine()
	if h.Editor.World().Encounter.HasOutcome {
		corner.Y += widget.Px(progressHeight + spacing)
	}
	for _, boss := range h.bosses {
		corner.Y = drawBossBar(boss, corner, max(right-corner.X, 1)) + widget.Px(spacing)
	}
}

// topLine returns where the free room under the viewport's tools starts and ends.
func (h *HUD) topLine() (corner imgui.Vec2, right float32) {
	area := h.View.Area
	corner, right = area.Min.Add(widget.V(widget.Px(24), imgui.FrameHeight()+widget.Px(14))), area.Max.X-widget.Px(24)
	corner.X = max(corner.X, h.LegendRight()+widget.Px(12))
	if stats, shown := h.Stats(); shown && stats.Min.Y < corner.Y+widget.Px(40) {
		right = min(right, stats.Min.X-widget.Px(12))
	}
	if hint, shown := h.Hint(); shown {
		right = min(right, hint.Min.X-widget.Px(12))
	}
	return corner, right
}

func hasBar(elite *view.Elite) bool { return !elite.Dead && elite.MaxHealth > 0 }

// drawBossBar returns where it ends.
func drawBossBar(boss *view.Elite, corner imgui.Vec2, width float32) (bottom float32) {
	name, middle := widget.Fit(schema.Title(boss.Archetype), width), corner.Add(widget.V(width/2, imgui.FontSize()/2))
	widget.DrawCentered(middle.Add(widget.Size(1, 1)), widget.Black, name)
	widget.DrawCentered(middle, widget.White, name)
	corner.Y += imgui.FontSize() + widget.Px(3)
	size := widget.V(width, widget.Px(gaugeHeight))
	bottom = drawHealth(boss, corner, size)
	drawCaption(corner.Add(size.Div(2)), widget.White, fmt.Sprintf("%.0f / %.0f", boss.Health, boss.MaxHealth), width)
	widget.MarkArea("hud/boss/"+boss.Archetype, imgui.Rect{Min: corner, Max: corner.Add(size)})
	return bottom
}

func (h *HUD) drawOverhead(scene *render.Scene, elite *view.Elite) {
	actor := scene.Picture.ActorOf(elite)
	radius, top := scene.Picture.Kinds[actor.Kind].Radius, float32(4)
	if int(actor.Kind) < len(scene.Models) {
		model := scene.Models[actor.Kind]
		radius, top = cmp.Or(model.Radius, radius), max(2*model.Middle-model.Hover, model.Middle+model.Girth)
	}
	feet := actor.Position.Add(actor.Motion.Scale(scene.Blend).At(actor.Lift()))
	head := feet.Add(geom.Vec3{Y: top*radius + 0.3})
	x, y, inFront := scene.Camera.Project(head, h.View.Aspect())
	if !inFront || x < 0 || x > 1 || y < 0 || y > 1 || actor.Position.Y > h.View.Ceiling {
		return
	}
	right, _, _ := scene.Camera.Axes()
	beside, _, _ := scene.Camera.Project(head.Add(right.Scale(2*radius)), h.View.Aspect())
	width := geom.Clamp((beside-x)*h.View.Size().X, widget.Px(14), widget.Px(90))
	size := widget.V(width, geom.Clamp(width/12, widget.Px(2), widget.Px(6)))
	corner := h.View.Area.Min.Add(widget.V(x*h.View.Size().X-width/2, y*h.View.Size().Y-2*size.Y))
	drawHealth(elite, corner, size)
	widget.MarkArea("hud/elite/"+elite.Archetype, imgui.Rect{Min: corner, Max: corner.Add(size)})
}

// drawHealth draws an elite's health at a size, with any poise under it, and returns where they end.
func drawHealth(elite *view.Elite, corner, size imgui.Vec2) (bottom float32) {
	list, line := imgui.WindowDrawList(), widget.Px(1)
	poiseSize, end := widget.V(size.X, max(size.Y/3, line)), corner.Add(size)
	if elite.MaxPoise > 0 {
		end.Y += line + poiseSize.Y
	}
	list.AddRectFilled(corner.Sub(widget.V(line, line)), end.Add(widget.V(line, line)), widget.Fade(widget.Night, 0.9))
	fill := func(at, size imgui.Vec2, share float32, color widget.Color) {
		list.AddRectFilled(at, at.Add(widget.V(size.X*geom.Clamp(share, 0, 1), size.Y)), color)
	}
	fill(corner, size, 1, widget.Mix(widget.Night, healthColor, 0.2))
	fill(corner, size, elite.Health/elite.MaxHealth, healthColor)
	if elite.MaxPoise > 0 {
		fill(corner.Add(widget.V(0, size.Y+line)), poiseSize, elite.Poise/elite.MaxPoise, poiseColor)
	}
	return end.Y
}

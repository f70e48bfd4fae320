//go:build cgo

// Package viewport is the 3D view. It composes the scene, has it painted, and stacks the overlays and the tools on it.
//
// It knows no other panel. What they draw in it, and what they do with a click, reaches it as lists of functions.
package viewport

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/projection"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/internal/viewport/handles"
	"swarmlab/panels/internal/viewport/hero"
	"swarmlab/panels/widget"
)

// Title names the panel's window.
const Title = "Viewport"

// Overlays are the widgets that other parts of the editor lay over the picture.
type Overlays struct {
	Hint   giu.Widget // only in Edit mode, and while there is a picture
	Tools  giu.Layout // only in Edit mode, on the top line; each continues the line, or is empty
	Answer giu.Widget // only in Edit mode
	Stats  giu.Widget
}

// Panel is the viewport.
type Panel struct {
	Editor      *editor.Editor
	View        *projection.View
	Hero        *hero.Controller
	Framing     *Framing
	Composer    *Composer
	Picture     *Picture
	Pointer     *Pointer
	Badges      *Badges
	HUD         giu.Widget
	Handles     giu.Widget
	Manipulator *handles.Manipulator
	Overlays    Overlays
	HideHandles func() bool

	builtAt int32 // the last frame that it had room in
	pointed bool  // the pointer was over it then
}

// Visible reports whether the viewport has been built in this frame.
func (p *Panel) Visible() bool { return p.builtAt == imgui.FrameCount() }

// Pointed reports whether the pointer was over the viewport in the last frame.
func (p *Panel) Pointed() bool { return p.pointed && p.builtAt >= imgui.FrameCount()-1 }

// Help says how to use the viewport in the mode that is on.
func (p *Panel) Help() string {
	devices := p.Hero.Devices
	moving := "Drag to orbit, middle-drag to pan, right button and " + devices.Keyboard.MoveLabel() + " to fly. "
	if p.Framing.InTopView() {
		moving = "Drag a box to select, middle-drag or right-drag to pan, T leaves the top view. "
	}
	switch {
	case p.Hero.Playing() && devices.PadInUse():
		return "The left stick runs, the right stick aims, and the ability bar shows its buttons. Start leaves Play mode."
	case p.Hero.Playing():
		return devices.Keyboard.MoveLabel() + " runs, the pointer aims, and the ability bar shows its keys. Esc leaves Play mode."
	case p.Editor.World().Hero.Present && devices.Pad.Connected():
		return moving + "F5 or the gamepad's Start plays the hero; F1 lists the shortcuts."
	case p.Editor.World().Hero.Present:
		return moving + "F5 plays the hero; F1 lists the shortcuts."
	}
	return moving + "F1 lists the shortcuts."
}

// Build implements giu.Widget.
func (p *Panel) Build() {
	corner, size := imgui.CursorScreenPos(), imgui.ContentRegionAvail()
	if size.X < 8 || size.Y < 8 {
		return
	}
	p.View.Area = imgui.Rect{Min: corner, Max: corner.Add(size)}
	p.builtAt = imgui.FrameCount()
	p.pointed = imgui.IsWindowHovered()
	p.Framing.Update()
	scene := p.Composer.compose()
	if p.Editor.Stopping() { // with a huge crowd, painting would hold up the step that the world must finish
		p.Picture.Show(p.View.Area).Build()
	} else {
		p.Picture.Paint(scene, p.View.Area).Build()
	}

	// ImGui gives the pointer to the first widget under it, so the background comes last.
	// It draws in the same order, so what belongs to the scene goes on a layer of its own.
	const inScene, overlaid = 0, 1
	layers := imgui.WindowDrawList()
	layers.ChannelsSplit(2)
	layers.ChannelsSetCurrent(overlaid)
	p.overlays().Build()
	layers.ChannelsSetCurrent(inScene)
	p.buildScene()
	layers.ChannelsMerge()
}

func (p *Panel) overlays() giu.Layout {
	editing := !p.Hero.Playing()
	return giu.Layout{
		ui.If(editing && p.Picture.Failure == nil, p.Overlays.Hint),
		p.HUD,
		ui.If(editing, ui.Lazy(p.tools), p.Overlays.Answer),
		p.Badges,
		p.Overlays.Stats,
	}
}

func (p *Panel) tools() giu.Layout {
	return giu.Layout{
		ui.MoveTo(p.Badges.End()),
		ui.Button("tool/top", "Top").Lit(p.Framing.InTopView()).OnClick(p.Framing.ToggleTopView).
			Tip("Look straight down, as at a plan. There a drag selects with a box.", "T"),
		ui.Gap(10),
		p.Overlays.Tools,
		p.Manipulator.Buttons(),
		giu.Dummy(0, 0), // ends the line, which the last tool may have continued
	}
}

// buildScene gives the pointer to a handle, the gizmo, or else the background.
func (p *Panel) buildScene() {
	if !p.Hero.Playing() && !p.HideHandles() {
		p.Handles.Build()
		if p.Manipulator.Interact() {
			return
		}
	}
	const anyButton = imgui.ButtonFlagsMouseButtonLeft | imgui.ButtonFlagsMouseButtonRight | imgui.ButtonFlagsMouseButtonMiddle
	widget.Area("viewport", p.View.Area.Min, p.View.Size(), anyButton)
	if imgui.IsWindowHovered() { // over a handle too
		p.View.Camera.Zoom(imgui.CurrentIO().MouseWheel())
	}
	if p.Hero.Playing() {
		p.Hero.ReadInput()
	} else {
		p.Pointer.readInput()
	}
}

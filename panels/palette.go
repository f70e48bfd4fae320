//go:build cgo

package panels

import (
	"fmt"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

const (
	paletteChord = imgui.KeyChord(imgui.ModCtrl | imgui.KeyP)
	paletteHint  = "Find a command, a definition or a setting"
	paletteRows  = 12
)

// palette is the pop-up that finds anything by name.
type palette struct {
	opening     bool
	typing      bool // its field has the keyboard
	query       string
	all, found  []destination
	chosen, top int // in found: the row that Enter takes, and the first that is shown
}

func (s *Shell) openPalette() {
	all := s.destinations()
	s.palette = palette{opening: true, all: all, found: search(all, "")}
}

func (s *Shell) buildPaletteButton(corner, size imgui.Vec2) {
	if widget.Area("palette/open", corner, size, imgui.ButtonFlagsMouseButtonLeft) {
		s.openPalette()
	}
	ground := widget.Panel
	if imgui.IsItemHovered() {
		ground = widget.Raised
	}
	imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), ground, widget.Px(5), 0)
	widget.IconSearch.Draw(corner.Add(widget.V(widget.Px(13), size.Y/2)), widget.Px(5), widget.Dim)
	keys := widget.DrawKeys(corner.Add(widget.V(size.X-widget.Px(3), size.Y/2)), "Ctrl+P")
	widget.Draw(corner.Add(widget.V(widget.Px(25), (size.Y-imgui.FontSize())/2)), widget.Dim, widget.Fit(paletteHint, size.X-keys-widget.Px(32)))
}

func (s *Shell) buildPalette() {
	const id = "palette"
	p, screen := &s.palette, imgui.MainViewport().Size()
	if p.opening {
		imgui.OpenPopupStr(id)
	}
	p.opening = false
	if !imgui.IsPopupOpenStr(id) {
		*p = palette{}
		return
	}
	width := min(widget.Px(680), screen.X)
	imgui.SetNextWindowPos(widget.V((screen.X-width)/2, widget.Px(3)))
	imgui.SetNextWindowSizeConstraints(widget.V(width, 0), widget.V(width, screen.Y))
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Chosen)
	open := imgui.BeginPopupV(id, imgui.WindowFlagsNoMove|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse)
	imgui.PopStyleColor()
	if !open {
		return
	}
	entered := p.buildField()
	rows := min(max(int((screen.Y-widget.Px(80))/paletteRowHeight()), 1), paletteRows)
	p.steer(rows)
	clicked := p.buildRows(rows)
	var run func()
	if (entered || clicked) && len(p.found) > 0 && !p.found[p.chosen].disabled {
		run = p.found[p.chosen].run
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
	if run != nil {
		run()
	}
}

// buildField keeps the keyboard in the query, and reports Enter.
func (p *palette) buildField() bool {
	before := p.query
	if !p.typing {
		// Focus takes a few frames to arrive, and a quick typist does not wait for it.
		queue := imgui.CurrentIO().CData.InputQueueCharacters
		for _, letter := range unsafe.Slice(queue.Data, queue.Size) {
			p.query += string(rune(letter))
		}
		if !imgui.IsMouseDown(imgui.MouseButtonLeft) && !imgui.IsMouseReleased(imgui.MouseButtonLeft) { // or it would take a click from a row
			imgui.SetKeyboardFocusHere()
		}
	}
	at := imgui.CursorScreenPos()
	imgui.SetNextItemWidth(-1)
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, widget.Size(30, 7))
	imgui.InputTextWithHint("##query", paletteHint, &p.query, 0, nil)
	widget.IconSearch.Draw(at.Add(widget.V(widget.Px(15), imgui.FrameHeight()/2)), widget.Px(6), widget.Accent)
	imgui.PopStyleVar()
	widget.Mark("palette/query")
	widget.NoteLetters(p.query)
	if imgui.IsItemActive() && !p.typing {
		imgui.InternalInputTextState(imgui.ItemID()).InternalReloadUserBufAndMoveToEnd()
	}
	p.typing = imgui.IsItemActive()
	if p.query != before {
		p.found, p.chosen, p.top = search(p.all, p.query), 0, 0
	}
	return !imgui.IsWindowAppearing() && (imgui.IsKeyPressedBoolV(imgui.KeyEnter, false) || imgui.IsKeyPressedBoolV(imgui.KeyKeypadEnter, false))
}

// steer moves the choice by the keys and the list by the wheel.
func (p *palette) steer(rows int) {
	for key, step := range map[imgui.Key]int{imgui.KeyDownArrow: 1, imgui.KeyUpArrow: -1, imgui.KeyPageDown: rows, imgui.KeyPageUp: -rows} {
		if imgui.IsKeyPressedBool(key) {
			p.chosen = max(min(p.chosen+step, len(p.found)-1), 0)
			p.top = min(max(p.top, p.chosen-rows+1), p.chosen)
		}
	}
	p.top = max(min(p.top-int(3*imgui.CurrentIO().MouseWheel()), len(p.found)-rows), 0)
	p.chosen = min(max(p.chosen, p.top), p.top+rows-1)
}

func paletteRowHeight() float32 { return imgui.FontSize() + widget.Px(11) }

// buildRows shows a page of what was found, and reports a click on the chosen row.
func (p *palette) buildRows(rows int) (clicked bool) {
	corner := imgui.CursorScreenPos()
	size := widget.V(imgui.ContentRegionAvail().X, paletteRowHeight())
	for i := p.top; i < min(p.top+rows, len(p.found)); i++ {
		if widget.Area(fmt.Sprint("palette/row/", i), corner, size, imgui.ButtonFlagsMouseButtonLeft) {
			p.chosen, clicked = i, true
		}
		if i == p.chosen {
			imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Chosen, widget.Px(4), 0)
		} else if imgui.IsItemHovered() {
			imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), widget.Raised, widget.Px(4), 0)
		}
		p.found[i].draw(corner, size)
		corner.Y += size.Y
	}
	footer := fmt.Sprintf("%s of %s   ·   ↑ ↓ choose   ·   Enter opens   ·   Esc closes", widget.Count(p.chosen+1), widget.Count(len(p.found)))
	if len(p.found) == 0 {
		footer = "Nothing has that name. Try fewer letters."
	}
	imgui.SetCursorScreenPos(corner.Add(widget.Size(8, 5)))
	widget.Text(widget.Dim, footer)
	return clicked
}

func (f destination) draw(corner, size imgui.Vec2) {
	ink, top := widget.Ink, corner.Y+(size.Y-imgui.FontSize())/2
	if f.disabled {
		ink, f.icon.tint, f.value = widget.Dim, widget.Dim, "not available now"
	}
	if f.idle {
		ink, f.value = widget.Dim, "no effect · "+f.value
	}
	f.icon.Draw(corner.Add(widget.V(widget.Px(15), size.Y/2)), widget.Px(5.5), f.icon.tint)
	left, right := corner.X+widget.Px(30), corner.X+size.X-widget.Px(8)
	if f.keys != "" {
		right -= widget.DrawKeys(widget.V(right, corner.Y+size.Y/2), f.keys) + widget.Px(8)
	}
	value := widget.Fit(f.value, size.X/4)
	widget.DrawRight(widget.V(right, top), widget.Mix(ink, widget.Accent, 0.5), value)
	right -= widget.Width(value) + widget.Px(12)
	name := widget.Fit(f.name, right-left)
	widget.Draw(widget.V(left, top), ink, name)
	left += widget.Width(name) + widget.Px(10)
	if right-left > widget.Px(30) {
		widget.Draw(widget.V(left, top), widget.Fade(widget.Ink, 0.55), widget.Fit(f.place, right-left))
	}
}

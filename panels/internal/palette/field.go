//go:build cgo

package palette

import (
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// queryField is the palette's text field, which keeps the keyboard while the palette is open.
type queryField struct {
	text    string
	focused bool
}

func (f *queryField) widget(onChange func()) giu.Widget {
	return giu.Custom(func() {
		before := f.text
		f.build()
		if f.text != before {
			onChange()
		}
	})
}

func (f *queryField) build() {
	if !f.focused {
		f.takeKeyboard()
	}
	at := imgui.CursorScreenPos()
	imgui.SetNextItemWidth(-1)
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, widget.Size(30, 7))
	imgui.InputTextWithHint("##query", hint, &f.text, 0, nil)
	widget.IconSearch.Draw(at.Add(widget.V(widget.Px(15), imgui.FrameHeight()/2)), widget.Px(6), widget.Accent)
	imgui.PopStyleVar()
	widget.Mark("palette/query")
	widget.NoteLetters(f.text)
	if imgui.IsItemActive() && !f.focused {
		imgui.InternalInputTextState(imgui.ItemID()).InternalReloadUserBufAndMoveToEnd()
	}
	f.focused = imgui.IsItemActive()
}

func (f *queryField) takeKeyboard() {
	// Focus takes a few frames to arrive, and a quick typist does not wait for it.
	queue := imgui.CurrentIO().CData.InputQueueCharacters
	for _, letter := range unsafe.Slice(queue.Data, queue.Size) {
		f.text += string(rune(letter))
	}
	// During a click, taking the focus would take the click from a row.
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) && !imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		imgui.SetKeyboardFocusHere()
	}
}

func onEnter(run func()) giu.Widget {
	return giu.Custom(func() {
		pressed := imgui.IsKeyPressedBoolV(imgui.KeyEnter, false) || imgui.IsKeyPressedBoolV(imgui.KeyKeypadEnter, false)
		if pressed && !giu.IsWindowAppearing() {
			run()
		}
	})
}

// Button looks like the palette's field, and opens the palette.
func (p *Palette) Button(corner, size imgui.Vec2) giu.Widget {
	return giu.Custom(func() {
		if widget.Area("palette/open", corner, size, imgui.ButtonFlagsMouseButtonLeft) {
			p.Open()
		}
		background := widget.Panel
		if imgui.IsItemHovered() {
			background = widget.Raised
		}
		imgui.WindowDrawList().AddRectFilledV(corner, corner.Add(size), background, widget.Px(5), 0)
		widget.IconSearch.Draw(corner.Add(widget.V(widget.Px(13), size.Y/2)), widget.Px(5), widget.Dim)
		keysWidth := widget.DrawKeys(corner.Add(widget.V(size.X-widget.Px(3), size.Y/2)), "Ctrl+P")
		text := corner.Add(widget.V(widget.Px(25), (size.Y-imgui.FontSize())/2))
		widget.Draw(text, widget.Dim, widget.Fit(hint, size.X-keysWidth-widget.Px(32)))
	})
}

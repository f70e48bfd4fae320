//go:build cgo

// Package dialog is the editor's one modal window, with the parts that dialogs are made of.
package dialog

import (
	"strconv"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

const popupID = "###dialog"

// Modal shows one dialog at a time. Opening another replaces it. The zero value is closed.
type Modal struct {
	title    string
	width    float32 // unscaled
	contents ui.Lazy // nil while it is closed
	onClose  func()
	prompts  bool // the dialog has a Field
	refocus  bool // that Field takes the keyboard in the next frame
	serial   int  // counts the dialogs that have been opened
	built    int  // the serial of the last one that was built
}

// Open shows a dialog of an unscaled width. contents is called in each frame.
func (m *Modal) Open(title string, width float32, contents ui.Lazy) {
	m.Close()
	m.title = title
	m.width = width
	m.contents = contents
	m.prompts = false
	m.serial++
}

// Close dismisses the dialog.
func (m *Modal) Close() {
	onClose := m.onClose
	m.contents, m.onClose = nil, nil
	if onClose != nil {
		onClose()
	}
}

// Escape backs out of an open list or a value that is being typed, and otherwise dismisses the dialog.
// A dialog with a Field is typed in from the start, so typing does not keep it open.
func (m *Modal) Escape() {
	switch {
	case ui.PopupOverPopup():
		ui.ClosePopups()
	case m.prompts || !ui.Typing():
		m.Close()
	}
}

// OnClose sets what is called when the open dialog is dismissed or replaced.
func (m *Modal) OnClose(run func()) { m.onClose = run }

// IsOpen reports whether there is a dialog.
func (m *Modal) IsOpen() bool { return m.contents != nil }

// Layout must be built outside any window.
func (m *Modal) Layout() giu.Layout {
	if m.IsOpen() && !ui.IsPopupOpen(popupID) {
		giu.OpenPopup(popupID)
	}
	if !ui.IsPopupOpen(popupID) {
		return nil
	}
	screen, serial := ui.ScreenSize(), m.serial
	popup := func(inside giu.Widget) giu.Widget {
		const flags = giu.WindowFlagsAlwaysAutoResize | giu.WindowFlagsNoMove | giu.WindowFlagsNoSavedSettings
		return giu.PopupModal(m.title + popupID).Flags(flags).Layout(inside)
	}
	return giu.Layout{
		ui.PlaceNextWindow(screen.Div(2), widget.V(0.5, 0.5)),
		ui.LimitNextWindow(min(widget.Px(m.width), screen.X), screen.Y*0.94),
		ui.Framed(giu.Style().SetStyle(giu.StyleVarWindowPadding, widget.Px(14), widget.Px(12)), popup,
			ui.If(m.IsOpen(), ui.WithID(strconv.Itoa(serial), m.contents)),
			giu.Custom(func() { m.endFrame(serial) }),
		),
	}
}

func (m *Modal) endFrame(built int) {
	m.built = built
	if !m.IsOpen() {
		giu.CloseCurrentPopup()
	}
}

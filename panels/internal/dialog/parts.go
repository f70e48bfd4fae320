//go:build cgo

package dialog

import (
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Spacer goes between a dialog's text and its buttons.
func Spacer() giu.Widget { return giu.Dummy(0, widget.Px(6)) }

// Buttons ends a dialog with a button that accepts it and one that dismisses it.
// accept is called with the dialog already closed, and may open another.
func (m *Modal) Buttons(acceptLabel, dismissLabel string, accept func()) giu.Layout {
	return m.ButtonsKeepingOpen(acceptLabel, dismissLabel, m.closeThen(accept))
}

// ButtonsKeepingOpen is Buttons for an accept that decides for itself whether to close the dialog.
func (m *Modal) ButtonsKeepingOpen(acceptLabel, dismissLabel string, accept func()) giu.Layout {
	return giu.Layout{
		Spacer(),
		giu.Row(ui.Button("dialog/accept", acceptLabel).Lit(true).OnClick(accept), m.Dismiss(dismissLabel)),
	}
}

// CloseButton ends a dialog that asks nothing.
func (m *Modal) CloseButton() giu.Layout { return giu.Layout{Spacer(), m.Dismiss("Close")} }

// Dismiss is a button that only closes the dialog.
func (m *Modal) Dismiss(label string) giu.Widget {
	return ui.Button("dialog/cancel", label).OnClick(m.Close)
}

// Choice is a button that closes the dialog, and then acts.
func (m *Modal) Choice(name, label string, act func()) giu.Widget {
	return ui.Button(name, label).OnClick(m.closeThen(act))
}

// Discard follows Buttons, at the far end of their line.
func (m *Modal) Discard(discard func()) giu.Layout {
	return giu.Layout{ui.AtRight(ui.ButtonWidth("Discard")), m.Choice("dialog/discard", "Discard", discard)}
}

func (m *Modal) closeThen(act func()) func() {
	return func() {
		m.Close()
		act()
	}
}

// Field is a text field that has the keyboard when the dialog opens.
func (m *Modal) Field(text *string, hint string, onEnter func()) giu.Widget {
	m.prompts = true
	focus := m.built != m.serial || m.refocus
	m.refocus = false
	return ui.Prompt("dialog/field", text, hint, focus, onEnter)
}

// Refocus gives the keyboard back to the Field, which Enter takes from it.
func (m *Modal) Refocus() { m.refocus = true }

// Names lists as many names as a dialog has room for.
func Names(names []string) giu.Layout {
	const most = 10
	var layout giu.Layout
	for _, name := range names[:min(len(names), most)] {
		layout = append(layout, ui.Fitted(widget.Caution, "   "+name))
	}
	if more := len(names) - most; more > 0 {
		layout = append(layout, ui.Text(widget.Caution, "   and "+widget.Plural(more, "other")))
	}
	return layout
}

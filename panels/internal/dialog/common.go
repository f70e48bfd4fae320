//go:build cgo

package dialog

import (
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// ShowError opens a dialog that says what went wrong.
func (m *Modal) ShowError(text string) {
	m.Open("That did not work", 680, func() giu.Layout {
		return giu.Layout{ui.Wrapped(widget.Ink, text).Mark("dialog/error"), m.CloseButton()}
	})
}

// AskForName asks until use accepts a name. verb labels the button.
func (m *Modal) AskForName(title, verb, name string, use func(name string) error) {
	m.askForName(title, verb, name, "", use)
}

func (m *Modal) askForName(title, verb, name, refusal string, use func(name string) error) {
	try := func() {
		if err := use(name); err != nil {
			m.askForName(title, verb, name, err.Error(), use)
		}
	}
	m.Open(title, 380, func() giu.Layout {
		return giu.Layout{
			m.Field(&name, "Name", m.closeThen(try)),
			ui.If(refusal != "", ui.Wrapped(widget.Bad, refusal)),
			m.Buttons(verb, "Cancel", try),
		}
	})
}

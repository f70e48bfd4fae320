//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
)

// Typing reports whether a text field has the keyboard.
func Typing() bool { return imgui.CurrentIO().WantTextInput() }

// PopupOpen reports whether a dialog, a menu or any other popup is open.
func PopupOpen() bool { return imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup) }

// PopupOverPopup reports whether one popup is open on top of another, as a list is over a dialog.
func PopupOverPopup() bool { return imgui.CurrentContext().OpenPopupStack().Size > 1 }

// KeyboardCaptured reports whether a field, a dialog or a menu has the keyboard.
func KeyboardCaptured() bool { return Typing() || PopupOpen() }

// AnyActive reports whether any widget is being held or typed in.
func AnyActive() bool { return imgui.IsAnyItemActive() }

// Deactivate lets go of the widget that is being held or typed in.
func Deactivate() { imgui.InternalClearActiveID() }

// ClosePopups closes every popup but a dialog.
func ClosePopups() { imgui.InternalClosePopupsExceptModals() }

// KeyAxis is -1, 0 or 1, by which of two keys are down.
func KeyAxis(less, more imgui.Key) float32 {
	var sum float32
	if imgui.IsKeyDown(less) {
		sum--
	}
	if imgui.IsKeyDown(more) {
		sum++
	}
	return sum
}

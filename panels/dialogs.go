//go:build cgo

package panels

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// dialog is the one modal window. Opening another replaces it.
type dialog struct {
	title  string
	width  float32
	build  func()
	fresh  bool // it has not been built yet
	serial int
}

func (s *Shell) openDialog(title string, width float32, build func()) {
	s.dialog = dialog{title: title, width: width, build: build, fresh: true, serial: s.dialog.serial + 1}
}

func (s *Shell) closeDialog() { s.dialog.build = nil }

func (s *Shell) buildDialog() {
	const id = "###dialog"
	d := s.dialog
	if d.build != nil && !imgui.IsPopupOpenStr(id) {
		imgui.OpenPopupStr(id)
	}
	if !imgui.IsPopupOpenStr(id) {
		return
	}
	screen := imgui.MainViewport()
	imgui.SetNextWindowPosV(screen.Center(), imgui.CondAlways, widget.V(0.5, 0.5))
	width := min(widget.Px(d.width), screen.Size().X)
	imgui.SetNextWindowSizeConstraints(widget.V(width, 0), widget.V(width, screen.Size().Y*0.94))
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(14, 12))
	open := imgui.BeginPopupModalV(d.title+id, nil, imgui.WindowFlagsAlwaysAutoResize|imgui.WindowFlagsNoMove|imgui.WindowFlagsNoSavedSettings)
	imgui.PopStyleVar()
	if !open {
		return
	}
	if d.build != nil {
		imgui.PushIDInt(int32(d.serial))
		d.build()
		imgui.PopID()
	}
	if s.dialog.serial == d.serial {
		s.dialog.fresh = false
	}
	if s.dialog.build == nil {
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
}

// dialogButtons ends a dialog with a button that dismisses it and, if it has a label, one that accepts.
// accept is called with the dialog already closed, and may open another.
func (s *Shell) dialogButtons(dismiss, label string, accept func()) {
	imgui.Dummy(widget.Size(0, 6))
	if label != "" {
		if widget.Button("dialog/accept", label, true) {
			s.closeDialog()
			accept()
		}
		imgui.SameLine()
	}
	s.dialogChoice("dialog/cancel", dismiss, func() {})
}

// dialogChoice is a button that closes the dialog, and then acts.
func (s *Shell) dialogChoice(mark, label string, act func()) {
	if widget.Button(mark, label, false) {
		s.closeDialog()
		act()
	}
}

// dialogDiscard follows dialogButtons, and keeps its distance from them.
func (s *Shell) dialogDiscard(discard func()) {
	widget.AtRight(widget.Width("Discard") + widget.Px(14))
	s.dialogChoice("dialog/discard", "Discard", discard)
}

// listNames shows as many names as a dialog has room for.
func listNames(names []string) {
	const most = 10
	for _, name := range names[:min(len(names), most)] {
		widget.Text(widget.Caution, widget.Fit("   "+name, imgui.ContentRegionAvail().X))
	}
	if more := len(names) - most; more > 0 {
		widget.Text(widget.Caution, "   and "+widget.Plural(more, "other"))
	}
}

// dialogField is a text field that has the keyboard when the dialog opens. It reports Enter.
func (s *Shell) dialogField(text *string, hint string) bool {
	if s.dialog.fresh {
		imgui.SetKeyboardFocusHere()
	}
	imgui.SetNextItemWidth(-1)
	entered := imgui.InputTextWithHint("##field", hint, text, imgui.InputTextFlagsEnterReturnsTrue|imgui.InputTextFlagsAutoSelectAll, nil)
	widget.Mark("dialog/field")
	widget.NoteLetters(*text)
	return entered
}

func (s *Shell) showError(text string) {
	s.openDialog("That did not work", 680, func() {
		widget.Wrapped(widget.Ink, text)
		widget.Mark("dialog/error")
		s.dialogButtons("Close", "", nil)
	})
}

// askForName asks until use accepts a name.
func (s *Shell) askForName(title, verb, name string, use func(name string) error) {
	var failure string
	var ask func()
	try := func() {
		s.closeDialog()
		if err := use(name); err != nil {
			failure = err.Error()
			ask()
		}
	}
	ask = func() {
		s.openDialog(title, 380, func() {
			entered := s.dialogField(&name, "Name")
			if failure != "" {
				widget.Wrapped(widget.Bad, failure)
			}
			s.dialogButtons("Cancel", verb, try)
			if entered {
				try()
			}
		})
	}
	ask()
}

// askToCreate asks for a name, and adds an entry under a path.
func (s *Shell) askToCreate(parent document.Path) {
	noun, value := s.starter(parent)
	s.askForName("New "+noun, "Create", s.ed.Document().FreeName(parent.Child("new_"+strings.ReplaceAll(noun, " ", "_"))).Last(), func(name string) error {
		err := s.ed.Add(parent.Child(name), value)
		if err == nil {
			s.show(parent.Child(name))
		}
		return err
	})
}

// askToDelete deletes an entry, after naming whatever uses it.
func (s *Shell) askToDelete(entry document.Path) {
	users := s.ed.Document().Users(entry)
	if len(users) == 0 {
		_ = s.ed.Remove(entry)
		return
	}
	var names []string
	for _, user := range users {
		names = append(names, user.String())
	}
	s.openDialog("This is in use", 520, func() {
		widget.Wrapped(widget.Ink, entry.String()+" is named by:")
		listNames(names)
		widget.Wrapped(widget.Dim, "Deleting it clears these references, and ends whatever of it is running. One Undo brings the definitions back.")
		s.dialogButtons("Cancel", "Delete", func() { _ = s.ed.Remove(entry) })
	})
}

//go:build cgo

package panels

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/recovery"
	"swarmlab/panels/widget"
)

// fileQuestions is the state of the questions about files.
type fileQuestions struct {
	project int             // whose recoveries have been looked for
	offers  []recovery.Left // still to be made
	clash   int             // the serial of the last that was asked about
}

// askAboutFiles runs in every frame, before the dialog is built. A question waits for whatever the user is in the middle of.
func (s *Shell) askAboutFiles() {
	q := &s.files
	if project := s.ed.ProjectsOpened(); project != q.project {
		q.offers = s.ed.Recoveries()
		if q.project != 0 { // other projects' work is offered only at the start
			q.offers = slices.DeleteFunc(q.offers, func(left recovery.Left) bool { return !s.ed.IsOpen(left) })
		}
		q.project = project
	}
	switch clash := s.ed.Clash(); {
	case s.dialog.build != nil, s.ed.Dragging(), imgui.IsAnyItemActive(), keysAreTaken():
	case len(clash.Files) > 0 && clash.Serial != q.clash:
		s.askAboutClash(func() {})
	case len(q.offers) > 0:
		s.offerRecovery(q.offers[0])
		q.offers = q.offers[1:]
	}
}

func (s *Shell) fileCommands() []command {
	return []command{
		{menu: "Edit", name: "Settle Outside Changes…", starts: true, run: func() { s.askAboutClash(func() {}) },
			enabled: func() bool { return len(s.ed.Clash().Files) > 0 }},
		{menu: "Edit", name: "Recover Unsaved Work…", run: s.lookForRecoveries},
	}
}

func (s *Shell) lookForRecoveries() {
	s.files.offers = s.ed.Recoveries()
	if len(s.files.offers) == 0 {
		s.openDialog("Unsaved work", 420, func() {
			widget.Wrapped(widget.Ink, "There is no unsaved work to recover.")
			s.dialogButtons("Close", "", nil)
		})
	}
}

// askAboutClash calls then once the user has chosen. It closes by itself if the clash goes away.
func (s *Shell) askAboutClash(then func()) {
	s.setPlaying(false)
	s.openDialog("Changed by another program", 540, func() {
		clash := s.ed.Clash()
		s.files.clash = clash.Serial
		switch {
		case len(clash.Files) > 0:
			widget.Wrapped(widget.Ink, "These changes on disk clash with your unsaved edits:")
			listNames(clash.Files)
			widget.Wrapped(widget.Dim, "Keep Mine writes over them when you save. Take Theirs loads them, and one Undo brings yours back.")
			imgui.Dummy(widget.Size(0, 6))
			s.dialogChoice("dialog/mine", "Keep Mine", func() { s.ed.KeepMine(); then() })
			imgui.SameLine()
			s.dialogChoice("dialog/theirs", "Take Theirs", func() { s.ed.TakeTheirs(); then() })
			widget.AtRight(widget.Width("Later") + widget.Px(14))
			s.dialogChoice("dialog/cancel", "Later", func() {})
		case len(clash.Broken) > 0:
			widget.Wrapped(widget.Ink, "These files were changed or deleted on disk, in a way that cannot be loaded:")
			listNames(clash.Broken)
			widget.Wrapped(widget.Dim, "Saving would replace them with the version that is running. Problems says what is wrong with them.")
			s.dialogButtons("Cancel", "Overwrite", func() { s.ed.OverwriteBroken(); then() })
		default:
			s.closeDialog()
		}
	})
}

func (s *Shell) offerRecovery(left recovery.Left) {
	s.setPlaying(false)
	s.openDialog("Unsaved work", 560, func() {
		widget.Wrapped(widget.Ink, "Swarmlab ended with unsaved work on "+left.Project+", last changed on "+left.Written.Local().Format("2 January at 15:04")+":")
		widget.Mark("dialog/recovery")
		listNames(left.Files)
		if len(left.Overtaken) > 0 {
			widget.Wrapped(widget.Ink, "These have been changed on disk since, and the restored version would take their place:")
			listNames(left.Overtaken)
		}
		widget.Wrapped(widget.Dim, "Restore brings it back as one undo step, and saves nothing. Later keeps it under Edit > Recover Unsaved Work.")
		s.dialogButtons("Later", "Restore", func() { s.restore(left) })
		s.dialogDiscard(func() { _ = s.ed.DiscardRecovery(left) })
	})
}

func (s *Shell) restore(left recovery.Left) {
	s.files.offers = nil // the rest wait, or they would take the place of this one
	if s.ed.IsOpen(left) {
		_ = s.ed.Restore(left)
	} else {
		s.afterSaving(func() { _ = s.ed.Restore(left) })
	}
}

//go:build cgo

package files

import (
	"slices"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/editor/recovery"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Prompts opens the questions that the user did not ask for: about conflicts, and about work that a crash left unsaved.
type Prompts struct {
	Editor  *editor.Editor
	Dialog  *dialog.Modal
	Project *Project

	searched int             // the editor's count of projects when unsaved work was last looked for
	offers   []recovery.Left // still to be made
}

// Update runs in every frame, before the dialog is built. A question waits for whatever the user is in the middle of.
func (p *Prompts) Update() {
	if opened := p.Editor.ProjectsOpened(); opened != p.searched {
		p.offers = p.Editor.Recoveries()
		if p.searched != 0 { // other projects' work is offered only at the start
			p.offers = slices.DeleteFunc(p.offers, func(left recovery.Left) bool { return !p.Editor.IsOpen(left) })
		}
		p.searched = opened
	}
	if p.Dialog.IsOpen() || p.Editor.Dragging() || ui.AnyActive() || ui.KeyboardCaptured() {
		return
	}
	if p.Project.HasNewConflict() {
		p.Project.AskAboutConflict()
	} else if len(p.offers) > 0 {
		p.offer(p.offers[0])
		p.offers = p.offers[1:]
	}
}

// LookForUnsavedWork offers all that there is to recover, or says that there is none.
func (p *Prompts) LookForUnsavedWork() {
	p.offers = p.Editor.Recoveries()
	if len(p.offers) > 0 {
		return
	}
	p.Dialog.Open("Unsaved work", 420, func() giu.Layout {
		return giu.Layout{ui.Wrapped(widget.Ink, "There is no unsaved work to recover."), p.Dialog.CloseButton()}
	})
}

func (p *Prompts) offer(left recovery.Left) {
	p.Project.StopPlaying()
	when := left.Written.Local().Format("2 January at 15:04")
	p.Dialog.Open("Unsaved work", 560, func() giu.Layout {
		return giu.Layout{
			ui.Wrapped(widget.Ink, "Swarmlab ended with unsaved work on "+left.Project+", last changed on "+when+":").
				Mark("dialog/recovery"),
			dialog.Names(left.Files),
			ui.If(len(left.Overtaken) > 0,
				ui.Wrapped(widget.Ink, "These have been changed on disk since, and the restored version would take their place:"),
				dialog.Names(left.Overtaken),
			),
			ui.Wrapped(widget.Dim, "Restore brings it back as one undo step, and saves nothing. "+
				"Later keeps it under Edit > Recover Unsaved Work."),
			p.Dialog.Buttons("Restore", "Later", func() { p.restore(left) }),
			p.Dialog.Discard(func() { _ = p.Editor.DiscardRecovery(left) }),
		}
	})
}

func (p *Prompts) restore(left recovery.Left) {
	p.offers = nil // the rest wait, or they would take the place of this one
	if p.Editor.IsOpen(left) {
		_ = p.Editor.Restore(left)
	} else {
		p.Project.AfterSaving(func() { _ = p.Editor.Restore(left) })
	}
}

//go:build cgo

package files

import (
	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// HasConflict reports whether another program has changed files that have unsaved edits.
func (p *Project) HasConflict() bool { return len(p.Editor.Clash().Files) > 0 }

// HasNewConflict is HasConflict, unless the user has already been asked about it.
func (p *Project) HasNewConflict() bool {
	return p.HasConflict() && p.Editor.Clash().Serial != p.conflictAsked
}

// AskAboutConflict asks whose changes to keep.
func (p *Project) AskAboutConflict() { p.askAboutConflict(func() {}) }

// askAboutConflict calls then once the user has chosen. The dialog closes by itself if the conflict goes away.
func (p *Project) askAboutConflict(then func()) {
	choose := func(resolve func()) func() {
		return func() {
			resolve()
			then()
		}
	}
	p.StopPlaying()
	p.Dialog.Open("Changed by another program", 540, func() giu.Layout {
		conflict := p.Editor.Clash()
		p.conflictAsked = conflict.Serial
		switch {
		case len(conflict.Files) > 0:
			return giu.Layout{
				ui.Wrapped(widget.Ink, "These changes on disk clash with your unsaved edits:"),
				dialog.Names(conflict.Files),
				ui.Wrapped(widget.Dim, "Keep Mine writes over them when you save. Take Theirs loads them, and one Undo brings yours back."),
				dialog.Spacer(),
				giu.Row(
					p.Dialog.Choice("dialog/mine", "Keep Mine", choose(p.Editor.KeepMine)),
					p.Dialog.Choice("dialog/theirs", "Take Theirs", choose(p.Editor.TakeTheirs)),
				),
				ui.AtRight(ui.ButtonWidth("Later")),
				p.Dialog.Dismiss("Later"),
			}
		case len(conflict.Broken) > 0:
			return giu.Layout{
				ui.Wrapped(widget.Ink, "These files were changed or deleted on disk, in a way that cannot be loaded:"),
				dialog.Names(conflict.Broken),
				ui.Wrapped(widget.Dim, "Saving would replace them with the version that is running. Problems says what is wrong with them."),
				p.Dialog.Buttons("Overwrite", "Cancel", choose(p.Editor.OverwriteBroken)),
			}
		}
		p.Dialog.Close()
		return nil
	})
}

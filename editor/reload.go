package editor

import (
	"fmt"
	"strings"

	"swarmlab/projects/document"
)

// FollowFiles makes changes to the project's TOML files reload, in this project and those opened later.
func (e *Editor) FollowFiles() { e.external.Enable(e.Dir()) }

// mergeDisk makes one undo step of the changes on disk that are valid and clash with nothing.
func (e *Editor) mergeDisk(disk *document.Disk) {
	merge := e.doc.Merge(e.saved, disk)
	err := e.replaceDocument("Reload "+describeFiles(merge.Taken), merge.Document)
	if e.notices.Fail(err) == nil {
		e.saved = merge.Saved
		if len(merge.Taken) > 0 {
			e.Tell("Reloaded " + describeFiles(merge.Taken))
		}
	}
	e.external.Merged(disk, merge)
}

func describeFiles(files []string) string {
	if len(files) > 3 {
		return fmt.Sprintf("%s and %d other files", files[0], len(files)-1)
	}
	return strings.Join(files, ", ")
}

// Clash is the outside changes that stand in the way of saving.
type Clash struct {
	Files  []string // that cannot be had together with the unsaved edits: KeepMine or TakeTheirs
	Broken []string // that cannot be loaded, and that saving would replace: OverwriteBroken, or mend them
	Serial int      // changes with Files
}

// Clash returns what is waiting for the user to choose.
func (e *Editor) Clash() Clash {
	merge, serial := e.external.Unresolved()
	if merge == nil {
		return Clash{}
	}
	return Clash{Files: merge.Clashes, Broken: merge.Broken, Serial: serial}
}

// resolveClash gives choose the clash as it is now, if there still is one.
func (e *Editor) resolveClash(choose func(*document.Merge)) {
	e.EndGesture()
	disk := e.external.Disk()
	if disk == nil || e.content.Opening() {
		return
	}
	e.mergeDisk(disk)
	if merge, _ := e.external.Unresolved(); merge != nil {
		choose(merge)
		e.mergeDisk(disk)
	}
}

// KeepMine settles a Clash's Files for the unsaved edits, which the next save writes over them.
func (e *Editor) KeepMine() {
	e.resolveClash(func(merge *document.Merge) { e.saved = merge.KeepMine() })
}

// OverwriteBroken lets the next save write over a Clash's Broken files.
func (e *Editor) OverwriteBroken() {
	e.resolveClash(func(merge *document.Merge) { e.saved = merge.OverwriteBroken() })
}

// TakeTheirs settles a Clash's Files for the disk, as one undo step.
func (e *Editor) TakeTheirs() {
	e.resolveClash(func(merge *document.Merge) {
		doc, saved, also := merge.TakeTheirs()
		files := describeFiles(merge.Clashes)
		if e.notices.FailGravely(e.replaceDocument("Reload "+files, doc)) != nil {
			return
		}
		e.saved = saved
		text := "Reloaded " + files
		if len(also) > 0 {
			text += ", which also took back your edits to " + describeFiles(also)
		}
		e.Tell(text + ". Undo brings yours back.")
	})
}

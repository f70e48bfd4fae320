package editor

import (
	"errors"
	"fmt"
	"io"

	"swarmlab/editor/recovery"
)

// KeepRecovery keeps unsaved work in a folder under root from now on. Call it before the first Poll.
// If the editor ends with such work, report is told where it is.
func (e *Editor) KeepRecovery(root string, report io.Writer) {
	e.recovery.Start(root, report)
	e.recovery.Update(e.doc, e.saved)
}

// Rescue writes the recovery file at once, and says where it is, as Close does.
// Any goroutine may call it, when the process is about to die.
func (e *Editor) Rescue() { e.recovery.Rescue() }

// Guarded wraps a reader that another package's goroutine will call, so that a panic in it keeps unsaved work too.
func (e *Editor) Guarded(source io.Reader) io.Reader { return e.recovery.Guard(source) }

// GiveUpUnsaved says that the user has chosen to close without saving, so that Close keeps nothing.
func (e *Editor) GiveUpUnsaved() { e.recovery.GiveUp() }

// flushRecovery brings the recovery file up to date. The next Poll tells the user of a failure.
func (e *Editor) flushRecovery() error {
	e.recovery.Update(e.doc, e.saved)
	return e.recovery.Flush()
}

// Recoveries lists the unsaved work that editors which have ended left behind: the open project's first, and then by age.
func (e *Editor) Recoveries() []recovery.Left {
	found, err := e.recovery.Find(e.saved)
	_ = e.notices.Fail(err)
	return found
}

// IsOpen reports whether work was done on the project that is open.
func (e *Editor) IsOpen(left recovery.Left) bool { return left.BelongsTo(e.saved) }

// Restore brings back work as one undo step. If it is another project's, that is opened first, as by Open.
// Whatever fails, the work stays where it was.
func (e *Editor) Restore(left recovery.Left) error {
	if e.content.Opening() { // it would take the place of what was restored
		return e.failToRestore(left, errors.New("another project is opening"))
	}
	if e.IsOpen(left) {
		return e.restore(left)
	}
	doc, err := left.Load()
	if err != nil {
		return e.failToRestore(left, err)
	}
	return e.open(left.Project, doc, func() { _ = e.restore(left) })
}

func (e *Editor) restore(left recovery.Left) error {
	work, err := left.Read()
	if err != nil {
		return e.notices.FailGravely(fmt.Errorf("the unsaved work was not restored: %w", err))
	}
	e.EndGesture()
	doc, whole, err := e.doc.Restore(work)
	if err == nil {
		err = e.replaceDocument("Restore unsaved work", doc)
	}
	if err != nil {
		return e.failToRestore(left, err)
	}
	e.Tell("Restored the unsaved work. It is not saved yet.")
	if whole {
		e.Tell("The unsaved work no longer fits the other files, so they are back as they were too. " +
			"Nothing is saved yet, and Undo takes it back.")
	}
	if e.flushRecovery() != nil { // the old copy is the only one on disk
		return nil
	}
	return e.DiscardRecovery(left)
}

func (e *Editor) failToRestore(left recovery.Left, err error) error {
	return e.notices.FailGravely(fmt.Errorf("the unsaved work was not restored, and is still in %s:\n%w", left.Path, err))
}

// DiscardRecovery deletes work that was left behind.
func (e *Editor) DiscardRecovery(left recovery.Left) error {
	return e.notices.FailGravely(left.Remove())
}

package editor

import (
	"errors"
	"fmt"
	"slices"

	"swarmlab/editor/recovery"
)

// Recoveries lists the unsaved work that editors which have ended left behind: the open project's first, and then by age.
func (e *Editor) Recoveries() []recovery.Left {
	s := e.keeper.safe.Load()
	if s == nil {
		return nil
	}
	found, err := recovery.Find(s.root)
	_ = e.fail(err)
	own := slices.DeleteFunc(slices.Clone(found), func(left recovery.Left) bool { return !e.IsOpen(left) })
	return append(own, slices.DeleteFunc(found, e.IsOpen)...)
}

// IsOpen reports whether work was done on the project that is open.
func (e *Editor) IsOpen(left recovery.Left) bool { return left.BelongsTo(e.saved) }

// ProjectsOpened counts the projects that have been open, the first included.
func (e *Editor) ProjectsOpened() int { return e.projects }

// Restore brings back work as one undo step. If it is another project's, that is opened first, as by Open.
// Whatever fails, the work stays where it was.
func (e *Editor) Restore(left recovery.Left) error {
	if e.opening { // it would take the place of what was restored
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
		return e.failGravely(fmt.Errorf("the unsaved work was not restored: %w", err))
	}
	e.EndGesture()
	doc, whole, err := e.doc.Restore(work)
	if err == nil {
		err = e.stepTo(doc, "Restore unsaved work")
	}
	if err != nil {
		return e.failToRestore(left, err)
	}
	e.Tell("Restored the unsaved work. It is not saved yet.")
	if whole {
		e.Tell("The unsaved work no longer fits the other files, so they are back as they were too. Nothing is saved yet, and Undo takes it back.")
	}
	if e.writeRecoveryNow() != nil { // the old copy is the only one on disk
		return nil
	}
	return e.DiscardRecovery(left)
}

func (e *Editor) failToRestore(left recovery.Left, err error) error {
	return e.failGravely(fmt.Errorf("the unsaved work was not restored, and is still in %s:\n%w", left.Path, err))
}

// DiscardRecovery deletes work that was left behind.
func (e *Editor) DiscardRecovery(left recovery.Left) error { return e.failGravely(left.Remove()) }

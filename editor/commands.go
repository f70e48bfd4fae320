package editor

import (
	"errors"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
)

// Edit makes a new version of a document.
type Edit func(*document.Document) (*document.Document, error)

// Setting returns the edit that changes one value.
func Setting(path document.Path, value schema.Value) Edit {
	return func(d *document.Document) (*document.Document, error) { return d.Set(path, value) }
}

// SettingAll returns the edit that changes any number of the open scene's entries, with one rewrite of its file.
func SettingAll(changes []document.Change) Edit {
	return func(d *document.Document) (*document.Document, error) { return d.SetAll(changes) }
}

// Then returns an edit that makes one edit after another.
func (first Edit) Then(second Edit) Edit {
	return func(d *document.Document) (*document.Document, error) {
		d, err := first(d)
		if err != nil {
			return nil, err
		}
		return second(d)
	}
}

// Set changes one value.
func (e *Editor) Set(path document.Path, value schema.Value) error {
	return e.Do("Set "+path.String(), Setting(path, value))
}

// Do runs a command as one undo step. One that fails, or would leave the project
// broken, changes nothing; its error is also the latest Notice.
func (e *Editor) Do(label string, edit Edit) error {
	e.EndGesture()
	err := e.Drag(label, edit)
	e.EndGesture()
	return err
}

// Drag is Do for a gesture: every Drag up to EndGesture is one undo step.
func (e *Editor) Drag(label string, edit Edit) error {
	if e.content.Opening() {
		return e.notices.Fail(errors.New("another project is opening; cancel that to edit this one"))
	}
	before := e.doc
	next, err := edit(before)
	if e.history.gesture == nil {
		e.history.gestures++
	}
	if err == nil {
		err = e.setEdited(next, rules.Edit{Gesture: e.history.gestures, Label: label})
	}
	if err == nil && e.history.gesture == nil {
		e.history.gesture = &undoStep{before, label}
	}
	return e.notices.Fail(err)
}

// Dragging reports whether a gesture is in progress.
func (e *Editor) Dragging() bool { return e.history.gesture != nil }

// EndGesture closes the undo step of a drag. One that ended where it began leaves none.
func (e *Editor) EndGesture() {
	switch gesture := e.history.gesture; {
	case gesture == nil:
	case e.doc.SameValues(gesture.doc):
		e.CancelGesture()
	default:
		e.history.push(*gesture)
		e.history.gesture = nil
	}
}

// CancelGesture takes back the drag in progress.
func (e *Editor) CancelGesture() {
	if gesture := e.history.gesture; gesture != nil {
		e.history.gesture = nil
		e.returnTo(gesture.doc)
	}
}

// replaceDocument is Do for a version that may differ only in its comments, which Do would take for no change.
func (e *Editor) replaceDocument(label string, next *document.Document) error {
	e.EndGesture()
	before := e.doc
	if next == before {
		return nil
	}
	if err := e.setDocument(next); err != nil {
		return err
	}
	e.history.push(undoStep{before, label})
	return nil
}

// setDocument makes a version the current one, if it compiles, and has everything follow it. It makes no undo step.
func (e *Editor) setDocument(next *document.Document) error { return e.setEdited(next, rules.Edit{}) }

// setEdited is setDocument for a step of a gesture.
func (e *Editor) setEdited(next *document.Document, edit rules.Edit) error {
	if next == e.doc {
		return nil
	}
	set, problems := next.Recompile(e.doc, e.rules, e.content.Clips())
	if set == nil {
		return problems.Err()
	}
	set.Edit = edit
	if next.SameBesideTakes(e.doc) { // the world has no use for takes
		set = e.rules
	}
	// If the old scene's name is gone, the scene was only renamed.
	switchesScene := next.Scene() != e.doc.Scene() && next.Value("scenes", e.doc.Scene()).Type != schema.Unset
	e.doc = next
	e.rules = set
	e.warnings = problems
	e.recovery.Update(e.doc, e.saved)
	if switchesScene {
		e.leaveScene()
	}
	e.world.Apply(e.project())
	e.content.Edited(e.source())
	e.dropLostSelection()
	return nil
}

// recompile gives the rules the root motion of the latest clips.
func (e *Editor) recompile() {
	set, warnings := e.doc.Recompile(e.doc, e.rules, e.content.Clips())
	e.warnings = warnings
	if set != nil {
		e.rules = set
		e.world.Apply(e.project())
	}
}

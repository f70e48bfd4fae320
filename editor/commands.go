package editor

import (
	"errors"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// maxUndo is how many steps are kept.
const maxUndo = 1000

// Edit makes a new version of a document.
type Edit func(*document.Document) (*document.Document, error)

type undoStack struct {
	undo, redo []step
	gesture    *step // the version from before the drag in progress
}

// step is a version of the document, and the name of the command that left or reaches it.
type step struct {
	doc   *document.Document
	label string
}

func (h *undoStack) push(s step) {
	h.undo, h.redo = append(h.undo[max(len(h.undo)+1-maxUndo, 0):], s), nil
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
	if e.opening {
		return e.fail(errors.New("another project is opening; cancel that to edit this one"))
	}
	before := e.doc
	next, err := edit(before)
	if err == nil {
		err = e.become(next)
	}
	if err == nil && e.history.gesture == nil {
		e.history.gesture = &step{before, label}
	}
	return e.fail(err)
}

// Dragging reports whether a gesture is in progress.
func (e *Editor) Dragging() bool { return e.history.gesture != nil }

// EndGesture closes the undo step of a drag. One that ended where it began leaves none.
func (e *Editor) EndGesture() {
	h := &e.history
	switch {
	case h.gesture == nil:
	case e.doc.SameValues(h.gesture.doc):
		e.CancelGesture()
	default:
		h.push(*h.gesture)
		h.gesture = nil
	}
}

// CancelGesture takes back the drag in progress.
func (e *Editor) CancelGesture() {
	if gesture := e.history.gesture; gesture != nil {
		e.history.gesture = nil
		e.returnTo(gesture.doc)
	}
}

// become makes a version the current one, if it compiles, and passes it to the world.
func (e *Editor) become(next *document.Document) error {
	if next == e.doc {
		return nil
	}
	set, problems := next.CompileWith(e.Clips())
	if set == nil {
		return problems.Err()
	}
	if next.SameBesideTakes(e.doc) { // the world has no use for takes
		set = e.rules
	}
	otherScene := next.Scene() != e.doc.Scene() && next.Value("scenes", e.doc.Scene()).Type != schema.Unset
	e.doc, e.rules, e.warnings = next, set, problems
	e.noteUnsaved()
	if otherScene {
		e.stage.leave()
		e.leaveScene()
		e.Select(nil)
	}
	e.applyToWorld()
	e.followLevel()
	e.followCharacter()
	e.dropLostSelection()
	return nil
}

// returnTo goes back to a version that has compiled before.
func (e *Editor) returnTo(doc *document.Document) {
	if doc.Dir() != e.Dir() { // the project has been saved elsewhere since
		doc = doc.In(e.Dir())
	}
	_ = e.fail(e.become(doc))
}

// Set changes one value.
func (e *Editor) Set(path document.Path, value schema.Value) error {
	return e.Do("Set "+path.String(), Setting(path, value))
}

// Setting returns the edit that changes one value.
func Setting(path document.Path, value schema.Value) Edit {
	return func(d *document.Document) (*document.Document, error) { return d.Set(path, value) }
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

// UndoLabel names the step that Undo would take back. It is empty if there is none.
func (e *Editor) UndoLabel() string { return lastLabel(e.history.undo) }

// RedoLabel names the step that Redo would make again. It is empty if there is none.
func (e *Editor) RedoLabel() string { return lastLabel(e.history.redo) }

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}

// Undo takes back the latest step.
func (e *Editor) Undo() { e.travel(&e.history.undo, &e.history.redo, "Undid: ") }

// Redo makes the latest undone step again.
func (e *Editor) Redo() { e.travel(&e.history.redo, &e.history.undo, "Redid: ") }

func (e *Editor) travel(from, to *[]step, verb string) {
	e.EndGesture()
	if len(*from) == 0 || e.opening {
		return
	}
	target := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, step{e.doc, target.label})
	e.Tell(verb + target.label)
	e.returnTo(target.doc)
}

package editor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/staged"
)

// Open replaces the project, unsaved work and all, with one from a folder or an
// example. If it cannot be opened, the running project is left as it was.
func (e *Editor) Open(location string) error {
	doc, err := document.Load(location)
	if err != nil {
		return e.failGravely(err)
	}
	return e.open(location, doc, func() {})
}

// open calls then once the project has become the editor's.
func (e *Editor) open(location string, doc *document.Document, then func()) error {
	set, problems := doc.Compile()
	if set == nil {
		return e.failGravely(fmt.Errorf("%s cannot be opened:\n%w", location, problems.Err()))
	}
	e.EndGesture()
	order := order{doc: doc, rules: set, recipe: recipeOf(doc, set)}
	e.startWork("Opening "+location, func(ctx context.Context, w *work) func() {
		result := e.readLevel(order)
		if result.level != nil {
			e.findMap(ctx, w, order, &result)
		}
		hero := dress(new(characters.Loader), doc, &set.Scene.Hero)
		return func() {
			if result.level == nil {
				_ = e.failGravely(fmt.Errorf("%s cannot be opened:\n%w", location, result.err))
				e.prepare(false) // this job took the place of any bake that was running
				return
			}
			e.adopt(doc, doc, set, problems)
			e.Tell("Opened " + e.Title())
			e.stage.leave()
			e.stage.asked = order.recipe
			e.wear(hero)
			e.land(result)
			then()
		}
	})
	e.opening = true
	return nil
}

// OpenScene switches to another of the project's scenes.
func (e *Editor) OpenScene(name string) error {
	e.EndGesture()
	doc, err := e.doc.InScene(name)
	if err == nil {
		err = e.become(doc)
	}
	return e.fail(err)
}

// Dir returns the project's folder. It is empty for an example, which needs SaveAs.
func (e *Editor) Dir() string { return e.saved.Dir() }

// ErrClash is why Save does nothing while it would undo another program's change. Clash has the question to ask.
var ErrClash = errors.New("nothing was saved, because another program has changed the same files")

// Save writes the files that have changed.
func (e *Editor) Save() error {
	e.EndGesture()
	if e.Dir() == "" {
		return e.fail(errors.New("an example has no folder; choose one with Save As"))
	}
	disk := e.saved.ReadDisk()
	if m := e.doc.Merge(e.saved, disk); len(m.Clashes)+len(m.Broken) > 0 {
		e.takeIn(disk)
		return e.fail(ErrClash)
	}
	return e.saveIn(e.Dir(), func() error { return e.doc.Save(e.Dir(), e.saved) })
}

// SaveAs writes the whole project into a new folder, which becomes its own.
func (e *Editor) SaveAs(dir string) error {
	e.EndGesture()
	dir, err := filepath.Abs(dir)
	if err != nil {
		return e.failGravely(err)
	}
	return e.saveIn(dir, func() error { return e.doc.SaveNew(dir) })
}

func (e *Editor) saveIn(dir string, save func() error) error {
	// A crash just after the save must not find older work in the recovery file, and offer it over the newer.
	_ = e.writeRecoveryNow() // a failure has been told, and must not stop a save
	err := save()
	if err != nil && !errors.Is(err, staged.ErrUnfinished) {
		return e.failGravely(fmt.Errorf("nothing was saved, and your edits are still here: %w", err))
	}
	e.doc = e.doc.In(dir)
	e.saved = e.doc
	e.watchAnew()
	_ = e.writeRecoveryNow()
	e.Tell("Saved in " + dir)
	if err != nil {
		_ = e.failGravely(fmt.Errorf("your edits are safe in %s, and Swarmlab reads them from there, but %w", dir, err))
	}
	return nil
}

// Create writes a copy of an example into a new folder, and opens it.
func (e *Editor) Create(dir, example string) error {
	doc, err := document.LoadExample(example)
	if err == nil {
		err = doc.SaveNew(dir)
	}
	if err != nil {
		return e.failGravely(err)
	}
	return e.Open(dir)
}

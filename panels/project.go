//go:build cgo

package panels

import (
	"errors"
	"path/filepath"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/examples"
	"swarmlab/projects/levels"
)

// afterSaving goes on once unsaved work has been saved or given up.
func (s *Shell) afterSaving(proceed func()) {
	s.afterRecording(func() { s.askToSave(proceed) })
}

func (s *Shell) askToSave(proceed func()) {
	if !s.ed.Dirty() {
		proceed()
		return
	}
	s.openDialog("Unsaved changes", 420, func() {
		widget.Wrapped(widget.Ink, "Save the changes to "+s.ed.Title()+" first?")
		s.dialogButtons("Cancel", "Save", func() { s.save(proceed) })
		s.dialogDiscard(proceed)
	})
}

func (s *Shell) save(then func()) {
	if s.ed.Dir() == "" {
		s.askToSaveAs(then)
	} else if err := s.ed.Save(); err == nil {
		then()
	} else if errors.Is(err, editor.ErrClash) {
		s.askAboutClash(func() { s.save(then) })
	}
}

func (s *Shell) open(location string) { s.afterSaving(func() { _ = s.ed.Open(location) }) }

func (s *Shell) openScene(name string) {
	if name != s.ed.Document().Scene() {
		s.afterRecording(func() { _ = s.ed.OpenScene(name) })
	}
}

func (s *Shell) importLevel(path string) {
	s.ed.ImportLevel(path)
	s.viewport.framingImport = s.hasLevel()
	s.SetWorkspace("navigation")
}

func (s *Shell) askToOpen() {
	s.browse(browser{title: "Open a project", verb: "Open", hint: "A project's folder", projects: true, use: s.open})
}

func (s *Shell) askToImport() {
	s.browse(browser{title: "Import a level", verb: "Import", hint: "An OBJ, glTF, GLB or Moving AI map file", extensions: levels.Extensions, use: s.importLevel})
}

func (s *Shell) askToSaveAs(then func()) {
	s.browse(browser{title: "Save the project in a new folder", verb: "Save", hint: "The new folder's name", name: s.ed.Title() + "_copy", use: func(dir string) {
		if s.ed.SaveAs(dir) == nil {
			then()
		}
	}})
}

// askWhereToSave asks for a file's place, and whether to replace one that is there.
func (s *Shell) askWhereToSave(title, name string, save func(path string)) {
	s.browse(browser{title: title, verb: "Save", hint: "The file's name", name: name, extensions: []string{filepath.Ext(name)}, use: func(path string) {
		if !editor.Exists(path) {
			save(path)
			return
		}
		s.openDialog("Replace a file", 460, func() {
			widget.Wrapped(widget.Ink, path+" is there already.")
			s.dialogButtons("Cancel", "Replace", func() { save(path) })
		})
	}})
}

func (s *Shell) askForNewProject() {
	s.afterSaving(func() {
		s.browse(browser{title: "New project, starting from the arena", verb: "Create", hint: "The new folder's name", name: "my_swarm", use: func(dir string) {
			_ = s.ed.Create(dir, examples.Default)
		}})
	})
}

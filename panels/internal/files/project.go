//go:build cgo

// Package files holds the dialogs that open, save, import and export, and the questions about unsaved work.
// The editor does the reading and writing.
package files

import (
	"errors"
	"path/filepath"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/browser"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/examples"
)

// Project opens and saves the project, asking first about anything that would be lost.
type Project struct {
	Editor      *editor.Editor
	Dialog      *dialog.Modal
	StopPlaying func() // leaves Play mode, so that a question has the keyboard

	conflictAsked int // the serial of the last conflict that was asked about
	exportsModels bool
}

func (p *Project) browse(request browser.Request) {
	browser.Open(p.Dialog, p.Editor.StartFolder(), request)
}

// AfterSaving goes on once a recording and unsaved work have been kept or given up.
func (p *Project) AfterSaving(proceed func()) {
	p.afterRecording(func() { p.askToSave(proceed) })
}

func (p *Project) afterRecording(proceed func()) {
	if !p.Editor.Recording() {
		proceed()
		return
	}
	p.StopPlaying()
	p.Editor.SetPaused(true) // so that the take does not grow while the question is read
	keep := func() { p.Editor.StopRecording(func(string) { proceed() }) }
	p.Dialog.Open("A take is being recorded", 420, func() giu.Layout {
		return giu.Layout{
			ui.Wrapped(widget.Ink, "Add what has been recorded to "+p.Editor.Title()+" first?"),
			p.Dialog.Buttons("Keep The Take", "Cancel", keep),
			p.Dialog.Discard(proceed),
		}
	})
}

func (p *Project) askToSave(proceed func()) {
	if whole, files := p.Editor.LastCopy(); whole || len(files) > 0 {
		p.askToPutBack(whole, files, proceed)
		return
	}
	if !p.Editor.Dirty() {
		proceed()
		return
	}
	p.Dialog.Open("Unsaved changes", 420, func() giu.Layout {
		return giu.Layout{
			ui.Wrapped(widget.Ink, "Save the changes to "+p.Editor.Title()+" first?"),
			p.Dialog.Buttons("Save", "Cancel", func() { p.saveThen(proceed) }),
			p.Dialog.Discard(proceed),
		}
	})
}

// askToPutBack asks about what has been deleted from the project's folder.
func (p *Project) askToPutBack(whole bool, files []string, proceed func()) {
	p.Dialog.Open("This may be the last copy", 480, func() giu.Layout {
		what := giu.Layout{ui.Wrapped(widget.Ink, "The project needs these files, which are no longer in its folder:"), dialog.Names(files)}
		if whole {
			what = giu.Layout{p.whereItWas()}
		}
		return giu.Layout{
			what,
			ui.Wrapped(widget.Dim, "Save puts back the editor's copy, with any unsaved changes."),
			p.Dialog.Buttons("Save", "Cancel", func() { p.save(whole, proceed) }),
			p.Dialog.Discard(proceed),
		}
	})
}

func (p *Project) whereItWas() giu.Widget {
	return ui.Wrapped(widget.Ink, "The project is no longer in "+p.Editor.Dir()+". It has been deleted or moved.")
}

// Save saves the project, and asks for a folder if it has none.
func (p *Project) Save() { p.saveThen(func() {}) }

func (p *Project) saveThen(then func()) {
	switch {
	case p.Editor.Dir() == "":
		p.saveAsThen(then)
	case p.Editor.Document().FolderIsGone():
		p.StopPlaying()
		p.Dialog.Open("The project's folder has gone", 480, func() giu.Layout {
			return giu.Layout{
				p.whereItWas(),
				ui.Wrapped(widget.Dim, "Save puts the editor's copy back there. If you have moved the project, cancel and open it in its new place."),
				p.Dialog.Buttons("Save", "Cancel", func() { p.save(true, then) }),
			}
		})
	default:
		p.save(false, then)
	}
}

// save asks about any clash first. With putBack the user has agreed to write a project whose folder has gone.
func (p *Project) save(putBack bool, then func()) {
	err := p.Editor.Save()
	if putBack && errors.Is(err, editor.ErrClash) && p.Editor.Document().FolderIsGone() {
		p.Editor.OverwriteBroken()
		err = p.Editor.Save()
	}
	switch {
	case err == nil:
		then()
	case errors.Is(err, editor.ErrClash):
		p.askAboutConflict(func() { p.save(putBack, then) })
	}
}

// AskToSaveAs saves the project in a new folder.
func (p *Project) AskToSaveAs() { p.saveAsThen(func() {}) }

func (p *Project) saveAsThen(then func()) {
	p.browse(browser.Request{
		Title: "Save the project in a new folder", Verb: "Save", Hint: "The new folder's name", Name: p.Editor.Title() + "_copy",
		Use: func(dir string) {
			if p.Editor.SaveAs(dir) == nil {
				then()
			}
		},
	})
}

// Open opens a project's folder, or an example by its name.
func (p *Project) Open(location string) { p.AfterSaving(func() { _ = p.Editor.Open(location) }) }

// OpenChoices is a menu of projects to open.
func (p *Project) OpenChoices(locations []string) []command.Command {
	var choices []command.Command
	for _, location := range locations {
		choices = append(choices, command.Command{Name: location, Mark: "open/" + location, Run: func() { p.Open(location) }})
	}
	return choices
}

// OpenScene opens another scene of the project.
func (p *Project) OpenScene(name string) {
	if name != p.Editor.Document().Scene() {
		p.afterRecording(func() { _ = p.Editor.OpenScene(name) })
	}
}

// AskToOpen asks for a project to open.
func (p *Project) AskToOpen() {
	p.browse(browser.Request{Title: "Open a project", Verb: "Open", Hint: "A project's folder", Projects: true, Use: p.Open})
}

// AskForNew asks where to make a new project.
func (p *Project) AskForNew() { p.askForCopy(examples.Default) }

// NewChoices is a menu of the examples that a new project can start from.
func (p *Project) NewChoices() (choices []command.Command) {
	for _, name := range examples.Names() {
		choices = append(choices, command.Command{Name: name, Run: func() { p.askForCopy(name) }})
	}
	return choices
}

func (p *Project) askForCopy(example string) {
	p.AfterSaving(func() {
		p.browse(browser.Request{
			Title: "New project, starting from the " + example + " example", Verb: "Create", Hint: "The new folder's name", Name: "my_swarm",
			Use: func(dir string) { _ = p.Editor.Create(dir, example) },
		})
	})
}

// AskToExport asks where to export the project.
func (p *Project) AskToExport() {
	p.browse(browser.Request{
		Title: "Export for another engine", Verb: "Export", Hint: "A new folder, or an earlier export",
		Name: p.Editor.Title() + "_export",
		Options: func() giu.Layout {
			tick := ui.Checkbox("export/models", "Copy the models, levels and sounds too", p.exportsModels)
			return giu.Layout{tick.OnChange(func(on bool) { p.exportsModels = on })}
		},
		Use: func(dir string) {
			if p.exportsModels {
				p.Editor.ExportWithModels(dir)
			} else {
				p.Editor.Export(dir)
			}
		},
	})
}

// AskWhereToSave asks for a file's place, and whether to replace one that is there.
func (p *Project) AskWhereToSave(title, name string, save func(path string)) {
	p.browse(browser.Request{
		Title: title, Verb: "Save", Hint: "The file's name", Name: name, Extensions: []string{filepath.Ext(name)},
		Use: func(path string) { p.confirmReplace(path, save) },
	})
}

func (p *Project) confirmReplace(path string, save func(path string)) {
	if !editor.Exists(path) {
		save(path)
		return
	}
	p.Dialog.Open("Replace a file", 460, func() giu.Layout {
		return giu.Layout{
			ui.Wrapped(widget.Ink, path+" is there already."),
			p.Dialog.Buttons("Replace", "Cancel", func() { save(path) }),
		}
	})
}

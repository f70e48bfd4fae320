//go:build cgo

package files

import (
	"swarmlab/editor"
	"swarmlab/panels/form"
	"swarmlab/panels/internal/browser"
	"swarmlab/panels/internal/dialog"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/sounds"
)

var heroModelPath = editor.HeroPath.Child("model")

// Importer brings levels, models and sounds into the project.
type Importer struct {
	Editor        *editor.Editor
	Dialog        *dialog.Modal
	Show          func(document.Path) // brings a setting into view
	LevelImported func()
}

func (im *Importer) browse(title, hint string, extensions []string, use func(path string)) {
	request := browser.Request{Title: title, Verb: "Import", Hint: hint, Extensions: extensions, Use: use}
	browser.Open(im.Dialog, im.Editor.StartFolder(), request)
}

// AskForLevel asks for a level's file.
func (im *Importer) AskForLevel() {
	im.browse("Import a level", "An OBJ, glTF, GLB or Moving AI map file", levels.Extensions, im.importLevel)
}

// AskForHero asks for the hero's model.
func (im *Importer) AskForHero() { im.askForModel(heroModelPath) }

// AskForSound asks for a WAV file, copies it into the project and names it at a key.
func (im *Importer) AskForSound(key document.Path) {
	im.browse("Import a sound", "A WAV file", sounds.Extensions, func(path string) { im.Editor.ImportSound(path, key) })
}

func (im *Importer) askForModel(key document.Path) {
	im.browse("Import a model", "A glTF or GLB file", characters.Extensions, func(path string) { im.importModel(path, key) })
}

// Chooser returns what asks for a file for a setting, or nil if the setting is only typed.
func (im *Importer) Chooser(key document.Path) func() {
	field, _ := im.Editor.Document().Get(key)
	switch {
	case form.IsSound(field):
		return func() { im.AskForSound(key) }
	case key.HasPrefix(editor.HeroPath), field != nil && len(field.BuiltIn) > 0:
		return func() { im.askForModel(key) }
	}
	return nil
}

// ImportDropped takes a file as the hero if it is animated, and otherwise as a level.
func (im *Importer) ImportDropped(path string) {
	if characters.IsCharacter(path) {
		im.importModel(path, heroModelPath)
	} else {
		im.importLevel(path)
	}
}

func (im *Importer) importLevel(path string) {
	im.Editor.ImportLevel(path)
	im.LevelImported()
}

func (im *Importer) importModel(path string, key document.Path) {
	im.Editor.ImportModel(path, key)
	if key.HasPrefix(editor.HeroPath) {
		im.Show(heroModelPath)
	}
}

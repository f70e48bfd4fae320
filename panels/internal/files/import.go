//go:build cgo

package files

import (
	"path/filepath"
	"slices"

	"swarmlab/editor"
	"swarmlab/panels/form"
	"swarmlab/panels/internal/browser"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/importing"
	"swarmlab/panels/internal/importing/draft"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/projects/sounds"
)

// Importer asks for the files of levels, models and sounds.
type Importer struct {
	Editor *editor.Editor
	Prefs  *editor.Preferences
	Dialog *dialog.Modal
	Window *importing.Window
}

// browse starts in the folder of the last import.
func (im *Importer) browse(request browser.Request) {
	use, folder := request.Use, im.Prefs.ImportFolder
	request.Verb, request.MustExist = "Open", true
	request.Use = func(path string) {
		im.remember(path)
		use(path)
	}
	if !editor.IsFolder(folder) {
		folder = im.Editor.StartFolder()
	}
	browser.Open(im.Dialog, folder, request)
}

func (im *Importer) remember(path string) {
	if editor.Exists(path) {
		im.Prefs.ImportFolder = filepath.Dir(path)
	}
}

// AskForLevel asks for a level's file.
func (im *Importer) AskForLevel() {
	im.browse(browser.Request{
		Title: "Import a level", Hint: "An OBJ, glTF, GLB, FBX or Moving AI map file, or its whole path", Extensions: levels.Extensions,
		Use: func(path string) { im.Window.Open(draft.Source{Path: path}, draft.Level, "") },
	})
}

// AskForCharacter asks for a hero, an enemy or a file of clips.
func (im *Importer) AskForCharacter() {
	im.askForModel(func(source draft.Source) { im.Window.Open(source, draft.Character, "") })
}

// AskForSound asks for a WAV file, copies it into the project and names it at a key.
func (im *Importer) AskForSound(key document.Path) {
	im.browse(browser.Request{
		Title: "Import a sound", Hint: "A WAV file, or its whole path", Extensions: sounds.Extensions,
		Use: func(path string) { im.Editor.ImportSound(path, key) },
	})
}

func (im *Importer) askForModel(use func(draft.Source)) {
	im.browse(browser.Request{
		Title: "Import a model", Hint: "A glTF, GLB or FBX file, or its whole path", Extensions: characters.Extensions,
		Use:          func(path string) { use(draft.Source{Path: path}) },
		InProject:    characters.ModelsIn(im.Editor.Document()),
		UseInProject: func(name string) { use(draft.Source{Path: name, InProject: true}) },
	})
}

// Chooser returns what asks for a file for a setting, or nil if the setting is only typed.
func (im *Importer) Chooser(key document.Path) func() {
	field, _ := im.Editor.Document().Get(key)
	switch {
	case form.IsSound(field):
		return func() { im.AskForSound(key) }
	case key.HasPrefix(editor.HeroPath), field != nil && len(field.BuiltIn) > 0:
		return func() { im.askForModel(func(source draft.Source) { im.importModel(source, key) }) }
	}
	return nil
}

// importModel opens the import window for a key that it covers. Any other, such as a weapon's, takes the file as it is.
func (im *Importer) importModel(source draft.Source, key document.Path) {
	switch {
	case slices.Equal(key, editor.HeroPath.Child("model")):
		im.Window.Open(source, draft.Hero, "")
	case slices.Equal(key, editor.HeroPath.Child("character", "clip_files")):
		im.Window.Open(source, draft.Clips, "")
	case key[0] == document.Archetypes.Key:
		im.Window.Open(source, draft.Enemy, key[1])
	case source.InProject:
		im.Dialog.Close()
		_ = im.Editor.Do("Set "+key.String(), editor.Setting(key, schema.Text(source.Path))) // a failure is told
	default:
		im.Editor.ImportModel(source.Path, key)
	}
}

// ImportDropped opens the import window, which guesses what the file is.
func (im *Importer) ImportDropped(path string) {
	im.remember(path)
	im.Window.Open(draft.Source{Path: path}, draft.Unknown, "")
}

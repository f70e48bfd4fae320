package editor

import (
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/sounds"
)

// soundShelf is the project's WAV files, which follow the document and the disk in the background.
type soundShelf struct {
	loader    sounds.Loader      // only the one load that is running touches it
	loading   int                // counts imports too
	loaded    *document.Document // the version that bank and problems are of
	checkedAt time.Time

	bank     sounds.Bank
	problems document.Problems
}

// Sounds returns the sounds that can be played, and whether they have caught up with the document.
func (e *Editor) Sounds() (bank sounds.Bank, current bool) {
	return e.sounds.bank, e.sounds.loaded == e.doc
}

// followSounds loads the sounds again after an edit, and now and then in case a file has changed.
func (e *Editor) followSounds() {
	shelf, doc, project := &e.sounds, e.doc, e.projects
	if shelf.loading > 0 || shelf.loaded == doc && (len(shelf.bank) == 0 || time.Since(shelf.checkedAt) < fileCheckEvery) {
		return
	}
	shelf.loading++
	e.inBackground(func() func() {
		bank, problems := shelf.loader.Load(doc)
		return func() {
			shelf.loading--
			if project == e.projects {
				shelf.bank = bank
				shelf.problems = problems
				shelf.loaded = doc
				shelf.checkedAt = time.Now()
			}
		}
	})
}

// ImportSound copies a WAV file into the project, and names it at a key.
func (e *Editor) ImportSound(path string, key document.Path) {
	e.sounds.loading++
	project := e.projects
	e.inBackground(func() func() {
		file, err := sounds.ReadFile(path)
		return func() {
			e.sounds.loading--
			if project == e.projects && e.failGravely(err) == nil {
				_ = e.Do("Import a sound", func(d *document.Document) (*document.Document, error) { return file.AddTo(d, key) })
			}
		}
	})
}

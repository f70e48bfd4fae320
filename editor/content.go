package editor

import (
	"context"
	"time"

	"swarmlab/assets/crowd"
	"swarmlab/assets/model"
	"swarmlab/editor/internal/content"
	"swarmlab/editor/internal/jobs"
	"swarmlab/montage"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/projects/sounds"
	"swarmlab/sim/nav"
)

// Level is the open scene's geometry. It never changes. Its fields are:
//
//	*levels.Level
//	Estimate nav.Estimate // zero if a bake would be refused for anything but its size
//	Settings nav.Settings
type Level content.Level

// Level returns the open scene's geometry, or nil before it has been read.
func (e *Editor) Level() *Level { return (*Level)(e.content.Level.Geometry()) }

// Surface returns the map that agents walk on, or nil.
func (e *Editor) Surface() *nav.Map {
	if !e.rules.Scene.Nav.Enabled {
		return nil
	}
	return e.content.Level.Surface()
}

// BakeTime returns how long Surface took to bake. It is 0 for one that was loaded from a snapshot.
func (e *Editor) BakeTime() time.Duration { return e.content.Level.BakeTime() }

// Stale reports whether the level or the settings have changed since Surface was baked.
func (e *Editor) Stale() bool { return e.Surface() != nil && e.content.Level.Stale() }

// BakeNow bakes the level and keeps the result in the project. It turns navigation on.
func (e *Editor) BakeNow() {
	if e.Set(document.Path{"nav", "enabled"}, schema.Bool(true)) == nil {
		e.content.BakeNow(e.source())
	}
}

// Character returns the hero's character. It is nil only if none could ever be read.
func (e *Editor) Character() *characters.Character { return e.content.Hero.Character() }

// Clips returns the character's clips.
func (e *Editor) Clips() montage.Library { return e.content.Hero.Clips() }

// Crowd returns the model of each kind, by its index. None is nil. The caller must not change the
// slice, and a model keeps its address until its file or its fit changes.
func (e *Editor) Crowd() []*crowd.Model { return e.content.Crowd.Models(e.rules) }

// ModelOf returns the file that an archetype is drawn from, or nil if none has been read.
func (e *Editor) ModelOf(archetype string) *model.Model {
	if kind := e.rules.Kinds.Named(archetype); kind != nil {
		return e.content.Crowd.File(kind.Index)
	}
	return nil
}

// Sounds returns the sounds that can be played, and whether they have caught up with the document.
func (e *Editor) Sounds() (bank sounds.Bank, current bool) { return e.content.Sounds.Bank(e.doc) }

// Scenery returns the level and the crowd's models to draw the world with: in the past, those of its tick.
func (e *Editor) Scenery() (*Level, []*crowd.Model) {
	visuals := e.visuals()
	if world := e.World(); world.InPast {
		if then, known := e.past.At(world.On); known {
			visuals = then
		}
	}
	return (*Level)(visuals.Level), visuals.Models
}

func (e *Editor) visuals() content.Visuals {
	return content.Visuals{Level: e.content.Level.Geometry(), Models: e.Crowd()}
}

// ImportModel copies a model file into the project, and names it at a key: the hero's model, its weapon or its
// clip files, an archetype's model, or the scene's fallback model.
func (e *Editor) ImportModel(path string, key document.Path) {
	e.importFile("Import a model", path, key, func(ctx context.Context) (importable, error) { return characters.ReadFileContext(ctx, path) })
}

// ImportSound copies a WAV file into the project, and names it at a key.
func (e *Editor) ImportSound(path string, key document.Path) {
	e.importFile("Import a sound", path, key, func(context.Context) (importable, error) { return sounds.ReadFile(path) })
}

// importable is a file that has been read from outside the project.
type importable interface {
	AddTo(doc *document.Document, key document.Path) (*document.Document, error)
}

// importFile reads a file in the background, and then adds it as one undo step, unless another project has been opened.
func (e *Editor) importFile(label, path string, key document.Path, read func(context.Context) (importable, error)) {
	project := e.projects
	e.jobs.Start(jobs.Options{Label: "Reading " + path}, func(ctx context.Context, _ *jobs.Job) func() {
		file, err := read(ctx)
		return func() {
			if project == e.projects && e.notices.FailGravely(err) == nil {
				_ = e.Do(label, func(d *document.Document) (*document.Document, error) { return file.AddTo(d, key) })
			}
		}
	})
}

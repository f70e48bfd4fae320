package editor

import (
	"errors"
	"time"

	"swarmlab/montage"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// wardrobe is the hero's character, which follows the document and its files in the background.
type wardrobe struct {
	loader    characters.Loader // only the one load that is running touches it
	loading   int               // counts imports too
	asked     fitting
	checkedAt time.Time

	character *characters.Character
	problems  document.Problems
}

// fitting is all that a character depends on.
type fitting struct {
	values schema.Value
	stamp  string
}

func fittingOf(doc *document.Document, hero *def.Hero) fitting {
	return fitting{schema.List(doc.Value("hero", "model"), doc.Value("hero", "character")), characters.Stamp(doc, hero)}
}

// dressed is the outcome of a load.
type dressed struct {
	fitting
	character *characters.Character
	err       error
}

func dress(loader *characters.Loader, doc *document.Document, hero *def.Hero) dressed {
	result := dressed{fitting: fittingOf(doc, hero)}
	result.character, result.err = loader.Load(doc, hero)
	return result
}

// Character returns the hero's character. It is nil only if none could ever be read.
func (e *Editor) Character() *characters.Character { return e.wardrobe.character }

// Clips returns the character's clips.
func (e *Editor) Clips() montage.Library {
	if c := e.wardrobe.character; c != nil {
		return c.Library
	}
	return nil
}

// followCharacter loads the character again if the document or a file has changed it. Files are looked at only now and then.
func (e *Editor) followCharacter() {
	w, doc, hero := &e.wardrobe, e.doc, &e.rules.Scene.Hero
	if w.loading > 0 || e.opening {
		return
	}
	w.checkedAt = time.Now()
	if now := fittingOf(doc, hero); now.stamp == w.asked.stamp && now.values.Equal(w.asked.values) {
		return
	}
	w.loading++
	project := e.projects
	e.inBackground(func() func() {
		result := dress(&w.loader, doc, hero)
		return func() {
			w.loading--
			if project == e.projects {
				e.wear(result)
			}
			e.followCharacter()
		}
	})
}

// wear takes in a character, and the root motion of its clips. If it could not be read, the old one stays.
func (e *Editor) wear(result dressed) {
	w := &e.wardrobe
	wasBroken := w.problems.Err() != nil
	w.asked, w.problems = result.fitting, nil
	if result.err != nil {
		if !errors.As(e.fail(result.err), &w.problems) {
			w.problems = document.Problems{{Message: result.err.Error()}}
		}
		return
	}
	if wasBroken {
		e.Tell("The hero's model can be read again.")
	}
	w.character, w.problems = result.character, result.character.Warnings
	var set *rules.Set
	set, e.warnings = e.doc.CompileWith(e.Clips())
	if set != nil {
		e.rules = set
		e.applyToWorld()
	}
}

// ImportModel copies a glTF file into the project, and names it at a key: the hero's model, its weapon or its
// clip files, an archetype's model, or the scene's fallback model.
func (e *Editor) ImportModel(path string, key document.Path) {
	e.wardrobe.loading++
	project := e.projects
	e.inBackground(func() func() {
		file, err := characters.ReadFile(path)
		return func() {
			e.wardrobe.loading--
			if project == e.projects && e.failGravely(err) == nil {
				_ = e.Do("Import a model", func(d *document.Document) (*document.Document, error) { return file.AddTo(d, key) })
			}
			e.followCharacter()
		}
	})
}

// AskReach finds the ground that one of the hero's abilities would cover now, at a level. Poll then calls use.
func (e *Editor) AskReach(ability string, level int, use func([]view.Reach)) {
	e.runner.Ask(func(w *sim.World) func() {
		reach := w.ReachOf(ability, level)
		return func() { use(reach) }
	})
}

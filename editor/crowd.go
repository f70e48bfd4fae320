package editor

import (
	"cmp"
	"fmt"
	"time"

	"swarmlab/assets/crowd"
	"swarmlab/assets/model"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// troupe is the crowd's models, which follow the document and its files in the background.
type troupe struct {
	loader    characters.CrowdLoader // only the one load that is running touches it
	loading   bool
	asked     string     // the stamp of the latest load
	askedOf   *rules.Set // the rules when that was last compared
	checkedAt time.Time

	looks    map[rules.Index]characters.Look // the last good one of each kind
	fallback *crowd.Model
	problems document.Problems

	models   []*crowd.Model
	modelsOf *rules.Set // nil once they are out of date
}

// forget drops what belongs to another project.
func (t *troupe) forget() {
	t.asked = ""
	t.askedOf = nil
	t.modelsOf = nil
	t.problems = nil
	t.looks = map[rules.Index]characters.Look{}
	t.fallback = crowd.BuiltIn(characters.DefaultModel)
}

// Crowd returns the model of each kind, by its index. None is nil. The caller must not change the
// slice, and a model keeps its address until its file or its fit changes.
func (e *Editor) Crowd() []*crowd.Model {
	t := &e.troupe
	if t.askedOf != e.rules {
		e.followCrowd()
	}
	if t.modelsOf != e.rules {
		t.models, t.modelsOf = make([]*crowd.Model, e.rules.Kinds.Len()), e.rules
		for i := range t.models {
			var named *crowd.Model // stands in until the first load lands
			if kind := e.rules.Kinds.At(rules.Index(i)); kind != nil {
				named = crowd.BuiltIn(kind.Look.Model)
			}
			t.models[i] = cmp.Or(t.looks[rules.Index(i)].Baked, named, t.fallback)
		}
	}
	return t.models
}

// ModelOf returns the file that an archetype is drawn from, or nil if none has been read.
func (e *Editor) ModelOf(archetype string) *model.Model {
	if kind := e.rules.Kinds.Named(archetype); kind != nil {
		return e.troupe.looks[kind.Index].File
	}
	return nil
}

// followCrowd loads the models again if the document or a file has changed them.
func (e *Editor) followCrowd() {
	t := &e.troupe
	doc := e.doc
	set := e.rules
	project := e.projects
	if t.loading || e.opening {
		return
	}
	t.askedOf, t.checkedAt = set, time.Now()
	stamp, quick := characters.CrowdStamp(doc)
	if stamp == t.asked {
		return
	}
	t.asked = stamp
	if quick {
		e.takeCast(t.loader.Load(doc), set)
		return
	}
	t.loading = true
	e.inBackground(func() func() {
		cast := t.loader.Load(doc)
		return func() {
			t.loading = false
			if project == e.projects {
				e.takeCast(cast, set)
			}
			e.followCrowd()
		}
	})
}

// takeCast takes in the models for some rules. A kind whose file could not be read keeps its old one.
func (e *Editor) takeCast(cast *characters.Cast, set *rules.Set) {
	t := &e.troupe
	for name, look := range cast.Looks {
		if kind := set.Kinds.Named(name); kind != nil {
			t.looks[kind.Index] = look
		}
	}
	if broken := cast.Problems.Err(); fmt.Sprint(broken) != fmt.Sprint(t.problems.Err()) {
		_ = e.fail(broken)
	}
	t.fallback, t.problems, t.modelsOf = cast.Fallback, cast.Problems, nil
}

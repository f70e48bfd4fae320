package document

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"swarmlab/montage"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// Compile checks the whole project, and builds the rules of the open scene.
// They are nil if any problem is more than a warning. The versions of one
// project must be compiled on one goroutine.
func (d *Document) Compile() (*rules.Set, Problems) { return d.CompileWith(nil) }

// Detach returns the same document, for another goroutine to edit and compile.
func (d *Document) Detach() *Document { return d.clone() }

// Hero returns the open scene's hero, even if the project does not compile.
func (d *Document) Hero() *def.Hero {
	return schema.Build[def.Hero](Scenes.Schema.Child("hero"), d.sceneFile().value.At("hero"))
}

// CompileWith is Compile with the hero's clips, which give root motion. A segment whose clip they lack
// is a warning. With a nil library, no clip is checked or moves anything.
func (d *Document) CompileWith(clips montage.Library) (*rules.Set, Problems) {
	return d.CompileWithClips(Clips{Hero: clips})
}

// Clips are the clips of all who play montages. Those of a model that has no library are not checked, and move and pose nothing.
type Clips struct {
	Hero       montage.Library
	Archetypes map[string]montage.Library
}

// CompileWithClips is CompileWith with the archetypes' clips too.
func (d *Document) CompileWithClips(clips Clips) (*rules.Set, Problems) {
	return d.compile(builder{doc: d}.project(clips))
}

// Recompile is CompileWithClips, given the rules of an earlier version of the project. The
// result is the same, but it shares what has not changed with those rules, and costs less.
func (d *Document) Recompile(earlier *Document, was *rules.Set, clips Clips) (*rules.Set, Problems) {
	b := newBuilder(d, earlier, was.Project)
	project := b.project(clips)
	retuned, onlyNumbers := d.Retuned(earlier)
	// New numbers leave every reference as sound as it was.
	if !onlyNumbers || len(d.problems) > 0 || slices.ContainsFunc(b.edited, func(f *file) bool { return len(f.faults) > 0 || f.table == Takes }) {
		return d.compile(project)
	}
	changed := make([]rules.Key, len(retuned))
	for i, path := range retuned {
		changed[i] = rules.Key{Table: path[0], Name: path[1]}
	}
	set, found := was.Retune(project, d.indexes, changed)
	return d.withProblems(set, nil, found)
}

func (d *Document) compile(project *def.Project) (*rules.Set, Problems) {
	set, found := rules.Compile(project, d.indexes)
	return d.withProblems(set, append(d.fileProblems(), d.danglingReferences()...), found)
}

// withProblems adds what the compiler has found to the problems of the files. It returns no rules if any is more than a warning.
func (d *Document) withProblems(set *rules.Set, problems Problems, found []rules.Problem) (*rules.Set, Problems) {
	broken := len(problems) > 0
	for _, p := range found {
		// In a broken project, defaults stand in for bad values, and warnings about those would mislead.
		if !broken || !p.Warning {
			problem := d.ProblemAt(p.Path, p.Message)
			problem.Warning = p.Warning
			problems = append(problems, problem)
		}
	}
	if problems.Err() != nil {
		return nil, problems
	}
	return set, slices.Concat(problems, d.takeWarnings(), d.skipWarnings(), d.sceneInputWarnings(set))
}

func (d *Document) fileProblems() Problems {
	problems := slices.Clone(d.problems)
	for _, f := range d.sorted {
		problems = append(problems, d.problemsIn(f)...)
	}
	return problems
}

func (d *Document) problemsIn(f *file) Problems {
	var problems Problems
	for _, fault := range f.faults {
		if fault.line > 0 {
			problems = append(problems, Problem{File: f.path, Line: fault.line, Message: fault.message})
		} else {
			problems = append(problems, d.problem(f, fault.keys, fault.message))
		}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Line - b.Line })
	return problems
}

func (d *Document) danglingReferences() Problems {
	var problems Problems
	attributes := d.AttributeNames()
	files := d.sorted
	allKnown := !slices.ContainsFunc(files, func(f *file) bool { return f.table == Attributes && f.unreadable() })
	for _, f := range files {
		for _, r := range f.references {
			switch {
			case len(problems) >= 10*maxProblems, d.needsNoFile(r):
			case r.table != nil && d.files[fileID{r.table, r.name}] == nil:
				problems = append(problems, d.problem(f, r.keys, d.missing(r.table, r.name)))
			case r.table == nil && r.ref != "" && f.target(r.ref, r.name) == nil:
				problems = append(problems, d.problem(f, r.keys, f.missingEntry(r.ref, r.name)))
			case r.ref == "" && allKnown && !slices.Contains(attributes, r.name):
				message := fmt.Sprintf("no set has an attribute %q%s", r.name, schema.SuggestOrList(r.name, attributes))
				problems = append(problems, d.problem(f, r.keys, message))
			}
		}
	}
	return problems
}

// AttributeNames lists the attributes of all sets, and the built-in ones.
func (d *Document) AttributeNames() []string {
	names := []string{def.Health, def.Speed}
	for id, f := range d.files {
		if id.table == Attributes {
			names = append(names, f.value.Keys...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// TagNames lists every tag that the project mentions, and their parents.
func (d *Document) TagNames() []string {
	tags := map[string]bool{}
	for _, f := range d.files {
		f.table.Schema.Walk(f.value, nil, func(field *schema.Field, _ []string, v schema.Value) {
			if field.Format != schema.FormatTag || v.Text == "" {
				return
			}
			tags[v.Text] = true
			for i, letter := range v.Text {
				if letter == '.' {
					tags[v.Text[:i]] = true
				}
			}
		})
	}
	return slices.Sorted(maps.Keys(tags))
}

// InScene returns the document with another of its scenes open.
func (d *Document) InScene(name string) (*Document, error) {
	if d.files[fileID{Scenes, name}] == nil {
		return nil, errors.New(d.missing(Scenes, name))
	}
	next := d.clone()
	next.scene = name
	return next, nil
}

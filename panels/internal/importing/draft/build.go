package draft

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"swarmlab/assets/crowd"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

var (
	heroModelKey = document.Path{"hero", "model"}
	characterKey = document.Path{"hero", "character"}
)

// Result is a project as a draft would leave it, and what there is to show of that. It never changes.
type Result struct {
	Role  Role
	Base  *document.Document // the project before
	Doc   *document.Document
	Table document.Path // holds the settings of the role
	Err   error         // why it cannot be imported so; only Role and Base are then of use

	Height   float32  // metres
	Meshes   []string // that can be hidden
	Clips    []string // that a role can play
	Notes    []string // the guesses, as sentences
	Warnings []string

	Level      *levels.Level         // the file alone
	Character  *characters.Character // for the hero and for clips
	Proposals  []Proposal
	Enemy      *crowd.Model
	Size       characters.EnemySize
	EnemyClips [crowd.Clips]string // those that are guessed for its roles; empty for one that is made up
}

// Value returns a setting under Table.
func (r *Result) Value(key ...string) schema.Value { return r.Doc.Value(r.Table.Child(key...)...) }

// ClipLabel returns a clip's name without the armature that exporters put before it, unless that tells it from another clip.
func (r *Result) ClipLabel(clip string) string {
	bare := func(name string) string { return name[strings.LastIndex(name, "|")+1:] }
	label := bare(clip)
	if label == "" || slices.ContainsFunc(r.Clips, func(other string) bool { return other != clip && bare(other) == label }) {
		return clip
	}
	return label
}

// Build works out what a draft would make of a project. It may take seconds.
func (b *Builder) Build(ctx context.Context, doc *document.Document, d Draft) *Result {
	b.heroes.Context, b.crowds.Context, b.levels.Context = ctx, ctx, ctx
	if !d.Role.IsKnown() {
		d.Role = b.guessRole(ctx, doc, &d)
	}
	r := &Result{Role: d.Role, Base: doc}
	if d.Role == Level {
		r.Err = b.buildLevel(ctx, r, &d)
		return r
	}
	file, err := b.readModel(ctx, doc, d.Source)
	switch {
	case err != nil:
		r.Err = err
	case d.Role == Enemy:
		r.Err = b.buildEnemy(r, &d, file)
	default:
		r.Err = b.buildHero(r, &d, file)
	}
	return r
}

func (r *Result) warn(problems document.Problems) {
	for _, problem := range problems {
		r.Warnings = append(r.Warnings, problem.Message)
	}
}

func (b *Builder) buildLevel(ctx context.Context, r *Result, d *Draft) (err error) {
	if b.level == nil {
		file, err := levels.ReadFileContext(ctx, d.Path)
		if err != nil {
			return err
		}
		b.level = &file
	}
	add := func(doc *document.Document) (*document.Document, document.Path, error) {
		doc, entry, err := b.level.AddTo(doc)
		if err == nil {
			doc, err = d.applyEdits(doc, entry)
		}
		return doc, entry, err
	}
	if r.Doc, r.Table, err = add(r.Base); err != nil {
		return err
	}
	for _, choice := range b.level.Reading.Choices(r.Table) {
		if !d.isSet(choice.Key.Last()) {
			r.Notes = append(r.Notes, choice.Reason)
		}
	}
	r.Warnings = b.level.Contents.Warnings

	alone, err := document.LoadExample("arena")
	if err == nil {
		alone, _, err = add(alone)
	}
	if err != nil {
		return err
	}
	set, problems := alone.Compile()
	if set == nil {
		return problems.Err()
	}
	b.levels.Looks = true
	if r.Level, err = b.levels.Read(alone, set); err != nil {
		return err
	}
	for _, object := range r.Level.Objects {
		r.Meshes = append(r.Meshes, object.Part)
	}
	r.Meshes = slices.Compact(r.Meshes)
	return nil
}

func (b *Builder) buildHero(r *Result, d *Draft, file *characters.File) (err error) {
	key := heroModelKey
	if d.Role == Clips {
		key = characterKey.Child("clip_files")
	}
	r.Table = characterKey
	if r.Doc, err = file.AddTo(r.Base, key); err != nil {
		return err
	}
	for _, name := range r.Base.Value(characterKey.Child("clip_files")...).Items {
		if !slices.ContainsFunc(r.Value("clip_files").Items, name.Equal) {
			r.Notes = append(r.Notes, name.Text+" is for another skeleton, so this hero does not use its clips.")
		}
	}
	if r.Doc, err = d.applyEdits(r.Doc, r.Table); err != nil {
		return err
	}
	if r.Character, err = b.heroes.Load(r.Doc, r.Doc.Hero()); err != nil {
		return err
	}
	if r.Doc, err = proposeLocomotion(r, d); err != nil {
		return err
	}
	if r.Character, err = b.heroes.Load(r.Doc, r.Doc.Hero()); err != nil {
		return err
	}
	r.Height, r.Meshes, r.Clips = r.Character.Height(), r.Character.Parts(), r.Character.Clips()
	if len(r.Clips) == 0 {
		r.Notes = append(r.Notes, "This file has no clips. Import it, and then import each file of its animations as Clips for the hero.")
	}
	r.warn(r.Character.Warnings)
	r.Proposals = propose(r.Doc, r.Character, d.clips)
	for i := 0; i < len(r.Proposals) && err == nil; i++ {
		r.Doc, err = r.Proposals[i].apply(r.Doc, r.Character)
	}
	return err
}

func (b *Builder) buildEnemy(r *Result, d *Draft, file *characters.File) (err error) {
	r.Doc, r.Table = r.Base, document.Path{document.Archetypes.Key, d.Archetype}
	if d.Archetype == "" {
		if r.Doc, r.Table, err = addArchetype(r.Base, d); err != nil {
			return err
		}
	}
	if r.Doc, err = file.AddTo(r.Doc, r.Table.Child("model")); err != nil {
		return err
	}
	if r.Doc, err = d.applyEdits(r.Doc, r.Table); err != nil {
		return err
	}
	fit := schema.Build[def.Fit](r.Doc.Get(r.Table.Child("fit")))
	if r.Size, err = characters.MeasureEnemy(file.Model, *fit); err != nil {
		return err
	}
	if old := r.Value("radius").Number; d.Archetype != "" && float64(r.Size.Radius) > 2*old {
		const note = "At this height it is %.0f times as wide as %s is now. Lower the height if you want a crowd as dense as before."
		r.Notes = append(r.Notes, fmt.Sprintf(note, float64(r.Size.Radius)/old, d.Archetype))
	}
	if !d.KeepRadius && r.Size.Radius > 0 {
		if r.Doc, err = matchBody(r.Doc, r.Table, r.Size); err != nil {
			return err
		}
	}
	cast := b.crowds.Load(r.Doc)
	own := slices.DeleteFunc(slices.Clone(cast.Problems), func(p document.Problem) bool { return !p.Path.HasPrefix(r.Table) })
	if r.Enemy = cast.Looks[r.Table.Last()].Baked; r.Enemy == nil {
		return cmp.Or(own.Err(), cast.Problems.Err())
	}
	r.Height, r.Meshes, r.Clips = r.Size.Height, file.Model.MeshNames(), file.Model.ClipNames()
	r.EnemyClips = crowd.GuessClips(file.Model)
	r.warn(own)
	return nil
}

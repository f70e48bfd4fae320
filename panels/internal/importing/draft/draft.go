// Package draft is an import that has not been accepted yet: a file, what it is taken for, and the user's changes to the guesses.
package draft

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
)

// Role is what a file becomes in the project.
type Role string

// The roles.
const (
	Level Role = "level"
	Hero  Role = "hero"
	Enemy Role = "enemy"
	Clips Role = "clips"
)

// These stand for a role until it is guessed from the file.
const (
	Unknown   Role = ""
	Character Role = "character" // any but a level
)

// IsKnown reports whether the role needs no guess.
func (r Role) IsKnown() bool { return r != Unknown && r != Character }

// Source is a file on disk, or one that the project already has.
type Source struct {
	Path      string
	InProject bool // Path is relative to the project
}

// Name returns the file's name without its folder.
func (s Source) Name() string { return filepath.Base(s.Path) }

// Roles lists what a file could be, going by its extension.
func (s Source) Roles() []Role {
	switch {
	case s.InProject:
		return []Role{Hero, Enemy, Clips}
	case slices.Contains(characters.Extensions, strings.ToLower(filepath.Ext(s.Path))):
		return []Role{Level, Hero, Enemy, Clips}
	}
	return []Role{Level}
}

// Draft is a value. Its methods change no other copy, so a copy can go to another goroutine.
type Draft struct {
	Source
	Role Role

	// For an enemy.
	Archetype  string // that gets the model; empty for a new one
	Count      int    // of a new archetype's agents
	KeepRadius bool   // the archetype's body is not made to match the model

	edits []edit
	clips map[string]string // chosen in place of a proposal, by the segment's key
}

// edit is a setting under the table of a role.
type edit struct {
	role  Role
	key   document.Path
	value schema.Value
}

// New starts an import.
func New(source Source, role Role) Draft {
	return Draft{Source: source, Role: role, Count: 3}
}

// Set changes a setting. The key is relative to Result.Table.
func (d *Draft) Set(key document.Path, value schema.Value) {
	isSame := func(e edit) bool { return e.role == d.Role && slices.Equal(e.key, key) }
	d.edits = append(slices.DeleteFunc(slices.Clone(d.edits), isSame), edit{d.Role, key, value})
}

// ChooseClip replaces the clip that is proposed for a segment. An empty name leaves the segment as it is.
func (d *Draft) ChooseClip(segment document.Path, clip string) {
	chosen := map[string]string{}
	maps.Copy(chosen, d.clips)
	chosen[segment.String()] = clip
	d.clips = chosen
}

// IsEdited reports whether any setting differs from its guess.
func (d *Draft) IsEdited() bool { return len(d.edits) > 0 }

// Reset drops the changes to the settings.
func (d *Draft) Reset() { d.edits = nil }

func (d *Draft) isSet(key ...string) bool {
	return slices.ContainsFunc(d.edits, func(e edit) bool { return e.role == d.Role && slices.Equal(e.key, key) })
}

func (d *Draft) applyEdits(doc *document.Document, table document.Path) (next *document.Document, err error) {
	for _, e := range d.edits {
		if e.role == d.Role && err == nil {
			doc, err = doc.Set(table.Child(e.key...), e.value)
		}
	}
	return doc, err
}

// Builder works drafts of one source out. It keeps what it has read, and belongs to one goroutine at a time.
type Builder struct {
	model *characters.File
	level *levels.File

	heroes characters.Loader
	crowds characters.CrowdLoader
	levels levels.Loader
}

func (b *Builder) readModel(ctx context.Context, doc *document.Document, source Source) (*characters.File, error) {
	if b.model != nil {
		return b.model, nil
	}
	var file characters.File
	var err error
	if source.InProject {
		file, err = characters.ReadProjectFile(ctx, doc, source.Path)
	} else {
		file, err = characters.ReadFileContext(ctx, source.Path)
	}
	if err == nil {
		b.model = &file
	}
	return b.model, err
}

// guessRole takes a file with a rig for the hero, unless the project has its own hero or the rig has no hand.
func (b *Builder) guessRole(ctx context.Context, doc *document.Document, d *Draft) Role {
	if d.Role == Unknown && !characters.IsCharacter(d.Path) {
		return Level
	}
	file, err := b.readModel(ctx, doc, d.Source)
	switch {
	case err != nil:
		return Hero
	case len(file.Model.Parts) == 0:
		return Clips
	case doc.Hero().Model != "" || !characters.HasHand(file.Model):
		return Enemy
	}
	return Hero
}

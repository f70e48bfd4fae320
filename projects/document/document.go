// Package document is a project's files in memory, addressed by key path.
//
// The text of the files is the only truth. An edit changes the text and reads
// it again, which is why saving keeps comments and undo is exact. A Document
// never changes: each edit returns a new one that shares the untouched files.
package document

import (
	"io/fs"
	"maps"
	"slices"

	"swarmlab/montage"
	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

// formatVersion is the version of the project format that this program reads and writes.
const formatVersion = 1

// manifestKeys is project.toml.
type manifestKeys struct {
	Format int    `key:"format" range:"1,1000000" default:"1" help:"The version of the project format."`
	Scene  string `key:"scene" ref:"scenes" help:"The scene that opens first. Empty: the first by name."`
}

// Table is one kind of file.
type Table struct {
	Key    string // the first part of its key paths
	Folder string
	Noun   string // what one file holds
	Schema *schema.Field
}

// The kinds of file.
var (
	Project     = &Table{"project", "", "project", schema.Of[manifestKeys]()}
	Scenes      = &Table{"scenes", "scenes", "scene", schema.Of[def.Scene]()}
	Settings    = &Table{"all_settings", "settings", "settings", schema.Of[def.Settings]()}
	Archetypes  = &Table{"archetypes", "archetypes", "archetype", schema.Of[def.Archetype]()}
	Behaviors   = &Table{"behaviors", "behaviors", "behavior", schema.Of[def.Behavior]()}
	Movements   = &Table{"movements", "movements", "movement", schema.Of[def.Movement]()}
	Perceptions = &Table{"perceptions", "perceptions", "perception", schema.Of[def.Perception]()}
	Attributes  = &Table{"attributes", "attributes", "attribute set", schema.Of[def.AttributeSet]()}
	Effects     = &Table{"effects", "effects", "effect", schema.Of[def.Effect]()}
	Abilities   = &Table{"abilities", "abilities", "ability", schema.Of[def.Ability]()}
	Cues        = &Table{"cues", "cues", "cue", schema.Of[def.Cue]()}
	Montages    = &Table{"montages", "montages", "montage", schema.Of[montage.Montage]()}
	Takes       = &Table{"takes", "takes", "take", schema.Of[def.Take]()}
	Bots        = &Table{"bots", "bots", "bot", schema.Of[def.Bot]()}
)

// Tables lists the kinds of file that have a folder.
var Tables = []*Table{Abilities, Montages, Effects, Cues, Archetypes, Attributes, Behaviors, Movements, Perceptions, Takes, Bots, Settings, Scenes}

// TableIn returns the table that has a folder, or nil.
func TableIn(folder string) *Table {
	if i := slices.IndexFunc(Tables, func(t *Table) bool { return t.Folder == folder }); i >= 0 {
		return Tables[i]
	}
	return nil
}

// Path is a key path, such as montages.light_a.rate.
type Path []string

// ParsePath splits a dotted key path. A part may be quoted, and an index may be in brackets.
func ParsePath(text string) Path { return tomltext.SplitKey(text) }

func (p Path) String() string { return tomltext.Key(p) }

// Child returns a longer path, leaving p as it is.
func (p Path) Child(keys ...string) Path { return append(slices.Clip(p), keys...) }

// Parent returns the path without its last part.
func (p Path) Parent() Path { return p[:len(p)-1] }

// Last returns the last part of the path.
func (p Path) Last() string { return p[len(p)-1] }

// HasPrefix reports whether p is, or lies under, another path.
func (p Path) HasPrefix(prefix Path) bool {
	return len(p) >= len(prefix) && slices.Equal(p[:len(prefix)], prefix)
}

// Document is one version of a project, with one of its scenes open.
type Document struct {
	files    map[fileID]*file
	sorted   []*file              // by path
	imported map[string]*imported // by relative path
	scene    string
	indexes  rules.Indexes
	problems Problems // of folders that could not be read, and files that were left out

	dir     string // where files that are not TOML are found,
	example fs.FS  // unless it is an embedded example
}

type fileID struct {
	table *Table
	name  string
}

var manifestID = fileID{table: Project}

// clone returns a copy to edit.
func (d *Document) clone() *Document {
	next := *d
	next.files = maps.Clone(d.files)
	next.indexes = d.indexes.Clone()
	return &next
}

// Scene returns the name of the open scene.
func (d *Document) Scene() string { return d.scene }

// SameText reports whether two documents would be saved as the same files.
func (d *Document) SameText(other *Document) bool {
	return maps.Equal(d.imported, other.imported) &&
		slices.EqualFunc(d.sorted, other.sorted, func(a, b *file) bool { return a == b || a.text == b.text && a.path == b.path })
}

// SameValues reports whether two documents mean the same, however they are written.
func (d *Document) SameValues(other *Document) bool {
	return d.scene == other.scene && maps.Equal(d.imported, other.imported) &&
		maps.EqualFunc(d.files, other.files, sameValues)
}

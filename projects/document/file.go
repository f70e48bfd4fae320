package document

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// maxProblems limits what is reported of one file.
const maxProblems = 100

// file is one TOML file. It never changes.
type file struct {
	fileID
	path       string // relative, with slashes
	text       string
	spelled    schema.Value // as the text has it
	value      schema.Value // checked, with defaults
	faults     []fault
	references []reference
	assets     []string // the other files that it names
	lines      func() func(path []string) int
	outline    func() tomltext.Outline // of a scene's pieces
	recording  *recording              // nil unless it is a long take
}

// fault is a problem within a file.
type fault struct {
	keys    []string
	line    int // 0 to look it up by keys
	message string
}

// reference is a place where a file names a definition, an entry of its scene or an attribute.
type reference struct {
	keys   []string
	ref    string // the key's ref tag; empty for an attribute
	table  *Table // if the ref is a folder
	name   string
	isKey  bool // the name is the last of keys, and not the value there
	inList bool
}

func parseFile(id fileID, path, text string) *file {
	if id.table == Takes {
		if f := parseRecording(id, path, text); f != nil {
			return f
		}
	}
	return parseWhole(id, path, text)
}

func parseWhole(id fileID, path, text string) *file {
	f := parseChecked(id, path, text)
	switch id.table {
	case Takes:
		f.checkTake()
	case Scenes:
		f.outline = sync.OnceValue(func() tomltext.Outline { return tomltext.NewOutline(text, f.spell(piecesPath)) })
		f.checkScene()
	}
	return f
}

// parseChecked checks each key by itself.
func parseChecked(id fileID, path, text string) *file {
	f := &file{fileID: id, path: path, text: text}
	f.lines = sync.OnceValue(func() func([]string) int { return tomltext.Lines(text) })
	spelled, err := schema.Parse(withSlashes(text))
	if err != nil {
		f.faults = append(f.faults, fault{line: err.Line, message: err.Message})
		f.lines = func() func([]string) int { return tomltext.Lines("") }
	}
	f.spelled = spelled
	f.value = id.table.Schema.Check(spelled, f.report)
	id.table.Schema.Walk(f.value, nil, f.noteReferences)
	return f
}

var (
	// quotedFilePath goes by the extension, because many keys and lists hold paths.
	quotedFilePath = regexp.MustCompile(`(?i)"(?:\\.|[^"\\\n])*\.[a-z][a-z0-9]{1,4}"`)
	backslash      = regexp.MustCompile(`\\(?:u[0-9A-Fa-f]{4}|["\\])?`)
)

// withSlashes lets a path be typed as "levels\nave.obj", where TOML would see a line end or a wrong escape.
func withSlashes(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return quotedFilePath.ReplaceAllStringFunc(text, func(quoted string) string {
		return backslash.ReplaceAllStringFunc(quoted, func(escape string) string {
			if escape == `\` {
				return "/"
			}
			return escape
		})
	})
}

// unreadable reports whether the file could not be read as TOML, so that nothing can be found or changed in it.
func (f *file) unreadable() bool { return len(f.faults) > 0 && f.faults[0].line > 0 }

func (f *file) report(keys []string, message string) {
	if len(f.faults) < maxProblems {
		f.faults = append(f.faults, fault{keys: keys, message: message})
	}
}

func (f *file) noteReferences(field *schema.Field, keys []string, v schema.Value) {
	add := func(r reference, more ...string) {
		if r.name != "" {
			r.keys = slices.Concat(keys, more)
			f.references = append(f.references, r)
		}
	}
	switch {
	case field.Format == schema.FormatFile && v.Text != "" && !slices.Contains(field.BuiltIn, v.Text):
		f.assets = append(f.assets, v.Text)
	case field.Kind == schema.TextKind && (field.Ref != "" || field.Format == schema.FormatAttribute):
		add(reference{ref: field.Ref, table: TableIn(field.Ref), name: v.Text, inList: f.value.At(keys[:len(keys)-1]...).Type == schema.ListType})
	case field.Kind == schema.TextKind && field.Format == schema.FormatSection:
		add(reference{ref: "sections", name: v.Text})
	case field.Kind == schema.MagnitudeKind:
		add(reference{name: v.At("attribute").Text}, "attribute")
	case field.Kind == schema.NamedKind && field.KeyFormat == schema.FormatAttribute:
		for _, name := range v.Keys {
			add(reference{name: name, isKey: true}, name)
		}
	}
}

// spell returns a path with its keys in the file's own letter case.
func (f *file) spell(keys []string) []string {
	spelled := slices.Clone(keys)
	v := f.spelled
	field := f.table.Schema
	for i, key := range keys {
		if field == nil || field.Kind != schema.NamedKind {
			spelled[i] = spellingIn(v.Keys, key)
		}
		v = v.At(spelled[i])
		if field != nil {
			field = field.Child(key)
		}
	}
	return spelled
}

// unsafeInFileName matches what some file system forbids or reads as a path, and what would read as an escape.
var unsafeInFileName = regexp.MustCompile(`^\.|^(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|[\x00-\x1f/\\:*?"<>|]|%[0-9A-Fa-f]{2}`)

var escapeInFileName = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// newPath returns where a definition is saved. Any name is allowed, and none leaves its folder.
func (id fileID) newPath() string {
	return id.table.Folder + "/" + unsafeInFileName.ReplaceAllStringFunc(id.name, func(unsafe string) string {
		return fmt.Sprintf("%%%02X%s", unsafe[0], unsafe[1:])
	}) + ".toml"
}

// nameOf is the reverse of newPath, for a file's name without its extension.
func nameOf(stem string) string {
	return escapeInFileName.ReplaceAllStringFunc(stem, func(escape string) string {
		plain, _ := url.PathUnescape(escape) // the pattern admits only valid escapes
		return plain
	})
}

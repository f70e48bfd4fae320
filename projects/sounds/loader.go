// Package sounds reads the WAV files that a project names, and brings new ones into it.
package sounds

import (
	"swarmlab/assets/sound"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
)

// Bank holds a project's WAV files by the names that its settings give them. It never changes once loaded.
type Bank map[string]*sound.Clip

// Clip returns a built-in sound or one of the files. It is nil for a file that could not be read.
func (b Bank) Clip(name string) *sound.Clip {
	if def.IsFile(name) {
		return b[name]
	}
	return sound.BuiltIn(name)
}

// Loader reads sounds, and keeps those that it read last. The zero value is ready. It belongs to one goroutine.
type Loader struct{ sources map[document.Asset]source }

type source struct {
	clip *sound.Clip
	err  error
}

// Load returns the files that the definitions and the open scene name, and reads only those that have changed.
// One that cannot be read is a warning at each key that names it: the project runs without it.
func (l *Loader) Load(doc *document.Document) (Bank, document.Problems) {
	var problems document.Problems
	bank := Bank{}
	sources := map[document.Asset]source{}
	for _, key := range keys(doc) {
		name := doc.Value(key...).Text
		if !def.IsFile(name) {
			continue
		}
		asset := doc.Asset(name)
		file, known := sources[asset]
		if !known {
			file = l.source(doc, asset)
		}
		sources[asset], bank[name] = file, file.clip
		if file.err != nil {
			problems = append(problems, doc.WarningAt(key, file.err.Error()))
		}
	}
	l.sources = sources
	return bank, problems
}

// Check returns the warnings of Load.
func Check(doc *document.Document) document.Problems {
	_, problems := new(Loader).Load(doc)
	return problems
}

func (l *Loader) source(doc *document.Document, asset document.Asset) source {
	if file, known := l.sources[asset]; known {
		return file
	}
	reader, err := doc.Open(asset)
	if err != nil {
		return source{err: err}
	}
	clip, _, err := readAndClose(asset.Name, reader)
	return source{clip, err}
}

// keys lists every setting that names a sound.
func keys(doc *document.Document) []document.Path {
	keys := []document.Path{{"visuals", "ambience"}}
	for _, cue := range doc.Names(document.Cues) {
		keys = append(keys, document.Path{document.Cues.Key, cue, "sound"})
	}
	for _, archetype := range doc.Names(document.Archetypes) {
		table := document.Path{document.Archetypes.Key, archetype, "sounds"}
		for _, event := range doc.Value(table...).Keys {
			keys = append(keys, table.Child(event))
		}
	}
	return keys
}

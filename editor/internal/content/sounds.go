package content

import (
	"context"
	"maps"
	"slices"

	"swarmlab/editor/internal/jobs"
	"swarmlab/projects/document"
	"swarmlab/projects/sounds"
)

// SoundLoader holds the project's WAV files.
type SoundLoader struct {
	loader sounds.Loader // only the load that is running touches it

	bank  sounds.Bank
	found document.Problems
	of    *document.Document // the version that bank was loaded for
}

// Bank returns the sounds that can be played, and whether they were loaded for a version of the document.
func (s *SoundLoader) Bank(doc *document.Document) (bank sounds.Bank, current bool) {
	return s.bank, s.of == doc
}

func (s *SoundLoader) problems() document.Problems { return s.found }

// key changes with everything, because the loader itself skips the files that are unchanged.
func (s *SoundLoader) key(source Source) key { return key{source: source} }

// files includes those that could not be read, which the bank lists too.
func (s *SoundLoader) files(Source) []string { return slices.Collect(maps.Keys(s.bank)) }

func (s *SoundLoader) load(source Source, _ key) load {
	return load{run: func(context.Context, *jobs.Job) func() {
		bank, problems := s.loader.Load(source.Doc)
		return func() {
			s.bank = bank
			s.found = problems
			s.of = source.Doc
		}
	}}
}

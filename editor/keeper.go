package editor

import (
	"slices"
	"sync/atomic"

	"swarmlab/projects/document"
)

// keeper guards the project's files: it follows what other programs do to them, and keeps unsaved work through a crash.
type keeper struct {
	outside  outside
	safe     atomic.Pointer[safe] // nil unless KeepRecovery was called
	problems document.Problems
}

// keepFiles runs in every Poll.
func (e *Editor) keepFiles() {
	e.followOutside()
	e.noteUnsaved()
}

// stopKeeping runs in Close.
func (e *Editor) stopKeeping() {
	e.keeper.outside.stop()
	e.keeper.outside.running.Wait()
	e.closeSafe()
}

func (k *keeper) listProblems() {
	k.problems = nil
	if m := k.outside.merge; m != nil {
		k.problems = slices.Clone(m.Problems)
		for _, file := range m.Clashes {
			k.problems = append(k.problems, document.Problem{File: file, Warning: true,
				Message: "another program's change clashes with your unsaved edits; saving asks which to keep"})
		}
	}
	if s := k.safe.Load(); s != nil && s.failure != nil {
		k.problems = append(k.problems, document.Problem{Message: s.failure.Error(), Warning: true})
	}
}

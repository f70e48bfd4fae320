package editor

import (
	"context"
	"fmt"
	"io"
	"time"

	"swarmlab/editor/profile"
	"swarmlab/projects/staged"
)

// CPUProfileLasts is how long SaveCPUProfile samples for.
const CPUProfileLasts = 5 * time.Second

// Steps returns the timings of the latest steps, oldest first. They are valid until the next Poll.
func (e *Editor) Steps() []profile.Step { return e.news.Steps }

// ClearSteps forgets the timings so far.
func (e *Editor) ClearSteps() { e.news.Steps = e.news.Steps[:0] }

// SaveFile writes a file that is no part of the project, and tells how that went.
func (e *Editor) SaveFile(path string, write func(io.Writer) error) {
	if e.failGravely(staged.Write(path, write)) == nil {
		e.Tell("Saved " + path)
	}
}

// SaveCPUProfile samples the program for a while in the background, and saves that.
func (e *Editor) SaveCPUProfile(path string) {
	e.startErrand("Profiling the processor", func(ctx context.Context, w *work) func() {
		err := staged.Write(path, func(file io.Writer) error { return profile.WriteCPUProfile(ctx, file, CPUProfileLasts, w.setProgress) })
		return func() {
			if e.failGravely(err) == nil {
				e.Tell(fmt.Sprintf("Saved %s. Read it with: go tool pprof -http=: FILE", path))
			}
		}
	})
}

// Package external tracks what other programs do to the open project's TOML files.
//
// A Tracker watches the files, reads them when they change, and remembers the changes that could not be loaded.
// The editor merges them into the document, because that is a command with an undo step.
package external

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/editor/internal/jobs"
	"swarmlab/editor/internal/notice"
	"swarmlab/editor/internal/watch"
	"swarmlab/projects/document"
)

// Tracker follows one project's folder at a time. It belongs to the editor's goroutine.
type Tracker struct {
	jobs    *jobs.Runner
	notices *notice.Board
	watcher *watch.Watcher
	enabled bool
	reading *jobs.Job

	disk    *document.Disk  // nil once all of it has been loaded
	merge   *document.Merge // of disk; it is out of date unless its Document is the editor's
	arrived bool            // disk has not been merged yet
	serial  int             // changes with the files that clash
}

// New returns a tracker that watches nothing until Enable. Its goroutines call onPanic if they panic.
func New(runner *jobs.Runner, notices *notice.Board, onPanic func()) *Tracker {
	return &Tracker{jobs: runner, notices: notices, watcher: watch.New("the project's TOML files", notices, onPanic)}
}

// Enable starts watching a project's folder, and those that Reset is given later.
func (t *Tracker) Enable(dir string) {
	t.enabled = true
	t.Reset(dir)
}

// Reset forgets all that was seen of the disk, which a save or another project has made out of date.
// dir is empty for a project that has no folder.
func (t *Tracker) Reset(dir string) {
	t.reading.Cancel()
	t.disk = nil
	t.merge = nil
	if t.enabled {
		t.watcher.Set(dir, targetsIn(dir))
	}
}

// Close stops watching.
func (t *Tracker) Close() {
	t.reading.Cancel()
	t.watcher.Close()
}

func targetsIn(dir string) []watch.Target {
	if dir == "" {
		return nil
	}
	targets := []watch.Target{{Path: dir, Match: mattersInRoot}}
	for _, table := range document.Tables {
		targets = append(targets, watch.Target{Path: filepath.Join(dir, table.Folder), Match: mattersInTable})
	}
	return targets
}

// mattersInRoot accepts the manifest, the misspelt folder that loading warns of, and the journal of an interrupted save.
func mattersInRoot(name string) bool {
	name = strings.ToLower(name)
	return name == "project.toml" || name == "behaviours" || name == ".swarmlab-saved"
}

// mattersInTable accepts TOML files, and those with the extra extension that loading warns of.
func mattersInTable(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	return strings.HasSuffix(name, ".toml") && !strings.HasPrefix(name, ".")
}

// Poll starts reading the folder if it has changed. saved is the project as it was last saved.
func (t *Tracker) Poll(saved *document.Document) {
	change := t.watcher.Poll()
	if change == nil {
		return
	}
	// A read finishes any interrupted save, so it may write.
	options := jobs.Options{Replaces: t.reading, WaitOnClose: true}
	t.reading = t.jobs.Start(options, func(context.Context, *jobs.Job) func() {
		disk := saved.ReadDisk()
		if !change.Current() {
			return nil
		}
		return func() {
			t.disk = disk
			t.arrived = true
		}
	})
}

// Disk returns the files as they were last read, or nil if all of their changes have been loaded.
func (t *Tracker) Disk() *document.Disk { return t.disk }

// NeedsMerge reports whether Disk should be merged into a document.
// What was held back is tried again after each edit, which may have made room for it.
func (t *Tracker) NeedsMerge(doc *document.Document) bool {
	return t.disk != nil && (t.arrived || t.merge.Document != doc)
}

// Merged records the outcome of merging a disk, and tells the user of files that are newly broken.
func (t *Tracker) Merged(disk *document.Disk, merge *document.Merge) {
	earlier := t.merge
	if earlier == nil {
		earlier = new(document.Merge)
	}
	if len(merge.Problems) > 0 && t.arrived && merge.Problems.Error() != earlier.Problems.Error() {
		_ = t.notices.Fail(fmt.Errorf("the last good version keeps running: %w", merge.Problems))
	}
	if !slices.Equal(merge.Clashes, earlier.Clashes) {
		t.serial++
	}
	t.arrived = false
	t.disk, t.merge = disk, merge
	if len(merge.Problems)+len(merge.Clashes)+len(merge.Broken) == 0 {
		t.disk, t.merge = nil, nil
	}
}

// Unresolved returns the last merge if it left changes on disk, and otherwise nil. serial changes with its Clashes.
func (t *Tracker) Unresolved() (merge *document.Merge, serial int) { return t.merge, t.serial }

// Problems lists the changes that could not be loaded, and any failure to watch.
func (t *Tracker) Problems() document.Problems {
	if t.merge == nil {
		return t.watcher.Problems()
	}
	problems := slices.Clone(t.merge.Problems)
	for _, file := range t.merge.Clashes {
		const message = "another program's change clashes with your unsaved edits; saving asks which to keep"
		problems = append(problems, document.Problem{File: file, Warning: true, Message: message})
	}
	return append(problems, t.watcher.Problems()...)
}

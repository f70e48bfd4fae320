package editor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"swarmlab/projects/document"
)

// lookEvery is how often the project's TOML files are looked at.
const lookEvery = 150 * time.Millisecond

// outside is what other programs have done to the project's TOML files.
type outside struct {
	following bool
	project   int                // that is being watched
	cancel    context.CancelFunc // ends the watching
	running   sync.WaitGroup

	disk    *document.Disk  // nil once all of it has been taken in
	merge   *document.Merge // of disk; it is out of date unless its Document is the editor's
	arrived bool            // disk has not been merged yet
	serial  int
}

func (o *outside) stop() {
	if o.cancel != nil {
		o.cancel()
	}
}

// FollowFiles makes changes to the project's TOML files reload, in this project and those opened later.
func (e *Editor) FollowFiles() {
	e.keeper.outside.following = true
	e.watchAnew()
}

// watchAnew forgets all that was seen of the disk, which a save or another project has made out of date.
func (e *Editor) watchAnew() {
	o := &e.keeper.outside
	o.stop()
	o.project, o.disk, o.merge = e.projects, nil, nil
	e.keeper.listProblems()
	if !o.following || e.Dir() == "" {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	watcher := e.saved.Watch()
	o.cancel = cancel
	o.running.Go(func() {
		defer e.rescueOnPanic()
		for ticks := time.Tick(lookEvery); ; {
			if disk := watcher.Look(); disk != nil {
				e.mail.post(func() {
					if ctx.Err() == nil {
						o.disk, o.arrived = disk, true
					}
				})
			}
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
		}
	})
}

// followOutside takes in what the watcher has found. What was held back is tried again after each edit, which may have made room for it.
func (e *Editor) followOutside() {
	switch o := &e.keeper.outside; {
	case o.project != e.projects:
		e.watchAnew()
	case o.disk == nil, e.Dragging(), e.opening:
	case o.arrived || o.merge.Document != e.doc:
		e.takeIn(o.disk)
	}
}

// takeIn makes one undo step of the changes on disk that are sound and clash with nothing.
func (e *Editor) takeIn(disk *document.Disk) {
	o, m := &e.keeper.outside, e.doc.Merge(e.saved, disk)
	if e.fail(e.stepTo(m.Document, "Reload "+someOf(m.Taken))) == nil {
		e.saved = m.Saved
		if len(m.Taken) > 0 {
			e.Tell("Reloaded " + someOf(m.Taken))
		}
	}
	earlier := o.merge
	if earlier == nil {
		earlier = new(document.Merge)
	}
	if len(m.Problems) > 0 && o.arrived && m.Problems.Error() != earlier.Problems.Error() {
		_ = e.fail(fmt.Errorf("the last good version keeps running: %w", m.Problems))
	}
	if !slices.Equal(m.Clashes, earlier.Clashes) {
		o.serial++
	}
	o.disk, o.merge, o.arrived = disk, m, false
	if len(m.Problems)+len(m.Clashes)+len(m.Broken) == 0 {
		o.disk, o.merge = nil, nil
	}
	e.keeper.listProblems()
}

// stepTo is Do for a version that may differ only in its comments, which Do would take for no change.
func (e *Editor) stepTo(next *document.Document, label string) error {
	e.EndGesture()
	before := e.doc
	if err := e.become(next); err != nil || next == before {
		return err
	}
	e.history.push(step{before, label})
	return nil
}

func someOf(files []string) string {
	if len(files) > 3 {
		return fmt.Sprintf("%s and %d other files", files[0], len(files)-1)
	}
	return strings.Join(files, ", ")
}

// Clash is the outside changes that stand in the way of saving.
type Clash struct {
	Files  []string // that cannot be had together with the unsaved edits: KeepMine or TakeTheirs
	Broken []string // that cannot be loaded, and that saving would replace: OverwriteBroken, or mend them
	Serial int      // changes with Files
}

// Clash returns what is waiting for the user to choose.
func (e *Editor) Clash() Clash {
	if o := &e.keeper.outside; o.merge != nil {
		return Clash{o.merge.Clashes, o.merge.Broken, o.serial}
	}
	return Clash{}
}

// settleClash gives choose the clash as it is now, if there still is one.
func (e *Editor) settleClash(choose func(*document.Merge)) {
	e.EndGesture()
	if disk := e.keeper.outside.disk; disk != nil && !e.opening {
		e.takeIn(disk)
		if e.keeper.outside.merge != nil {
			choose(e.keeper.outside.merge)
			e.takeIn(disk)
		}
	}
}

// KeepMine settles a Clash's Files for the unsaved edits, which the next save writes over them.
func (e *Editor) KeepMine() { e.settleClash(func(m *document.Merge) { e.saved = m.KeepMine() }) }

// OverwriteBroken lets the next save write over a Clash's Broken files.
func (e *Editor) OverwriteBroken() {
	e.settleClash(func(m *document.Merge) { e.saved = m.OverwriteBroken() })
}

// TakeTheirs settles a Clash's Files for the disk, as one undo step.
func (e *Editor) TakeTheirs() {
	e.settleClash(func(m *document.Merge) {
		doc, saved, also := m.TakeTheirs()
		if e.failGravely(e.stepTo(doc, "Reload "+someOf(m.Clashes))) != nil {
			return
		}
		text := "Reloaded " + someOf(m.Clashes)
		if len(also) > 0 {
			text += ", which also took back your edits to " + someOf(also)
		}
		e.saved = saved
		e.Tell(text + ". Undo brings yours back.")
	})
}

// Package watch reports changes to files, once they have come to rest.
//
// The system's events, which come through fsnotify, only say when to look. The watcher then compares
// the sizes and times of the files until they stop changing, so a burst of events is one change and a
// lost event does no harm. While no event comes, it does nothing.
//
// It watches folders and never single files, because many programs save by replacing the file.
// A target need not exist, and may be reached through symbolic links.
package watch

import (
	"fmt"

	"swarmlab/editor/internal/notice"
	"swarmlab/projects/document"
)

// Target is a file to watch, or some of a folder's entries.
type Target struct {
	Path string // absolute
	// Match chooses entries of the folder at Path by their names. It is nil for a file. Other goroutines call it.
	Match func(name string) bool
	// Subfolders applies Match in the folders directly under Path too.
	Subfolders bool
}

// Change says that the targets may differ from what was last read, and are now at rest.
type Change struct {
	request *request
	files   listing
	err     error // why some of the targets are not watched
}

// Current reports whether the files are still as they were when the change was reported. If they are not, what has been
// read since may be half written, and another Change will follow. Any goroutine may call it.
func (c *Change) Current() bool { return c.request.scan().files.equal(c.files) }

// Watcher watches one set of targets. It belongs to the editor's goroutine.
type Watcher struct {
	subject string
	notices *notice.Board
	onPanic func()

	monitor *monitor // nil until there is something to watch
	request *request // the latest
	failure error
}

// New returns a watcher with no targets. subject names them in a message, as in "the project's files".
// Its goroutines call onPanic if they panic, before the program dies.
func New(subject string, notices *notice.Board, onPanic func()) *Watcher {
	return &Watcher{subject: subject, notices: notices, onPanic: onPanic}
}

// Set replaces the targets, and drops any Change to the old ones. root is the project's folder.
// One Change always follows, since a file may have changed before the watch began.
func (w *Watcher) Set(root string, targets []Target) {
	if len(targets) == 0 {
		w.Close()
		return
	}
	if w.monitor == nil {
		started, err := startMonitor(w.onPanic)
		if err != nil {
			w.setFailure(err)
			return
		}
		w.monitor = started
	}
	w.request = &request{root: root, targets: targets}
	w.monitor.set(w.request)
}

// Poll returns the latest Change since the last Poll, or nil. It never blocks.
func (w *Watcher) Poll() *Change {
	if w.monitor == nil {
		return nil
	}
	change := w.monitor.change.Swap(nil)
	if change == nil || change.request != w.request {
		return nil
	}
	w.setFailure(change.err)
	return change
}

// setFailure tells the user once for as long as the failure lasts.
func (w *Watcher) setFailure(err error) {
	if err == nil {
		w.failure = nil
		return
	}
	isNew := w.failure == nil
	w.failure = fmt.Errorf("%s cannot be watched, so other programs' changes may not reload: %w", w.subject, err)
	if isNew {
		_ = w.notices.Fail(w.failure)
	}
}

// Problems has a warning while the targets cannot all be watched.
func (w *Watcher) Problems() document.Problems {
	if w.failure == nil {
		return nil
	}
	return document.Problems{{Message: w.failure.Error(), Warning: true}}
}

// Close stops watching, until the next Set.
func (w *Watcher) Close() {
	if w.monitor != nil {
		w.monitor.close()
	}
	w.monitor = nil
	w.failure = nil
}

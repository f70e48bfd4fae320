package editor

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"swarmlab/editor/recovery"
	"swarmlab/projects/document"
)

// recoveryEvery is the pause after writing the recovery file, and so about how far that can be behind.
const recoveryEvery = time.Second

// safe keeps the recovery file up with the document.
type safe struct {
	root    string
	report  io.Writer
	latest  atomic.Pointer[versions]
	changed chan struct{}
	closed  chan struct{}
	running sync.WaitGroup

	// Of the editor's goroutine.
	failure error // while the file cannot be written
	givenUp bool

	mu       sync.Mutex // guards the rest, and is held while writing
	store    *recovery.Store
	written  *versions
	failing  bool
	reported string
}

// versions is a document and what it was saved as. Both are nil once the work has been given up.
type versions struct{ doc, saved *document.Document }

func (v *versions) unsaved() bool { return v.doc != v.saved && !v.doc.SameText(v.saved) }

// KeepRecovery keeps unsaved work in a folder under root from now on. Call it before the first Poll.
// If the editor ends with such work, report is told where it is.
func (e *Editor) KeepRecovery(root string, report io.Writer) {
	s := &safe{root: root, report: report, store: recovery.NewStore(root), changed: make(chan struct{}, 1), closed: make(chan struct{})}
	s.latest.Store(new(versions))
	e.keeper.safe.Store(s)
	e.noteUnsaved()
	s.running.Go(func() {
		for {
			select {
			case <-s.changed:
			case <-s.closed:
				return
			}
			if _, err := e.writeRecovery(s); err != nil {
				s.nudge()
			}
			select {
			case <-time.After(recoveryEvery):
			case <-s.closed:
				return
			}
		}
	})
}

func (s *safe) nudge() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// noteUnsaved shows the document to the goroutines that may write the recovery file.
func (e *Editor) noteUnsaved() {
	s, now := e.keeper.safe.Load(), versions{e.doc, e.saved}
	if s == nil {
		return
	}
	if s.givenUp {
		now = versions{}
	}
	if now != *s.latest.Load() {
		s.latest.Store(&versions{now.doc, now.saved})
		s.nudge()
	}
}

// writeRecovery brings the file up to date, and reports whether there is work in it. Any goroutine may call it.
func (e *Editor) writeRecovery(s *safe) (unsaved bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	v := s.latest.Load()
	unsaved = v.unsaved()
	switch {
	case v == s.written:
	case unsaved:
		if err = s.store.Write(v.doc.UnsavedSince(v.saved)); err != nil {
			err = fmt.Errorf("no recovery file can be kept, so a crash would lose unsaved edits: %w", err)
		}
	default:
		err = s.store.Clear()
	}
	if err == nil {
		s.written = v
	}
	// Having nothing to write says nothing of the disk, so it does not end a failure that would only be told again.
	if err != nil && !s.failing || err == nil && s.failing && unsaved {
		s.failing = err != nil
		e.mail.post(func() {
			s.failure = e.fail(err)
			e.keeper.listProblems()
		})
	}
	return unsaved, err
}

func (e *Editor) writeRecoveryNow() error {
	s := e.keeper.safe.Load()
	if s == nil {
		return nil
	}
	e.noteUnsaved()
	_, err := e.writeRecovery(s)
	return err
}

// Rescue writes the recovery file at once, and says where it is, as Close does. Any goroutine may call it, when the process is about to die.
func (e *Editor) Rescue() {
	s := e.keeper.safe.Load()
	if s == nil {
		return
	}
	unsaved, err := e.writeRecovery(s)
	text := "swarmlab: your unsaved work is in " + s.store.Path() + ", and will be offered at the next start.\n"
	if err != nil {
		text = fmt.Sprintf("swarmlab: %v\n", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if (unsaved || err != nil) && text != s.reported {
		s.reported = text
		fmt.Fprint(s.report, text)
	}
}

// rescueOnPanic is deferred by each of the editor's goroutines, so that unsaved work is kept before a bug ends the program.
func (e *Editor) rescueOnPanic() {
	if fault := recover(); fault != nil {
		e.Rescue()
		panic(fault)
	}
}

// Guarded wraps a reader that another package's goroutine will call, so that a panic in it keeps unsaved work too.
func (e *Editor) Guarded(source io.Reader) io.Reader { return guardedReader{source, e} }

type guardedReader struct {
	source io.Reader
	editor *Editor
}

func (g guardedReader) Read(into []byte) (int, error) {
	defer g.editor.rescueOnPanic()
	return g.source.Read(into)
}

// GiveUpUnsaved says that the user has chosen to close without saving, so that Close keeps nothing.
func (e *Editor) GiveUpUnsaved() {
	if s := e.keeper.safe.Load(); s != nil {
		s.givenUp = true
		e.noteUnsaved()
	}
}

func (e *Editor) closeSafe() {
	s := e.keeper.safe.Load()
	if s == nil {
		return
	}
	e.noteUnsaved()
	close(s.closed)
	s.running.Wait()
	e.Rescue()
	e.keeper.safe.Store(nil)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.store.Close()
}

package recovery

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"swarmlab/projects/document"
)

// writeInterval is the pause after writing the recovery file, and so about how far that can be behind.
const writeInterval = time.Second

// Writer keeps an editor's recovery file up to date with its document, on a goroutine of its own.
// The zero value writes nothing until Start. Its methods belong to the editor's goroutine, except where they say otherwise.
type Writer struct {
	active  atomic.Bool // between Start and Close
	root    string
	report  io.Writer
	changed chan struct{}
	closed  chan struct{}
	running sync.WaitGroup

	latest  atomic.Pointer[versions]
	failure atomic.Pointer[error] // while the file cannot be written
	told    *error                // the failure that Poll last saw
	givenUp bool

	mu       sync.Mutex // guards the rest, and is held while writing
	store    *Store
	written  *versions
	reported string
}

// versions is a document and what it was saved as. Both are nil once the work has been given up.
type versions struct{ doc, saved *document.Document }

func (v *versions) unsaved() bool { return v.doc != v.saved && !v.doc.SameText(v.saved) }

// Start keeps unsaved work in a folder under root from now on. Call it once.
// If the editor ends with such work, report is told where it is.
func (w *Writer) Start(root string, report io.Writer) {
	w.root = root
	w.report = report
	w.store = NewStore(root)
	w.changed = make(chan struct{}, 1)
	w.closed = make(chan struct{})
	w.latest.Store(new(versions))
	w.active.Store(true)
	w.running.Go(w.writeAfterChanges)
}

func (w *Writer) writeAfterChanges() {
	for {
		select {
		case <-w.changed:
		case <-w.closed:
			return
		}
		if _, err := w.write(); err != nil {
			w.wake() // to try again
		}
		select {
		case <-time.After(writeInterval):
		case <-w.closed:
			return
		}
	}
}

func (w *Writer) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// Update gives the writer the document, and the version of it that is saved. It never blocks.
func (w *Writer) Update(doc, saved *document.Document) {
	if !w.active.Load() {
		return
	}
	if w.givenUp {
		doc, saved = nil, nil
	}
	if latest := w.latest.Load(); doc != latest.doc || saved != latest.saved {
		w.latest.Store(&versions{doc, saved})
		w.wake()
	}
}

// GiveUp says that the user has chosen to close without saving, so that Close keeps nothing.
func (w *Writer) GiveUp() {
	w.givenUp = w.active.Load()
	w.Update(nil, nil)
}

// Flush brings the file up to date before it returns.
func (w *Writer) Flush() error {
	if !w.active.Load() {
		return nil
	}
	_, err := w.write()
	return err
}

// write brings the file up to date, and reports whether there is work in it. Any goroutine may call it.
func (w *Writer) write() (unsaved bool, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	latest := w.latest.Load()
	unsaved = latest.unsaved()
	switch {
	case latest == w.written:
	case unsaved:
		err = w.store.Write(latest.doc.UnsavedSince(latest.saved))
		if err != nil {
			err = fmt.Errorf("no recovery file can be kept, so a crash would lose unsaved edits: %w", err)
		}
	default:
		err = w.store.Clear()
	}
	if err != nil {
		w.failure.CompareAndSwap(nil, new(err))
		return unsaved, err
	}
	w.written = latest
	if unsaved { // having nothing to write does not show that the disk works again
		w.failure.Store(nil)
	}
	return unsaved, nil
}

// Poll returns a failure to write the file, once for as long as it lasts. It never blocks.
func (w *Writer) Poll() error {
	failure := w.failure.Load()
	isNew := failure != nil && failure != w.told
	w.told = failure
	if !isNew {
		return nil
	}
	return *failure
}

// Problems has a warning while the file cannot be written, as of the last Poll.
func (w *Writer) Problems() document.Problems {
	if w.told == nil {
		return nil
	}
	return document.Problems{{Message: (*w.told).Error(), Warning: true}}
}

// Rescue writes the file at once, and reports where it is. Any goroutine may call it, when the process is about to die.
func (w *Writer) Rescue() {
	if !w.active.Load() {
		return
	}
	unsaved, err := w.write()
	text := "swarmlab: your unsaved work is in " + w.store.Path() + ", and will be offered at the next start.\n"
	if err != nil {
		text = fmt.Sprintf("swarmlab: %v\n", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if (unsaved || err != nil) && text != w.reported {
		w.reported = text
		fmt.Fprint(w.report, text)
	}
}

// Guard wraps a reader that another package's goroutine will call, so that a panic in it calls Rescue first.
func (w *Writer) Guard(source io.Reader) io.Reader { return guardedReader{source, w} }

type guardedReader struct {
	source io.Reader
	writer *Writer
}

func (g guardedReader) Read(into []byte) (int, error) {
	defer func() {
		if fault := recover(); fault != nil {
			g.writer.Rescue()
			panic(fault)
		}
	}()
	return g.source.Read(into)
}

// Find lists the work that other editors have left under the writer's root: that on one project first, and then by age.
func (w *Writer) Find(first *document.Document) ([]Left, error) {
	if !w.active.Load() {
		return nil, nil
	}
	found, err := Find(w.root)
	var own, others []Left
	for _, left := range found {
		if left.BelongsTo(first) {
			own = append(own, left)
		} else {
			others = append(others, left)
		}
	}
	return slices.Concat(own, others), err
}

// Close ends with Rescue, and leaves any unsaved work for the next editor to find.
func (w *Writer) Close() {
	if !w.active.Load() {
		return
	}
	close(w.closed)
	w.running.Wait()
	w.Rescue()
	w.active.Store(false)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.store.Close()
}

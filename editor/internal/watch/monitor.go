package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

// newSystemWatcher is replaced by tests.
var newSystemWatcher = fsnotify.NewWatcher

// monitor is a Watcher's two goroutines. One only receives events, because fsnotify can block in Add until an event
// or an error has been received. The other scans the files, and keeps the system's watches on the right folders.
type monitor struct {
	system  *fsnotify.Watcher
	onPanic func()
	wake    chan struct{}
	stop    chan struct{}
	scanner sync.WaitGroup

	request atomic.Pointer[request]
	plan    atomic.Pointer[plan]   // of the latest scan; it says which events matter
	written atomic.Bool            // a file may have changed even if its size and time have not
	change  atomic.Pointer[Change] // waits for Poll

	// These belong to the scanning goroutine.
	watched  map[string]fs.FileInfo // folders, by their real paths
	debounce debouncer
}

func startMonitor(onPanic func()) (*monitor, error) {
	system, err := newSystemWatcher()
	if err != nil {
		return nil, explain(err)
	}
	m := &monitor{system: system, onPanic: onPanic, wake: make(chan struct{}, 1), stop: make(chan struct{})}
	m.plan.Store(new(plan))
	go m.receiveEvents()
	m.scanner.Go(m.scanWhenWoken)
	return m, nil
}

// explain rewords the errors by which the system says that it has no watches left.
func explain(err error) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EMFILE) {
		return fmt.Errorf("the system's limit on watched or open files is reached (%w)", err)
	}
	return err
}

func (m *monitor) close() {
	close(m.stop)
	m.scanner.Wait()
	_ = m.system.Close() // nothing is lost if this fails
}

func (m *monitor) reportPanic() {
	if fault := recover(); fault != nil {
		m.onPanic()
		panic(fault)
	}
}

func (m *monitor) set(r *request) {
	m.request.Store(r)
	m.rescan(true)
}

// rescan wakes the scanner. With written, a Change follows even if the files look the same.
func (m *monitor) rescan(written bool) {
	if written {
		m.written.Store(true)
	}
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// receiveEvents runs until the system's watcher is closed.
func (m *monitor) receiveEvents() {
	defer m.reportPanic()
	for {
		select {
		case event, open := <-m.system.Events:
			if !open {
				return
			}
			m.handleEvent(event)
		case _, open := <-m.system.Errors:
			if !open {
				return
			}
			m.rescan(true) // events were lost, as when the queue overflows
		}
	}
}

func (m *monitor) handleEvent(event fsnotify.Event) {
	plan := m.plan.Load()
	if !plan.concerns(event.Name) {
		return
	}
	// On some systems, reading a project changes its files' attributes or writes to its folder. That must not cause another read.
	harmless := event.Op == fsnotify.Chmod || event.Op == fsnotify.Write && plan.isFolder(event.Name)
	m.rescan(!harmless)
}

func (m *monitor) scanWhenWoken() {
	defer m.reportPanic()
	for {
		select {
		case <-m.stop:
			return
		case <-m.wake:
		}
		for !m.scan() {
			select {
			case <-m.stop:
				return
			case <-time.After(quietTime):
			}
		}
	}
}

// scan looks at the targets once, and reports whether they are at rest.
func (m *monitor) scan() (atRest bool) {
	// The flag is taken first, so that it is never cleared for a request or a write that this scan has not seen.
	written := m.written.Swap(false)
	request := m.request.Load()
	plan := request.scan()
	m.plan.Store(plan)
	moved, err := m.moveWatches(plan)

	// A folder that has only now got its watch may have changed since it was scanned.
	atRest, changed := m.debounce.observe(time.Now(), plan.files, written || moved)
	if changed {
		m.change.Store(&Change{request: request, files: plan.files, err: err})
	}
	return atRest
}

// moveWatches makes the system watch a plan's folders and no others. It reports whether any of them is new.
func (m *monitor) moveWatches(p *plan) (moved bool, failure error) {
	for path, old := range m.watched {
		if now, wanted := p.folders[path]; !wanted || !os.SameFile(old, now.info) {
			_ = m.system.Remove(path) // the watch may have gone with its folder
			delete(m.watched, path)
		}
	}
	watched := map[string]fs.FileInfo{}
	for _, path := range slices.Sorted(maps.Keys(p.folders)) {
		folder := p.folders[path]
		watched[path] = folder.info
		moved = moved || m.watched[path] == nil

		// A known folder is added again too: one that was deleted and made again can pass for the same file.
		err := m.system.Add(path)
		if err != nil && folder.required && !errors.Is(err, fs.ErrNotExist) && failure == nil {
			failure = fmt.Errorf("%s: %w", path, explain(err))
		}
	}
	m.watched = watched
	return moved, failure
}

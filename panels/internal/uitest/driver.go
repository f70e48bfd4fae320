//go:build cgo

// Package uitest drives real panels with injected mouse and keys. It finds widgets by the names given to widget.Mark.
// All of it must run on the main thread, inside windowtest.Do.
package uitest

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
)

// Driver plays the user's part.
type Driver struct {
	T      testing.TB
	Editor *editor.Editor
	Marks  map[string]imgui.Rect // of the last frame

	frame func()
}

// New loads a project, with some KEY=VALUE settings, into a paused editor. frame must run one frame of the window.
func New(t testing.TB, project string, assignments []string, frame func()) *Driver {
	t.Helper()
	d := &Driver{T: t, Marks: map[string]imgui.Rect{}, frame: frame}
	widget.Record(d.Marks)
	doc, err := document.LoadWith(project, "", assignments)
	d.Must(err)
	d.Editor, err = editor.New(doc, doc, 2)
	d.Must(err)
	d.Editor.SetPaused(true)
	return d
}

// Close stops the editor.
func (d *Driver) Close() { d.Editor.Close() }

// Must ends the test at an error.
func (d *Driver) Must(err error) {
	d.T.Helper()
	if err != nil {
		d.T.Fatal(err)
	}
}

// Frames runs some frames.
func (d *Driver) Frames(n int) {
	for range n {
		clear(d.Marks)
		d.frame()
	}
}

// Settle lets the world and the layout catch up.
func (d *Driver) Settle() {
	for range 3 {
		d.Editor.Settle()
		d.Frames(2)
	}
}

// Run plays some ticks, and pauses.
func (d *Driver) Run(ticks int) {
	d.Editor.Advance(ticks)
	d.Settle()
}

// Await runs frames until something that another goroutine does has happened. Its limit is only there to end a hang.
func (d *Driver) Await(what string, happened func() bool) {
	d.T.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); d.Frames(1) {
		if time.Now().After(deadline) {
			d.T.Fatalf("%s never came; the notice is %q", what, d.Editor.Notice().Text)
		}
	}
}

// Sees reports whether a widget was built in the last frame.
func (d *Driver) Sees(name string) bool {
	_, found := d.Marks[name]
	return found
}

// At returns the middle of a widget, after scrolling to it.
func (d *Driver) At(name string) imgui.Vec2 {
	d.T.Helper()
	widget.Reveal(name)
	d.Frames(2)
	rect, found := d.Marks[name]
	if !found {
		d.T.Fatalf("there is no widget %q among\n%s", name, strings.Join(slices.Sorted(maps.Keys(d.Marks)), "\n"))
	}
	return rect.Min.Add(rect.Max).Div(2)
}

// Value returns a setting, by its dotted key.
func (d *Driver) Value(key string) schema.Value {
	return d.Editor.Document().Value(document.ParsePath(key)...)
}

// Expect checks a setting, as its file would spell it.
func (d *Driver) Expect(key, want string) {
	d.T.Helper()
	if got := d.Value(key).String(); got != want {
		d.T.Errorf("%s is %s, want %s (the latest notice is %q)", key, got, want, d.Editor.Notice().Text)
	}
}

// EventsOf returns the world's events of one kind and name.
func (d *Driver) EventsOf(kind sim.EventKind, name string) []sim.Event {
	return slices.DeleteFunc(slices.Clone(d.Editor.Events()), func(e sim.Event) bool { return e.Kind != kind || e.Name != name })
}

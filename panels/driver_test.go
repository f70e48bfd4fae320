//go:build cgo

package panels

import (
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/app/window"
	"swarmlab/app/window/windowtest"
	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// user drives the real panels with injected mouse and keys. Widgets are found by their marks.
type user struct {
	*Shell
	t      testing.TB
	window *window.Window
	marks  map[string]imgui.Rect
}

// shotsDir, if set, gives the tests a real viewport, and is where user.shot saves pictures.
var shotsDir = os.Getenv("SWARMLAB_SHOTS")

// use opens a project, paused, and plays a script on the main thread.
func use(t testing.TB, project string, settings []string, script func(u *user)) {
	t.Helper()
	doc, err := document.LoadWith(project, "", settings)
	if err != nil {
		t.Fatal(err)
	}
	windowtest.Do(func() {
		u := &user{t: t, marks: map[string]imgui.Rect{}}
		widget.Record(u.marks)
		options := window.Options{Mode: window.Headless, Width: 1600, Height: 900}
		if shotsDir != "" {
			options.Mode = window.Hidden
		}
		u.window, err = window.Open(options)
		u.must(err)
		defer u.window.Close()
		var painter Painter
		if shotsDir != "" {
			painter, err = render.New()
			u.must(err)
		}
		ed, err := editor.New(doc, doc, 2)
		u.must(err)
		defer ed.Close()
		ed.SetPaused(true)
		u.Shell = NewShell(ed, &editor.Preferences{HideHint: true}, u.window, painter)
		u.settle()
		script(u)
	})
}

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) frames(n int) {
	for range n {
		clear(u.marks)
		times := u.window.Frame(u.Build)
		u.FrameEnded(times.Input+times.Build, times.Draw+times.Swap)
	}
}

// settle lets the world and the layout catch up.
func (u *user) settle() {
	for range 3 {
		u.ed.Settle()
		u.frames(2)
	}
}

// run plays some ticks, and pauses.
func (u *user) run(ticks int) {
	u.ed.Advance(ticks)
	u.settle()
}

func (u *user) sees(name string) bool {
	_, found := u.marks[name]
	return found
}

// at returns the middle of a widget, after scrolling to it.
func (u *user) at(name string) imgui.Vec2 {
	u.t.Helper()
	widget.Reveal(name)
	u.frames(2)
	rect, found := u.marks[name]
	if !found {
		u.t.Fatalf("there is no widget %q among\n%s", name, strings.Join(slices.Sorted(maps.Keys(u.marks)), "\n"))
	}
	return rect.Min.Add(rect.Max).Div(2)
}

func (u *user) point(at imgui.Vec2) {
	imgui.CurrentIO().AddMousePosEvent(at.X, at.Y)
	u.frames(2) // a widget that can be overlapped needs a frame of hovering
}

func (u *user) button(button imgui.MouseButton, down bool) {
	imgui.CurrentIO().AddMouseButtonEvent(int32(button), down)
	u.frames(1)
}

func (u *user) clickAt(at imgui.Vec2, button imgui.MouseButton) {
	u.point(widget.V(-100, -100))
	imgui.CurrentIO().SetMouseDoubleClickTime(0) // or two quick steps of a script would be a double click
	u.point(at)
	u.button(button, true)
	u.button(button, false)
	u.frames(2)
}

func (u *user) click(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.clickAt(u.at(name), imgui.MouseButtonLeft)
	}
}

// grab presses on a widget and moves the pointer through some offsets, without letting go.
func (u *user) grab(name string, offsets ...imgui.Vec2) {
	u.t.Helper()
	u.grabAt(u.at(name), offsets...)
}

func (u *user) grabAt(from imgui.Vec2, offsets ...imgui.Vec2) {
	u.point(from)
	u.button(imgui.MouseButtonLeft, true)
	for _, offset := range offsets {
		u.point(from.Add(offset))
	}
}

func (u *user) drag(name string, offsets ...imgui.Vec2) {
	u.t.Helper()
	u.dragAt(u.at(name), offsets...)
}

func (u *user) dragAt(from imgui.Vec2, offsets ...imgui.Vec2) {
	u.grabAt(from, offsets...)
	u.button(imgui.MouseButtonLeft, false)
	u.settle()
}

func (u *user) key(key imgui.Key, down bool) {
	imgui.CurrentIO().AddKeyEvent(key, down)
	u.frames(1)
}

// press holds some keys in order, and lets go of them.
func (u *user) press(keys ...imgui.Key) {
	for _, key := range keys {
		u.key(key, true)
	}
	for _, key := range slices.Backward(keys) {
		u.key(key, false)
	}
	u.frames(1)
}

// holding does something with a key held down.
func (u *user) holding(key imgui.Key, do func()) {
	u.key(key, true)
	do()
	u.key(key, false)
}

// write replaces the text of the field that has the keyboard, and presses Enter.
func (u *user) write(text string) {
	u.frames(2)
	u.press(imgui.ModCtrl, imgui.KeyA)
	imgui.CurrentIO().AddInputCharactersUTF8(text)
	u.frames(2)
	u.press(imgui.KeyEnter)
	u.settle()
}

func (u *user) fill(name, text string) {
	u.t.Helper()
	u.click(name)
	u.write(text)
}

func (u *user) pick(name, option string) {
	u.t.Helper()
	u.click(name, "option/"+option)
}

func (u *user) value(key string) schema.Value {
	return u.ed.Document().Value(document.ParsePath(key)...)
}

func (u *user) expect(key, want string) {
	u.t.Helper()
	if got := u.value(key).String(); got != want {
		u.t.Errorf("%s is %s, want %s (the latest notice is %q)", key, got, want, u.ed.Notice().Text)
	}
}

func (u *user) eventsOf(kind sim.EventKind, name string) []sim.Event {
	return slices.DeleteFunc(slices.Clone(u.ed.Events()), func(e sim.Event) bool { return e.Kind != kind || e.Name != name })
}

// hash returns the notice that gives the world's tick and hash.
func (u *user) hash() string {
	u.click("menu/World", "menu/Show The State Hash")
	u.settle()
	if !strings.Contains(u.ed.Notice().Text, "hash") {
		u.t.Fatalf("the notice is %q", u.ed.Notice().Text)
	}
	return u.ed.Notice().Text
}

func (u *user) shot(name string) {
	if shotsDir == "" {
		return
	}
	u.frames(3)
	out, err := os.Create(filepath.Join(shotsDir, name+".png"))
	u.must(err)
	u.must(png.Encode(out, u.window.Capture(u.Build)))
	u.must(out.Close())
}

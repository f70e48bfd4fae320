//go:build cgo

package form

import (
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/app/window"
	"swarmlab/app/window/windowtest"
	"swarmlab/panels/internal/uitest"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// user drives a window that holds only a form.
type user struct {
	*uitest.Driver
	form  *Form
	asked []string // what the form has asked of its owner
}

// use opens a project with few agents, shows the form of a key path, and plays a script on the main thread.
func use(t *testing.T, project, key string, assignments []string, script func(u *user)) {
	t.Helper()
	windowtest.Do(func() {
		w, err := window.Open(window.Options{Mode: window.Headless, Width: 420, Height: 900})
		if err != nil {
			t.Fatal(err)
		}
		defer w.Close()
		widget.Style(1)
		u := &user{}
		build := func() {
			widget.UseFonts(w.Fonts())
			u.Editor.Poll()
			u.form.Refresh()
			giu.SingleWindow().Layout(giu.Custom(func() { u.form.Build(document.ParsePath(key)) }))
			if !imgui.IsAnyItemActive() {
				u.Editor.EndGesture()
			}
		}
		u.Driver = uitest.New(t, project, append(assignments, "spawners.main.count=10"), func() { w.Frame(build) })
		defer u.Close()
		u.form = u.newForm()
		u.Settle()
		script(u)
	})
}

func (u *user) newForm() *Form {
	return &Form{
		Editor:  u.Editor,
		Go:      func(path document.Path) { u.asked = append(u.asked, "go "+path.String()) },
		Hear:    func(sound string) { u.asked = append(u.asked, "hear "+sound) },
		Menu:    func(document.Path) {},
		After:   func(document.Path) {},
		Words:   func(string, document.Path) func() []string { return nil },
		Chooser: func(document.Path) func() { return nil },
	}
}

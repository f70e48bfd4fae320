//go:build cgo

package panels

import (
	"image/png"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"swarmlab/app/window"
	"swarmlab/app/window/windowtest"
	"swarmlab/editor"
	"swarmlab/panels/internal/uitest"
	"swarmlab/render"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // the tests build frames far faster than a screen shows them, on a small heap
	windowtest.Main(m)
}

// user drives the whole interface.
type user struct {
	*Shell
	*uitest.Driver
	window *window.Window
}

// shotsDir, if set, gives the tests a real viewport, and is where user.shot saves pictures.
var shotsDir = os.Getenv("SWARMLAB_SHOTS")

// use opens a project, paused, and plays a script on the main thread.
func use(t testing.TB, project string, assignments []string, script func(u *user)) {
	t.Helper()
	windowtest.Do(func() {
		u := &user{}
		u.Driver = uitest.New(t, project, assignments, func() {
			times := u.window.Frame(u.Build)
			u.FrameEnded(times.Input+times.Build, times.Draw+times.Swap)
		})
		defer u.Close()
		options := window.Options{Mode: window.Headless, Width: 1600, Height: 900}
		if shotsDir != "" {
			options.Mode = window.Hidden
		}
		var err error
		u.window, err = window.Open(options)
		u.Must(err)
		defer u.window.Close()
		var painter Painter
		if shotsDir != "" {
			painter, err = render.New()
			u.Must(err)
		}
		u.Shell = NewShell(u.Editor, &editor.Preferences{HideHint: true}, u.window, painter)
		if shotsDir != "" {
			u.UsePreviewPainter(func() (Painter, error) { return render.New() })
		}
		u.Settle()
		script(u)
	})
}

// hash returns the notice that gives the world's tick and hash.
func (u *user) hash() string {
	u.Click("menu/World", "menu/Show The State Hash")
	u.Settle()
	if !strings.Contains(u.ed.Notice().Text, "hash") {
		u.T.Fatalf("the notice is %q", u.ed.Notice().Text)
	}
	return u.ed.Notice().Text
}

func (u *user) shot(name string) {
	if shotsDir == "" {
		return
	}
	u.Frames(3)
	out, err := os.Create(filepath.Join(shotsDir, name+".png"))
	u.Must(err)
	u.Must(png.Encode(out, u.window.Capture(u.Build)))
	u.Must(out.Close())
}

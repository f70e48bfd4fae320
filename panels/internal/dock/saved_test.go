//go:build cgo

package dock

import (
	"cmp"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/app/window"
	"swarmlab/app/window/windowtest"
	"swarmlab/editor"
	"swarmlab/panels/widget"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// placed is where a window ended up.
type placed struct {
	node imgui.ID
	area imgui.Rect
}

// start runs a dock from a saved layout, which may be empty, and returns its windows that are open and the layout that it would save.
func start(t *testing.T, layout, workspace string, windows ...Window) (at map[string]placed, saved string) {
	t.Helper()
	return startAt(t, 1600, layout, &editor.Preferences{Workspace: workspace}, windows...)
}

// startAt is start in a window of some width.
func startAt(t *testing.T, width int, layout string, prefs *editor.Preferences, windows ...Window) (at map[string]placed, saved string) {
	t.Helper()
	at = map[string]placed{}
	windowtest.Do(func() {
		w, err := window.Open(window.Options{Mode: window.Headless, Width: width, Height: 900})
		if err != nil {
			t.Fatal(err)
		}
		defer w.Close()
		widget.Style(1)
		if layout != "" {
			imgui.LoadIniSettingsFromMemory(layout)
		}
		d := Dock{Prefs: prefs, Workspaces: []Workspace{{Name: prefs.Workspace}}}
		for _, each := range windows {
			each.Contents = giu.Layout{}
			d.Windows = append(d.Windows, &each)
		}
		for range 6 {
			w.Frame(d.Build)
		}
		for _, each := range d.Windows {
			if built := imgui.InternalFindWindowByName(each.Title); built.CData != nil {
				at[each.Title] = placed{built.DockId(), built.InternalRect()}
			}
		}
		saved = imgui.SaveIniSettingsToMemory()
	})
	return at, saved
}

func TestAnOlderLayoutDocksTheWindowsThatItDoesNotKnow(t *testing.T) {
	older := []Window{{Title: "Viewport", Place: Centre}, {Title: "Inspector", Place: Right}, {Title: "Timeline", Place: Bottom}}
	newer := append([]Window{{Title: "Preview", Place: BesideCentre, Workspace: "combat"}, {Title: "Graph", Place: Bottom}}, older...)
	before, layout := start(t, "", "combat", older...)
	after, layout := start(t, layout, "combat", newer...)
	if after["Graph"] != before["Timeline"] || after["Timeline"] != before["Timeline"] || after["Inspector"] != before["Inspector"] {
		t.Errorf("the windows went from %v to %v", before, after)
	}
	was, viewport, preview := before["Viewport"].area, after["Viewport"].area, after["Preview"].area
	share := (preview.Max.X - preview.Min.X) / (was.Max.X - was.Min.X)
	if viewport.Min != was.Min || preview.Max != was.Max || preview.Min.X < viewport.Max.X || share < 0.25 || share > 0.4 {
		t.Errorf("the viewport was at %v, and is at %v beside the Preview at %v", was, viewport, preview)
	}
	if again, _ := start(t, layout, "combat", newer...); again["Preview"] != after["Preview"] {
		t.Errorf("at the next start the Preview went from %v to %v", after["Preview"], again["Preview"])
	}
	if other, _ := start(t, layout, "navigation", newer...); other["Viewport"].area != was {
		t.Errorf("in another workspace the viewport is at %v, and not at %v", other["Viewport"].area, was)
	}
}

func TestThePreviewKeepsItsShareInAWindowOfAnotherWidth(t *testing.T) {
	prefs, layout := &editor.Preferences{Workspace: "combat"}, ""
	first := float32(0)
	for _, width := range []int{2560, 1600, 3840, 1280} {
		var at map[string]placed
		at, layout = startAt(t, width, layout, prefs, Window{Title: "Viewport", Place: Centre}, Window{Title: "Preview", Place: BesideCentre})
		viewport, preview := at["Viewport"].area, at["Preview"].area
		share := (preview.Max.X - preview.Min.X) / (preview.Max.X - viewport.Min.X)
		if first = cmp.Or(first, share); share < 0.2 || share < first-0.01 || share > first+0.01 {
			t.Errorf("at a width of %d it has %.2f, and at first it had %.2f", width, share, first)
		}
	}
}

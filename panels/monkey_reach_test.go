//go:build cgo

package panels

import (
	"maps"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/abilityeditor"
	"swarmlab/panels/internal/dock"
	"swarmlab/panels/internal/inspector"
	"swarmlab/panels/internal/problems"
	"swarmlab/panels/internal/replay"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// The parts beside the panels that the monkey must reach.
const (
	thePalette = "the palette"
	theBrowser = "the file browser"
)

// reach says of each panel whether one of its widgets has been acted on.
type reach map[string]bool

func (r reach) add(other reach) {
	for title, reached := range other {
		r[title] = r[title] || reached
	}
}

func (r reach) missed() []string {
	return those(slices.Sorted(maps.Keys(r)), func(title string) bool { return !r[title] })
}

// watchedPanel is a window's contents, which notes the widgets that they mark.
type watchedPanel struct {
	contents giu.Widget
	all, own map[string]imgui.Rect
}

func (p *watchedPanel) Build() {
	clear(p.own)
	widget.Record(p.own)
	p.contents.Build()
	widget.Record(p.all)
	maps.Copy(p.all, p.own)
}

// watchPanels takes the list of panels from the dock, so that a new one must be reached too.
func (m *monkey) watchPanels() {
	for _, w := range m.dock.Windows {
		if _, watched := w.Contents.(*watchedPanel); !watched {
			w.Contents = &watchedPanel{w.Contents, m.Marks, map[string]imgui.Rect{}}
			m.reached.add(reach{w.Title: false})
		}
	}
}

// widgetsOf lists what can be acted on in a panel.
func (m *monkey) widgetsOf(title string) []string {
	m.watchPanels()
	m.Frames(1)
	i := slices.IndexFunc(m.dock.Windows, func(w *dock.Window) bool { return w.Title == title })
	if i < 0 || !m.dock.Shown(title) {
		return nil
	}
	own := m.dock.Windows[i].Contents.(*watchedPanel).own
	return those(m.widgets(), func(name string) bool {
		_, isOwn := own[name]
		return isOwn
	})
}

// noteReach counts the panel that the pointer is in, if the pointer is on one of its widgets and nothing covers that.
func (m *monkey) noteReach(name string) {
	hovered := imgui.CurrentContext().HoveredWindow()
	if hovered.CData == nil {
		return
	}
	for _, w := range m.dock.Windows {
		if panel, watched := w.Contents.(*watchedPanel); watched && w.Title == hovered.RootWindow().Name() {
			if _, isOwn := panel.own[name]; isOwn {
				m.reached[w.Title] = true
			}
		}
	}
}

// panelsToVisit steers by this seed's own actions, so that it plays the same alone as after others.
func (m *monkey) panelsToVisit() []string {
	return those(m.reached.missed(), func(title string) bool {
		return title != thePalette && title != theBrowser && m.visits[title] < visitsPerPanel
	})
}

// visit brings a panel forward, and acts on one of its widgets.
func (m *monkey) visit(title string) string {
	m.visits[title]++
	m.furnish(title)
	if slices.ContainsFunc(m.dock.Windows, func(w *dock.Window) bool { return w.Title == title }) {
		m.dock.Raise(title)
	}
	m.Frames(3)
	names := m.widgetsOf(title)
	if len(names) == 0 {
		return "find nothing in " + title
	}
	return "visit " + title + " and " + m.use(oneOf(m.random, names))
}

// furnish gives a panel what it needs to be there, or to have a widget.
func (m *monkey) furnish(title string) {
	switch title {
	case abilityeditor.Title:
		if names := m.ed.Document().Names(document.Abilities); len(names) > 0 {
			m.show(document.Path{document.Abilities.Key, oneOf(m.random, names)})
		}
	case inspector.Title:
		if m.ed.Selection().Path == nil {
			m.ed.Select(editor.HeroPath)
		}
	case problems.Title:
		_ = m.ed.Set(document.Path{"visuals", "ambience"}, schema.Text("missing.wav")) // a failure only leaves the panel for another seed
	case replay.ComparisonTitle:
		m.ed.Advance(10) // a short stretch, because each later edit plays it again
		m.settle()
		m.ed.CompareStretch(m.ed.World().Tick-10, m.ed.World().Tick)
	default:
		return
	}
	m.settle()
}

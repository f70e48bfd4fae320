//go:build cgo

package panels

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// finding is one line of the level report.
type finding struct {
	text string
	at   geom.Vec3
}

// buildLevelReport lists what a level designer should look at. A click flies there.
func (s *Shell) buildLevelReport() {
	if s.ed.Surface() == nil {
		widget.Wrapped(widget.Dim, "Once the Flow Field panel has baked a level, this lists its islands, one-way traps, choke points and travel times.")
		return
	}
	report := s.ed.Report()
	if report == nil {
		widget.Text(widget.Dim, "Surveying…")
		return
	}
	s.buildArchetypePicker("report/archetype", widget.Px(150))
	imgui.SameLine()
	widget.Wrapped(widget.Dim, fmt.Sprintf("%s m² are walkable, on %s. Click a line to fly there.", widget.Count(int(report.Area+0.5)), widget.Plural(report.IslandCount, "island")))
	if s.ed.World().Goal == nav.NoCell {
		widget.Wrapped(widget.Caution, "Choke points and travel times need a goal, and the Flow Field panel's target is not active.")
	}
	area := func(p nav.Place) string {
		return fmt.Sprintf("%.1f m², at height %v m", p.Area, schema.Rounded(float64(p.At.Y), 1))
	}
	var travel []finding
	for _, t := range report.Travel {
		travel = append(travel, finding{describeTravel(t), t.At})
	}
	columns := []struct {
		title, tip string
		findings   []finding
	}{
		{"Islands", "Floor that is joined within by two-way links. The largest come first.", findings(report.Islands, area)},
		{"One-way traps", "Places that can be dropped into, with no way back.", findings(report.Traps, area)},
		{"Choke points to the goal", "Stairs and narrow passages that many routes to the goal share. The wait is that of the last agent, if all come at once by their shortest routes. They change as the goal moves.", chokeFindings(report)},
		{"Travel time", "From the area of each spawner whose agents chase to the goal, unhindered and at the mean speed.", travel},
	}
	shares := [...]float32{0.19, 0.14, 0.48, 0.19}
	width := imgui.ContentRegionAvail().X - 3*imgui.CurrentStyle().ItemSpacing().X
	for i, column := range columns {
		if i > 0 {
			imgui.SameLine()
		}
		imgui.BeginChildStrV(column.title, widget.V(max(width*shares[i], 1), 0), 0, 0)
		widget.Heading(column.title)
		widget.Tooltip(column.tip)
		noneIf(len(column.findings) == 0)
		for n, f := range column.findings {
			if widget.Row("report/"+column.title+"/"+strconv.Itoa(n), f.text, false) {
				s.frame(f.at)
				s.ed.AskWhy(f.at)
			}
			widget.Tooltip(f.text)
		}
		imgui.EndChild()
	}
}

func findings(places []nav.Place, describe func(nav.Place) string) []finding {
	list := make([]finding, len(places))
	for i, place := range places {
		list[i] = finding{describe(place), place.At}
	}
	return list
}

// chokeFindings words the choke points.
func chokeFindings(report *editor.Report) []finding {
	var list []finding
	for i, choke := range report.Chokes {
		ground := report.Grounds[i]
		text := fmt.Sprintf("Gap (x %d, z %d), %.1f m wide", int(math.Round(float64(choke.At.X))), int(math.Round(float64(choke.At.Z))), choke.Width)
		if ground.Stairs {
			text = fmt.Sprintf("Stairs (%s), %.1f m wide", ground.Object, choke.Width)
		}
		switch {
		case len(report.Queues) == 0 || report.Queues[i].Capacity == 0:
			text += fmt.Sprintf(", drains %.0f m²", choke.Area)
		case report.Queues[i].Agents == 0:
			text += fmt.Sprintf(": %.1f agents/s; no spawner's shortest way to the goal uses it", report.Queues[i].Capacity)
		default:
			queue := report.Queues[i]
			text += fmt.Sprintf(": %.1f agents/s, a %.0f s wait for %s", queue.Capacity, queue.Wait, widget.Count(queue.Agents))
		}
		list = append(list, finding{text, choke.At})
	}
	return list
}

func describeTravel(t editor.Travel) string {
	seconds := slices.Compact([]string{fmt.Sprintf("%.0f", t.Shortest), fmt.Sprintf("%.0f", t.Longest)})
	switch text := t.Spawner + ": " + strings.Join(seconds, " to ") + " s"; {
	case t.CutOff == 1:
		return t.Spawner + ": no route"
	case t.CutOff > 0:
		return fmt.Sprintf("%s; %.0f%% cut off", text, t.CutOff*100)
	default:
		return text
	}
}

//go:build cgo

package panels

import (
	"fmt"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// buildProfiler shows what each system of the step costs.
func (s *Shell) buildProfiler() {
	world := s.ed.World()
	timing := &s.frames.stepped
	if timing.Steps == 0 {
		widget.Text(widget.Dim, "No step has been measured yet.")
		return
	}
	budget := world.StepLength * 1000 / s.ed.Transport().Speed
	widget.Wrapped(widget.Dim, fmt.Sprintf("The last %s: %.2f ms each and %.2f ms at worst, of a budget of %.1f ms.",
		widget.Plural(timing.Steps, "step"), ms(timing.Step()), ms(timing.WorstStep), budget))

	rows := make([]*giu.TableRowWidget, len(timing.Systems))
	for i, system := range timing.Systems {
		perAgent := giu.Widget(giu.Label(""))
		mean := system.Total / time.Duration(timing.Steps)
		if agents := world.Census.Agents; agents > 0 {
			perAgent = number("%.1f", float64(mean)/float64(agents))
		}
		share := float32(system.Total) / float32(max(timing.Abilities+timing.Swarm, 1))
		rows[i] = giu.TableRow(
			giu.Label(system.Name), number("%.3f", ms(mean)), number("%.3f", ms(system.Worst)),
			perAgent, number("%.0f%%", float64(share)*100),
			giu.Custom(func() {
				at := imgui.CursorScreenPos()
				size := widget.V(imgui.ContentRegionAvail().X*share, imgui.FontSize()-widget.Px(3))
				imgui.WindowDrawList().AddRectFilled(at.Add(widget.Size(0, 3)), at.Add(size), widget.Accent)
			}))
	}
	giu.Table().Flags(giu.TableFlagsRowBg|giu.TableFlagsScrollY).Freeze(0, 1).
		Columns(fixedColumn("System", 130), fixedColumn("Mean ms", 64), fixedColumn("Worst ms", 64), fixedColumn("ns an agent", 78), fixedColumn("Share", 42), giu.TableColumn("##bar")).
		Rows(rows...).Build()
}

// number is a table's cell, aligned to its right.
func number(format string, value float64) giu.Widget {
	return giu.Custom(func() {
		text := fmt.Sprintf(format, value)
		imgui.SetCursorPosX(imgui.CursorPosX() + max(imgui.ContentRegionAvail().X-widget.Width(text), 0))
		widget.Text(widget.Ink, text)
	})
}

//go:build cgo

package panels

import (
	"fmt"
	"runtime/metrics"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/profile"
	"swarmlab/panels/widget"
)

// heldMemory returns the bytes that the program holds from the system, apart from the graphics driver's.
func heldMemory() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// buildSystemInfo ends the stats overlay's last line with a switch, and describes the machine beside the overlay.
func (s *Shell) buildSystemInfo(stats imgui.Rect) {
	margin := widget.Px(statsMargin)
	imgui.SetCursorScreenPos(stats.Max.Sub(widget.V(margin+widget.IconButtonWidth(""), margin+imgui.FrameHeight())))
	if widget.IconButton("stats/system", widget.IconInfo, "", s.prefs.ShowSystem) {
		s.prefs.ShowSystem = !s.prefs.ShowSystem
	}
	widget.Tooltip("Show the processor, the graphics driver, the memory and the system.")
	if !s.prefs.ShowSystem {
		return
	}
	machine, gpu, driver := profile.ThisMachine(), "none", "none"
	if s.painter != nil {
		gpu, driver = s.painter.Info().Renderer, s.painter.Info().Version
	}
	lines := [][2]string{
		{"CPU", machine.CPU + ", " + widget.Plural(machine.Cores, "core")}, {"GPU", gpu}, {"Driver", driver},
		{"Memory", fmt.Sprintf("%d MiB held, of %s", heldMemory()>>20, machine.Memory)}, {"OS", machine.OS},
	}
	size := widget.V(widget.Px(statsWidth+60), float32(len(lines))*imgui.FontSize()+2*margin)
	corner := widget.V(stats.Min.X-size.X-margin, stats.Min.Y+widget.Px(34)) // under the badges
	if corner.X < s.viewport.area.Min.X {
		corner = widget.V(stats.Max.X-size.X, stats.Max.Y+margin)
	}
	area := imgui.Rect{Min: corner, Max: corner.Add(size)}
	imgui.WindowDrawList().AddRectFilledV(area.Min, area.Max, widget.Fade(widget.Night, 0.93), widget.Px(6), 0)
	widget.MarkArea("stats/machine", area)
	pen := statsPen{corner.Add(widget.V(margin, margin)), size.X - 2*margin}
	for _, line := range lines {
		pen.line(line[0], widget.Ink, widget.Fit(line[1], pen.width-widget.Px(56)))
	}
}

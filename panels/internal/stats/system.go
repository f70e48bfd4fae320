//go:build cgo

package stats

import (
	"fmt"
	"runtime/metrics"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/profile"
	"swarmlab/panels/widget"
	"swarmlab/render"
)

// heldMemory returns the bytes that the program holds from the system, apart from the graphics driver's.
func heldMemory() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// drawSystemInfo describes the machine, beside the overlay or else below it.
func (o *Overlay) drawSystemInfo(overlay imgui.Rect) {
	machine := profile.ThisMachine()
	info, started := o.Renderer()
	if !started {
		info = render.Info{Renderer: "none", Version: "none"}
	}
	lines := []struct{ label, value string }{
		{"CPU", machine.CPU + ", " + widget.Plural(machine.Cores, "core")},
		{"GPU", info.Renderer},
		{"Driver", info.Version},
		{"Memory", fmt.Sprintf("%d MiB held, of %s", heldMemory()>>20, machine.Memory)},
		{"OS", machine.OS},
	}
	gap := widget.Px(margin)
	size := widget.V(widget.Px(columnWidth+60), float32(len(lines))*imgui.FontSize()+2*gap)
	corner := widget.V(overlay.Min.X-size.X-gap, overlay.Min.Y+widget.Px(34)) // under the badges
	if corner.X < o.View.Area.Min.X {
		corner = widget.V(overlay.Max.X-size.X, overlay.Max.Y+gap)
	}
	area := imgui.Rect{Min: corner, Max: corner.Add(size)}
	drawBackground(area)
	widget.MarkArea("stats/machine", area)
	out := column{corner.Add(widget.V(gap, gap)), size.X - 2*gap}
	for _, line := range lines {
		out.line(line.label, widget.Ink, widget.Fit(line.value, out.width-widget.Px(56)))
	}
}

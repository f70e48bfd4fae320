//go:build cgo

package panels

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/live"
	"swarmlab/panels/form"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// tracks maps a montage's time onto the timeline's rows.
type tracks struct {
	*Shell
	montage  *rules.Montage
	path     document.Path
	left     float32 // of the row labels
	start    float32 // where time 0 is
	width    float32
	row      float32 // the height of one
	y        float32 // the top of the next
	frame    float64 // one tick, in montage time
	drawList *imgui.DrawList
}

func (k *tracks) x(seconds float64) float32 {
	return k.start + k.width*float32(seconds/k.timeline.span)
}
func (k *tracks) pointer() float64 {
	return float64((imgui.MousePos().X-k.start)/k.width) * k.timeline.span
}

// framesIn returns the frame in which a time is reached, as the montage player counts it.
func framesIn(seconds float64, tickRate int) float64 {
	return max(math.Ceil((seconds-0.0001)*float64(tickRate)), 0)
}

func (s *Shell) buildTracks(m *rules.Montage, ability *rules.Ability) {
	corner, gutter := imgui.CursorScreenPos(), widget.Px(64)
	k := &tracks{
		Shell: s, montage: m, path: document.Path{document.Montages.Key, m.Name}, drawList: imgui.WindowDrawList(),
		left: corner.X, start: corner.X + gutter, width: max(imgui.ContentRegionAvail().X-gutter-widget.Px(8), 1),
		y: corner.Y, frame: m.Def.Rate / float64(s.ed.Rules().Settings.TickRate),
	}
	if !s.ed.Dragging() || s.timeline.span == 0 {
		s.timeline.span = k.extent(ability) * 1.08
	}
	rows := float32(2 + max(len(m.Def.Windows), 1))
	k.row = geom.Clamp((imgui.ContentRegionAvail().Y-widget.Px(48))/rows, widget.Px(24), widget.Px(44))
	bottom := corner.Y + widget.Px(22) + k.row*rows
	k.ruler(bottom)
	k.notifies()
	k.windows()
	k.results()
	for _, playing := range s.ed.World().Playing {
		if x := k.x(playing.Seconds); playing.Montage == m.Name {
			k.drawList.AddLineV(widget.V(x, corner.Y), widget.V(x, bottom), widget.Ink, widget.Px(2))
		}
	}
	imgui.SetCursorScreenPos(widget.V(corner.X, bottom))
	imgui.Dummy(widget.V(1, 0))
	for _, problem := range s.ed.Problems() {
		if problem.Path.HasPrefix(k.path) {
			widget.Wrapped(form.ProblemColor(problem), problem.Path[2:].String()+": "+problem.Message)
			widget.Mark("timeline/warning")
		}
	}
}

// extent is the latest time that must be in view. The swings of one ability share it, so that they can be compared.
func (k *tracks) extent(ability *rules.Ability) float64 {
	extent := k.montage.Def.Length
	if ability != nil {
		for _, m := range ability.Montages {
			extent = max(extent, m.Def.Length)
		}
	}
	for _, notify := range k.montage.Def.Notifies {
		extent = max(extent, notify.Time)
	}
	for _, window := range k.montage.Def.Windows {
		extent = max(extent, window.Start, window.End)
	}
	return extent
}

func (k *tracks) ruler(bottom float32) {
	top, end := k.y+widget.Px(20), k.x(k.montage.Def.Length)
	k.drawList.AddRectFilled(widget.V(k.start, top), widget.V(k.start+k.width, bottom), widget.Night)
	k.drawList.AddRectFilled(widget.V(k.start, top), widget.V(end, bottom), widget.RGB(0x20242f))
	unit, format := k.frame, "%.0f"
	if k.timeline.seconds {
		unit, format = 0.01*k.montage.Def.Rate, "%.2f"
	}
	step := 1.0
	for i := 0; k.x(step*unit)-k.start < widget.Px(38) && i < 40; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	for n := 0.0; n*unit <= k.timeline.span; n += step {
		x, shown := k.x(n*unit), n
		if k.timeline.seconds {
			shown /= 100
		}
		k.drawList.AddLine(widget.V(x, top-widget.Px(4)), widget.V(x, bottom), widget.Edge)
		widget.DrawCentered(widget.V(x, k.y+widget.Px(8)), widget.Dim, fmt.Sprintf(format, shown))
	}
	length := k.path.Child("length")
	color := k.grip(length, widget.V(end-widget.Px(5), k.y), widget.Size(10, 22), widget.Dim, k.montage.Def.Length)
	k.drawList.AddLineV(widget.V(end, top), widget.V(end, bottom), color, widget.Px(2))
	k.drawList.AddTriangleFilled(widget.V(end-widget.Px(5), top-widget.Px(6)), widget.V(end+widget.Px(5), top-widget.Px(6)), widget.V(end, top+widget.Px(2)), color)
	k.y += widget.Px(22)
}

// beginRow labels a row, and returns its middle.
func (k *tracks) beginRow(label string) float32 {
	middle := k.y + k.row/2
	widget.Draw(widget.V(k.left, middle-imgui.FontSize()/2), widget.Dim, label)
	k.y += k.row
	return middle
}

// markerLabel names the handle of a time, such as Hit Start or Combo End.
func markerLabel(key document.Path) string {
	if key.Last() == "time" {
		return schema.Title(key.Parent().Last())
	}
	if key.Last() == "length" {
		return "Length"
	}
	return schema.Title(key.Parent().Last()) + " " + schema.Title(key.Last())
}

// snapped returns the time that the pointer asks for: on a frame, unless Ctrl is down.
func (k *tracks) snapped() float64 {
	seconds := min(max(k.pointer()+k.timeline.grab, 0), k.timeline.span)
	if imgui.CurrentIO().KeyCtrl() {
		return schema.Rounded(seconds, 3).Number
	}
	return math.Round(seconds/k.frame) * k.frame
}

// dragged makes the last widget drag a time, and reports whether it is doing so.
func (k *tracks) dragged(marker document.Path, seconds float64) bool {
	if imgui.IsItemActivated() {
		k.timeline.grab = seconds - k.pointer()
		if len(marker) > len(k.path) {
			k.timeline.selected = marker
		}
	}
	return imgui.IsItemActive() && imgui.IsMouseDraggingV(imgui.MouseButtonLeft, widget.Px(2))
}

// grip is a handle for one time. It returns the colour to draw it in.
func (k *tracks) grip(key document.Path, corner, size imgui.Vec2, color widget.Color, seconds float64) widget.Color {
	widget.Area("timeline/"+key[2:].String(), corner, size, imgui.ButtonFlagsMouseButtonLeft)
	if k.dragged(key.Parent(), seconds) {
		field, _ := k.ed.Document().Get(key)
		k.dragTime(key, max(k.snapped(), field.Min))
	}
	if imgui.IsItemHovered() || imgui.IsItemActive() {
		imgui.SetMouseCursor(imgui.MouseCursorResizeEW)
		color = widget.Ink
	}
	widget.Tooltip(fmt.Sprintf("%s: %.4g s, frame %.0f", markerLabel(key), seconds, framesIn(seconds/k.montage.Def.Rate, k.ed.Rules().Settings.TickRate)), "Drag it; hold Ctrl not to snap.")
	if len(key) > len(k.path)+1 {
		k.entryMenu(key.Parent())
	}
	return color
}

// exactly returns a time as a file should have it. Four decimals are within the player's reach of any frame.
func exactly(seconds float64) schema.Value { return schema.Rounded(seconds, 4) }

func (s *Shell) dragTime(key document.Path, seconds float64) {
	s.dragOnTimeline("Move "+markerLabel(key), editor.Setting(key, exactly(seconds)))
}

func (s *Shell) dragOnTimeline(label string, edit editor.Edit) {
	s.timeline.dragged = s.ed.Drag(label, edit) == nil || s.timeline.dragged
}

func (k *tracks) notifies() {
	middle, radius := k.beginRow("Notifies"), widget.Px(8)
	names := slices.SortedFunc(maps.Keys(k.montage.Def.Notifies), func(a, b string) int {
		return cmp.Or(cmp.Compare(k.montage.Def.Notifies[a].Time, k.montage.Def.Notifies[b].Time), cmp.Compare(a, b))
	})
	for i, name := range names {
		key, seconds := k.path.Child("notifies", name, "time"), k.montage.Def.Notifies[name].Time
		at := widget.V(k.x(seconds), middle)
		color := k.grip(key, at.Sub(widget.V(radius, k.row/2)), widget.V(2*radius, k.row), widget.Caution, seconds)
		k.drawList.AddNgonFilled(at, radius, color, 4)
		room := k.start + k.width - at.X - radius
		if i+1 < len(names) {
			room = k.x(k.montage.Def.Notifies[names[i+1]].Time) - at.X - 2*radius - widget.Px(4)
		}
		if room > widget.Px(16) {
			widget.Draw(at.Add(widget.V(radius+widget.Px(3), -imgui.FontSize()/2)), color, widget.Fit(markerLabel(key), room))
		}
	}
	k.emptyRow("notifies", "Add Notify", "time")
}

func (k *tracks) windows() {
	label := "Windows"
	for _, name := range slices.Sorted(maps.Keys(k.montage.Def.Windows)) {
		k.window(name, k.beginRow(label))
		k.emptyRow("windows", "Add Window", "start", "end")
		label = ""
	}
	if label != "" {
		k.beginRow(label)
		k.emptyRow("windows", "Add Window", "start", "end")
	}
}

func (k *tracks) window(name string, middle float32) {
	window, entry := k.montage.Def.Windows[name], k.path.Child("windows", name)
	from, to, top, bottom := k.x(window.Start), k.x(window.End), middle-widget.Px(10), middle+widget.Px(10)
	k.drawList.AddRectFilled(widget.V(min(from, to), top), widget.V(max(from, to), bottom), widget.Fade(widget.Accent, 0.3))
	grip := widget.Px(5)
	for _, edge := range []struct {
		key     string
		seconds float64
	}{{"end", window.End}, {"start", window.Start}} {
		key, x := entry.Child(edge.key), k.x(edge.seconds)
		color := k.grip(key, widget.V(x-grip, top), widget.V(2*grip, bottom-top), widget.Accent, edge.seconds)
		k.drawList.AddRectFilledV(widget.V(x-grip/2, top), widget.V(x+grip/2, bottom), color, widget.Px(2), 0)
		if y := middle - imgui.FontSize()/2; edge.key == "end" {
			widget.Draw(widget.V(max(from, to)+grip+widget.Px(2), y), color, markerLabel(key))
		} else if label := markerLabel(key); min(from, to)-widget.Width(label)-grip > k.start {
			widget.DrawRight(widget.V(min(from, to)-grip-widget.Px(2), y), color, label)
		} else {
			widget.Draw(widget.V(from+grip, y), color, widget.Fit(label, to-from-2*grip))
		}
	}
	widget.Area("timeline/"+entry[2:].String(), widget.V(from, top), widget.V(to-from, bottom-top), imgui.ButtonFlagsMouseButtonLeft)
	if k.dragged(entry, window.Start) {
		start := k.snapped()
		k.dragOnTimeline("Move "+schema.Title(name), editor.Setting(entry.Child("start"), exactly(start)).
			Then(editor.Setting(entry.Child("end"), exactly(max(start+k.timeline.length, 0)))))
	} else if imgui.IsItemActivated() {
		k.timeline.length = window.End - window.Start
	}
	k.entryMenu(entry)
}

// emptyRow lets a right click on the rest of the last row add a marker there.
func (k *tracks) emptyRow(table, label string, keys ...string) {
	name := fmt.Sprint("timeline/row/", table, "/", k.y)
	widget.Area(name, widget.V(k.start, k.y-k.row), widget.V(k.width, k.row), imgui.ButtonFlagsMouseButtonLeft)
	widget.Mark("timeline/" + table)
	if imgui.IsItemClickedV(imgui.MouseButtonRight) {
		k.timeline.grab = 0
		k.timeline.clicked = k.snapped()
	}
	if !imgui.BeginPopupContextItemV(name, imgui.PopupFlagsMouseButtonRight) {
		return
	}
	if imgui.MenuItemBool(label) {
		value, parent := schema.Table(), k.path.Child(table)
		for i, key := range keys {
			value = value.With(key, exactly(k.timeline.clicked+float64(i)*k.montage.Def.Length/5))
		}
		k.askForName(label, "Add", "", func(name string) error { return k.ed.Add(parent.Child(name), value) })
	}
	widget.Mark("menu/" + label)
	imgui.EndPopup()
}

var outcomeColors = [...]widget.Color{live.Taken: widget.Good, live.Buffered: widget.Accent, live.Missed: widget.Bad}

// results shows the presses and hits of this montage's swing in the latest combo.
func (k *tracks) results() {
	middle, trace := k.beginRow("Result"), &k.ed.World().Trace
	swing := findSwing(trace.Swings, k.montage.Name)
	if swing == nil {
		return
	}
	place := func(tick int) (float32, bool) {
		seconds := float64(tick-swing.Start) * k.frame
		return k.x(seconds), seconds >= 0 && seconds <= k.timeline.span
	}
	most, bottom := 1, middle+k.row/2-widget.Px(2)
	for _, hit := range trace.Hits {
		most = max(most, hit.Count)
	}
	counted := 0
	for _, hit := range trace.Hits {
		if x, inView := place(hit.Tick); inView && swing.Launch >= 0 && hit.Tick >= swing.Launch && counted < swing.Hits {
			counted += hit.Count
			height := max((k.row-widget.Px(5))*float32(hit.Count)/float32(most), widget.Px(2))
			k.drawList.AddRectFilled(widget.V(x, bottom-height), widget.V(max(k.x(k.frame)-k.start-1, 1)+x, bottom), widget.Fade(widget.Caution, 0.6))
		}
	}
	for i, press := range trace.Presses {
		x, inView := place(press.Tick)
		if !inView || swing.End > 0 && press.Tick > swing.End {
			continue
		}
		at, radius := widget.V(x, middle), widget.Px(8)
		widget.Area(fmt.Sprint("timeline/press/", i+1), at.Sub(widget.V(radius, radius)), widget.V(2*radius, 2*radius), 0)
		outcome := [...]string{live.Taken: "taken", live.Buffered: "buffered until the window opened", live.Missed: "missed"}[press.Outcome]
		widget.Tooltip(fmt.Sprintf("Press %d, at tick %d: %s", i+1, press.Tick, outcome), press.Reason)
		k.drawList.AddCircleFilled(at, radius, outcomeColors[press.Outcome])
		widget.DrawCentered(at, widget.Night, fmt.Sprint(i+1))
	}
}

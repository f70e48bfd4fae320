//go:build cgo

package panels

import (
	"cmp"
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/editor/history"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// historyBar is the state of the strip that scrubs through the run so far.
type historyBar struct {
	selecting bool
	anchor    int    // the tick where the selection began
	pointed   string // what the status bar says while the pointer is over the bar
	asked     int    // the last tick that a drag asked for
}

// shownTick is the world's tick, or the one that it is on its way to.
func (s *Shell) shownTick() int {
	world := s.ed.World()
	if world.Seeking >= 0 && world.HasWorld {
		return min(max(world.Seeking, world.History.First), world.History.Present)
	}
	return world.Tick
}

// goToTick shows the world just after a tick, and says so if history no longer has it.
func (s *Shell) goToTick(tick int) {
	if span := &s.ed.World().History; tick+1 < span.First || tick+1 > span.Present {
		s.ed.Tell(fmt.Sprintf("Tick %s is no longer in the history. More memory, at the end of the history bar, keeps more of it.", widget.Count(tick)))
		return
	}
	s.seek(tick + 1)
}

func (s *Shell) seek(tick int) {
	s.setPlaying(false)
	s.timeline.StopScrubbing()
	s.ed.Seek(tick)
}

func (s *Shell) toggleRecording() {
	if s.ed.Recording() {
		s.ed.StopRecording(func(take string) {
			s.ed.CompareTake(take)
			s.unfolding = document.Path{document.Takes.Key, take}
		})
		return
	}
	s.ed.StartRecording()
	s.setPlaying(true)
	s.ed.SetPaused(false)
}

// afterRecording goes on once a recording in progress has been kept or given up.
func (s *Shell) afterRecording(proceed func()) {
	if !s.ed.Recording() {
		proceed()
		return
	}
	s.setPlaying(false)
	s.ed.SetPaused(true) // so that the take does not grow while the question is read
	s.openDialog("A take is being recorded", 420, func() {
		widget.Wrapped(widget.Ink, "Add what has been recorded to "+s.ed.Title()+" first?")
		s.dialogButtons("Cancel", "Keep The Take", func() { s.ed.StopRecording(func(string) { proceed() }) })
		s.dialogDiscard(proceed)
	})
}

func (s *Shell) inPast() bool { return s.ed.World().InPast }

func (s *Shell) buildHistoryBar() {
	s.ed.SetHistoryMB(s.prefs.HistoryMB)
	bar("##history", imgui.DirDown, 3, func() {
		world := s.ed.World()
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Dim, "History")
		imgui.SameLine()
		if widget.IconButton("history/back", widget.IconBack, "", false) {
			s.seek(s.shownTick() - 1)
		}
		widget.Tooltip("Step back one tick", "Comma")
		imgui.SameLine()
		buttons := widget.IconButtonWidth("Resume Here") + widget.IconButtonWidth("Now") + widget.IconButtonWidth("Compare") + widget.Px(118)
		s.buildHistoryTrack(widget.V(max(imgui.ContentRegionAvail().X-buttons, widget.Px(40)), imgui.FrameHeight()))
		imgui.SameLine()
		imgui.BeginDisabledV(!world.InPast)
		if widget.IconButton("history/resume", widget.IconPlay, "Resume Here", world.InPast) {
			s.ed.SetPaused(false)
		}
		widget.Tooltip("Play on from this tick with the current settings, in place of what followed. Your old input plays again until you take over.", "Space")
		nextTool()
		if widget.IconButton("history/now", widget.IconStep, "Now", false) {
			s.seek(world.History.Present)
		}
		widget.Tooltip("Go back to the latest tick.", "End")
		imgui.EndDisabled()
		imgui.SameLine()
		menuButton("history/compare", widget.IconBranch, "Compare", s.ed.Comparison() != nil, func() { buildChoices(s.fightChoices()) })
		widget.Tooltip("Choose a fight to play again after every edit, and see it before and after.")
		nextTool()
		widget.Quietly(widget.Dim, func() {
			menuButton("history/memory", widget.IconUp, fmt.Sprintf("%d MB", (world.History.Bytes+1<<20-1)>>20), false, func() { buildChoices(s.memoryChoices()) })
		})
		widget.Tooltip(fmt.Sprintf("History may take %d MB. When that is full, its oldest part is forgotten.", world.History.Budget>>20))
	})
}

// menuButton opens a menu above itself.
func menuButton(name string, icon widget.Icon, label string, on bool, build func()) {
	if widget.IconButton(name, icon, label, on) {
		imgui.OpenPopupStr(name)
	}
	if imgui.IsPopupOpenStr(name) {
		imgui.SetNextWindowPosV(widget.V(imgui.ItemRectMax().X, imgui.ItemRectMin().Y), imgui.CondAlways, widget.V(1, 1))
	}
	if imgui.BeginPopup(name) {
		build()
		imgui.EndPopup()
	}
}

func (s *Shell) memoryChoices() []command {
	var choices []command
	for size := 8 * editor.MinHistoryMB; size <= editor.MaxHistoryMB/4; size *= 2 {
		choices = append(choices, command{
			name: fmt.Sprintf("%d MB", size), run: func() { s.prefs.HistoryMB = size },
			checked: func() bool { return cmp.Or(s.prefs.HistoryMB, history.DefaultBudget>>20) == size },
		})
	}
	return choices
}

// lastSeconds is the stretch that the Compare menu offers.
const lastSeconds = 10

func (s *Shell) fightChoices() []command {
	choices := []command{{name: fmt.Sprintf("The Last %d Seconds", lastSeconds), enabled: func() bool { return s.ed.World().Tick > 0 }, run: func() {
		world := s.ed.World()
		s.ed.CompareStretch(max(world.Tick-int(lastSeconds/world.StepLength+0.5), world.History.First), world.Tick)
	}}}
	for i, name := range s.ed.Document().Names(document.Takes) {
		choices = append(choices, command{
			name: name, mark: "fight/" + name, starts: i == 0, run: func() { s.ed.CompareTake(name) },
			checked: func() bool { return s.ed.Comparison() != nil && s.ed.Comparison().Take == name },
		})
	}
	return append(choices, command{name: "Stop Comparing", starts: true, run: s.ed.StopComparing, enabled: func() bool { return s.ed.Comparison() != nil }})
}

// track maps ticks to the screen.
type track struct {
	imgui.Rect
	first, last int
}

func (t track) x(tick int) float32 {
	return t.Min.X + (t.Max.X-t.Min.X)*float32(min(max(tick, t.first), t.last)-t.first)/float32(max(t.last-t.first, 1))
}

func (t track) tickAt(x float32) int {
	return min(max(t.first+int((x-t.Min.X)/(t.Max.X-t.Min.X)*float32(t.last-t.first)+0.5), t.first), t.last)
}

func (t track) fill(from, to int, color widget.Color) {
	imgui.WindowDrawList().AddRectFilled(widget.V(t.x(from), t.Min.Y), widget.V(t.x(to), t.Max.Y), color)
}

// marks draws a short line at each tick, inwards from the edge at that y. It leaves out those that share a pixel,
// and keeps those left of labelEnd out of the label.
func (t track) marks(ticks []int, edge, labelEnd float32, color widget.Color) {
	toMiddle, last := (t.Min.Y+t.Max.Y)/2-edge, float32(-1)
	for _, tick := range ticks {
		if x := float32(int(t.x(tick))); x != last {
			inner := edge + 0.56*toMiddle
			if x < labelEnd {
				inner = edge + 0.28*toMiddle
			}
			imgui.WindowDrawList().AddRectFilled(widget.V(x-1, min(edge, inner)), widget.V(x+1, max(edge, inner)), color)
			last = x
		}
	}
}

func (s *Shell) buildHistoryTrack(size imgui.Vec2) {
	world := s.ed.World()
	corner := imgui.CursorScreenPos()
	list := imgui.WindowDrawList()
	span, inset := &world.History, widget.Size(4, 0)
	widget.Area("history/track", corner, size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	list.AddRectFilledV(corner, corner.Add(size), widget.Raised, widget.Px(4), 0)
	text := corner.Add(widget.V(widget.Px(8), imgui.CurrentStyle().FramePadding().Y))
	if span.First > span.Present {
		if span.Wanting > 0 {
			widget.Draw(text, widget.Caution, widget.Fit(fmt.Sprintf("One snapshot of this world takes %d MB, so history needs more memory.", span.Wanting>>20+1), size.X-widget.Px(16)))
		}
		return
	}
	t := track{imgui.Rect{Min: corner.Add(inset), Max: corner.Add(size).Sub(inset)}, span.First, span.Present}
	pointed := t.tickAt(imgui.MousePos().X)
	s.dragHistory(pointed)

	t.fill(t.first, world.Tick, widget.Fade(widget.Chosen, 0.55))
	if s.ed.Recording() {
		t.fill(world.RecordFrom, t.last, widget.Fade(widget.Bad, 0.35))
	}
	if s.history.selecting {
		t.fill(min(s.history.anchor, pointed), max(s.history.anchor, pointed), widget.Fade(widget.Violet, 0.5))
	} else if c := s.ed.Comparison(); c != nil && c.Take == "" {
		t.fill(c.From, c.To, widget.Fade(widget.Violet, 0.35))
	}
	ago := func(tick int) string { return fmt.Sprintf("%.1f s ago", float64(t.last-tick)*world.StepLength) }
	labelEnd := text.X + widget.Width(ago(t.first)) + 1
	t.marks(span.Presses, t.Max.Y, labelEnd, widget.Accent)
	t.marks(span.Edits, t.Min.Y, labelEnd, widget.Caution)
	if t.last > t.first {
		widget.Draw(text, widget.Dim, widget.Fit(ago(t.first), size.X-widget.Px(16)))
	}
	at := t.x(s.shownTick())
	list.AddRectFilledV(widget.V(at-widget.Px(2), t.Min.Y-1), widget.V(at+widget.Px(2), t.Max.Y+1), widget.Ink, widget.Px(2), 0)
	s.history.pointed = ""
	if imgui.IsItemHovered() { // a tooltip would cover the bar
		s.history.pointed = fmt.Sprintf("Tick %s, %s. Drag to go back and forth, or Shift-drag a stretch to compare. Amber marks are edits, and blue ones presses.", widget.Count(pointed), ago(pointed))
	}
}

// dragHistory scrubs, or with Shift or the right button, selects.
func (s *Shell) dragHistory(pointed int) {
	h := &s.history
	if imgui.IsItemActivated() {
		*h = historyBar{selecting: imgui.CurrentIO().KeyShift() || imgui.IsMouseDown(imgui.MouseButtonRight), anchor: pointed, asked: -1}
		s.ed.SetPaused(true) // so that the bar holds still
	}
	switch {
	case imgui.IsItemActive() && !h.selecting && pointed != h.asked:
		h.asked = pointed
		s.seek(pointed)
	case !imgui.IsItemActive() && h.selecting:
		h.selecting = false
		if pointed != h.anchor {
			s.ed.CompareStretch(min(h.anchor, pointed), max(h.anchor, pointed))
		}
	}
}

// compareIfHere compares by a take that has been selected, unless that would open another scene.
func (s *Shell) compareIfHere(take string) {
	doc, c := s.ed.Document(), s.ed.Comparison()
	if scene := doc.Value(document.Takes.Key, take, "scene"); scene.Type == schema.TextType && cmp.Or(scene.Text, doc.Scene()) == doc.Scene() && (c == nil || c.Take != take) {
		s.ed.CompareTake(take)
	}
}

func (s *Shell) historyCommands() []command {
	return []command{
		{menu: "World", name: "Record A Take", keys: "F9", chord: key(imgui.KeyF9), run: s.toggleRecording, checked: s.ed.Recording, starts: true},
		{menu: "World", name: "Step Back One Tick", keys: "Comma", chord: key(imgui.KeyComma), run: func() { s.seek(s.shownTick() - 1) }},
		{menu: "World", name: "Go To The Latest Tick", keys: "End", chord: key(imgui.KeyEnd), run: func() { s.seek(s.ed.World().History.Present) }, enabled: s.inPast},
		{menu: "World", name: "Compare Before And After", choices: s.fightChoices},
		{menu: "World", name: "Memory For History", choices: s.memoryChoices},
	}
}

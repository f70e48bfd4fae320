//go:build cgo

package timeline

import (
	"maps"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/montage"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// menu is where the last right click was.
type menu struct {
	lane   lane
	time   float64
	marker *marker // nil on the background
}

func (p *Panel) openMenu(on grip, pointer imgui.Vec2) {
	l := p.sheet.laneAt(p.axes.time(pointer.X))
	p.menu = menu{lane: *l, time: p.snap(l, l.local(p.axes.time(pointer.X)), nil)}
	if m := on.marker; m != nil && m.kind != lengthKind {
		p.menu.marker = m
		if !p.selected[m.id] {
			p.selected = map[string]bool{m.id: true}
		}
	}
	imgui.OpenPopupStr("menu")
}

func item(label, keys string, enabled bool) bool {
	clicked := imgui.MenuItemBoolV(label, keys, false, enabled)
	widget.Mark("menu/" + label)
	return clicked
}

func (p *Panel) buildMenu() {
	const clips = "timeline/clips"
	picker := widget.Picker{Options: func() []string { return slices.Sorted(maps.Keys(p.Editor.Clips())) }, Hover: p.Preview}
	if imgui.BeginPopup("menu") {
		picking := p.menu.marker != nil && p.buildMarkerItems(p.menu.marker)
		if p.buildAddItems() {
			picking, p.menu.marker = true, nil
		}
		imgui.EndPopup()
		if picking {
			picker.Show(clips)
		}
	}
	clip, picked := picker.Popup(clips, "", widget.Px(280))
	switch {
	case picked && p.menu.marker != nil:
		_ = p.Editor.Set(p.menu.marker.entry.Child("clip"), schema.Text(clip))
	case picked:
		_ = p.Editor.Append(p.menu.lane.path.Child("segments"), schema.Table().With("clip", schema.Text(clip)).With("start", exactly(p.menu.time)))
	}
}

// buildMarkerItems reports whether another clip is to be picked for the marker.
func (p *Panel) buildMarkerItems(m *marker) (picking bool) {
	if item("Show In Inspector", "", true) {
		p.Inspect(m.entry)
	}
	if m.kind == segmentKind {
		picking = item("Change Clip", "", true)
		if room := m.lane.Def.Length - m.start; item("Fit To The Montage", "", m.clip > 0 && room > 0 && m.end > m.start) {
			_ = p.Editor.Do("Fit a clip", setting(m.entry, "speed", m.segment.Speed*(m.end-m.start)/room))
		}
	} else if m.kind != keyKind && item("Rename", "", true) {
		p.AskName("Rename", m.entry.Last(), func(name string) error { return p.Editor.Rename(m.entry, name) })
	}
	if name := m.entry.Last(); m.kind == sectionKind {
		loop := func(label string, next, untilRelease schema.Value) {
			if item(label, "", true) {
				_ = p.Editor.Do(label, editor.Setting(m.entry.Child("next"), next).Then(editor.Setting(m.entry.Child("until_release"), untilRelease)))
			}
		}
		if m.lane.Def.Sections[name].Next == name {
			loop("Stop Looping", schema.Value{}, schema.Value{})
		} else {
			loop("Loop While Held", schema.Text(name), schema.Bool(true))
			loop("Loop Until The Ability Ends", schema.Text(name), schema.Value{})
		}
	}
	if item("Copy", "Ctrl+C", true) {
		p.clipboard = p.copySelection()
	}
	if item("Duplicate", "Ctrl+D", true) {
		p.duplicate()
	}
	if item("Delete", "Delete", true) {
		p.remove()
	}
	imgui.Separator()
	return picking
}

// buildAddItems reports whether a clip is to be picked and added.
func (p *Panel) buildAddItems() (picking bool) {
	l, at := p.menu.lane, p.menu.time
	named := func(label string, k kind, value schema.Value) {
		if item(label, "", true) {
			p.AskName(label, "", func(name string) error { return p.Editor.Add(l.path.Child(kinds[k].table, name), value) })
		}
	}
	named("Add Notify", notifyKind, schema.Table().With("time", exactly(at)))
	named("Add Window", windowKind, schema.Table().With("start", exactly(at)).With("end", exactly(at+l.Def.Length/5)))
	named("Add Section", sectionKind, schema.Table().With("start", exactly(at)))
	picking = item("Add Clip", "", true)
	source := l.path.Child("root_motion")
	if item("Add Root Motion Key", "", true) {
		edit := editor.Setting(source, schema.Text(montage.FromCurve))
		_ = p.Editor.Do("Add a key", edit.Then(func(d *document.Document) (*document.Document, error) {
			return d.Append(l.path.Child("curve"), keyValue(at, l.Travel(at)))
		}))
	}
	if fromClip := l.Def.RootMotion == montage.FromClip; item(map[bool]string{false: "Take Root Motion From Clips", true: "Turn Root Motion Off"}[fromClip], "", true) {
		_ = p.Editor.Set(source, map[bool]schema.Value{false: schema.Text(montage.FromClip)}[fromClip])
	}
	if item("Paste Here", "", len(p.clipboard) > 0) {
		p.paste(&l, at)
	}
	return picking
}

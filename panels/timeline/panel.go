//go:build cgo

package timeline

import (
	"fmt"
	"slices"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/figure"
	"swarmlab/panels/internal/timeaxis"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Panel is the timeline with its own state. Fill in the exported fields before the first Build.
type Panel struct {
	Editor     *editor.Editor
	AutoReplay *bool
	AskName    func(title, name string, use func(name string) error)
	Inspect    func(document.Path)
	NewMontage func(name string)
	Preview    func(clip string)            // called while one of the hero's clips is hovered in a list
	PreviewOn  func(archetype, clip string) // likewise, for an archetype's
	ScrubBegan func(Scrub)                  // may be nil
	Looped     func() view.Playing          // where a loop elsewhere has got to, for a second playhead; may be nil

	Montage string // the one that was chosen
	player  string // the kind that was chosen to show it with
	ability string // the one that was chosen, since several may share a montage
	focused bool
	visible bool

	combo   bool   // a path through the combo is shown
	path    string // the label of the one that was chosen
	dodge   dodgeView
	seconds bool // the ruler's unit, in place of frames
	snapOff bool

	sheet     sheet
	figures   figure.Cache
	axes      axes
	selected  map[string]bool // by marker id
	pointer   timeaxis.Pointer
	gesture   gesture
	lastHeld  heldPart
	menu      menu
	scrub     Scrub
	replaying enemyReplay
	clipboard []copied
	round     int  // of the latest combo, whose results are shown
	edited    bool // by the gesture in progress
}

// shown returns the montage that was chosen, or else the first of a combo, or else the first.
func (p *Panel) shown() *rules.Montage {
	set := p.Editor.Rules()
	if m := set.Montages.Named(p.Montage); m != nil {
		return m
	}
	for _, ability := range set.Abilities.Sorted {
		if len(ability.Chains) > 0 && len(ability.Montages) > 0 {
			return ability.Montages[0]
		}
	}
	if len(set.Montages.Sorted) > 0 {
		return set.Montages.Sorted[0]
	}
	return nil
}

// Build lays out the panel.
func (p *Panel) Build() { p.layout().Build() }

func (p *Panel) layout() giu.Layout {
	p.focused = giu.IsWindowFocused(giu.FocusedFlags(giu.FocusedFlagsRootAndChildWindows))
	p.visible = true
	m := p.shown()
	if m == nil {
		p.sheet = sheet{}
		return giu.Layout{ui.Wrapped(widget.Dim, "This project has no montages. Add one in Assets, and name it in an ability.")}
	}
	p.updateSheet(m)
	p.loopEnemyReplay(m)
	tracks := ui.Child("tracks").Flags(giu.WindowFlagsNoScrollWithMouse).
		Layout(giu.Custom(p.buildTracks), p.contextMenu(), ui.Lazy(p.warning))
	if width, _ := giu.GetAvailableRegion(); width < widget.Px(760) || p.sheet.chain == nil {
		return giu.Layout{p.toolbar(m), tracks}
	}
	table := ui.Child("frame data").Layout(ui.Lazy(func() giu.Layout { return p.frameData(m) }))
	return giu.Layout{p.toolbar(m), giu.Row(tracks.Size(-widget.Px(350), 0), table)}
}

// ShowOneOf chooses one of an archetype's montages, unless it has none or one of them is shown.
func (p *Panel) ShowOneOf(archetype string) {
	kind := p.Editor.Rules().Kinds.Named(archetype)
	if kind == nil {
		return
	}
	var own []*rules.Montage
	for _, ability := range kind.Repertoire {
		own = append(own, ability.Montages...)
	}
	if len(own) > 0 && !slices.Contains(own, p.shown()) {
		p.Montage, p.player = own[0].Name, archetype
	}
}

// warning words the first of the montages' problems.
func (p *Panel) warning() giu.Layout {
	warnings := p.sheet.warnings
	if len(warnings) == 0 {
		return nil
	}
	text := warnings[0]
	if more := len(warnings) - 1; more > 0 {
		text += fmt.Sprintf(" (and %d more in Problems)", more)
	}
	return giu.Layout{ui.Fitted(widget.Caution, text).Tip(text).Mark("timeline/warning")}
}

// Hidden is called in place of Build in a frame in which the panel cannot be seen.
func (p *Panel) Hidden() {
	p.focused = false
	p.visible = false
	p.replaying = enemyReplay{}
	p.scrub = Scrub{}
	p.pointer, p.gesture = timeaxis.Pointer{}, gesture{}
}

// GestureEnded replays after an edit on the timeline, if that is switched on and no bot is being watched.
func (p *Panel) GestureEnded() {
	if p.edited && *p.AutoReplay && p.Editor.World().Bot == "" {
		p.Replay()
	}
	p.edited = false
}

func (p *Panel) drag(label string, edit editor.Edit) {
	if p.Editor.Drag(label, edit) == nil {
		p.edited = true
	}
}

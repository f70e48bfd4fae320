//go:build cgo

package replay

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Bar is the strip that scrubs through the run so far.
type Bar struct {
	editor   *editor.Editor
	controls *Controls
	scrubber scrubber
}

// NewBar returns the history bar of some controls.
func NewBar(controls *Controls) Bar {
	return Bar{editor: controls.Editor, controls: controls, scrubber: scrubber{editor: controls.Editor, controls: controls}}
}

// HoverHelp is what the status bar says while the pointer is over the track, where a tooltip would cover it.
func (b *Bar) HoverHelp() string { return b.scrubber.help }

// Layout must be built outside any window.
func (b *Bar) Layout() giu.Layout { return giu.Layout{ui.BottomBar("##history", 3, b.contents)} }

func (b *Bar) contents() giu.Layout {
	return giu.Layout{
		giu.Row(
			ui.Label(widget.Dim, "History"),
			ui.IconButton("history/back", widget.IconBack, "").Tip("Step back one tick", "Comma").OnClick(b.controls.stepBack),
			ui.Sized(b.track),
			ui.Lazy(b.resumeButtons),
			ui.Lazy(b.menus),
		),
	}
}

func (b *Bar) track(room imgui.Vec2) giu.Layout {
	buttons := widget.IconButtonWidth("Resume Here") + widget.IconButtonWidth("Now") + widget.IconButtonWidth("Compare") + widget.Px(118)
	b.scrubber.size = widget.V(max(room.X-buttons, widget.Px(40)), ui.FrameHeight())
	return giu.Layout{&b.scrubber}
}

func (b *Bar) resumeButtons() giu.Layout {
	const resumeTip = "Play on from this tick with the current settings, in place of what followed. " +
		"Your old input plays again until you take over."
	inPast := b.controls.inPast()
	return ui.Tools(
		ui.IconButton("history/resume", widget.IconPlay, "Resume Here").
			Lit(inPast).Enabled(inPast).Tip(resumeTip, "Space").OnClick(func() { b.editor.SetPaused(false) }),
		ui.IconButton("history/now", widget.IconStep, "Now").
			Enabled(inPast).Tip("Go back to the latest tick.", "End").OnClick(b.controls.goToLatest),
	)
}

func (b *Bar) menus() giu.Layout {
	const compare, memory = "history/compare", "history/memory"
	span := &b.editor.World().History
	megabytes := (span.Bytes + 1<<20 - 1) >> 20
	return giu.Layout{
		ui.IconButton(compare, widget.IconBranch, "Compare").Lit(b.controls.comparing()).Opens(compare).
			Tip("Choose a fight to play again after every edit, and see it before and after."),
		ui.PopupAbove(compare, ui.Right, command.Choices(b.controls.compareChoices)),
		ui.Gap(ui.ToolGap),
		ui.IconButton(memory, widget.IconUp, fmt.Sprintf("%d MB", megabytes)).Quiet(widget.Dim).Opens(memory).
			Tip(fmt.Sprintf("History may take %d MB. When that is full, its oldest part is forgotten.", span.Budget>>20)),
		// The menu takes its button's colour.
		ui.Colored(giu.StyleColorText, widget.Dim).To(ui.PopupAbove(memory, ui.Right, command.Choices(b.controls.memoryChoices))),
	}
}

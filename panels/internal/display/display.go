//go:build cgo

// Package display holds the user's choices of the interface's size and the viewport's quality and shading.
package display

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/command"
	"swarmlab/render"
)

// sizes are the scales that View > Interface Size offers.
var sizes = []float32{0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3}

// Options edits those preferences.
type Options struct {
	Prefs    *editor.Preferences
	Scale    func() float32 // that the window has now
	Renderer func() (info render.Info, started bool)
}

// Larger moves to the next size up.
func (o *Options) Larger() { o.stepSize(1) }

// Smaller moves to the next size down.
func (o *Options) Smaller() { o.stepSize(-1) }

func (o *Options) stepSize(direction int) {
	current := o.Scale()
	if o.Prefs.Scale > 0 { // the window is a frame behind
		current = float32(o.Prefs.Scale)
	}
	i, exact := slices.BinarySearch(sizes, current)
	if exact || direction < 0 {
		i += direction
	}
	if i >= 0 && i < len(sizes) {
		o.Prefs.Scale = float64(sizes[i])
	}
}

// SizeChoices is the Interface Size menu.
func (o *Options) SizeChoices() []command.Command {
	choices := []command.Command{
		{Name: "Larger", Keys: "Ctrl+=", Chord: command.Ctrl(imgui.KeyEqual), Run: o.Larger},
		{Name: "Smaller", Keys: "Ctrl+-", Chord: command.Ctrl(imgui.KeyMinus), Run: o.Smaller},
		{
			Name: "Follow The Monitor", Keys: "Ctrl+0", Chord: command.Ctrl(imgui.Key0),
			Run:     func() { o.Prefs.Scale = 0 },
			Checked: func() bool { return o.Prefs.Scale == 0 },
		},
	}
	for i, size := range sizes {
		choices = append(choices, command.Command{
			Name: fmt.Sprintf("%.0f%%", size*100), Separated: i == 0,
			Run:     func() { o.Prefs.Scale = float64(size) },
			Checked: func() bool { return float32(o.Prefs.Scale) == size },
		})
	}
	return choices
}

// TogglePlainLevel switches between the level's own materials and plain shading.
func (o *Options) TogglePlainLevel() { o.Prefs.PlainLevel = !o.Prefs.PlainLevel }

// IsLevelPlain reports whether the level is in plain shading.
func (o *Options) IsLevelPlain() bool { return o.Prefs.PlainLevel }

// quality is the user's choice, or empty for Automatic.
func (o *Options) quality() render.Quality {
	if quality := render.Quality(o.Prefs.Quality); quality == render.Light || quality == render.Full {
		return quality
	}
	return ""
}

// QualityChoices is the Quality menu.
func (o *Options) QualityChoices() []command.Command {
	choice := func(name string, quality render.Quality) command.Command {
		return command.Command{
			Name:    name,
			Run:     func() { o.Prefs.Quality = string(quality) },
			Checked: func() bool { return o.quality() == quality },
		}
	}
	return []command.Command{choice("Automatic", ""), choice("Light", render.Light), choice("Full", render.Full)}
}

// QualityNote is what the status bar says of the quality. It is empty for full quality on a GPU.
func (o *Options) QualityNote() string {
	info, _ := o.Renderer()
	switch {
	case info.Software && o.quality() == render.Full:
		return "Software renderer: Full quality"
	case info.Software:
		return "Software renderer: Light quality"
	case o.quality() == render.Light:
		return "Light quality"
	}
	return ""
}

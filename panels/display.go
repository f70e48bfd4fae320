//go:build cgo

package panels

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/render"
)

// interfaceSizes are the scales that View > Interface Size offers.
var interfaceSizes = []float32{0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3}

// followScale restyles the interface when the window has rebuilt its fonts for another scale.
func (s *Shell) followScale() {
	s.host.SetScale(float32(s.prefs.Scale))
	widget.UseFonts(s.host.Fonts())
	if ratio := s.host.Scale() / widget.Px(1); ratio != 1 {
		widget.Style(s.host.Scale())
		scaleDock(imgui.InternalDockBuilderGetNode(dockID()), ratio)
	}
}

// stepInterfaceSize moves to the next size up, for 1, or down, for -1.
func (s *Shell) stepInterfaceSize(direction int) {
	current := s.host.Scale()
	if s.prefs.Scale > 0 { // the window is a frame behind
		current = float32(s.prefs.Scale)
	}
	i, exact := slices.BinarySearch(interfaceSizes, current)
	if exact || direction < 0 {
		i += direction
	}
	if i >= 0 && i < len(interfaceSizes) {
		s.prefs.Scale = float64(interfaceSizes[i])
	}
}

func (s *Shell) interfaceSizeChoices() []command {
	choices := []command{
		{name: "Larger", keys: "Ctrl+=", chord: ctrl(imgui.KeyEqual), run: func() { s.stepInterfaceSize(1) }},
		{name: "Smaller", keys: "Ctrl+-", chord: ctrl(imgui.KeyMinus), run: func() { s.stepInterfaceSize(-1) }},
		{name: "Follow The Monitor", keys: "Ctrl+0", chord: ctrl(imgui.Key0), run: func() { s.prefs.Scale = 0 }, checked: func() bool { return s.prefs.Scale == 0 }},
	}
	for i, size := range interfaceSizes {
		choices = append(choices, command{
			name: fmt.Sprintf("%.0f%%", size*100), starts: i == 0,
			run: func() { s.prefs.Scale = float64(size) }, checked: func() bool { return float32(s.prefs.Scale) == size },
		})
	}
	return choices
}

// chosenQuality is the user's choice, or empty for Automatic.
func (s *Shell) chosenQuality() render.Quality {
	if quality := render.Quality(s.prefs.Quality); quality == render.Light || quality == render.Full {
		return quality
	}
	return ""
}

func (s *Shell) qualityChoices() []command {
	choice := func(name string, quality render.Quality) command {
		return command{name: name, run: func() { s.prefs.Quality = string(quality) }, checked: func() bool { return s.chosenQuality() == quality }}
	}
	return []command{choice("Automatic", ""), choice("Light", render.Light), choice("Full", render.Full)}
}

// qualityNote is what the status bar says of the quality. It is empty for full quality on a GPU.
func (s *Shell) qualityNote() string {
	software := s.painter != nil && s.painter.Info().Software
	switch {
	case software && s.chosenQuality() == render.Full:
		return "Software renderer: Full quality"
	case software:
		return "Software renderer: Light quality"
	case s.chosenQuality() == render.Light:
		return "Light quality"
	}
	return ""
}

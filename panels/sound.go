//go:build cgo

package panels

import (
	"io"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/audio"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/sounds"
)

// Speaker is a sound device.
type Speaker interface {
	Play(samples io.Reader) // it must not block
	Err() error             // why nothing can be heard
}

// sound is the editor's side of what is heard.
type sound struct {
	off     bool          // by Turn Off To Compare
	took    time.Duration // by the last playSound
	preview string        // a sound to play as soon as it has loaded

	speaker Speaker // nil, like the mixer, until UseSpeaker
	mixer   *audio.Mixer
}

// UseSpeaker plays the editor's sound through a device. Without one it is silent.
func (s *Shell) UseSpeaker(speaker Speaker) {
	s.sound.speaker, s.sound.mixer = speaker, audio.NewMixer()
	speaker.Play(s.ed.Guarded(s.sound.mixer))
}

// chooseSound asks for a WAV file, copies it into the project and names it at a key.
func (s *Shell) chooseSound(key document.Path) {
	s.browse(browser{title: "Import a sound", verb: "Import", hint: "A WAV file", extensions: sounds.Extensions, use: func(path string) { s.ed.ImportSound(path, key) }})
}

// previewSound plays a built-in sound or a file of the project once, even while the world is paused.
func (s *Shell) previewSound(name string) {
	s.sound.preview = name
	if s.sound.speaker != nil {
		if reason := s.whySilent(); reason != "" {
			s.ed.Tell("There is no sound: " + reason + ".")
		}
	}
}

// whySilent is empty if sound can be heard.
func (s *Shell) whySilent() string {
	if s.sound.speaker == nil {
		return "this window has no sound device"
	}
	switch err := s.sound.speaker.Err(); {
	case err != nil:
		return err.Error()
	case s.sound.off:
		return "it is switched off under Turn Off To Compare"
	case s.prefs.Muted:
		return "it is muted"
	case s.prefs.Volume <= audio.MinVolume:
		return "the volume is at its lowest"
	}
	return ""
}

// playSound hands the latest frame's sounds to the mixer.
func (s *Shell) playSound() {
	mixer, world, start := s.sound.mixer, s.ed.World(), time.Now()
	if mixer == nil {
		return
	}
	defer func() { s.sound.took = time.Since(start) }()
	if s.whySilent() != "" {
		s.sound.preview = ""
		mixer.Preview(nil)
		mixer.Hush(world)
		return
	}
	mixer.SetVolume(s.prefs.Volume)
	bank, current := s.ed.Sounds()
	if s.sound.preview != "" && current {
		mixer.Preview(bank.Clip(s.sound.preview))
		s.sound.preview = ""
	}
	if s.ed.Transport().Paused {
		mixer.Hush(world)
	} else {
		mixer.Hear(world, s.viewport.camera, bank)
	}
}

// buildVolume is the toolbar's mute button, with its volume.
func (s *Shell) buildVolume() {
	const popup = "##volume"
	icon, tips := widget.IconSound, []string{"Mute", "Ctrl+M"}
	if s.prefs.Muted {
		tips[0] = "Unmute"
	}
	if reason := s.whySilent(); reason != "" {
		icon, tips = widget.IconMuted, append(tips, "There is no sound: "+reason+".")
	}
	nextGroup()
	if widget.IconButton("sound/mute", icon, "", s.prefs.Muted) {
		s.toggleMute()
	}
	widget.Tooltip(tips...)
	below := widget.V(imgui.ItemRectMin().X, imgui.ItemRectMax().Y+widget.Px(4))
	widget.Beside()
	if widget.Small("sound/more", widget.IconDown, "Volume") {
		imgui.OpenPopupStr(popup)
	}
	nextTool()
	imgui.SetNextWindowPos(below)
	if imgui.BeginPopup(popup) {
		s.buildVolumeSlider()
		imgui.EndPopup()
	}
}

func (s *Shell) buildVolumeSlider() {
	decibels := float32(s.prefs.Volume)
	imgui.SetNextItemWidth(widget.Px(160))
	if imgui.SliderFloatV("##decibels", &decibels, audio.MinVolume, 0, "%.0f dB", imgui.SliderFlagsAlwaysClamp) {
		s.prefs.Volume, s.prefs.Muted = float64(decibels), false
	}
	widget.Mark("sound/volume")
}

func (s *Shell) toggleMute() { s.prefs.Muted = !s.prefs.Muted }

// soundCommands are for the View menu.
func (s *Shell) soundCommands() []command {
	return []command{{menu: "View", name: "Mute", keys: "Ctrl+M", chord: ctrl(imgui.KeyM), starts: true, run: s.toggleMute, checked: func() bool { return s.prefs.Muted }}}
}

//go:build cgo

package panels

import (
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/sounds"
)

// sound is the editor's side of what is heard.
type sound struct {
	off     bool          // by Turn Off To Compare
	took    time.Duration // by the last playSound
	preview string        // a sound to play as soon as it has loaded
}

// chooseSound asks for a WAV file, copies it into the project and names it at a key.
func (s *Shell) chooseSound(key document.Path) {
	s.browse(browser{title: "Import a sound", verb: "Import", hint: "A WAV file", extensions: sounds.Extensions, use: func(path string) { s.ed.ImportSound(path, key) }})
}

// previewSound plays a built-in sound or a file of the project once, even while the world is paused.
func (s *Shell) previewSound(name string) { s.sound.preview = name }

// playSound hands the latest frame's sounds to the mixer.
func (s *Shell) playSound() {}

// buildVolume is the toolbar's mute button, with its volume.
func (s *Shell) buildVolume() {}

// soundCommands are for the View menu.
func (s *Shell) soundCommands() []command { return nil }

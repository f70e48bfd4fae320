//go:build cgo

package panels

// sound is the editor's side of what is heard.
type sound struct {
	off bool // by Turn Off To Compare
}

// playSound hands the latest frame's sounds to the mixer.
func (s *Shell) playSound() {}

// buildVolume is the toolbar's mute button, with its volume.
func (s *Shell) buildVolume() {}

// soundCommands are for the View menu.
func (s *Shell) soundCommands() []command { return nil }

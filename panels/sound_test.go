//go:build cgo

package panels

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/audio"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// fakeSpeaker is a speaker that a test reads by hand.
type fakeSpeaker struct {
	samples io.Reader
	err     error
}

func (e *fakeSpeaker) Play(samples io.Reader) { e.samples = samples }
func (e *fakeSpeaker) Err() error             { return e.err }

// hears reports whether there is any sound once a fade has had time to end.
func (e *fakeSpeaker) hears() bool {
	tenth := make([]byte, audio.Rate/10*audio.FrameBytes)
	for range 2 {
		_, _ = e.samples.Read(tenth)
	}
	return slices.Max(tenth) > 0
}

func TestEachWayOfSilencingStopsTheMixer(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		device := new(fakeSpeaker)
		u.UseSpeaker(device)
		u.toolbar.TogglePause()
		for _, way := range []struct {
			why    string
			toggle func(on bool)
		}{
			{"muted", func(bool) { u.Click("sound/mute") }},
			{"muted", func(bool) { u.Press(imgui.ModCtrl, imgui.KeyM) }},
			{"Turn Off To Compare", func(on bool) { u.sound.Off = on }},
			{"", func(bool) { u.toolbar.TogglePause() }},
			{"unplugged", func(on bool) { device.err = map[bool]error{true: errors.New("unplugged")}[on] }},
		} {
			u.Frames(2)
			if !device.hears() {
				t.Errorf("before %q there is no sound", way.why)
			}
			way.toggle(true)
			u.Frames(2)
			if device.hears() || u.sound.Voices() != 0 || !strings.Contains(u.sound.WhySilent(), way.why) {
				t.Errorf("%q leaves %d voices, and the reason %q", way.why, u.sound.Voices(), u.sound.WhySilent())
			}
			way.toggle(false)
		}
	})
}

func TestTheSliderSetsTheVolumeAndUnmutes(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.UseSpeaker(new(fakeSpeaker))
		u.Click("sound/mute", "sound/more")
		u.Drag("sound/volume", widget.V(20, 0))
		u.shot("volume")
		if u.prefs.Muted || u.prefs.Volume > -10 || u.prefs.Volume < -24 {
			t.Errorf("the preferences are %+v", u.prefs)
		}
	})
}

func TestAChosenSoundIsOneUndoStepAndCanBePreviewedWhilePaused(t *testing.T) {
	const header = "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\xff\xff\xff\xff"
	path := filepath.Join(t.TempDir(), "Big Bang.WAV")
	if err := os.WriteFile(path, []byte(header+strings.Repeat("\xc0\x40", 4000)), 0o644); err != nil {
		t.Fatal(err)
	}
	use(t, "arena", []string{"spawners.main.count=50", "cues.frost.sound=gone.wav"}, func(u *user) {
		const key, name = "cues.frost.sound", "sounds/Big Bang.WAV"
		warned := func() bool {
			return slices.ContainsFunc(u.ed.Problems(), func(p document.Problem) bool { return p.Key == key && p.Line > 0 })
		}
		device := new(fakeSpeaker)
		u.UseSpeaker(device)
		u.importer.AskForSound(document.ParsePath(key))
		u.Frames(3)
		u.Write(path)
		u.Press(imgui.KeyEnter)
		u.Settle()
		if u.Value(key).Text != name || warned() || device.hears() {
			t.Errorf("the sound is %v, with the problems %v", u.Value(key), u.ed.Problems())
		}
		u.sound.Preview(name)
		u.Frames(1)
		if !device.hears() {
			t.Error("the preview is silent")
		}
		u.ed.Undo()
		u.Settle()
		if u.ed.UndoLabel() != "" || u.ed.Document().HasAsset(name) || !warned() {
			t.Errorf("undo left %v, with the problems %v", u.Value(key), u.ed.Problems())
		}
		u.Click("sound/mute")
		u.sound.Preview("hit")
		if !strings.Contains(u.ed.Notice().Text, "muted") {
			t.Errorf("a muted preview says %q", u.ed.Notice().Text)
		}
	})
}

//go:build cgo

// Package speaker sends samples to the system's sound device.
package speaker

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"swarmlab/assets/sound"
	"swarmlab/editor/audio"
)

const (
	deviceBuffer = 40 * time.Millisecond
	mixedAhead   = audio.Rate * 30 / 1000 * audio.FrameBytes // oto's own half a second would be heard as lag
	checkEvery   = time.Second
)

var errOpening = errors.New("the sound device is still being opened")

// Speaker is the default device. A process can open only one, which lasts as long as it does.
type Speaker struct{ silence atomic.Pointer[error] }

// Play opens the device in the background, and feeds it from a source in the mixer's format.
func (s *Speaker) Play(source io.Reader) {
	s.silence.Store(&errOpening)
	go func() {
		err := s.run(source)
		s.silence.Store(&err)
	}()
}

// Err says why nothing can be heard, or is nil. Any goroutine may call it.
func (s *Speaker) Err() error {
	if err := s.silence.Load(); err != nil {
		return *err
	}
	return nil
}

// run returns only when the device fails.
func (s *Speaker) run(source io.Reader) error {
	silenceDriverLog()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   audio.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   deviceBuffer,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		return fmt.Errorf("no sound device could be opened (%s)", cause(err))
	}
	sound.Prepare() // before anything is heard, so that no frame waits for it
	player := device.NewPlayer(source)
	defer player.Pause() // this also keeps it from the garbage collector, which would close it
	player.SetBufferSize(mixedAhead)
	player.Play()
	s.silence.Store(nil)
	for device.Err() == nil {
		time.Sleep(checkEvery)
	}
	return fmt.Errorf("the sound device stopped (%s); restart the editor to open it again", cause(device.Err()))
}

// cause keeps the first of the devices that oto tried.
func cause(err error) string {
	first, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "oto: "), `, "`)
	return first
}

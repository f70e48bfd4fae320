//go:build cgo

package desktop

import (
	"errors"
	"fmt"
	"image"

	"swarmlab/app/cli"
	"swarmlab/app/window"
	"swarmlab/editor"
	"swarmlab/editor/bench"
	"swarmlab/panels"
	"swarmlab/render"
	"swarmlab/sim/view"
)

// screen draws a benchmark's frames. Its editor only lends the level and the models: its own world stays empty.
type screen struct {
	*session
	display bench.Display
	theatre *panels.Theatre
}

// OpenScreen opens a window for a benchmark, or if it is offscreen a hidden one that draws to a texture.
func (Frontend) OpenScreen(launch cli.Launch, offscreen bool, quality string) (bench.Screen, error) {
	options := window.Options{Mode: window.Interactive, Title: "Swarmlab benchmark", Width: 1600, Height: 900, Uncapped: true}
	if offscreen {
		options.Mode = window.Hidden
	}
	var err error
	if launch.Document, err = launch.Document.Assign("manager.initialize_on_open=false"); err != nil {
		return nil, err
	}
	opened, err := openSettled(options, launch, &editor.Preferences{})
	if err != nil {
		return nil, err
	}
	s, info := &screen{session: opened}, opened.renderer.Info()
	if quality == "" {
		quality = string(info.Quality())
	}
	s.display = bench.Display{Renderer: info.Renderer, OpenGL: info.Version, Software: info.Software, Width: 1920, Height: 1080, Quality: quality, Offscreen: offscreen}
	s.theatre = panels.NewTheatre(s.editor, s.renderer, render.Quality(quality))
	if !offscreen {
		s.window.Frame(func() {}) // the window system settles its size
		s.display.Width, s.display.Height = s.window.Pixels()
	}
	return s, nil
}

func (s *screen) Show(frame *view.Frame, agents int, caption string) error {
	s.theatre.Draw(frame, agents, s.display.Width, s.display.Height)
	if !s.display.Offscreen {
		s.window.Frame(func() { s.theatre.Build(fmt.Sprintf("Measuring %d agents: %s", agents, caption)) })
	}
	s.renderer.Finish()
	if s.window.ShouldClose() {
		return errors.New("the window was closed before the benchmark ended")
	}
	return nil
}

func (s *screen) Picture() *image.RGBA    { return s.renderer.Picture() }
func (s *screen) Describe() bench.Display { return s.display }
func (s *screen) Close()                  { s.close() }

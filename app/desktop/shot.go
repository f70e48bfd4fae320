//go:build cgo

package desktop

import (
	"context"
	"fmt"
	"image/png"
	"io"

	"swarmlab/app/cli"
	"swarmlab/app/window"
	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/staged"
)

// settlingFrames is how many frames ImGui needs to dock panels, select tabs and size tables.
const settlingFrames = 6

// Shoot saves a picture of the editor after some ticks.
func (Frontend) Shoot(ctx context.Context, shot cli.Shot) error {
	options := window.Options{Mode: window.Hidden, Title: "Swarmlab", Width: shot.Width, Height: shot.Height}
	prefs := &editor.Preferences{HideHint: true, Scale: shot.Scale, Quality: shot.Quality}
	s, err := openSettled(options, shot.Launch, prefs)
	if err != nil {
		return err
	}
	defer s.close()
	s.shell.SetWorkspace(shot.Workspace)
	if len(shot.Changes) > 0 {
		s.editor.CompareTake(shot.TakeName)
		if err := s.editor.Do("Compare", func(d *document.Document) (*document.Document, error) { return d.Assign(shot.Changes...) }); err != nil {
			return err
		}
		s.editor.Settle()
		s.editor.CueComparison()
	} else if shot.Take != nil {
		s.editor.PlayTake(shot.Take)
	}
	if err := s.play(ctx, shot.Ticks, prefs.ShowStats); err != nil {
		return err
	}
	for range settlingFrames {
		s.editor.Settle()
		s.frame()
		if shot.Around > 0 {
			s.shell.FrameHero(float32(shot.Around))
		}
	}
	return staged.Write(shot.Out, func(w io.Writer) error { return png.Encode(w, s.window.Capture(s.shell.Build)) })
}

// openSettled opens a session that can draw, paused, with everything loaded.
func openSettled(options window.Options, launch cli.Launch, prefs *editor.Preferences) (*session, error) {
	s, err := open(options, launch, prefs)
	if err != nil {
		return nil, err
	}
	s.editor.SetPaused(true)
	s.editor.Settle()
	err = s.editor.Problems().Err()
	if s.rendererFailure != nil {
		err = fmt.Errorf("the viewport cannot be drawn: %w", s.rendererFailure)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// play runs some ticks. If timings will be in the picture, the last ticks run by
// the clock and are drawn, so that the figures are those of the editor in use.
func (s *session) play(ctx context.Context, ticks int, measured bool) error {
	const batch = 60
	byClock := 0
	if measured {
		set := s.editor.Rules()
		seconds := max(2, 2.5*set.Scene.Manager.TimingWindow) // so that a whole window falls within them
		byClock = min(ticks, int(seconds*float64(set.Settings.TickRate)))
	}
	s.editor.Settle()
	for left := ticks - byClock - s.editor.World().Tick; left > 0 && ctx.Err() == nil; left -= batch {
		s.editor.Advance(min(left, batch))
		s.editor.Settle()
	}
	if measured {
		s.editor.RunUntil(ticks)
		for ctx.Err() == nil && (s.editor.World().Tick < ticks || !s.shell.Measured()) {
			s.frame()
		}
	}
	return ctx.Err()
}

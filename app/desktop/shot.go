//go:build cgo

package desktop

import (
	"context"
	"fmt"
	"image/png"

	"swarmlab/app/cli"
	"swarmlab/app/window"
	"swarmlab/editor"
	"swarmlab/projects/staged"
)

// settlingFrames is how many frames ImGui needs to dock panels, select tabs and size tables.
const settlingFrames = 6

// Shoot saves a picture of the editor after some ticks.
func (Frontend) Shoot(ctx context.Context, shot cli.Shot) error {
	options := window.Options{Mode: window.Hidden, Title: "Swarmlab", Width: shot.Width, Height: shot.Height}
	prefs := &editor.Preferences{HideHint: true, Scale: shot.Scale, Quality: shot.Quality}
	s, err := open(options, shot.Launch, prefs)
	if err != nil {
		return err
	}
	defer s.close()
	if s.rendererFailure != nil {
		return fmt.Errorf("the viewport cannot be drawn: %w", s.rendererFailure)
	}
	s.editor.SetPaused(true)
	s.editor.Settle()
	if err := s.editor.Problems().Err(); err != nil {
		return err
	}
	s.shell.SetWorkspace(shot.Workspace)
	if shot.Take != nil {
		s.editor.PlayTake(shot.Take)
	}
	if err := s.play(ctx, shot.Ticks, prefs.ShowStats); err != nil {
		return err
	}
	for range settlingFrames {
		s.editor.Settle()
		s.frame()
	}
	out, err := staged.Create(shot.Out)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := png.Encode(out, s.window.Capture(s.shell.Build)); err != nil {
		return err
	}
	return out.Commit()
}

// play runs some ticks. If timings will be in the picture, the last ticks run by
// the clock and are drawn, so that the figures are those of the editor in use.
func (s *session) play(ctx context.Context, ticks int, measured bool) error {
	const batch = 60
	byClock := 0
	if measured {
		byClock = min(ticks, 2*s.editor.Rules().Settings.TickRate)
	}
	for left := ticks - byClock; left > 0 && ctx.Err() == nil; left -= batch {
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

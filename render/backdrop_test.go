//go:build cgo

package render

import (
	"testing"

	"swarmlab/editor/camera"
)

func TestAKeptBackdropLooksAsANewOneDoes(t *testing.T) {
	nearer := camera.Default()
	nearer.Distance /= 2
	moved := arena(50)
	moved.Hero.Position.X += 3
	low, high := levelOf(slab(6, 0)), levelOf(slab(6, 1.5))
	scenes := []Scene{
		{Camera: camera.Default(), Picture: arena(50)},
		{Camera: nearer, Picture: arena(50)},
		{Camera: nearer, Picture: moved},
		{Camera: nearer, Picture: moved, Level: low},
		{Camera: nearer, Picture: moved, Level: high},
		{Camera: nearer, Picture: moved, Level: high, Off: Shadows},
		{Camera: nearer, Picture: moved, Level: high, Off: Shadows, Cut: true, CutAbove: 1},
	}
	withRenderer(t, lightQuality, func(r *Renderer) {
		for i := range scenes {
			s := &scenes[i]
			s.Models = testModels
			first := shoot(r, s)
			if r.target.backdrop.kept {
				t.Errorf("scene %d has the backdrop of the one before", i)
			}
			shoot(r, s)
			if !difference(first, shoot(r, s)).Empty() || !r.target.backdrop.kept {
				t.Errorf("scene %d looks different from its copy, or has none", i)
			}
		}
	})
}

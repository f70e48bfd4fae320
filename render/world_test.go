//go:build cgo

package render

import (
	"testing"

	"swarmlab/editor/camera"
	"swarmlab/projects/document"
	"swarmlab/sim"
	"swarmlab/sim/view"
)

func TestTheDrawnWaveCoversTheAgentsThatItHit(t *testing.T) {
	doc, err := document.LoadWith("arena", "", []string{"hero.passives=[]"})
	if err != nil {
		t.Fatal(err)
	}
	set, _ := doc.Compile()
	take, err := doc.Take("combo")
	if err != nil {
		t.Fatal(err)
	}
	world := sim.New(set, nil, sim.Options{})
	defer world.Close()
	withRenderer(t, lightQuality, func(r *Renderer) {
		var frame view.Frame
		s := &Scene{Camera: camera.Camera{Pitch: 89, Distance: 56}, Off: PostProcessing}
		checked := 0
		for world.Tick() < take.Ticks {
			before := world.Totals().Hits
			world.Step(take.At(world.Tick())...)
			if world.Totals().Hits == before || world.Tick()%3 != 0 {
				continue
			}
			world.Pack(&frame)
			s.Picture = &view.Picture{Effects: frame.Effects}
			with := shoot(r, s)
			s.Picture = nil
			without := shoot(r, s)
			for _, actor := range append(frame.Actors, frame.Bodies...) {
				if actor.Flash != 255 || actor.Fallen > 10 {
					continue
				}
				checked++
				// It was hit where it stood before this step's move. An edge may fall between pixels.
				at := pixelOf(s.Camera, actor.Position.Sub(actor.Motion.At(0)))
				covered := false
				for _, step := range [][2]int{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					covered = covered || with.RGBAAt(at.X+step[0], at.Y+step[1]) != without.RGBAAt(at.X+step[0], at.Y+step[1])
				}
				if !covered {
					t.Fatalf("tick %d: the wave misses %+v", frame.Tick, actor)
				}
			}
		}
		if checked < 200 {
			t.Errorf("only %d victims were checked", checked)
		}
	})
}

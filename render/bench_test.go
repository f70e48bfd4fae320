//go:build cgo

package render

import (
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/editor/camera"
	"swarmlab/sim/view"
)

// BenchmarkDraw times whole pictures at the driver's own quality, until it has finished them.
func BenchmarkDraw(b *testing.B) {
	for _, c := range []struct {
		name     string
		bats     int
		distance float32
		cells    *Cells
		off      Features
	}{
		{"2K", 2000, 30, nil, 0}, {"2K without shadows", 2000, 30, nil, Shadows}, {"2K without post-processing", 2000, 30, nil, PostProcessing},
		{"2K without meshes", 2000, 30, nil, CrowdMeshes},
		{"50K", 50_000, 125, nil, 0}, {"1M", 1_000_000, 1000, nil, 0}, {"50K cells", 0, 40, field(224), 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			withContext(b, func() {
				r, err := New()
				if err != nil {
					b.Fatal(err)
				}
				defer r.Close()
				s := &Scene{Camera: camera.Default(), Picture: arena(c.bats), Cells: c.cells, Off: c.off}
				s.Camera.Distance, s.Picture.Effects = c.distance, []view.Effect{testWave()}
				shoot(r, s) // a driver compiles shaders when they are first used
				for b.Loop() {
					r.Draw(s, testWidth, testHeight)
					gl.Finish()
				}
			})
		})
	}
}

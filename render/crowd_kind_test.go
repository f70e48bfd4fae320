//go:build cgo

package render

import (
	"testing"

	"swarmlab/assets/crowd"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func TestABrightSlenderModelMakesAModestPoint(t *testing.T) {
	fox := &crowd.Model{Mean: crowd.Paint{Color: [3]uint8{240, 120, 60}}, Girth: 2, Bulk: 0.5}
	info := drawInfoOf(view.Kind{Radius: 1}, fox)
	if c := info.farColor; geom.Abs(c.R-0.6) > 1e-3 || geom.Abs(c.G-0.3) > 1e-3 || geom.Abs(c.B-0.15) > 1e-3 || info.span != 1.5 {
		t.Errorf("its point is %v and %v radii across, want {0.6 0.3 0.15} and 1.5", c, info.span)
	}
}

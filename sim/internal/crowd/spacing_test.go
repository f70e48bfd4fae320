package crowd_test

import (
	"fmt"
	"math"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

// meanSpacing returns the mean distance to the nearest neighbour, of the agents between two distances from the origin.
func meanSpacing(agents []sim.Agent, inner, outer float32) float32 {
	const cell = 3 // metres: more than any gap in this crowd
	key := func(p geom.Vec3) [2]int {
		return [2]int{int(math.Floor(float64(p.X / cell))), int(math.Floor(float64(p.Z / cell)))}
	}
	cells := map[[2]int][]geom.Vec3{}
	for _, agent := range agents {
		cells[key(agent.Position)] = append(cells[key(agent.Position)], agent.Position)
	}
	var sum, counted float32
	for _, agent := range agents {
		if distance := agent.Position.Len(); distance < inner || distance > outer {
			continue
		}
		nearest, own := float32(cell), key(agent.Position)
		for i := range 9 {
			for _, other := range cells[[2]int{own[0] + i%3 - 1, own[1] + i/3 - 1}] {
				if other != agent.Position {
					nearest = min(nearest, other.Sub(agent.Position).Len())
				}
			}
		}
		sum, counted = sum+nearest, counted+1
	}
	return sum / counted
}

// A step could be made cheaper by thinning the crowd, or by letting far agents overlap. This holds both.
func TestSpacingIsTheSameNearAndFar(t *testing.T) {
	if simtest.RaceDetector {
		t.Skip("a crowd that reaches the Cheap tier is too slow under the race detector")
	}
	for lod, want := range map[bool]float32{true: 0.82, false: 0.74} {
		l := simtest.Arena(t, simtest.NoDamage, simtest.Count(50_000), fmt.Sprint("settings.lod.enabled=", lod))
		l.Until(600)
		agents := l.AgentsByID()
		near, far := meanSpacing(agents, 3, 15), meanSpacing(agents, 82, 90)
		t.Logf("LOD %v: %.3f m near the hero, and %.3f m far away", lod, near, far)
		simtest.Between(t, fmt.Sprint("spacing near the hero with LOD ", lod), near, 0.70, 0.74)
		simtest.Between(t, fmt.Sprint("spacing far away with LOD ", lod), far, want-0.02, want+0.02)
	}
}

//go:build cgo

package panels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// yardFile writes a floor with a wall across it at z = 0, open only past x = 12, and a deck with stairs in its far corner.
func yardFile(t *testing.T) string {
	t.Helper()
	var obj strings.Builder
	box := func(x0, y0, z0, x1, y1, z1 float32) {
		for _, y := range []float32{y0, y1} {
			fmt.Fprintf(&obj, "v %v %v %v\nv %v %v %v\nv %v %v %v\nv %v %v %v\n", x0, y, z0, x0, y, z1, x1, y, z1, x1, y, z0)
		}
		obj.WriteString("f -4 -3 -2 -1\nf -5 -6 -7 -8\nf -8 -7 -3 -4\nf -7 -6 -2 -3\nf -6 -5 -1 -2\nf -5 -8 -4 -1\n")
	}
	box(-18, -1, -18, 18, 0, 18)
	box(-18, 0, -0.5, 12, 4, 0.5)
	box(-18, 2.7, -18, -8, 3, -8)
	for step := range 10 {
		x := -8 + float32(step)*0.6
		box(x, 0, -18, x+0.6, 3-float32(step)*0.3, -14)
	}
	path := filepath.Join(t.TempDir(), "yard.obj")
	if err := os.WriteFile(path, []byte(obj.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// near counts the agents within a distance of the hero.
func (u *user) near(distance float32) int {
	count := 0
	for _, actor := range u.ed.World().Actors {
		if actor.Position.Sub(u.ed.World().Hero.Position).Len() < distance {
			count++
		}
	}
	return count
}

func TestBakeNowYieldsAFieldThatAgentsFollow(t *testing.T) {
	level := yardFile(t)
	settings := []string{"nav.auto_bake=false", "hero.passives=['unlimited_fire']", "hero.position=[-10, 0, -4]", "spawners.main.count=30", "spawners.main.center=[-10, 0, 10]"}
	use(t, "arena", append(settings, "level.meshes.yard.file="+level), func(u *user) {
		u.Click("workspace/navigation")
		if u.ed.Surface() != nil {
			t.Fatal("there is a map before any bake")
		}
		for _, quality := range []string{"cardinal", "smooth", "eikonal"} {
			u.Pick("nav.quality", quality)
			u.Click("flow field/bake")
			u.Settle()
			u.Click("transport/reset")
			u.Run(150) // long enough to reach the hero in a straight line
			if u.near(4) > 0 || u.ed.Surface().Settings().Quality != quality {
				t.Fatalf("%s: %d agents came through the wall", quality, u.near(4))
			}
			u.Run(1200)
			if u.near(8) != 30 {
				t.Fatalf("%s: %d of 30 agents came round the wall", quality, u.near(8))
			}
		}
		states := map[view.CellState]int{}
		for _, mark := range u.composer.Scene.Cells.Marks {
			states[mark.State]++
		}
		if len(states) != 3 {
			t.Errorf("the gizmos are %v, and the wall's top should be cut off", states)
		}

		from, _ := u.view.Project(u.ed.World().Hero.Position)
		deck, _ := u.view.Project(geom.Vec3{X: -14, Y: 3, Z: -13})
		u.Drag("handle/hero.position", widget.V(0, -20), deck.Sub(from))
		u.Run(900)
		if u.ed.World().Hero.Position.Y < 2.9 {
			t.Fatalf("the goal was dragged to %v", u.ed.World().Hero.Position)
		}
		for _, actor := range u.ed.World().Actors {
			if actor.Position.Y < 1 {
				t.Fatalf("an agent at %v did not take the stairs", actor.Position)
			}
		}
		u.shot("yard")
		u.Fill("nav.cell_size", "0.5")
		if !u.Sees("flow field/stale") || !u.Sees("flow field/estimate") {
			t.Error("a changed setting does not mark the bake as stale, with the next one's estimate")
		}
	})
}

func TestDroppingALevelPutsTheSwarmOnIt(t *testing.T) {
	level := yardFile(t)
	use(t, "arena", nil, func(u *user) {
		u.dropAndImport(level)
		surface := u.ed.Surface()
		if surface == nil || u.ed.World().Census.Agents < 100 || u.composer.Scene.Cells == nil {
			t.Fatalf("no map, swarm or gizmos; the notice is %q", u.ed.Notice().Text)
		}
		u.Click("entry/level.meshes.yard")
		u.Fill("level.meshes.yard.scale", "1000")
		if u.ed.Surface() != surface || u.ed.Problems().Err() == nil {
			t.Errorf("a bake past the limit left the problems %v", u.ed.Problems())
		}
	})
}

package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inCorpus moves the test to a folder of the public data, or skips it.
func inCorpus(t *testing.T, folder string) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	t.Chdir(filepath.Join(corpus, folder))
}

// bakeRoutes bakes with routes given as the rows of a CSV file.
func bakeRoutes(t *testing.T, line string, rows ...string) bakeResult {
	t.Helper()
	path := filepath.Join(t.TempDir(), "routes.csv")
	write(t, path, "from_x,from_y,from_z,to_x,to_y,to_z\n"+strings.Join(rows, "\n"))
	var stdout, stderr strings.Builder
	if Main(t.Context(), append(strings.Fields("bake --json "+line), "--routes", path), &stdout, &stderr, nil) != statusOK {
		t.Fatalf("%s: %s", line, &stderr)
	}
	return decode[bakeResult](t, stdout.String())
}

func TestGridCostsEqualThePublishedLengths(t *testing.T) {
	inCorpus(t, "grids")
	const samples = 12
	names, _ := filepath.Glob("*.map")
	if len(names) == 0 {
		t.Fatal("there are no maps")
	}
	for _, name := range names {
		scenarios := strings.Split(strings.TrimSpace(read(t, name+".scen")), "\n")[1:]
		rows, lengths := make([]string, samples), make([]float64, samples)
		for i := range samples {
			var x, z, toX, toZ int
			fields := strings.Fields(scenarios[i*(len(scenarios)-1)/(samples-1)])
			if _, err := fmt.Sscan(strings.Join(fields[4:], " "), &x, &z, &toX, &toZ, &lengths[i]); err != nil {
				t.Fatal(err)
			}
			rows[i] = fmt.Sprintf("%d.5,0,%d.5,%d.5,0,%d.5", x, z, toX, toZ)
		}
		got := bakeRoutes(t, name+" --set nav.quality=smooth --set nav.cell_size=1 --set nav.clearance_radius=0", rows...)
		if _, cells, _ := strings.Cut(read(t, name), "map"); got.WalkableCells != strings.Count(cells, ".") {
			t.Errorf("%s has %d walkable cells, of %d open ones", name, got.WalkableCells, strings.Count(cells, "."))
		}
		for i, want := range lengths {
			if r := got.Routes[i]; !r.Reachable || math.Abs(float64(*r.Cost)-want) > 0.01+want*0.0001 {
				t.Errorf("%s: %s gives %v, want %v", name, rows[i], r, want)
			}
		}
	}
}

func TestMirroredAndDistantLevelsBake(t *testing.T) {
	inCorpus(t, "levels")
	// Its banks and its ground are mirrored and inside out. It is a miniature, so the agent is too.
	bridges := bakeRoutes(t, "bridges.glb --set nav.max_step_height=0.45 --set nav.clearance_radius=0 --set nav.agent_height=0.5 --set nav.cell_size=0.2",
		"-7,1,1,7,1,-2", "-4,0.3,4.5,-4,0.3,1.8")
	if over := bridges.Routes[0]; !over.Reachable || *over.Length < 15 {
		t.Errorf("from bank to bank gives %v", over)
	}
	if under := bridges.Routes[1]; !under.Reachable || *under.Length > 3 {
		t.Errorf("beneath a bridge gives %v", under)
	}
	if hills := bake(t, "undulating.obj"); hills.WalkableCells < 100_000 {
		t.Errorf("the hills give %+v", hills)
	}
}

func TestAGrateIsWalkedOverLikeAPlainFloor(t *testing.T) {
	inCorpus(t, "levels")
	for _, size := range []float32{0.15, 0.3, 0.4, 0.5} {
		cells := func(tile string) int {
			dir := filepath.Join(t.TempDir(), "game")
			succeed(t, fmt.Sprintf("new %s --level kaykit-dungeon/%s.gltf.glb --set nav.max_step_height=0.3", dir, tile))
			line := fmt.Sprint(dir, " --set nav.cell_size=", size)
			for i := 1; i < 9; i++ {
				line += fmt.Sprintf(" --set level.meshes.t%d={file='levels/%s.gltf.glb',offset=[%d,0,%d]}", i, tile, i%3*4, i/3*4)
			}
			got := bakeRoutes(t, line, "0,0,0,8,0,8")
			if route := got.Routes[0]; !route.Reachable || *route.Length > 11.9 {
				t.Errorf("%s at %v m: the diagonal is %v", tile, size, route)
			}
			return got.WalkableCells
		}
		if grate, plain := cells("floor_tile_big_grate"), cells("floor_tile_large"); grate < plain*97/100 {
			t.Errorf("at %v m the grates have %d cells, and plain tiles %d", size, grate, plain)
		}
	}
}

func TestNewRaisesTheStepHeightOnlyWhereItJoinsALevel(t *testing.T) {
	inCorpus(t, "levels")
	for line, want := range map[string]bool{"nav_test.obj": true, "dungeon.obj": false, "nav_test.obj --set NAV.max_step_height=0.9": false} {
		dir := filepath.Join(t.TempDir(), "game")
		var output strings.Builder
		if Main(t.Context(), append(strings.Fields("new --level "+line), dir), &output, &output, nil) != statusOK {
			t.Fatal(output.String())
		}
		if got := strings.Contains(read(t, filepath.Join(dir, "scenes", "arena.toml")), "max_step_height = 1.6"); got != want {
			t.Errorf("%s: raised is %v", line, got)
		}
	}
}

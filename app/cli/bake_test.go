package cli

import (
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"
	"testing"
)

func bake(t *testing.T, line string) bakeResult {
	t.Helper()
	return decode[bakeResult](t, succeed(t, "bake --json "+line).stdout)
}

func TestBakeMeasuresRoutes(t *testing.T) {
	inScratch(t)
	write(t, "r.csv", "from_x,from_y,from_z,to_x,to_y,to_z\n1.5,0,1.5,13.5,0,6.5\n1.5,0,1.5,32,0,2\n1.5,0,1.5,-9,0,1.5\n")
	const line = "floors.obj --set nav.cell_size=1 --set nav.clearance_radius=0 --routes r.csv --png map.png"
	got := bake(t, line)
	if got.WalkableCells != 216 || got.Islands != 2 || len(got.Routes) != 3 {
		t.Fatalf("got %+v", got)
	}
	for i, want := range map[int]float64{0: 13, 2: 1} { // the last goal is off the map, so it moves to the nearest cell
		if r := got.Routes[i]; !r.Reachable || math.Abs(float64(*r.Length)-want) > 0.5 || math.Abs(float64(*r.Cost)-want) > 0.8 {
			t.Errorf("route %d is %v, want %v m", i, r, want)
		}
	}
	wantIn(t, succeed(t, "bake --json "+line).stdout, `{"reachable":false,"cost":null,"length":null,"field_ms":`)
	wantIn(t, succeed(t, "bake "+line).stdout, "walkable_cells: 216\nislands: 2\nsurface_ms: ", "route 2: reachable false")

	picture, err := png.Decode(strings.NewReader(read(t, "map.png")))
	if err != nil {
		t.Fatal(err)
	}
	at := func(x, z int) color.Color {
		perMetre := picture.Bounds().Dx() / 36 // with a margin of one cell
		return picture.At((x+1)*perMetre, (z+1)*perMetre)
	}
	if empty := at(25, 5); empty != at(32, 8) || at(18, 2) == empty || at(32, 2) == empty || at(18, 2) == at(32, 2) {
		t.Error("the picture does not tell the two floors and the gap apart")
	}
}

func TestALevelBakesLikeAProjectOnIt(t *testing.T) {
	inScratch(t)
	succeed(t, "new my.game --level floors.obj")
	alone := bake(t, "floors.obj")
	project := bake(t, "my.game --set nav.enabled=false")
	if alone.WalkableCells != project.WalkableCells || alone.Routes != nil {
		t.Errorf("the level gives %+v, and the project %+v", alone, project)
	}
	if doubled := bake(t, "floors.obj --set level.meshes.floors.scale=2"); doubled.WalkableCells < 4*alone.WalkableCells {
		t.Errorf("at twice the scale there are %d cells, from %d", doubled.WalkableCells, alone.WalkableCells)
	}
}

func TestRoutesOnPublicLevelsMatchDetour(t *testing.T) {
	inCorpus(t, "levels")
	for _, name := range []string{"dungeon", "nav_test"} {
		got := bake(t, name+".obj --routes "+name+".routes.csv --set nav.cell_size=0.2 "+
			"--set nav.agent_height=2 --set nav.clearance_radius=0.6 --set nav.max_step_height=0.9")
		for i, row := range strings.Fields(read(t, name+".routes.csv"))[1:] {
			want, unreachable := strconv.ParseFloat(strings.Split(row, ",")[6], 64)
			if r := got.Routes[i]; r.Reachable != (unreachable == nil) || r.Reachable && float64(*r.Length) > want*1.05+0.3 {
				t.Errorf("%s: %s gives %v", name, row, r)
			}
		}
	}
}

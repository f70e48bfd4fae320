package nav

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"swarmlab/assets/level"
	"swarmlab/sim/geom"
)

// corpus returns a file of public test data, or skips the test.
func corpus(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("SWARMLAB_CORPUS")
	if folder == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
}

// publicLevel returns a level, and the settings that its routes were measured with.
func publicLevel(t testing.TB, name string) ([]Object, Settings) {
	t.Helper()
	meshes, err := level.Read(name+".obj", strings.NewReader(corpus(t, "levels/"+name+".obj")))
	if err != nil {
		t.Fatal(err)
	}
	var objects []Object
	for _, mesh := range meshes {
		objects = append(objects, Object{Name: mesh.Name, Layer: "ground", Vertices: mesh.Vertices, Indices: mesh.Indices})
	}
	s := plain(Eikonal)
	s.CellSize, s.ClearanceRadius, s.MaxStepHeight = 0.1, 0.6, 0.9
	return objects, s
}

// usual returns s with the sizes that a new project has.
func usual(s Settings) Settings {
	s.CellSize = 0.3
	s.ClearanceRadius = 0.3
	s.AgentHeight = 1.8
	s.MaxStepHeight = 1.6
	return s
}

func publicGrid(t testing.TB, name, quality string) *Map {
	t.Helper()
	return bake(t, plain(quality), drawn(lines(corpus(t, "grids/"+name+".map"))[4:]...)...)
}

func TestRoutesAgreeWithDetour(t *testing.T) {
	for _, name := range []string{"nav_test", "dungeon"} {
		objects, fine := publicLevel(t, name)
		for _, s := range []Settings{fine, usual(fine)} {
			m := bake(t, s, objects...)
			var f Field
			for _, row := range lines(corpus(t, "levels/"+name+".routes.csv"))[1:] {
				var from, to geom.Vec3
				var answer string
				if _, err := fmt.Sscanf(row, "%f,%f,%f,%f,%f,%f,%s", &from.X, &from.Y, &from.Z, &to.X, &to.Y, &to.Z, &answer); err != nil {
					t.Fatal(err)
				}
				if goal := m.Nearest(to); goal != f.Goal() {
					f.Solve(m, goal)
				}
				route, arrived := f.Trace(nil, from)
				detour, err := strconv.ParseFloat(answer, 32)
				ratio := float64(planarLength(route)) / detour
				if arrived != (err == nil) || arrived && (ratio < 0.8 || ratio > 1.08) {
					t.Errorf("%s at %v, %s: arrival is %v after %v m", name, s.CellSize, row, arrived, planarLength(route))
				}
			}
		}
	}
}

func TestStairsConnectAtTheUsualSettings(t *testing.T) {
	for name, climb := range map[string]float32{"nav_test": 10, "dungeon": 20} {
		objects, s := publicLevel(t, name)
		_, low, high, _ := bake(t, usual(s), objects...).LargestRegion()
		if high.Y-low.Y < climb {
			t.Errorf("the largest region of %s spans only %v to %v", name, low, high)
		}
	}
}

func TestPublicLevelsSaveAndLoad(t *testing.T) {
	for _, name := range []string{"nav_test", "dungeon", "undulating"} {
		objects, s := publicLevel(t, name)
		m := bake(t, usual(s), objects...)
		if loaded, err := Unmarshal(saved(t, m)); err != nil || loaded.Fingerprint() != m.Fingerprint() {
			t.Errorf("%s loads as another map, or gives %v", name, err)
		}
	}
}

func TestCostsMatchPublishedLengths(t *testing.T) {
	for _, name := range []string{"8room_000", "Berlin_0_256", "Berlin_0_1024", "maze512-1-0"} {
		m := publicGrid(t, name, Smooth)
		rows := lines(corpus(t, "grids/"+name+".map.scen"))[1:]
		var f Field
		for i := len(rows) - 1; i >= 0; i -= len(rows) / 4 {
			var x, z, goalX, goalZ int
			var want float32
			if _, err := fmt.Sscan(strings.Join(strings.Fields(rows[i])[4:], " "), &x, &z, &goalX, &goalZ, &want); err != nil {
				t.Fatal(err)
			}
			f.Solve(m, square(m, goalX, goalZ))
			near(t, rows[i], f.Cost(square(m, x, z)), want, 0.01+want/10000)
		}
	}
}

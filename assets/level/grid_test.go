package level

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const gridHeader = "type octile\nheight 2\nwidth 3\nmap\n"

var brokenGrids = map[string]string{
	"":                                  "a.map: the file is empty",
	"type octile\n":                     `a.map:1: the file ends before the line "map"`,
	"{\n\"classname\" \"worldspawn\"":   "a.map:1: a Moving AI map starts with",
	"height -2":                         "a.map:1: the height must be a whole number",
	"height 2\nmap":                     "a.map:2: the width and the height must come before",
	"height 99999\nwidth 99999\nmap\n.": "a.map:3: 99999 by 99999 cells is over the limit",
	gridHeader + "...":                  "a.map:5: the file is cut short: it has 1 of its 2 rows",
	gridHeader + "...\n..":              "a.map:6: the row has 2 cells, but the width is 3",
	gridHeader + "...\n.é.":             "a.map:6: column 1 is 'é'",
	gridHeader + "...\n...\n...":        "a.map:7: there are more rows",
	gridHeader + ".@.\n@.@":             "a.map: the level has more than the limit of 20 triangles",
}

func TestBrokenGridsNameFileAndLine(t *testing.T) {
	for text, want := range brokenGrids {
		if _, err := readGrid("a.map", strings.NewReader(text), 20); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAGridIsAFloorAndWalls(t *testing.T) {
	text := "\ufeff" + strings.ReplaceAll(gridHeader+".GT\nS.@ ", "\n", "\r\n")
	meshes, err := Read("a.MAP", strings.NewReader(text))
	if err != nil || len(meshes) != 2 {
		t.Fatalf("got %v, %v", meshes, err)
	}
	floor, walls := meshes[0], meshes[1]
	if floor.Wall || areaUp(floor) != 4 || len(floor.Indices) != 6 {
		t.Errorf("the floor is %v", floor)
	}
	if !walls.Wall || len(walls.Indices) != 36 || !isHollow(walls.Vertices, reversed(walls.Indices)) {
		t.Errorf("the walls are %v", walls)
	}
}

func TestPatchesCoverEachCellOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		g := grid{width: 1 + random.IntN(6), height: 1 + random.IntN(6)}
		for range g.width * g.height {
			g.blocked = append(g.blocked, random.IntN(3) == 0)
		}
		covers := make([]int, len(g.blocked))
		for p := range g.patches() {
			for cell := range covers {
				if x, z := cell%g.width, cell/g.width; x >= p.left && x < p.right && z >= p.top && z < p.bottom {
					covers[cell]++
					if g.blocked[cell] != p.blocked {
						t.Fatalf("%v is wrong for %v", p, g)
					}
				}
			}
		}
		if slices.Min(covers) != 1 || slices.Max(covers) != 1 {
			t.Fatalf("%v is covered as %v", g, covers)
		}
	}
}

func FuzzGrid(f *testing.F) {
	f.Add(gridHeader + ".@T\n..G\n")
	for text := range brokenGrids {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyFile(t, "a.map", text) })
}

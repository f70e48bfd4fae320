package cli

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/document"
)

// newOnLevel writes a project, and returns its folder and what the command printed.
func newOnLevel(t *testing.T, level string) (string, outcome) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "game")
	return dir, succeed(t, "new "+dir+" --level "+level)
}

func TestLevelsAreReadRightTheFirstTime(t *testing.T) {
	for file, want := range map[string]struct {
		cells int // to within a fiftieth
		says  string
	}{
		"centimetres.obj":         {3900, "centimetres, going by the height of its walls.\n  level.meshes.centimetres.scale=0.01"},
		"inside_out.obj":          {4140, "level.meshes.inside_out.flip_faces=true"},
		"tile_seams.obj":          {1444, "largest walkable region"},
		"collision_names.gltf":    {4116, "level.meshes.collision_names.use_names=true"},
		"double_sided_floor.gltf": {1024, "hero.position="},
		"float_integer.gltf":      {1024, "hero.position="},
		"instanced.gltf":          {4225, "hero.position="},
		"loose_edge.obj":          {784, "faces with fewer than 3 corners"},
	} {
		path := filepath.Join("testdata", "levels", file)
		dir, printed := newOnLevel(t, path)
		wantIn(t, printed.stdout+printed.stderr, want.says)
		for _, got := range []bakeResult{bake(t, dir), bake(t, path)} {
			if got.Islands != 1 || got.WalkableCells < want.cells*49/50 || got.WalkableCells > want.cells*51/50 {
				t.Errorf("%s gives %+v, want one island of %d cells", file, got, want.cells)
			}
		}
	}
}

func TestAFightStartsUnderTheRoof(t *testing.T) {
	dir, printed := newOnLevel(t, filepath.Join("testdata", "levels", "roofed.obj"))
	wantIn(t, printed.stdout, "indoors")
	dump := filepath.Join(t.TempDir(), "agents.csv")
	succeed(t, "run "+dir+" --ticks 120 --dump "+dump)
	rows := strings.Split(strings.TrimSpace(read(t, dump)), "\n")
	column := slices.Index(strings.Split(rows[0], ","), "y")
	for _, row := range rows[1:] {
		var height float32
		if _, err := fmt.Sscan(strings.Split(row, ",")[column], &height); err != nil || height > 1 {
			t.Fatalf("an agent is on the roof: %s", row)
		}
	}
	doc, err := document.Load(dir)
	if err != nil || len(rows) < 50 || doc.Hero().Position.Y > 1 {
		t.Errorf("%d agents, and %v", len(rows)-1, err)
	}
}

func TestWhatIsAskedForWinsOverAGuess(t *testing.T) {
	level := filepath.Join("testdata", "levels", "centimetres.obj")
	_, printed := newOnLevel(t, level+" --json --set level.meshes.centimetres.scale=0.02 --set spawners.main.count=7")
	if got := decode[newResult](t, printed.stdout).Choices; len(got) != 1 || got[0].Key != "hero.position" {
		t.Errorf("the choices are %+v", got)
	}
}

func TestAnFBXLevelIsReadWithItsTexture(t *testing.T) {
	if _, err := exec.LookPath("assimp"); err != nil {
		t.Skip("Assimp is not installed")
	}
	source := read(t, filepath.Join("testdata", "levels", "yard.fbx"))
	inScratch(t)
	write(t, "yard.fbx", source)
	wantIn(t, succeed(t, "bake yard.fbx").stderr, `"stone.png" is left out`)
	var texture strings.Builder
	if err := errors.Join(os.Mkdir("textures", 0o755), png.Encode(&texture, image.NewGray(image.Rect(0, 0, 2, 2)))); err != nil {
		t.Fatal(err)
	}
	write(t, "textures/stone.png", texture.String())
	dir, printed := newOnLevel(t, "yard.fbx")
	wantIn(t, printed.stdout, "level.meshes.yard.up_axis=")
	wantFiles(t, "floors.obj textures yard.fbx")

	t.Setenv("SWARMLAB_ASSIMP", "none")
	if checked := succeed(t, "check "+dir); strings.Contains(checked.stdout+checked.stderr, "stone.png") {
		t.Errorf("the texture was not copied: %+v", checked)
	}
	if got := bake(t, dir); got.Islands != 1 || got.WalkableCells < 2000 || got.WalkableCells > 2300 {
		t.Errorf("the floor of 200 square metres gives %+v", got)
	}
}

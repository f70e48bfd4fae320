package level

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"swarmlab/sim/geom"
)

const square = "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\n"

// readable lists files by the area, facing up, of their only mesh.
var readable = map[string]float32{
	square + "f 1 2 \\\n3 4\nusemtl\n":                                            1,
	square + "f 1/1 2//2 3/3/3 -1/-1/ # a comment \\\nl 1 2\ns off":               1,
	"\ufeff" + strings.ReplaceAll(square+"f 1 2 \\ \n3 4\n", "\n", "\r\n"):        1,
	strings.ReplaceAll("mtllib missing.mtl\n"+square+"\tf\t4 3 2 1", "\n", "\r"):  -1,
	"v 0 0 0 1\nv 0 0 +2. 1 0 0\nv 1e0 -0 0\nvt 0 0\nvn 0 1 0\nf 1 2 3":           1,
	square + "f 1 2 2 3 4 1":                                                      1,
	"v 0 0 0\nv 0 0 1\nv 0 0 2\nv 1 0 2\nv 1 0 1\nv 1 0 0\nf 1 2 3 4 5 6":         2,
	square + "v -1 0 -1\nv -1 0 2\nv 2 0 2\nv 2 0 -1\nf 5 6 7 8 5 1 4 3 2 1":      8,
	"v 0 0 0\nv 0 0 3\nv 3 0 3\nv 3 0 2\nv 1 0 2\nv 1 0 0\nf 4 5 6 1 2 3":         5,
	"v 0 0 0\nv 0 0 3\nv 3 0 3\nv 3 0 2\nv 1 0 2\nv 1 0 0\nf 6 5 4 3 2 1\no Last": -5,
}

var broken = map[string]string{
	"":                                "a.obj: the file is empty",
	square:                            "a.obj: the file has 4 vertices and no faces",
	square + "f 1 2 \\":               "a.obj:5: the file ends in the middle",
	square + "\nf 1 \\\n2 5":          "a.obj:6: a face uses vertex 5, but only 4",
	square + "f 1 2 -5":               "a.obj:5: a face uses vertex -5",
	square + "f 0 1 2":                "a.obj:5: a face uses vertex 0",
	square + "f 1 2 /3":               `a.obj:5: the corner "/3"`,
	"#\r\nv 0 nan 0":                  `a.obj:2: the coordinate "nan"`,
	"v 0 1e39 0":                      `a.obj:1: the coordinate "1e39"`,
	"v 0 1,5 0":                       `a.obj:1: the coordinate "1,5" has a comma`,
	"v 0 1":                           "a.obj:1: a vertex needs 3 coordinates",
	"v\x00 \x00":                      "a.obj:1: this is binary data, or UTF-16 with no byte order mark",
	square + "f 1 2 3 4\nf 1 2 3 4 1": "a.obj:6: the level has more than the limit of 4 triangles",
}

func read(t *testing.T, text string) []Mesh {
	t.Helper()
	meshes, err := Read("levels/Keep.OBJ", iotest.OneByteReader(strings.NewReader(text)))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return meshes
}

func TestFacesCoverTheirArea(t *testing.T) {
	for text, want := range readable {
		meshes := read(t, text)
		var signed, total float32
		v := meshes[0].Vertices
		for c := range slices.Chunk(meshes[0].Indices, 3) {
			area := v[c[1]].Sub(v[c[0]]).Cross(v[c[2]].Sub(v[c[0]])).Y / 2
			signed, total = signed+area, total+geom.Abs(area)
		}
		if len(meshes) != 1 || signed != want || total != geom.Abs(want) {
			t.Errorf("%q: %d meshes cover %v, or %v with overlaps; want %v", text, len(meshes), signed, total, want)
		}
	}
}

func TestNegativeIndicesCountFromTheLatestVertex(t *testing.T) {
	mesh := read(t, "v 0 0 0\nv 0 0 1\nv 1 0 0\nf -3 -2 -1\nv 0 5 0\nv 0 5 1\nv 1 5 0\nf -3 -2 -1\n")[0]
	if !slices.Equal(mesh.Indices, []uint32{0, 1, 2, 3, 4, 5}) || mesh.Vertices[3].Y != 5 {
		t.Errorf("got %v", mesh)
	}
}

func TestObjectsAndGroups(t *testing.T) {
	const face = "\nf 2 3 4\n"
	var names []string
	meshes := read(t, square+face+"g Stairs  up"+face+"o Empty\no Wall#2 # north"+face+"g Top"+face+"g"+face)
	for _, mesh := range meshes {
		names = append(names, mesh.Name)
	}
	if want := []string{"Keep", "Stairs up", "Wall#2", "Wall#2/Top"}; !slices.Equal(names, want) {
		t.Fatalf("got %q, want %q", names, want)
	}
	if wall := meshes[2]; len(wall.Vertices) != 3 || len(wall.Indices) != 6 {
		t.Errorf("the wall is %v", wall)
	}
}

func TestErrorsNameFileAndLine(t *testing.T) {
	check := func(text, want string, limit int) {
		if _, err := readOBJ("a.obj", strings.NewReader(text), new(lookReader), limit); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
	for text, want := range broken {
		check(text, want, 4)
	}
	check(strings.Repeat(square, 4), "a.obj:13: the level has more vertices", 4)
	check("\n"+strings.Repeat("x", maxLine+1), "a.obj:2: the line is longer", 4)
	check(square+"f"+strings.Repeat(" 1", maxCorners+1), "a.obj:5: a face has 4097 corners", maxTriangles)
	for _, name := range []string{"keep.fbx", "keep"} {
		if _, err := Read(name, strings.NewReader(square)); err == nil || !strings.Contains(err.Error(), ".obj") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestPublicLevels(t *testing.T) {
	folder := os.Getenv("SWARMLAB_CORPUS")
	if folder == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	for name, want := range map[string]int{"nav_test.obj": 1612, "dungeon.obj": 10133, "undulating.obj": 5202} {
		data, err := os.ReadFile(filepath.Join(folder, "levels", name))
		if err != nil {
			t.Fatal(err)
		}
		triangles := 0
		for _, mesh := range read(t, string(data)) {
			triangles += len(mesh.Indices) / 3
		}
		if triangles != want {
			t.Errorf("%s has %d triangles, want %d", name, triangles, want)
		}
	}
}

func FuzzOBJ(f *testing.F) {
	for text := range readable {
		f.Add(text)
	}
	for text := range broken {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyFile(t, "a.obj", text) })
}

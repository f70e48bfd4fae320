package level

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim/geom"
)

// floorData has a square of 2 m facing up, its indices, a NaN, the square as shorts, and a sparse index.
func floorData() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 0, 0, 2, 2, 0, 2, 2, 0, 0})
	data = append(data, 0, 1, 2, 0, 2, 3, 1, 2, 0, 3, 9, 0)
	data = append(data, 0, 0, 0xc0, 0x7f)
	data, _ = binary.Append(data, binary.LittleEndian, []int16{0, 0, 0, 9, 0, 0, 32767, 9, 32767, 0, 32767, 9, 32767, 0, 0, 9})
	return data
}

// floorFile returns a glTF file of that square, with pieces of its text replaced.
func floorFile(replacements ...string) string {
	text := strings.NewReplacer(replacements...).Replace(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
"nodes":[{"name":"Floor","mesh":0}],"materials":[{"doubleSided":true}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":0,"byteOffset":48,"componentType":5121,"count":6,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":64},{"buffer":0,"byteOffset":64,"byteLength":32,"byteStride":8}],
"buffers":[{"byteLength":96,"uri":"URI"}]}`)
	return strings.Replace(text, "URI", "data:application/gltf-buffer;base64,"+base64.StdEncoding.EncodeToString(floorData()), 1)
}

func floorGLB() string {
	text, data := floorFile(`,"uri":"URI"`, ""), floorData()
	length := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	return "glTF" + length(2) + length(28+len(text)+len(data)) + length(len(text)) + "JSON" + text + length(len(data)) + "BIN\x00" + string(data)
}

const (
	floorNode      = `"name":"Floor","mesh":0`
	floorPositions = `"bufferView":0,"componentType":5126`
	doubleSided    = `"indices":1,"material":0`
)

func sparseFloor(indexAt int) string {
	return floorFile(floorPositions, floorPositions+fmt.Sprintf(
		`,"sparse":{"count":1,"indices":{"bufferView":0,"byteOffset":%d,"componentType":5121},"values":{"bufferView":0}}`, indexAt))
}

// readableGLTF lists files by their area that faces up, less that which faces down.
var readableGLTF = map[string]float32{
	floorFile():            4,
	floorGLB():             4,
	"\ufeff" + floorFile(): 4,
	floorFile(`"scenes":[{"nodes":[0]}],`, ""):                                                            4,
	floorFile(floorNode, `"mesh":0,"scale":[-1,1,1]`):                                                     4,
	floorFile(floorNode, `"mesh":0,"scale":[1,-1,1]`):                                                     -4,
	floorFile(floorNode, `"mesh":0,"scale":[1,-1,1]`, `"indices":1`, doubleSided):                         4,
	floorFile(floorNode, `"mesh":0,"scale":[-1,1,1]`, `"indices":1`, doubleSided):                         4,
	floorFile(floorNode, `"mesh":0,"rotation":[1,0,0,0]`, `"indices":1`, doubleSided):                     4,
	floorFile(floorNode, `"children":[1],"scale":[-1,1,1]},{"mesh":0,"scale":[1,1,-2]`):                   8,
	floorFile(floorNode, `"mesh":0,"matrix":[0,0,3,0, 0,1,0,0, 1,0,0,0, 5,5,5,1]`):                        12,
	floorFile(`,"indices":1`, ""):                                                                         2,
	floorFile(`"indices":1`, `"mode":6`):                                                                  4,
	floorFile(`"indices":1`, `"indices":1,"mode":5`, `48,`, `54,`, `"count":6`, `"count":4`):              4,
	floorFile(floorPositions, `"bufferView":1,"componentType":5122,"normalized":true`):                    1,
	floorFile(`"scenes"`, `"extensionsRequired":["KHR_mesh_quantization","KHR_texture_basisu"],"scenes"`): 4,
	sparseFloor(57): 2,
}

var brokenGLTF = map[string]string{
	"":                "the file is empty",
	floorFile()[:200]: "cut short",
	floorGLB()[:600]:  "cut short",
	"glTF\x02":        "cut short",
	"version https://git-lfs.github.com/spec/v1":                                          "Git LFS",
	floorFile(`"2.0"`, `"1.0"`):                                                           "export it as glTF 2.0",
	floorFile(`96`, `4000000000000`):                                                      "it has 96 of its 4000000000000 bytes",
	floorFile(`"count":4`, `"count":9223372036854775807`):                                 "reach past the 64 bytes",
	floorFile(`"count":4`, `"count":-1`):                                                  "reach past",
	floorFile(`"byteLength":64`, `"byteLength":97`):                                       "buffer view 0 reaches past",
	floorFile(`"count":4`, `"count":3`):                                                   "uses vertex 3, but its mesh has 3",
	floorFile(`"mesh":0`, `"mesh":7`):                                                     "there is no mesh 7",
	floorFile(`"nodes":[0]`, `"nodes":[-1]`):                                              "there is no node -1",
	floorFile(`{`+floorNode+`}`, `null`):                                                  "there is no node 0",
	floorFile(`"indices":1`, `"indices":0`):                                               "holds VEC3 where SCALAR",
	floorFile(`"indices":1`, `"mode":1`):                                                  "no triangles",
	floorFile(floorNode, `"children":[1]},{"children":[0]`):                               "under itself",
	floorFile(floorNode, `"mesh":0,"scale":[1e300,1,1]`):                                  "finite",
	floorFile(floorPositions, floorPositions+`,"byteOffset":16`):                          "finite",
	floorFile("URI", "../floor.bin"):                                                      "inside the model's folder",
	floorFile("URI", "%2E%2E%5Cfloor.bin"):                                                "inside the model's folder",
	floorFile("URI", "/floor.bin"):                                                        "inside the model's folder",
	floorFile("URI", "file:floor.bin"):                                                    "inside the model's folder",
	floorFile("URI", "floor.bin"):                                                         "in another file, floor.bin",
	sparseFloor(58):                                                                       "sparse index 9",
	floorFile(`"scenes"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"scenes"`): "Draco",
}

func areaUp(mesh Mesh) (area float32) {
	for corners := range slices.Chunk(mesh.Indices, 3) {
		a := mesh.Vertices[corners[0]]
		b := mesh.Vertices[corners[1]]
		c := mesh.Vertices[corners[2]]
		area += b.Sub(a).Cross(c.Sub(a)).Y / 2
	}
	return area
}

func TestGLTFFloorsKeepTheirAreaAndSide(t *testing.T) {
	for text, want := range readableGLTF {
		if meshes, err := Read("a.GLB", strings.NewReader(text)); err != nil || len(meshes) != 1 || areaUp(meshes[0]) != want {
			t.Errorf("got %v, %v, want an area of %v from %q", meshes, err, want, text)
		}
	}
}

func TestBrokenGLTFNamesTheCause(t *testing.T) {
	for text, want := range brokenGLTF {
		if _, err := Read("a.gltf", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q from %q", err, want, text)
		}
	}
	twice := floorFile(floorNode, `"mesh":0,"children":[1]},{"mesh":0`)
	if _, err := readGLTF(strings.NewReader(twice), new(lookReader), 3); err == nil || !strings.Contains(err.Error(), "limit of 3 triangles") {
		t.Errorf("got %v", err)
	}
	if _, err := Read("a.fbx", nil); err == nil || !strings.Contains(err.Error(), "export it as glTF") {
		t.Errorf("got %v", err)
	}
}

func TestNodesAreNamedAndPlacedThroughTheirParents(t *testing.T) {
	text := floorFile(floorNode, `"name":"Keep","children":[1,2,3,4],"translation":[10,0,0],"rotation":[0,1,0,1]},
{"name":"a/b","mesh":0,"translation":[0,1,3]},{"name":"A_b","mesh":0},{"name":"a_b 2","mesh":0},{"mesh":0`, "URI", "my%20data/./floor.bin")
	meshes, err := ReadLinked("a.gltf", strings.NewReader(text), func(path string) ([]byte, error) {
		if want := Links("a.gltf", []byte(text)); path != "my data/floor.bin" || !slices.Equal(want, []string{path}) {
			t.Errorf("asked for %q, and listed %q", path, want)
		}
		return floorData(), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"Keep/a_b", "Keep/A_b 2", "Keep/a_b 2 2", "Keep/node 4"} {
		if meshes[i].Name != want {
			t.Errorf("mesh %d is %q, want %q", i, meshes[i].Name, want)
		}
	}
	if got := meshes[0].Vertices[1]; got != (geom.Vec3{X: 15, Y: 1}) {
		t.Errorf("a corner is at %v", got)
	}
}

func TestOnlyASealedSolidCountsAsInsideOut(t *testing.T) {
	meshes, _ := (&grid{1, 1, []bool{true}}).meshes(12)
	box := meshes[0]
	inward := reversed(box.Indices)
	if isHollow(box.Vertices, box.Indices) || !isHollow(box.Vertices, inward) || isHollow(box.Vertices, inward[:30]) {
		t.Error("a box, one that is inside out, and a room with an open side are not told apart")
	}
}

func TestPublicModelsHaveTheirTriangles(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	for name, want := range map[string]int{"BoxInterleaved.glb": 12, "TriangleWithoutIndices.gltf": 1, "SimpleSparseAccessor.gltf": 12} {
		data, err := os.ReadFile(filepath.Join(corpus, "models", name))
		if err != nil {
			t.Fatal(err)
		}
		if meshes, err := Read(name, strings.NewReader(string(data))); err != nil || len(meshes[0].Indices) != 3*want {
			t.Errorf("%s gives %v, %v", name, meshes, err)
		}
	}
}

// checkAnyFile holds a reader to what it promises of any input.
func checkAnyFile(t *testing.T, name, text string) {
	meshes, err := Read(name, strings.NewReader(text))
	if (err == nil) == (len(meshes) == 0) || err != nil && !strings.HasPrefix(err.Error(), name+":") {
		t.Fatalf("got %d meshes and %v", len(meshes), err)
	}
	for _, mesh := range meshes {
		if mesh.Name == "" || len(mesh.Indices) == 0 || len(mesh.Indices)%3 != 0 || int(slices.Max(mesh.Indices)) != len(mesh.Vertices)-1 {
			t.Fatalf("got %v", mesh)
		}
		for _, v := range mesh.Vertices {
			if v.Scale(0) != (geom.Vec3{}) {
				t.Fatalf("a vertex is at %v", v)
			}
		}
	}
}

func FuzzGLTF(f *testing.F) {
	for text := range readableGLTF {
		f.Add(text)
	}
	for text := range brokenGLTF {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyFile(t, "a.gltf", text) })
}

package model

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The files in testdata are the built-in bat after gltfpack -kn -km: with no compression, with -cc, and with -cz -ce khr.
func packedBat(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", "bat_"+name+".glb"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestMeshoptGivesTheSameModel(t *testing.T) {
	// corners lists all that is known of each triangle's corners in mid-flight. A triangle may start at any corner, so they are added up.
	corners := func(name string) (triangles [][9]float32) {
		m, err := Read(name, packedBat(t, name), nil)
		if err != nil {
			t.Fatal(err)
		}
		locals := slices.Clone(m.Skeleton.Rest)
		m.Clips[1].Sample(locals, 0.13)
		pose := m.Pose(locals)
		for _, part := range m.Parts {
			for triangle := range slices.Chunk(part.Indices, 3) {
				var sums [9]float32
				for _, index := range triangle {
					v := &part.Vertices[index]
					at := part.Place(v, pose)
					for i, n := range append([]float32{at.X, at.Y, at.Z, v.Normal.X, v.Normal.Y, v.Normal.Z}, part.VertexColors[index][:]...) {
						sums[i] += n / 3
					}
				}
				triangles = append(triangles, sums)
			}
		}
		return triangles
	}
	want := corners("quantized")
	for _, name := range []string{"meshopt", "meshopt_khr"} {
		got := corners(name)
		if len(got) < 40 || len(got) != len(want) {
			t.Fatalf("%s has %d triangles, and the plain file %d", name, len(got), len(want))
		}
		for _, triangle := range want { // compression reorders them
			if !slices.ContainsFunc(got, func(other [9]float32) bool {
				return slices.EqualFunc(triangle[:], other[:], func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.02 })
			}) {
				t.Errorf("%s lacks the triangle %v", name, triangle)
			}
		}
	}
}

func TestAnAccessorWithNoDataIsZeros(t *testing.T) {
	text := strings.Replace(arm(t), `"accessors":[{"bufferView":0,`, `"accessors":[{`, 1)
	m, err := Read("arm.gltf", []byte(text), nil)
	if err != nil || text == arm(t) || m.Parts[0].Vertices[1].Position.Len() != 0 {
		t.Errorf("got %v from %.400s", err, text)
	}
}

func TestAMissingTextureIsAWarning(t *testing.T) {
	m, err := Read("arm.gltf", []byte(strings.Replace(arm(t), `"images":[{`, `"images":[{"uri":"a.png"},{`, 1)), nil)
	if err != nil || len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], "a.png") || m.Parts[0].Texture != nil {
		t.Errorf("got %+v, %v", m, err)
	}
}

func FuzzPacked(f *testing.F) {
	f.Add(packedBat(f, "meshopt"))
	f.Add(packedBat(f, "meshopt_khr"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Read("a.glb", data, nil); err == nil && len(m.Parts)+len(m.Clips) == 0 {
			t.Error("an empty model was read")
		}
	})
}

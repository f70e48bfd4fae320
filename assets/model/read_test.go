package model

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/art"
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

func dataURI(data []byte) string { return "data:;base64," + base64.StdEncoding.EncodeToString(data) }

// arm is a textured triangle with no indices or normals, on a skin of two joints whose second bends by 90° about z
// in 1 s. Its last corner, at (0, 2, 0), is shared equally. The mesh's own node is far away, which skinning must ignore.
func arm(tb testing.TB) string {
	var buffer, texture bytes.Buffer
	order := binary.LittleEndian
	if err := errors.Join(
		binary.Write(&buffer, order, []float32{0, 0, 0, 1, 2, 0, 0, 2, 0}),
		binary.Write(&buffer, order, []uint8{0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}),
		binary.Write(&buffer, order, []uint8{255, 0, 0, 0, 255, 0, 0, 0, 100, 100, 0, 0}),
		binary.Write(&buffer, order, []mgl32.Mat4{mgl32.Ident4(), mgl32.Translate3D(0, -1, 0)}),
		binary.Write(&buffer, order, []float32{0, 1}),
		binary.Write(&buffer, order, []int16{0, 0, 0, 32767, 0, 0, 23170, 23170}),
		png.Encode(&texture, image.NewGray(image.Rect(0, 0, 2, 3))),
	); err != nil {
		tb.Fatal(err)
	}
	return fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0,2]}],
"nodes":[{"name":"arm","mesh":0,"skin":0,"translation":[50,0,0]},{"translation":[0,1,0]},{"name":"arm","children":[1]}],
"skins":[{"joints":[2,1],"inverseBindMatrices":3}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,"TEXCOORD_0":6},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,1],
	"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":{"offset":[0.25,0],"scale":[0.5,0.5]}}}}}],
"textures":[{"source":0}],"images":[{"uri":%q}],
"animations":[{"samplers":[{"input":4,"output":5}],"channels":[{"sampler":0,"target":{"node":1,"path":"rotation"}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3},
	{"bufferView":0,"byteOffset":36,"componentType":5121,"type":"VEC4","count":3},
	{"bufferView":0,"byteOffset":48,"componentType":5121,"normalized":true,"type":"VEC4","count":3},
	{"bufferView":0,"byteOffset":60,"componentType":5126,"type":"MAT4","count":2},
	{"bufferView":0,"byteOffset":188,"componentType":5126,"type":"SCALAR","count":2},
	{"bufferView":0,"byteOffset":196,"componentType":5122,"normalized":true,"type":"VEC4","count":2},
	{"bufferView":0,"byteOffset":12,"componentType":5126,"type":"VEC2","count":3}],
"bufferViews":[{"buffer":0,"byteLength":212}],"buffers":[{"byteLength":212,"uri":%q}]}`, dataURI(texture.Bytes()), dataURI(buffer.Bytes()))
}

// posed returns each joint's matrix at a moment of a clip.
func posed(m *Model, clip *montage.Clip, seconds float64) []mgl32.Mat4 {
	skeleton := *m.Skeleton
	skeleton.Rest = slices.Clone(skeleton.Rest)
	clip.Sample(skeleton.Rest, seconds)
	return (&Model{Skeleton: &skeleton}).RestPose()
}

func TestSkinningFollowsTheSpecification(t *testing.T) {
	m, err := Read("arm.gltf", []byte(arm(t)), nil)
	if err != nil {
		t.Fatal(err)
	}
	part, pose := &m.Parts[0], posed(m, m.Clips[0], 1)
	for i, want := range []geom.Vec3{{}, {X: -1, Y: 2}, {X: -0.5, Y: 1.5}} {
		if got := part.Place(&part.Vertices[i], pose); !(got.Sub(want).Len() < 1e-3) {
			t.Errorf("corner %d is at %v, want %v", i, got, want)
		}
	}
	got := fmt.Sprintf("%q %q %v %v %v %v %v", m.Skeleton.Names, m.Clips[0].Name, m.Joints,
		part.Color, part.Texture.Rect.Max, part.Vertices[0].Normal, part.Vertices[0].UV)
	if want := `["arm 2" "arm" "node 1"] "clip 0" 2 [1 0.5 0 1] (2,3) [0, 0, 1] [0.75 1]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestANodesMatrixSurvivesBeingSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() float32 { return float32(random.NormFloat64()) }
	for range 200 {
		turn := mgl32.Quat{W: number(), V: mgl32.Vec3{number(), number(), number()}}.Normalize()
		want := mgl32.Translate3D(number(), number(), number()).Mul4(turn.Mat4()).Mul4(mgl32.Scale3D(number(), number(), number()))
		list := strings.ReplaceAll(fmt.Sprint([16]float32(want)), " ", ",")
		m, err := Read("m.gltf", []byte(`{"asset":{"version":"2.0"},"animations":[{}],"nodes":[{"matrix":`+list+`}]}`), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := m.RestPose()[0]; !got.ApproxFuncEqual(want, func(a, b float32) bool { return geom.Abs(a-b) < 1e-4 }) {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	}
}

func TestTexturesMayBeJPEGAndAreBounded(t *testing.T) {
	text := strings.Replace(arm(t), `"images":[{`, `"images":[{"uri":"skin.jpg"},{`, 1)
	for width, refusal := range map[int]string{8: "", 8192 + 1: "8193 by 1 pixels"} {
		_, err := Read("arm.gltf", []byte(text), func(string) ([]byte, error) {
			var data bytes.Buffer
			err := jpeg.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1)), nil)
			return data.Bytes(), err
		})
		if (err == nil) != (refusal == "") || !strings.Contains(fmt.Sprint(err), refusal) {
			t.Errorf("%d pixels wide: %v", width, err)
		}
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	edited := func(old, replacement string) string { return strings.Replace(arm(t), old, replacement, 1) }
	for cause, text := range map[string]string{
		"export it as glTF": "Kaydara FBX Binary",
		"Draco":             edited(`{`, `{"extensionsRequired":["KHR_draco_mesh_compression"],`),
		"must form a tree":  edited(`"translation":[0,1,0]`, `"children":[2]`),
		"uses joint 1":      edited(`"joints":[2,1]`, `"joints":[2]`),
		"need 6 values":     edited(`"input":4`, `"interpolation":"CUBICSPLINE","input":4`),
		"cut short":         arm(t)[:500],
	} {
		if _, err := Read("hero.glb", []byte(text), nil); err == nil ||
			!strings.HasPrefix(err.Error(), "hero.glb: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
}

// exercise reads a file and, if it is accepted, uses every index in it.
func exercise(data []byte) {
	m, err := Read("damaged.glb", data, nil)
	if err != nil {
		return
	}
	pose := m.RestPose()
	for _, clip := range m.Clips {
		pose = posed(m, clip, clip.Duration/3)
		if len(clip.Tracks) > 0 {
			m.Skeleton.Travel(clip, m.Root)
		}
	}
	for _, part := range m.Parts {
		for _, index := range part.Indices {
			part.Place(&part.Vertices[index], pose)
		}
	}
}

func TestNoWrongDigitPanics(t *testing.T) {
	sound := arm(t)
	for i := range len(sound) {
		if sound[i] >= '0' && sound[i] <= '9' {
			for _, wrong := range []string{"0", "1", "2", "5", "-1", "1e39", "null"} {
				exercise([]byte(sound[:i] + wrong + sound[i+1:]))
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(arm(f)))
	f.Add(art.Knight)
	f.Fuzz(func(_ *testing.T, data []byte) { exercise(data) })
}

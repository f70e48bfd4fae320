package level

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func picture(width int, c color.NRGBA) string {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, 1))
	pixels.SetNRGBA(0, 0, c)
	var data bytes.Buffer
	_ = png.Encode(&data, pixels) // a buffer cannot fail
	return data.String()
}

var red = color.NRGBA{R: 255, A: 255}

func linksTo(t testing.TB, files map[string]string) ReadLink {
	return func(path string) ([]byte, error) {
		if !fs.ValidPath(path) || strings.Contains(path, ":") {
			t.Errorf("it asked for %q, which is outside its folder", path)
		}
		if text, found := files[path]; found {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
}

func withLooks(t *testing.T, name, text string, files map[string]string) Contents {
	t.Helper()
	contents, err := ReadAll(name, strings.NewReader(text), Options{linksTo(t, files), true})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

const paintedOBJ = `mtllib my level.mtl
v 0 0 0 1 0 0
v 0 0 1
v 1 0 1
v 1 0 0
vt 0 0
vt 0.25 1
usemtl Old Wood
f 1/1 2/2 3/-1 4/1
usemtl lamp
f 1 2 3
usemtl leaf
f 1/1/1 2/2/1 3/2/1
`

const paintedMTL = "\ufeffnewmtl Old Wood\r\nKd 0 0 0\r\nmap_Kd -s 1 1 1 -clamp on C:\\Users\\me\\old wood.png\r\n" +
	"newmtl lamp\nKd 0.5\nKe 1 0.5 0\nnewmtl leaf\nmap_Kd art/leaf.png\nmap_d ../../mask.png\n"

var paintedFiles = map[string]string{
	"my level.mtl": paintedMTL, "old wood.png": picture(1, red), "art/leaf.png": picture(2, red), "textures/mask.png": picture(1, color.NRGBA{R: 9, A: 255}),
}

func TestAnOBJKeepsItsMaterials(t *testing.T) {
	contents := withLooks(t, "a.obj", paintedOBJ, paintedFiles)
	look := contents.Meshes[0].Look
	if len(contents.Warnings) > 0 || len(look.Runs) != 3 || look.Runs[0].Indices != 6 || len(look.Corners) != 12 {
		t.Fatalf("got %+v and %q", look, contents.Warnings)
	}
	if wood := look.Runs[0].Material; wood.Color != [4]float32{1, 1, 1, 1} || wood.Texture.NRGBAAt(0, 0) != red || !wood.Clamped {
		t.Errorf("the wood is %+v", wood)
	}
	if lamp := look.Runs[1].Material; lamp.Color != [4]float32{0.5, 0.5, 0.5, 1} || lamp.Emissive != [3]float32{1, 0.5, 0} {
		t.Errorf("the lamp is %+v", lamp)
	}
	if leaf := look.Runs[2].Material; leaf.Cutoff == 0 || leaf.Texture.NRGBAAt(0, 0).A != 9 {
		t.Errorf("the leaf is %+v", leaf)
	}
	for _, mesh := range []Mesh{contents.Meshes[0], contents.Meshes[0].Reversed()} {
		for i, index := range mesh.Indices[:6] {
			at, corner := mesh.Vertices[index], mesh.Look.Corners[i]
			if corner.UV != [2]float32{at.Z / 4, 1 - at.Z} || (corner.Color[1] == 0) != (at.X+at.Z == 0) {
				t.Errorf("the corner at %v is %v", at, corner)
			}
		}
	}
	links := LookLinks("a.obj", []byte(paintedOBJ), linksTo(t, paintedFiles))
	if !slices.Equal(links, []string{"art/leaf.png", "my level.mtl", "old wood.png", "textures/mask.png"}) {
		t.Errorf("it links to %q", links)
	}
}

// paintedFloor is floorFile with a material, whose texture is read at the positions' x and y.
func paintedFloor(material string) string {
	return floorFile(`"materials":[{"doubleSided":true}]`, `"materials":[`+material+`],"textures":[{"source":0}],"images":[{"uri":"skin.png"}]`,
		`"indices":1`, `"indices":1,"material":0`, `"POSITION":0`, `"POSITION":0,"TEXCOORD_0":2,"COLOR_0":0`,
		`"type":"SCALAR"}`, `"type":"SCALAR"},{"bufferView":0,"componentType":5126,"count":4,"type":"VEC2"}`)
}

const texturedMaterial = `{"pbrMetallicRoughness":{"baseColorFactor":[0.5,1,1,1],"baseColorTexture":{"index":0}},"alphaMode":"MASK","emissiveFactor":[0,1,0],"doubleSided":true}`

func TestAGLTFKeepsItsMaterials(t *testing.T) {
	files := map[string]string{"skin.png": picture(1, red)}
	look := withLooks(t, "a.gltf", paintedFloor(texturedMaterial), files).Meshes[0].Look
	m := look.Runs[0].Material
	if m.Color[0] != 0.5 || m.Texture.NRGBAAt(0, 0) != red || m.Cutoff != 0.5 || m.Emissive[1] != 1 || !m.DoubleSided {
		t.Errorf("the material is %+v", m)
	}
	if got := look.Corners[2]; got != (Corner{[2]float32{0, 2}, [4]uint16{65535, 0, 65535, 65535}}) {
		t.Errorf("a corner is %v", got)
	}
	older := `{"extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[0,0.25,0,1]}}}`
	if m := withLooks(t, "a.gltf", paintedFloor(older), nil).Meshes[0].Look.Runs[0].Material; m.Color != [4]float32{0, 0.25, 0, 1} {
		t.Errorf("a specular and glossiness material is %+v", m)
	}
	if meshes, err := ReadLinked("a.gltf", strings.NewReader(paintedFloor(texturedMaterial)), nil); err != nil || meshes[0].Look != nil {
		t.Errorf("without looks, got %v, %v", meshes, err)
	}
}

func TestATextureThatCannotBeUsedIsAWarning(t *testing.T) {
	for says, files := range map[string]map[string]string{
		"does not exist": nil, "damaged": {"skin.png": picture(1, red)[:40]}, "8193 by 1 pixels": {"skin.png": picture(8193, red)},
	} {
		got := withLooks(t, "a.gltf", paintedFloor(texturedMaterial), files)
		if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], `"skin.png"`) || !strings.Contains(got.Warnings[0], says) ||
			(got.TooLarge != nil) != strings.Contains(says, "8193") {
			t.Errorf("got %q and %v, want %q", got.Warnings, got.TooLarge, says)
		}
	}
	if got := withLooks(t, "a.obj", paintedOBJ, nil); len(got.Warnings) != 1 || got.Meshes[0].Look.Runs[0].Material != nil {
		t.Errorf("with no .mtl file, got %+v", got)
	}
}

func TestInstancesArePlacedWithinTheirNode(t *testing.T) {
	// The square's own corners serve as the translations.
	text := floorFile(floorNode, floorNode+`,"scale":[10,1,1],"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}`)
	mesh := withLooks(t, "a.gltf", text, nil).Meshes[0]
	if _, high := mesh.Bounds(); areaUp(mesh) != 160 || high.X != 40 || high.Z != 4 {
		t.Errorf("they cover %v m², up to %v", areaUp(mesh), high)
	}
}

func TestADoubleSidedCeilingStaysACeiling(t *testing.T) {
	text := floorFile(`"nodes":[0]`, `"nodes":[0,1]`, floorNode, floorNode+`},{"mesh":0,"rotation":[1,0,0,0],"translation":[0,3,2]`, `"indices":1`, doubleSided)
	if meshes := withLooks(t, "a.gltf", text, nil).Meshes; areaUp(meshes[0]) != 4 || areaUp(meshes[1]) != -4 {
		t.Errorf("got %v", meshes)
	}
}

func FuzzLooks(f *testing.F) {
	f.Add(paintedOBJ, paintedMTL)
	f.Add(paintedFloor(texturedMaterial), "")
	f.Fuzz(func(t *testing.T, text, mtl string) {
		links := linksTo(t, map[string]string{"my level.mtl": mtl, "skin.png": picture(1, red), "art/leaf.png": picture(2, red)})
		for _, name := range []string{"a.obj", "a.gltf"} {
			LookLinks(name, []byte(text), links)
			contents, _ := ReadAll(name, strings.NewReader(text), Options{links, true})
			for _, mesh := range contents.Meshes {
				if mesh.Look == nil {
					continue
				}
				covered := 0
				for _, run := range mesh.Look.Runs {
					covered += run.Indices
				}
				if corners := mesh.Look.Corners; covered != len(mesh.Indices) || corners != nil && len(corners) != covered {
					t.Errorf("%d indices have runs for %d, and %d corners", len(mesh.Indices), covered, len(corners))
				}
			}
		}
	})
}

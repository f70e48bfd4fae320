package levels

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"swarmlab/projects/document"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func savedCopy(t *testing.T, doc *document.Document) *document.Document {
	t.Helper()
	dir := t.TempDir()
	check(t, doc.SaveNew(dir))
	doc, err := document.Load(dir)
	check(t, err)
	return doc
}

func wantFindings(t *testing.T, doc *document.Document, words ...string) {
	t.Helper()
	found := new(Loader).Check(doc)
	for _, word := range words {
		if !strings.Contains(found.Error(), word) {
			t.Errorf("%q is missing from %v", word, found)
		}
	}
	if len(found) != len(words) {
		t.Errorf("got %v", found)
	}
}

func TestASavedBakeIsUsedAndFlaggedWhenStale(t *testing.T) {
	doc, set := compile(t, arenaWith(t), "level.pieces.floor={}", "nav.enabled=true")
	baked, err := Surface(t.Context(), doc, set, 1, nil)
	check(t, err)
	data, err := baked.MarshalBinary()
	check(t, err)

	doc, set = compile(t, doc, "nav.auto_bake=false")
	if none, err := Surface(t.Context(), doc, set, 1, nil); none != nil || err != nil {
		t.Errorf("with no saved bake, got %v, %v", none, err)
	}
	wantFindings(t, doc, "no bake is saved")

	doc, err = WithBake(doc, data)
	check(t, err)
	doc = savedCopy(t, doc)
	wantFindings(t, doc)
	doc, set = compile(t, doc, "level.pieces.floor.size=[9, 1, 9]")
	if old, err := Surface(t.Context(), doc, set, 1, nil); err != nil || old.Fingerprint() != baked.Fingerprint() {
		t.Errorf("the saved bake was not used: %v", err)
	}
	wantFindings(t, doc, "stale")
	check(t, os.Remove(filepath.Join(doc.Dir(), "bakes", "arena.bake")))
	wantFindings(t, doc, "cannot open bakes/arena.bake")
}

func TestScenesKeepTheirBakesApart(t *testing.T) {
	doc, err := WithBake(arenaWith(t), []byte("first"))
	check(t, err)
	doc, err = doc.Duplicate(document.Path{"scenes", "arena"}, "copy")
	check(t, err)
	doc, err = WithBake(doc, []byte("second"))
	check(t, err)
	for scene, want := range map[string]string{"copy": "first", "arena": "second"} {
		if data, err := doc.ReadAsset(doc.Value("scenes", scene, "nav", "snapshot").Text); string(data) != want {
			t.Errorf("%s has %q, %v", scene, data, err)
		}
	}
}

func TestCheckWarnsOfLostObjectsAndUnlistedLayers(t *testing.T) {
	doc, _ := compile(t, arenaWith(t, triangle), "level.meshes.floor.objects.flor.trigger=true",
		"level.pieces.a.layer=wal", "level.pieces.b.layer=wal")
	wantFindings(t, doc, `has no object "flor"; did you mean "floor"?`, `level.pieces.a.layer: the layer "wal"`)
}

func TestAModelsBufferIsCopiedAlongAndWatched(t *testing.T) {
	writeBuffer := func(dir string, numbers ...float32) {
		data, err := binary.Append(nil, binary.LittleEndian, numbers)
		check(t, err)
		check(t, os.WriteFile(filepath.Join(dir, "scene.bin"), data, 0o644))
	}
	model := filepath.Join(t.TempDir(), "cave.gltf")
	check(t, os.WriteFile(model, []byte(`{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":36}],
"buffers":[{"byteLength":36,"uri":"scene.bin"}]}`), 0o644))
	if _, err := ReadFile(model); err == nil || !strings.Contains(err.Error(), "cannot open scene.bin") {
		t.Errorf("with no buffer, got %v", err)
	}
	writeBuffer(filepath.Dir(model), 0, 0, 0, 0, 0, 9, 9, 0, 0)
	file, err := ReadFile(model)
	check(t, err)

	var loader Loader
	doc, set := compile(t, savedCopy(t, savedCopy(t, arenaWith(t, file, file))))
	before, _ := read(t, &loader, doc)
	stamp := Stamp(doc, set)
	writeBuffer(filepath.Join(doc.Dir(), "levels", "cave_2"), 0, 0, 0, 0, 0, 5, 5, 0, 0, 0)
	if after, _ := read(t, &loader, doc); before.Objects[1].High.X != 9 || after.Objects[0].High.X != 9 ||
		after.Objects[1].High.X != 5 || Stamp(doc, set) == stamp {
		t.Errorf("a changed buffer turned %v into %v", before, after)
	}
}

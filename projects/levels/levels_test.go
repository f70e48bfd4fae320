package levels

import (
	"strings"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

var triangle = File{Reading: Reading{Scale: 1}, disk: incoming.File{Path: "floor.obj", Data: "v 1 2 3\nv 0 0 9\nv 9 0 0\nf 1 2 3\n"}}

func arenaWith(t *testing.T, files ...File) *document.Document {
	t.Helper()
	doc, err := document.LoadExample("arena")
	for i := 0; i < len(files) && err == nil; i++ {
		doc, _, err = files[i].AddTo(doc)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func load(t *testing.T, loader *Loader, doc *document.Document, assignments ...string) ([]nav.Object, error) {
	t.Helper()
	doc, err := doc.Assign(assignments...)
	if err != nil {
		t.Fatal(err)
	}
	set, _ := doc.Compile()
	level, err := loader.Read(doc, set)
	if err != nil {
		return nil, err
	}
	return level.Baked(), nil
}

func TestMeshesAreTurnedThenScaledThenMoved(t *testing.T) {
	objects, err := load(t, new(Loader), arenaWith(t, triangle),
		"level.meshes.floor.up_axis=z", "level.meshes.floor.scale=2", "level.meshes.floor.offset=[10, 0, 0]", "level.meshes.floor.layer=wall")
	if err != nil || len(objects) != 1 || objects[0].Layer != "wall" || objects[0].Vertices[0] != (geom.Vec3{X: 12, Y: 6, Z: -4}) {
		t.Errorf("got %v, %v", objects, err)
	}
}

func TestImportsOfOneNameStayApart(t *testing.T) {
	doc := arenaWith(t, triangle, File{Reading: Reading{Scale: 1}, disk: incoming.File{Path: triangle.disk.Path, Data: "broken"}})
	_, err := load(t, new(Loader), doc)
	if err == nil || !strings.Contains(err.Error(), "level.meshes.floor_2.file: levels/floor_2.obj") {
		t.Errorf("got %v", err)
	}
	if objects, err := load(t, new(Loader), doc, "level.meshes.floor_2.enabled=false"); err != nil || len(objects) != 1 {
		t.Errorf("got %v, %v", objects, err)
	}
}

func TestALoaderReadsAgainOnlyWhatChanged(t *testing.T) {
	var loader Loader
	doc := arenaWith(t, triangle)
	first, _ := load(t, &loader, doc)
	if again, _ := load(t, &loader, doc, "hero.speed=1"); &again[0].Indices[0] != &first[0].Indices[0] {
		t.Error("an unchanged file was read again")
	}
	changed := doc.WithImport("levels/floor.obj", strings.Replace(triangle.disk.Data, "v 1", "v 5", 1))
	if objects, err := load(t, &loader, changed); err != nil || objects[0].Vertices[0].X != 5 {
		t.Errorf("a changed file gave %v, %v", objects, err)
	}
}

package document

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"swarmlab/projects/schema"
)

const tree = `[nav]
bounds_source = "keep"
[level.meshes.rock]
parent = "keep"
layer = "moss"
[level.pieces.keep]
[level.pieces.door]
parent = "keep"
`

func TestReferencesFollowAnEntryOfTheirOwnScene(t *testing.T) {
	d := project(t, texts{"scenes/main.toml": tree, "scenes/other.toml": tree})
	keep := Path{"level", "pieces", "keep"}
	got := fmt.Sprint(d.Choices("level"), d.Choices("level.pieces"),
		d.Choices("scenes"), d.Choices("targets"), d.LayerNames(), len(d.Users(keep)))
	if got != "[door keep rock] [door keep] [main other] [hero] [ground moss obstacle wall] 3" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(d.Target("level", "rock"), d.Target("scenes", "other"),
		d.Target("targets", "hero")); got != "level.meshes.rock scenes.other hero" ||
		d.Target("level.pieces", "rock") != nil || d.Target("cues", "rock") != nil {
		t.Errorf("got %s", got)
	}
	renamed := must(t)(d.Rename(keep, "tower"))
	removed := must(t)(d.Remove(keep))
	for _, key := range []string{"nav.bounds_source", "level.meshes.rock.parent", "level.pieces.door.parent"} {
		wantValue(t, renamed, key, `"tower"`)
		wantValue(t, removed, key, `""`)
		wantValue(t, renamed, "scenes.other."+key, `"keep"`)
	}
	wantError(t, problemsOf(must(t)(d.Assign("level.pieces.door.parent=kep"))), "main.toml:8: level.pieces.door.parent", `did you mean "keep"`)
}

func TestPiecesAndMeshesShareTheirNames(t *testing.T) {
	d := project(t, texts{"scenes/main.toml": tree})
	rock := Path{"level", "pieces", "rock"}
	_, added := d.Add(rock, schema.Table())
	_, renamed := d.Rename(Path{"level", "pieces", "door"}, "ROCK")
	_, set := d.Assign("level.pieces.rock.yaw=1")
	for _, err := range []error{added, renamed, set, problemsOf(project(t, texts{"scenes/main.toml": tree + "[level.pieces.rock]"}))} {
		wantError(t, err, "is taken")
	}
	if free := d.FreeName(rock).Last(); free != "rock_2" {
		t.Errorf("got %s", free)
	}
	must(t)(d.Set(Path{"level", "meshes", "rock", "objects", strings.Repeat("node/", 30), "trigger"}, schema.Bool(true)))
}

func TestAPieceCannotBeUnderItself(t *testing.T) {
	_, err := project(t, texts{"scenes/main.toml": tree}).Assign("level.pieces.keep.parent=door")
	wantError(t, err, "door is under keep is under door")
	typed := project(t, texts{"scenes/main.toml": tree + "[level.pieces.loop]\nparent = 'loop'"})
	wantError(t, problemsOf(typed), "main.toml:10: level.pieces.loop.parent")
	if err := problemsOf(must(t)(typed.Remove(Path{"level", "pieces", "loop"}))); err != nil {
		t.Error(err)
	}
}

func TestASavedImportGivesWayToAChangeOnDisk(t *testing.T) {
	saved := onDisk(t)
	first := saved.WithImport("a.obj", "first")
	second := first.WithImport("a.obj", "second")
	want := func(d *Document, text string) {
		t.Helper()
		if data, err := d.ReadAsset("a.obj"); string(data) != text {
			t.Errorf("got %q, %v, want %q", data, err, text)
		}
	}
	for _, d := range []*Document{first, second} {
		if err := d.Save(d.Dir(), saved); err != nil {
			t.Fatal(err)
		}
		saved = d
	}
	want(first, "first")
	want(second, "second")
	write(t, filepath.Join(saved.Dir(), "a.obj"), "exported again")
	want(second, "exported again")
	want(second.WithImport("a.obj", "third"), "third")
}

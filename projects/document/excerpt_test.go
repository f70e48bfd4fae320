package document

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// sceneOfManyPieces is written in every style at once, or has its pieces all in one.
func (a *author) sceneOfManyPieces() string {
	pieceField := Scenes.Schema.Child("level").Child("pieces").Elem
	pieces := schema.Table()
	for _, i := range a.Perm(manyPieces + 6) {
		pieces = pieces.With("p"+strconv.Itoa(i), a.value(pieceField))
	}
	scene := a.value(Scenes.Schema)
	if i := slices.Index(scene.Keys, "level"); i >= 0 {
		scene = dropped(scene, i)
	}
	return a.file(Scenes.Schema, scene.With("level", schema.Table().With("pieces", pieces)))
}

// editOfManyPieces renames one piece, or removes or reparents a few, most or all of them.
func (a *author) editOfManyPieces(f *file) (places []Path, change func(*file) *file) {
	var spelled [][]string
	var parents []Path
	names := f.value.At(piecesPath...).Keys
	for _, i := range a.Perm(len(names))[:min(len(names), pick(a, []int{1, 3, manyPieces, len(names)}))] {
		piece := piecesPath.Child(names[i])
		places, spelled, parents = append(places, piece), append(spelled, f.spell(piece)), append(parents, piece.Child("parent"))
	}
	return places, pick(a, []func(*file) *file{
		func(f *file) *file { return f.renamed(places[0], places[0].Last()+"_renamed") },
		func(f *file) *file { return f.reread(tomltext.RemoveAll(f.text, spelled)) },
		func(f *file) *file { return f.withNames(parents, "group") },
	})
}

func compareFiles(t *testing.T, story string, got, want *file) {
	t.Helper()
	if got.text != want.text {
		t.Fatalf("%s gave\n%s\nand not\n%s", story, got.text, want.text)
	}
	if !got.value.Equal(want.value) || !got.spelled.Equal(want.spelled) || !reflect.DeepEqual(got.faults, want.faults) ||
		!reflect.DeepEqual(got.references, want.references) || !slices.Equal(got.assets, want.assets) {
		t.Fatalf("%s was misread:\n%s", story, got.text)
	}
	if !reflect.DeepEqual(got.outline(), want.outline()) {
		t.Fatalf("%s has the wrong outline:\n%s", story, got.text)
	}
	Scenes.Schema.Walk(got.value, nil, func(_ *schema.Field, keys []string, _ schema.Value) {
		if spelled := got.spell(keys); len(keys) < 4 && got.lines()(spelled) != want.lines()(spelled) {
			t.Fatalf("%s has %v on line %d:\n%s", story, keys, got.lines()(spelled), got.text)
		}
	})
}

func editExcerptAtRandom(t *testing.T, seed uint64) {
	a := &author{rand.New(rand.NewPCG(seed, 2)), map[string]Path{}}
	f := parseWhole(fileID{Scenes, "main"}, "scenes/main.toml", a.sceneOfManyPieces())
	for step := range 6 {
		piece := piecesPath.Child(pick(a, f.value.At(piecesPath...).Keys))
		keys := pick(a, []Path{
			piece, piece.Child("yaw"), piece.Child("size"), piece.Child("parent"), piecesPath.Child("new" + strconv.Itoa(step)),
			{"hero", "speed"}, {"nav"}, {"spawners", "extra"}, {"level", "meshes", pick(a, []string{"extra", "p7"})},
		})
		field := Scenes.Schema
		for _, key := range keys {
			field = field.Child(key)
		}
		v := field.Check(a.value(field), func([]string, string) {})
		switch {
		case keys.Last() == "parent":
			v = schema.Text(pick(a, []string{piece.Last(), "p3"}))
		case a.oneIn(3) && f.value.At(keys...).Type != schema.Unset:
			v = schema.Value{}
		}
		change := func(f *file) *file { return f.with(keys, v) }
		places := []Path{keys}
		if a.oneIn(4) {
			places, change = a.editOfManyPieces(f)
		}
		next := f.edit(places, change)
		compareFiles(t, fmt.Sprintf("seed %d, step %d, %s = %s", seed, step, places, v), next, change(f))
		if len(next.faults) == 0 && len(next.value.At(piecesPath...).Keys) > 0 {
			f = next
		}
	}
}

func TestAnEditOfAnExcerptIsThatOfTheWholeFile(t *testing.T) {
	for seed := range uint64(40) {
		editExcerptAtRandom(t, seed)
	}
}

func FuzzExcerpt(f *testing.F) {
	f.Add(uint64(1) << 40)
	f.Fuzz(editExcerptAtRandom)
}

func TestAnExcerptLeavesOutMostPiecesInEachStyle(t *testing.T) {
	for _, style := range []struct{ before, piece, after string }{
		{"", "# a note\n[level.pieces.p%d]\nyaw = 1\n\n", ""},
		{"[level.pieces]\n", "p%d = { yaw = 1 }\n", ""},
		{"level.pieces = { ", "p%d = { yaw = 1 }, ", "last = {} }"},
	} {
		var pieces strings.Builder
		for i := range 100 {
			fmt.Fprintf(&pieces, style.piece, i)
		}
		text := style.before + pieces.String() + style.after
		excerpt := tomltext.NewOutline(text, piecesPath).Excerpt(text, []string{"p50"})
		if kept, _ := schema.Parse(excerpt.Text); len(kept.At(piecesPath...).Keys) != 5 {
			t.Errorf("the excerpt is:\n%s", excerpt.Text)
		}
	}
}

// groupOfPieces returns the arena with many pieces, of which the first so many are in the group "old".
func groupOfPieces(tb testing.TB, pieces, children int) *Document {
	d, err := LoadExample("arena")
	if err != nil {
		tb.Fatal(err)
	}
	var text strings.Builder
	text.WriteString(d.sceneFile().text + "\n[level.pieces.old]\nshape = \"group\"\n")
	for i := range pieces {
		fmt.Fprintf(&text, "\n[level.pieces.p%d]\nyaw = 5\n", i)
		if i < children {
			text.WriteString("Parent = \"old\" # kept\n")
		}
	}
	return d.withFile(d.sceneFile().fileID, text.String())
}

func TestRenamingAGroupChangesOnlyItsName(t *testing.T) {
	for _, children := range []int{0, 3, 100} {
		d := groupOfPieces(t, 100, children)
		renamed, err := d.Rename(piecesPath.Child("old"), "new")
		if err != nil {
			t.Fatal(err)
		}
		want := strings.NewReplacer(`"old"`, `"new"`, ".old]", ".new]").Replace(d.sceneFile().text)
		compareFiles(t, fmt.Sprint(children, " children"), renamed.sceneFile(), d.sceneFile().reread(want))
	}
}

func BenchmarkRenameGroup(b *testing.B) {
	for _, size := range [][2]int{{100, 100}, {10_000, 100}, {10_000, 10_000}, {100_000, 100}} {
		b.Run(fmt.Sprintf("%d_pieces_%d_children", size[0], size[1]), func(b *testing.B) {
			d := groupOfPieces(b, size[0], size[1])
			for b.Loop() {
				if _, err := d.Rename(piecesPath.Child("old"), "new"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

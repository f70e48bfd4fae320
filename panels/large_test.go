//go:build cgo

package panels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/sweep"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// projectSize is what is added to the arena. Half of the definitions are abilities, and half are their effects.
type projectSize struct{ pieces, definitions int }

var projectSizes = []projectSize{{100, 2}, {10_000, 2}, {100_000, 2}, {1, 5000}, {1, 50_000}}

// save writes a project of the size into a new folder.
func (s projectSize) save(tb testing.TB) (dir string) {
	dir = filepath.Join(tb.TempDir(), "large")
	must := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	write := func(name, text string) { must(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)) }
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		must(err)
		return string(data)
	}
	arena, err := document.LoadExample("arena")
	must(err)
	must(arena.SaveNew(dir))

	var pieces strings.Builder
	for i := range s.pieces {
		fmt.Fprintf(&pieces, "\n[level.pieces.p%d]\nposition = [%d, 0, %d]\nyaw = 5\n", i, 20+i%300*5, i/300*5)
	}
	write("scenes/arena.toml", read("scenes/arena.toml")+pieces.String())
	effect := read("effects/burn.toml")
	ability := strings.Replace(read("abilities/flamethrower.toml"), `keys = ["3", "r"]`, "", 1)
	for i := range s.definitions / 2 {
		write(fmt.Sprintf("effects/e%d.toml", i), effect)
		write(fmt.Sprintf("abilities/a%d.toml", i), strings.Replace(ability, `"burn"`, fmt.Sprintf(`"e%d"`, i), 1))
	}
	return dir
}

// atEachSize runs some benchmarks in a paused editor, whose panels are built but not drawn.
func atEachSize(b *testing.B, cases []string, run func(b *testing.B, u *user, name string)) {
	for _, size := range projectSizes {
		b.Run(fmt.Sprintf("%d_pieces_%d_definitions", size.pieces, size.definitions), func(b *testing.B) {
			dir := size.save(b)
			for _, name := range cases {
				b.Run(name, func(b *testing.B) { use(b, dir, nil, func(u *user) { run(b, u, name) }) })
			}
		})
	}
}

// BenchmarkKeyPress times the three frames of a press that does nothing.
func BenchmarkKeyPress(b *testing.B) {
	atEachSize(b, []string{"F12"}, func(b *testing.B, u *user, _ string) {
		for b.Loop() {
			u.Press(imgui.KeyF12)
		}
	})
}

// BenchmarkSliderStep times a step of a drag and the frame after it, with the setting's entry in the Inspector.
func BenchmarkSliderStep(b *testing.B) {
	keys := []string{"movements.flutter.acceleration", "effects.e0.duration", "spawners.main.keep_clear", "level.pieces.p0.yaw"}
	atEachSize(b, keys, func(b *testing.B, u *user, key string) {
		path := document.ParsePath(key)
		u.ed.Select(path.Parent())
		steps := 0
		step := func() {
			steps++
			u.Must(u.ed.Drag("Drag", func(d *document.Document) (*document.Document, error) {
				return d.Set(path, schema.Number(10+float64(steps%100)/10))
			}))
			u.Frames(1)
		}
		step()
		u.Settle()
		before := u.ed.World().History.Bytes
		for b.Loop() {
			step()
		}
		u.Settle()
		b.ReportMetric(float64(u.ed.World().History.Bytes-before)/float64(b.N<<10), "history-KiB/op")
	})
}

// BenchmarkPalette times opening the palette and closing it, with nothing typed, with one letter, or with a query a letter at a time.
func BenchmarkPalette(b *testing.B) {
	atEachSize(b, []string{"open", "a", "a0 cost"}, func(b *testing.B, u *user, query string) {
		for b.Loop() {
			u.palette.Open()
			u.Frames(1)
			for _, letter := range strings.TrimPrefix(query, "open") {
				imgui.CurrentIO().AddInputCharactersUTF8(string(letter))
				u.Frames(1)
			}
			b.StopTimer()
			u.Press(imgui.KeyEscape)
			b.StartTimer()
		}
	})
}

// BenchmarkSweepPicker times opening the Sweep panel's list of settings after an edit, and typing a query a letter at a time.
func BenchmarkSweepPicker(b *testing.B) {
	atEachSize(b, []string{"open", "a", "a0 cost"}, func(b *testing.B, u *user, query string) {
		u.dock.Raise(sweep.Title)
		for edits := 0; b.Loop(); edits++ {
			b.StopTimer()
			u.Must(u.ed.Drag("Drag", func(d *document.Document) (*document.Document, error) {
				return d.Set(document.ParsePath("effects.e0.duration"), schema.Number(float64(10+edits%2)))
			}))
			u.Frames(3)
			b.StartTimer()
			u.Click("sweep/key")
			for _, letter := range strings.TrimPrefix(query, "open") {
				imgui.CurrentIO().AddInputCharactersUTF8(string(letter))
				u.Frames(1)
			}
			b.StopTimer()
			u.ClickAt(u.At("sweep/Seeds"), imgui.MouseButtonRight)
			b.StartTimer()
		}
	})
}

func TestTheOutlinerOpensAndScrollsToASelectedPiece(t *testing.T) {
	use(t, projectSize{300, 2}.save(t), []string{`level.pieces.p0.parent="p298"`, `level.pieces.p298.parent="p299"`}, func(u *user) {
		below, search := u.At("assets/search"), u.At("outliner/search")
		widget.Reveal("")
		if u.Marks["entry/level.pieces.p9"].Min.Y >= u.Marks["entry/level.pieces.p10"].Min.Y {
			t.Error("p10 comes before p9")
		}
		u.ed.Select(document.ParsePath("level.pieces.p0"))
		u.Frames(3)
		u.shot("outliner-large")
		row, drawn := u.Marks["entry/level.pieces.p0"]
		if !drawn || row.Min.Y < search.Y || row.Max.Y > below.Y {
			t.Errorf("the row is at %v", row)
		}
		if after := u.Marks["outliner/search"]; after.Min.Y > search.Y || after.Max.Y < search.Y {
			t.Errorf("the search has moved to %v", after)
		}
	})
}

func TestEverythingInALevelOfManyPiecesCanBeDeletedAtOnce(t *testing.T) {
	use(t, "ruins", nil, func(u *user) {
		before := u.ed.Document()
		u.Press(imgui.ModCtrl, imgui.KeyA)
		u.Press(imgui.KeyDelete)
		u.Run(5)
		if left := u.Value("level.pieces").Keys; len(left) > 0 {
			t.Errorf("%v are left", left)
		}
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		if !u.ed.Document().SameText(before) {
			t.Error("undo did not restore the level")
		}
	})
}

func TestThePaletteFindsASettingFarDownALongTableByItsEntrysName(t *testing.T) {
	use(t, projectSize{200, 400}.save(t), nil, func(u *user) {
		for query, want := range map[string]string{
			"p99 yaw": "level.pieces.p99.yaw", "cooldown a99": "abilities.a99.cooldown", "effects.e99.duration": "effects.e99.duration", "a99": "abilities.a99",
		} {
			u.palette.Open()
			u.Frames(3)
			imgui.CurrentIO().AddInputCharactersUTF8(query)
			u.Frames(2)
			if found := u.palette.Found(); len(found) == 0 || found[0].Place != want {
				t.Errorf("%q does not find %s first", query, want)
			}
			u.shot("palette-large")
			u.Press(imgui.KeyEscape)
		}
	})
}

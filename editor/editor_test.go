package editor

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openArena opens a small arena, paused at tick 0.
func openArena(t *testing.T) *Editor {
	t.Helper()
	doc, err := document.LoadWith("arena", "", []string{"spawners.main.count=100"})
	must(t, err)
	e, err := New(doc, doc, 2)
	must(t, err)
	t.Cleanup(e.Close)
	e.SetPaused(true)
	e.Settle()
	return e
}

var standOff = document.ParsePath("behaviors.swarm.approach.stand_off")

func TestADragIsOneUndoStep(t *testing.T) {
	e := openArena(t)
	for frame := range 100 {
		must(t, e.Drag("drag", Setting(standOff, schema.Number(3+float64(frame)/10))))
	}
	e.EndGesture()
	e.Undo()
	if e.UndoLabel() != "" || e.Dirty() {
		t.Errorf("after one undo, %q is left and dirty is %v", e.UndoLabel(), e.Dirty())
	}
	e.Redo()
	if e.Document().Value(standOff...).Number != 12.9 {
		t.Errorf("redo gave %v", e.Document().Value(standOff...))
	}
}

func TestADragThatEndsWhereItBeganIsNoStep(t *testing.T) {
	e := openArena(t)
	weight := document.ParsePath("behaviors.swarm.approach.weight") // the file leaves it at its default
	for _, value := range []float64{2, 3, 1} {
		must(t, e.Drag("drag", Setting(weight, schema.Number(value))))
	}
	e.EndGesture()
	if e.UndoLabel() != "" || e.Dirty() {
		t.Errorf("it left the step %q, and dirty is %v", e.UndoLabel(), e.Dirty())
	}
}

func TestACommandThatBreaksTheProjectChangesNothing(t *testing.T) {
	e := openArena(t)
	err := e.Set(document.ParsePath("effects.burn.applies"), schema.Text("burn"))
	if err == nil || !strings.Contains(err.Error(), "without end") || e.Dirty() || e.UndoLabel() != "" {
		t.Errorf("the error is %v, and dirty is %v", err, e.Dirty())
	}
}

func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func TestSavingAfterPlayChangesOneLine(t *testing.T) {
	e := openArena(t)
	dir := filepath.Join(t.TempDir(), "copy")
	must(t, e.SaveAs(dir))
	before := readTree(t, dir)
	e.Advance(600)
	e.Settle()
	must(t, e.Set(standOff, schema.Number(4)))
	must(t, e.Save())

	before["behaviors/swarm.toml"] = strings.Replace(before["behaviors/swarm.toml"], "stand_off = 2.7 #", "stand_off = 4 #", 1)
	if after := readTree(t, dir); !maps.Equal(before, after) || e.Dirty() || !strings.Contains(after["behaviors/swarm.toml"], "= 4 #") {
		t.Errorf("more than one line differs; the file is now:\n%s", after["behaviors/swarm.toml"])
	}
	e.Undo()
	if !e.Dirty() {
		t.Error("undoing past a save is not dirty")
	}
	e.Redo()
	if e.Dirty() {
		t.Error("coming back to the saved state is still dirty")
	}
}

func TestAFailedSaveKeepsTheEdits(t *testing.T) {
	e := openArena(t)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o644))
	must(t, e.Set(standOff, schema.Number(4)))
	if err := e.SaveAs(dir); err == nil || !e.Dirty() || e.Dir() != "" || !e.Notice().Grave {
		t.Errorf("saving into a folder in use gave %v", err)
	}
}

func TestABadLevelLeavesTheWorldAsItWas(t *testing.T) {
	e := openArena(t)
	level := filepath.Join(t.TempDir(), "bad.obj")
	must(t, os.WriteFile(level, []byte("v 0 0 0\nf 1 2 3\n"), 0o644))
	e.Advance(5)
	e.ImportLevel(level)
	e.Settle()
	if notice := e.Notice(); !strings.Contains(notice.Text, "bad.obj:2") || e.Dirty() || e.World().Tick != 5 {
		t.Errorf("the world is at tick %d, with the notice %q", e.World().Tick, notice.Text)
	}
}

func TestScenesSwitchAndKeepTheirEdits(t *testing.T) {
	e := openArena(t)
	twin, err := e.Duplicate(document.Path{"scenes", "arena"})
	must(t, err)
	must(t, e.OpenScene(twin.Last()))
	must(t, e.SetPopulation(30))
	e.Settle()
	if agents := e.World().Census.Agents; agents != 30 {
		t.Errorf("the copy has %d agents", agents)
	}
	must(t, e.OpenScene("arena"))
	e.Settle()
	if agents := e.World().Census.Agents; agents != 100 || e.Document().Value("scenes", twin.Last(), "spawners", "main", "count").Number != 30 {
		t.Errorf("the first scene has %d agents", agents)
	}
}

func TestPreferencesSurviveAndDamageGivesDefaults(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "preferences.toml")
	p := &Preferences{ShowStats: true}
	for _, dir := range []string{"a", "b", "a"} {
		p.Remember(dir)
	}
	must(t, p.Save(path))
	if loaded := LoadPreferences(path); !loaded.ShowStats || strings.Join(loaded.Recent, "") != "ab" {
		t.Errorf("loaded %+v", loaded)
	}
	must(t, os.WriteFile(path, []byte("show_stats = tr"), 0o644))
	if LoadPreferences(path).ShowStats {
		t.Error("a damaged file was believed")
	}
}

package document

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/schema"
	"swarmlab/sim"
)

func TestSaveAfterPlayingChangesOneLine(t *testing.T) {
	const edited = "montages/light_a.toml"
	dir := onDisk(t).Dir()
	write(t, filepath.Join(dir, edited), strings.ReplaceAll(contents(t, dir)[edited], "\n", "\r\n"))
	saved := must(t)(must(t)(Load(dir)).Assign("spawners.main.count=50"))
	if err := saved.Save(dir, must(t)(Load(dir))); err != nil {
		t.Fatal(err)
	}
	want := contents(t, dir)
	manifest, _ := os.Stat(filepath.Join(dir, manifestName))

	set, _ := saved.Compile()
	world := sim.New(set, nil, sim.Options{Workers: 1})
	defer world.Close()
	for range 600 {
		world.Step()
	}
	if err := must(t)(saved.Assign("montages.light_a.notifies.hit_start.time=0.3")).Save(dir, saved); err != nil {
		t.Fatal(err)
	}

	want[edited] = strings.Replace(want[edited], "time = 0.25\r\n", "time = 0.3\r\n", 1)
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("more or less than one line differs:\n%s", got[edited])
	}
	if now, _ := os.Stat(filepath.Join(dir, manifestName)); !os.SameFile(manifest, now) {
		t.Error("an unchanged file was written")
	}
}

func TestFailedSaveLeavesTheOldFilesWhole(t *testing.T) {
	saved := onDisk(t)
	d := must(t)(saved.Assign("abilities.strike.cooldown=1", "takes.combo.ticks=9"))
	d = must(t)(d.Remove(Path{"cues", "frost"})).WithImport("levels/deep/a.obj", "v 0 0 0")
	blocked := filepath.Join(saved.Dir(), "takes/combo.toml")
	if err := os.Chmod(blocked, 0o444); err != nil {
		t.Fatal(err)
	}
	before := contents(t, saved.Dir())
	wantError(t, d.Save(saved.Dir(), saved), "combo.toml", "read-only")
	if !maps.Equal(contents(t, saved.Dir()), before) {
		t.Error("the folder changed")
	}

	if err := os.Chmod(blocked, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := d.Save(saved.Dir(), saved); err != nil {
		t.Fatal(err)
	}
	d.imported = nil
	if !must(t)(Load(saved.Dir())).SameText(d) || contents(t, saved.Dir())["levels/deep/a.obj"] == "" {
		t.Error("saving again lost edits")
	}
}

func TestOddNamesStayInTheirFolder(t *testing.T) {
	saved := onDisk(t)
	d := saved
	before := contents(t, filepath.Dir(saved.Dir()))
	names := []string{"../../out", "/abs", `..\..\out`, "..", ".hidden", "a/b", "C:x", "%2F",
		"100%", "%%41", "nul", "COM1.a", "a\x00\nb", "é 蝙蝠", "x.toml", strings.Repeat("/", 80)}
	for _, name := range names {
		d = must(t)(d.Add(Path{"cues", name}, schema.Table().With("size", schema.Number(2))))
	}
	if err := d.Save(saved.Dir(), saved); err != nil {
		t.Fatal(err)
	}
	for path := range contents(t, filepath.Dir(saved.Dir())) {
		if _, old := before[path]; !old && filepath.Dir(path) != filepath.FromSlash("game/cues") {
			t.Errorf("%s was written", path)
		}
	}
	if back := must(t)(Load(saved.Dir())); !slices.Equal(back.Names(Cues), d.Names(Cues)) {
		t.Errorf("the names came back as %q", back.Names(Cues))
	}
	wantError(t, saved.WithImport("../out.obj", "").Save(saved.Dir(), saved), "outside the project's folder")
}

func TestSaveNewCopiesLevelsOrRefuses(t *testing.T) {
	saved := onDisk(t)
	write(t, filepath.Join(saved.Dir(), "a.obj"), "v 0 0 0")
	target := filepath.Join(t.TempDir(), "copy")
	wantError(t, saved.SaveNew(saved.Dir()), "is not empty")
	wantError(t, must(t)(saved.Assign("level.meshes.a.file=../a.obj")).SaveNew(target), "outside the project's folder")
	wantError(t, must(t)(saved.Assign("level.meshes.a.file=b.obj")).SaveNew(target), "cannot open b.obj")
	clash := must(t)(saved.Assign("level.meshes.a.file=takes")).WithImport("takes", "a file where a folder belongs")
	wantError(t, clash.SaveNew(target), "cannot write")
	if _, err := os.Stat(target); err == nil {
		t.Errorf("a failure left %v", contents(t, target))
	}
	if err := must(t)(saved.Assign("level.meshes.a.file=a.obj")).SaveNew(target); err != nil || contents(t, target)["a.obj"] != "v 0 0 0" {
		t.Errorf("the level was not copied: %v", err)
	}
}

func TestSaveReplacesNoFileThatAnotherProgramChanged(t *testing.T) {
	for _, name := range []string{"abilities/strike.toml", "cues/frost.toml", "cues/mine.toml", "bakes/a.bake"} {
		saved := onDisk(t)
		d := must(t)(must(t)(saved.Assign("abilities.strike.cooldown=1")).Remove(Path{"cues", "frost"}))
		d = must(t)(d.Add(Path{"cues", "mine"}, schema.Table())).WithImport("bakes/a.bake", "mine")
		if err := os.MkdirAll(filepath.Join(saved.Dir(), "bakes"), 0o755); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(saved.Dir(), name), "broken = = 1")
		before := contents(t, saved.Dir())
		wantError(t, d.Save(saved.Dir(), saved), "another program has changed "+name)
		if !maps.Equal(contents(t, saved.Dir()), before) {
			t.Errorf("with %s changed, the folder did too", name)
		}
	}
}

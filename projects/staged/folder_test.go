package staged

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type texts = map[string]string

var (
	oldFiles = texts{"a": "old a", "same": "same", "in/gone": "gone", "in/from": "moved"}
	newFiles = texts{"a": "new a", "same": "same", "in/to é \"%s": "moved", "new/deep/b": "b"}
	change   = Change{texts{"a": "new a", "in/to é \"%s": "moved", "new/deep/b": "b"}, []string{"in/gone", "in/from"}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oldFolder(t *testing.T) *Folder {
	t.Helper()
	f := &Folder{dir: t.TempDir()}
	must(t, f.Apply(Change{Write: oldFiles}))
	return f
}

func filesOf(t *testing.T, source fs.FS) texts {
	t.Helper()
	found := texts{}
	must(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(source, name)
			found[name] = string(data)
		}
		return err
	}))
	return found
}

// wantWhole checks what a reader sees, and then that Recover leaves exactly that.
func wantWhole(t *testing.T, f *Folder, want texts) {
	t.Helper()
	seen := filesOf(t, View(f.dir))
	maps.DeleteFunc(seen, func(name, _ string) bool { return strings.HasPrefix(filepath.Base(name), ".") })
	if !maps.Equal(seen, want) {
		t.Errorf("a reader sees %v, want %v", seen, want)
	}
	must(t, f.Recover())
	if got := filesOf(t, os.DirFS(f.dir)); !maps.Equal(got, want) {
		t.Errorf("recovering left %v, want %v", got, want)
	}
}

// committed stops a change after its commit and some of its steps.
func committed(t *testing.T, steps int) (f *Folder, all bool) {
	t.Helper()
	f = oldFolder(t)
	j, err := f.plan(change)
	must(t, errors.Join(err, f.stage(j, change), f.commit(j)))
	for _, s := range j[:steps] {
		must(t, f.applyStep(s))
	}
	return f, steps == len(j)
}

func TestAChangeStoppedBeforeItsCommitIsNoChange(t *testing.T) {
	for steps, all := 0, false; !all; steps++ {
		f := oldFolder(t)
		j, err := f.plan(change)
		plan := filepath.Join(f.dir, planName)
		must(t, errors.Join(err, f.stage(j[:steps], change), os.Remove(plan), j.write(plan)))
		wantWhole(t, f, oldFiles)
		if exists(filepath.Join(f.dir, "new")) {
			t.Errorf("after %d steps a folder is left", steps)
		}
		all = steps == len(j)
	}
	f := oldFolder(t)
	must(t, os.WriteFile(filepath.Join(f.dir, planName), []byte("write 0 .sav"), 0o644))
	wantWhole(t, f, oldFiles)
}

func TestAChangeStoppedAfterItsCommitIsWhole(t *testing.T) {
	for steps, all := 0, false; !all; steps++ {
		var f *Folder
		f, all = committed(t, steps)
		wantWhole(t, f, newFiles)
	}
}

func TestAFileEditedAfterAnInterruptionIsSetAside(t *testing.T) {
	f, _ := committed(t, 0)
	must(t, os.WriteFile(filepath.Join(f.dir, "a"), []byte("by hand"), 0o644))
	must(t, f.Recover())
	want := maps.Clone(newFiles)
	want["a.edited"] = "by hand"
	wantWhole(t, f, want)
}

func TestAJournalReachesNothingOutsideItsFolder(t *testing.T) {
	outer := oldFolder(t)
	f := &Folder{dir: filepath.Join(outer.dir, "in")}
	must(t, journal{{removeFile, "../a", ".saving-x", 0}}.write(filepath.Join(f.dir, commitName)))
	must(t, os.WriteFile(filepath.Join(outer.dir, ".saving-x"), nil, 0o644))
	if err := f.Recover(); err == nil || !strings.Contains(err.Error(), "damaged") || !exists(filepath.Join(outer.dir, "a")) {
		t.Errorf("recovering gave %v", err)
	}
}

func TestAFolderHasOneHolder(t *testing.T) {
	dir := t.TempDir()
	first, err := TryHold(dir)
	must(t, err)
	if _, err := TryHold(dir); !errors.Is(err, errHeld) {
		t.Errorf("a second holder got %v", err)
	}
	first.Release()
	second, err := Hold(dir)
	must(t, err)
	second.Release()
	if left := slices.Collect(maps.Keys(filesOf(t, os.DirFS(dir)))); len(left) > 0 {
		t.Errorf("holding left %v", left)
	}
}

package document

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSavingAnUndoneImportPutsBackWhatWasThere(t *testing.T) {
	dir := t.TempDir()
	onDisk := func(name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "missing"
		}
		return string(data)
	}
	first, err := LoadExample("arena")
	if err == nil {
		err = first.SaveNew(dir)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "old.obj"), []byte("mine"), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	first = first.In(dir)
	second := first.WithImport("old.obj", "second").WithImport("new.obj", "added")
	third := second.WithImport("old.obj", "third")
	saved := first
	for i, step := range []struct {
		doc      *Document
		old, new string
	}{{second, "second", "added"}, {third, "third", "added"}, {first, "mine", "missing"},
		{third, "third", "added"}, {first, "mine", "missing"}, {second, "second", "added"}} {
		if err := step.doc.Save(dir, saved); err != nil || onDisk("old.obj") != step.old || onDisk("new.obj") != step.new {
			t.Fatalf("save %d left %s and %s: %v", i, onDisk("old.obj"), onDisk("new.obj"), err)
		}
		saved = step.doc
	}
	if err := os.WriteFile(filepath.Join(dir, "new.obj"), []byte("changed elsewhere"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := first.Save(dir, saved); err != nil || onDisk("new.obj") != "changed elsewhere" {
		t.Errorf("another program's work became %s: %v", onDisk("new.obj"), err)
	}
}

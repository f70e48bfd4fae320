package document

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// texts are files by their relative paths.
type texts map[string]string

// project loads files, with an empty manifest and scene unless they are given.
func project(t *testing.T, files texts) *Document {
	t.Helper()
	source := fstest.MapFS{"project.toml": {}, "scenes/main.toml": {}}
	for name, text := range files {
		source[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return must(t)(LoadFS(source))
}

func must(t *testing.T) func(*Document, error) *Document {
	return func(d *Document, err error) *Document {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got the error %v, want one with %q", err, word)
		}
	}
}

func problemsOf(d *Document) error {
	_, problems := d.Compile()
	return problems.Err()
}

func wantValue(t *testing.T, d *Document, key, want string) {
	t.Helper()
	if got := d.Value(ParsePath(key)...).String(); got != want {
		t.Errorf("%s is %s, want %s", key, got, want)
	}
}

// onDisk saves the arena in a new folder, and loads it from there.
func onDisk(t *testing.T) *Document {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "game")
	if err := must(t)(LoadExample("arena")).SaveNew(dir); err != nil {
		t.Fatal(err)
	}
	return must(t)(Load(dir))
}

// contents reads a folder's tree. A folder's own text is empty.
func contents(t *testing.T, dir string) texts {
	t.Helper()
	found := texts{}
	if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		var data []byte
		if err == nil && !entry.IsDir() {
			data, err = os.ReadFile(filepath.Join(dir, name))
		}
		found[name] = string(data)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return found
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

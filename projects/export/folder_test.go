package export_test

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/export"
)

func smallRuins(t *testing.T) export.Source {
	return sourceOf(t, load(t, "ruins", "nav.cell_size=1"), 1)
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func wantNothingBeside(t *testing.T, dir string) {
	t.Helper()
	if names := namesIn(t, filepath.Dir(dir)); len(names) != 1 {
		t.Errorf("beside the export are %v", names)
	}
}

func TestAnExportReplacesAllOfAnEarlierOne(t *testing.T) {
	dir := exported(t, smallRuins(t))
	arena := sourceOf(t, load(t, "arena"), 1)
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(dir, link))
	names, err := export.Write(t.Context(), arena, link, nil)
	must(t, err)
	if !maps.Equal(contents(t, dir), contents(t, exported(t, arena))) || !slices.Equal(names, namesIn(t, link)) {
		t.Errorf("it wrote %v, and the folder holds %v", names, namesIn(t, dir))
	}
	wantNothingBeside(t, dir)
}

func TestAnExportCutShortLeavesTheEarlierOne(t *testing.T) {
	dir := exported(t, sourceOf(t, load(t, "arena"), 1))
	ruins := smallRuins(t)
	earlier := contents(t, dir)
	total := len(namesIn(t, exported(t, ruins)))
	for files := 1; files <= total; files++ {
		ctx, cancel := context.WithCancel(t.Context())
		written := 0
		_, err := export.Write(ctx, ruins, dir, func(float32) {
			if !maps.Equal(contents(t, dir), earlier) {
				t.Error("the earlier export changed while the next was being written")
			}
			written++
			if written == files {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) || !maps.Equal(contents(t, dir), earlier) {
			t.Errorf("cancelled after %d files: %v, leaving %v", files, err, namesIn(t, dir))
		}
		wantNothingBeside(t, dir)
	}
}

func TestAFailedWriteLeavesTheEarlierExport(t *testing.T) {
	dir := exported(t, sourceOf(t, load(t, "arena"), 1))
	earlier := contents(t, dir)
	_, err := export.Write(t.Context(), smallRuins(t), dir, func(float32) {
		scratch, _ := filepath.Glob(filepath.Join(filepath.Dir(dir), ".exporting-*"))
		must(t, os.RemoveAll(scratch[0]))
	})
	if err == nil || !strings.Contains(err.Error(), "cannot export to "+dir) || !maps.Equal(contents(t, dir), earlier) {
		t.Errorf("%v, leaving %v", err, namesIn(t, dir))
	}
}

func TestOtherPeoplesFilesAreNeverTouched(t *testing.T) {
	arena := sourceOf(t, load(t, "arena"), 1)
	project := filepath.Join(t.TempDir(), "game")
	webApp := t.TempDir()
	annotated := exported(t, arena)
	must(t, arena.Document.SaveNew(project))
	put(t, webApp, "manifest.json", `{"files": ["manifest.json"]}`)
	put(t, annotated, "notes.txt", "mine")
	for dir, cause := range map[string]string{
		project:   "is not an earlier export",
		webApp:    "is not an earlier export",
		annotated: `"notes.txt"`,
	} {
		before := contents(t, dir)
		if _, err := export.Write(t.Context(), arena, dir, nil); err == nil ||
			!strings.Contains(err.Error(), cause) || !maps.Equal(contents(t, dir), before) {
			t.Errorf("want %s, got %v, leaving %v", cause, err, namesIn(t, dir))
		}
	}

	t.Chdir(t.TempDir())
	for dir, cause := range map[string]string{
		filepath.Join(annotated, "notes.txt"): "not a folder",
		".":                                   "current folder",
		"":                                    "name of a folder",
	} {
		if _, err := export.Write(t.Context(), arena, dir, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: want %s, got %v", dir, cause, err)
		}
	}

	late := exported(t, arena)
	_, err := export.Write(t.Context(), arena, late, func(float32) { put(t, late, "late.txt", "mine") })
	if err == nil || contents(t, late)["late.txt"] != "mine" {
		t.Errorf("a file that came during the export: %v, leaving %v", err, namesIn(t, late))
	}
}

package recovery

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"swarmlab/projects/document"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func example(t *testing.T, name string) *document.Document {
	t.Helper()
	doc, err := document.LoadExample(name)
	must(t, err)
	return doc
}

func withSeed(t *testing.T, doc *document.Document, seed int) *document.Document {
	t.Helper()
	doc, err := doc.Assign(fmt.Sprint("settings.seed=", seed))
	must(t, err)
	return doc
}

// keptSeed returns the seed that restoring a writer's file would give.
func keptSeed(t *testing.T, w *Writer, saved *document.Document) int {
	t.Helper()
	work, err := Left{Path: w.store.Path()}.Read()
	must(t, err)
	doc, _, err := saved.Restore(work)
	must(t, err)
	return int(doc.Value(document.SeedPath...).Number)
}

func TestTheFileIsNeverMoreThanASecondBehind(t *testing.T) {
	saved := example(t, "arena")
	synctest.Test(t, func(t *testing.T) {
		var w Writer
		w.Start(t.TempDir(), io.Discard)
		defer w.Close()
		const editsASecond, firstSeed = 3, 100
		for seed := firstSeed; seed < firstSeed+3*editsASecond; seed++ {
			w.Update(withSeed(t, saved, seed), saved)
			time.Sleep(time.Second / editsASecond)
			synctest.Wait()
			if kept := keptSeed(t, &w, saved); kept < seed-editsASecond {
				t.Fatalf("after edit %d, the file has edit %d", seed, kept)
			}
		}
	})
}

func TestAFailureIsReturnedOnceAndTheWriteIsTriedAgain(t *testing.T) {
	saved := example(t, "arena")
	synctest.Test(t, func(t *testing.T) {
		root := filepath.Join(t.TempDir(), "blocked")
		must(t, os.WriteFile(root, nil, 0o644))
		var w Writer
		w.Start(root, io.Discard)
		defer w.Close()
		w.Update(withSeed(t, saved, 7), saved)
		synctest.Wait()
		if w.Poll() == nil {
			t.Fatal("no failure was returned")
		}
		time.Sleep(5 * writeInterval)
		synctest.Wait()
		if err := w.Poll(); err != nil || len(w.Problems()) != 1 {
			t.Errorf("later it returned %v, with the problems %v", err, w.Problems())
		}
		must(t, os.Remove(root))
		time.Sleep(writeInterval)
		synctest.Wait()
		if err := w.Poll(); err != nil || len(w.Problems()) > 0 || keptSeed(t, &w, saved) != 7 {
			t.Errorf("once mended it returned %v, with the problems %v", err, w.Problems())
		}
	})
}

type panickingReader struct{}

func (panickingReader) Read([]byte) (int, error) { panic("on purpose") }

func TestAPanicInAGuardedReaderWritesTheFileFirst(t *testing.T) {
	saved := example(t, "arena")
	var w Writer
	var report strings.Builder
	w.Start(t.TempDir(), &report)
	defer w.Close()
	w.Update(withSeed(t, saved, 7), saved)
	must(t, iotest.TestReader(w.Guard(strings.NewReader("text")), []byte("text")))
	defer func() {
		if recover() == nil || !strings.Contains(report.String(), w.store.Path()) || keptSeed(t, &w, saved) != 7 {
			t.Errorf("the report is %q", &report)
		}
	}()
	_, _ = w.Guard(panickingReader{}).Read(nil)
}

func TestFindPutsOneProjectFirstAndSkipsRunningEditors(t *testing.T) {
	root := t.TempDir()
	var writers [3]Writer
	for i, name := range []string{"arena", "towers", "escort"} {
		saved := example(t, name)
		writers[i].Start(root, io.Discard)
		defer writers[i].Close()
		writers[i].Update(withSeed(t, saved, 7), saved)
		must(t, writers[i].Flush())
	}
	writers[0].Close()
	writers[1].Close()
	found, err := writers[2].Find(example(t, "arena"))
	if err != nil || len(found) != 2 || found[0].Project != "arena" || found[1].Project != "towers" {
		t.Errorf("it found %+v: %v", found, err)
	}
}

// Every release must read what the earlier ones wrote, so this text must never change.
const firstFormat = `{
  "example": "arena",
  "scene": "arena",
  "edited": {"cues/extra.toml": 0},
  "files": {"cues/extra.toml": "size = 3\n"},
  "written": "2026-01-02T03:04:05Z",
  "imports": {"bakes/a.bake": "import-ABCDEFGHIJKL"}
}`

func TestTheFirstFormatIsRead(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "ABCDEFGHIJKL")
	must(t, errors.Join(
		os.Mkdir(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "unsaved.json"), []byte(firstFormat), 0o644),
		os.WriteFile(filepath.Join(dir, "import-ABCDEFGHIJKL"), []byte("bake"), 0o644),
	))
	found, err := Find(root)
	if err != nil || len(found) != 1 || !slices.Equal(found[0].Files, []string{"cues/extra.toml", "bakes/a.bake"}) {
		t.Fatalf("it found %+v: %v", found, err)
	}
	work, err := found[0].Read()
	if err != nil || work.Files["cues/extra.toml"] != "size = 3\n" || work.Imports["bakes/a.bake"] != "bake" {
		t.Errorf("it read %+v: %v", work, err)
	}
}

package external

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"swarmlab/editor/internal/jobs"
	"swarmlab/editor/internal/notice"
	"swarmlab/projects/document"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixture is a tracker of a small project.
type fixture struct {
	*Tracker
	t       *testing.T
	dir     string
	saved   *document.Document
	notices notice.Board
}

func track(t *testing.T) *fixture {
	t.Parallel() // these tests mostly wait
	f := &fixture{t: t, dir: t.TempDir()}
	f.write("project.toml", "format = 1")
	f.write("scenes/main.toml", "")
	f.write("cues/a.toml", "size = 1")
	var err error
	f.saved, err = document.Load(f.dir)
	must(t, err)
	f.Tracker = New(jobs.NewRunner(nil), &f.notices, func() {})
	t.Cleanup(f.Close)
	f.Enable(f.dir)
	return f
}

func (f *fixture) write(name, text string) {
	path := filepath.Join(f.dir, name)
	must(f.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(f.t, os.WriteFile(path, []byte(text), 0o644))
}

// awaitProblem merges what arrives into a document, until a problem has some text. Its limit only ends a hang.
func (f *fixture) awaitProblem(doc *document.Document, text string) {
	f.t.Helper()
	for start := time.Now(); !strings.Contains(f.Problems().Error(), text); time.Sleep(5 * time.Millisecond) {
		f.Poll(f.saved)
		f.jobs.Wait()
		if f.NeedsMerge(doc) {
			f.Merged(f.Disk(), doc.Merge(f.saved, f.Disk()))
		}
		if time.Since(start) > time.Minute {
			f.t.Fatalf("no problem has %q: %v", text, f.Problems())
		}
	}
}

func TestABrokenFileIsToldOnceAndTriedAgainAfterAnEdit(t *testing.T) {
	f := track(t)
	f.write("cues/a.toml", "size = = 2")
	f.awaitProblem(f.saved, "cues/a.toml:1")
	told := f.notices.Latest()
	edited, err := f.saved.Assign("hero.speed=3")
	must(t, err)
	if !told.Failed || f.NeedsMerge(f.saved) || !f.NeedsMerge(edited) {
		t.Errorf("the notice is %+v, or the wrong version needs a merge", told)
	}
	f.Merged(f.Disk(), edited.Merge(f.saved, f.Disk()))
	if f.notices.Latest() != told {
		t.Errorf("it was told again: %+v", f.notices.Latest())
	}
}

func TestAClashLastsUntilReset(t *testing.T) {
	f := track(t)
	edited, err := f.saved.Assign("cues.a.size=2")
	must(t, err)
	f.write("cues/a.toml", "size = 3")
	f.awaitProblem(edited, "clashes")
	if merge, serial := f.Unresolved(); len(merge.Clashes) != 1 || serial != 1 {
		t.Errorf("the clashes are %v, with the serial %d", merge.Clashes, serial)
	}
	f.Reset("")
	if merge, _ := f.Unresolved(); merge != nil || f.Disk() != nil || len(f.Problems()) > 0 {
		t.Errorf("%v is left", f.Problems())
	}
}

func TestFilesThatLoadingOnlyWarnsOfAreNoticed(t *testing.T) {
	f := track(t)
	f.write("cues/b.toml.txt", "")
	f.awaitProblem(f.saved, "rename it to cues/b.toml")
	f.write("behaviours/c.toml", "")
	f.awaitProblem(f.saved, "rename it to behaviors")
}

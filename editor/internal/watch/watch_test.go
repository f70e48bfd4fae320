package watch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"swarmlab/editor/internal/notice"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path+".new"); err != nil {
		t.Skip(err)
	}
	must(t, os.Rename(path+".new", path))
}

func isTOML(name string) bool { return filepath.Ext(name) == ".toml" }

// fixture is a watcher, and a folder in which "game" is the project.
type fixture struct {
	*Watcher
	t       *testing.T
	dir     string
	notices notice.Board
}

func newFixture(t *testing.T) *fixture {
	t.Parallel() // these tests mostly wait
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	f := &fixture{t: t, dir: dir}
	f.Watcher = New("the files", &f.notices, func() {})
	t.Cleanup(f.Close)
	return f
}

func (f *fixture) path(name string) string { return filepath.Join(f.dir, name) }

func (f *fixture) write(name, text string) { write(f.t, f.path(name), text) }

// watch sets the targets, and returns the Change that follows.
func (f *fixture) watch(targets ...Target) *Change {
	f.t.Helper()
	f.Set(f.path("game"), targets)
	return f.await()
}

// await returns the Change that covers all that has been done so far. Its limit only ends a hang.
func (f *fixture) await() *Change {
	f.t.Helper()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
		if change := f.Poll(); change != nil && change.Current() {
			return change
		}
	}
	f.t.Fatal("no change was reported")
	return nil
}

// wantFollowed checks that a write to a file is reported, and so that the file is watched.
func (f *fixture) wantFollowed(name string) {
	f.t.Helper()
	old, _ := os.ReadFile(f.path(name)) // it may be missing
	f.write(name, string(old)+"more")
	if f.await().files[f.path(name)] == nil {
		f.t.Fatalf("%s is not among the files", name)
	}
}

func TestSavesByRenameAreFollowed(t *testing.T) {
	f := newFixture(t)
	f.write("game/a", "old")
	first := f.watch(Target{Path: f.path("game/a")})
	for i := range 2 {
		f.write("game/a~", fmt.Sprint("new", i))
		must(t, os.Rename(f.path("game/a~"), f.path("game/a")))
		f.await()
	}
	if first.Current() {
		t.Error("an overtaken change is current")
	}
}

func TestAFileIsFoundWhenItsFoldersAreMade(t *testing.T) {
	f := newFixture(t)
	f.watch(Target{Path: f.path("game/models/knight/a.glb")})
	f.wantFollowed("game/models/knight/a.glb")
	f.wantFollowed("game/models/knight/a.glb")
}

func TestAFolderThatIsDeletedAndMadeAgainIsFollowed(t *testing.T) {
	f := newFixture(t)
	f.write("game/cues/a.toml", "old")
	f.watch(Target{Path: f.path("game/cues"), Match: isTOML})
	must(t, os.RemoveAll(f.path("game")))
	f.wantFollowed("game/cues/a.toml")
	f.wantFollowed("game/cues/b.toml")
}

func TestAFolderAboveThatIsSwappedIsFollowed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux watches the folders above a project")
	}
	f := newFixture(t)
	f.write("art/models/a.glb", "old")
	f.write("new/models/a.glb", "newer")
	f.watch(Target{Path: f.path("art/models/a.glb")})
	must(t, errors.Join(os.Rename(f.path("art"), f.path("old")), os.Rename(f.path("new"), f.path("art"))))
	must(t, os.RemoveAll(f.path("old")))
	f.await()
	f.wantFollowed("art/models/a.glb")
}

func TestLinksAreFollowedAndMayBePointedElsewhere(t *testing.T) {
	f := newFixture(t)
	f.write("shared/one/a.toml", "old")
	f.write("shared/two/a.toml", "other")
	f.write("shared/file", "linked")
	f.write("game/project.toml", "")
	link(t, filepath.Join("..", "shared", "one"), f.path("game/cues"))
	link(t, f.path("shared/file"), f.path("shared/one/b.toml"))
	link(t, "loop.toml", f.path("shared/one/loop.toml"))
	f.watch(Target{Path: f.path("game/cues"), Match: isTOML})
	f.wantFollowed("shared/one/a.toml")
	f.wantFollowed("shared/file")

	link(t, f.path("shared/two"), f.path("game/cues"))
	f.await()
	f.wantFollowed("shared/two/a.toml")
}

func TestANameInAnotherLetterCaseIsFollowed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems find the file under the name that is asked for")
	}
	f := newFixture(t)
	f.write("game/Models/A.glb", "old")
	f.watch(Target{Path: f.path("game/models/a.glb")})
	f.wantFollowed("game/Models/A.glb")
}

func TestNewSubfoldersAreFollowedWhereAsked(t *testing.T) {
	f := newFixture(t)
	f.write("game/a.toml", "old")
	f.watch(Target{Path: f.path("game"), Match: isTOML, Subfolders: true})
	f.wantFollowed("game/sub/b.toml")
	f.wantFollowed("game/sub/b.toml")
}

func TestOtherFilesEventsAreIgnored(t *testing.T) {
	f := newFixture(t)
	f.write("game/cues/a.toml", "old")
	plan := (&request{targets: []Target{{Path: f.path("game/cues"), Match: isTOML}}}).scan()
	for name, want := range map[string]bool{
		"game": true, "game/cues": true, "game/cues/a.toml": true, "game/cues/new.toml": true,
		"other": false, "game/log.txt": false, "game/cues/a.toml~": false,
	} {
		if plan.concerns(f.path(name)) != want {
			t.Errorf("an event at %s matters: %v", name, !want)
		}
	}
}

func TestAnOverflowCausesARescan(t *testing.T) {
	f := newFixture(t)
	f.write("game/a", "old")
	f.watch(Target{Path: f.path("game/a")})
	must(t, f.monitor.system.Remove(f.path("game"))) // so that the write's event is lost
	f.write("game/a", "newer")
	f.monitor.system.Errors <- fsnotify.ErrEventOverflow
	f.await()
	f.wantFollowed("game/a")
}

func TestAChangeToOldTargetsIsDropped(t *testing.T) {
	f := newFixture(t)
	old := f.watch(Target{Path: f.path("game/a")})
	f.Set(f.path("game"), []Target{{Path: f.path("game/b")}})
	f.monitor.change.CompareAndSwap(nil, old)
	if f.Poll() == old {
		t.Error("it was reported")
	}
}

func TestAFailureToWatchIsToldOnceAndMends(t *testing.T) {
	newSystemWatcher = func() (*fsnotify.Watcher, error) { return nil, syscall.EMFILE }
	defer func() { newSystemWatcher = fsnotify.NewWatcher }()
	var notices notice.Board
	w := New("the files", &notices, func() {})
	defer w.Close()
	dir := t.TempDir()
	targets := []Target{{Path: dir, Match: isTOML}}
	w.Set(dir, targets)
	w.Set(dir, targets)
	told := notices.Latest()
	if !told.Failed || told.Serial != 1 || !strings.Contains(told.Text, "limit") || len(w.Problems()) != 1 || w.Poll() != nil {
		t.Errorf("the notice is %+v, with the problems %v", told, w.Problems())
	}

	newSystemWatcher = fsnotify.NewWatcher
	w.Set(dir, targets)
	(&fixture{Watcher: w, t: t}).await()
	if len(w.Problems()) > 0 {
		t.Errorf("%v is left", w.Problems())
	}
}

func TestAFolderThatCannotBeWatchedIsNamed(t *testing.T) {
	f := newFixture(t)
	f.write("game/a", "old")
	system, err := fsnotify.NewWatcher()
	must(t, errors.Join(err, system.Close())) // a closed watcher refuses every folder
	m := &monitor{system: system}
	_, err = m.moveWatches((&request{targets: []Target{{Path: f.path("game/a")}}}).scan())
	if err == nil || !strings.HasPrefix(err.Error(), f.path("game")+":") {
		t.Errorf("the error is %v", err)
	}
}

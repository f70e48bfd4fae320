package editor

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// The victim's project passes through numbered versions. Each changes several files, renames one, replaces one and brings a bake.
var versionKey = document.ParsePath("settings.seed")

func bakeOf(version int) string { return strings.Repeat(fmt.Sprintln(version), 1<<15) }

func nextVersion(d *document.Document) (*document.Document, error) {
	old := int(d.Value(versionKey...).Number)
	now := old + 1
	d, err := d.Assign(fmt.Sprint("settings.seed=", now), fmt.Sprint("takes.combo.ticks=", 1000+now))
	if err == nil {
		d, err = d.Rename(document.Path{"effects", fmt.Sprint("burn", old)}, fmt.Sprint("burn", now))
	}
	if err == nil {
		d, err = d.Remove(document.Path{"cues", fmt.Sprint("mark", old)})
	}
	if err != nil {
		return nil, err
	}
	return d.WithImport("bakes/a.bake", bakeOf(now)).Add(document.Path{"cues", fmt.Sprint("mark", now)}, schema.Table())
}

// wholeVersion returns the number of a version, and fails if any part is of another.
func wholeVersion(t *testing.T, d *document.Document) int {
	t.Helper()
	version := int(d.Value(versionKey...).Number)
	bake, _ := d.ReadAsset("bakes/a.bake")
	numbered := slices.DeleteFunc(append(d.Names(document.Effects), d.Names(document.Cues)...), func(name string) bool { return !strings.ContainsAny(name, "0123456789") })
	if _, problems := d.Compile(); len(problems) > 0 || int(d.Value("takes", "combo", "ticks").Number) != 1000+version || string(bake) != bakeOf(version) ||
		!slices.Equal(numbered, []string{fmt.Sprint("burn", version), fmt.Sprint("mark", version)}) {
		t.Fatalf("version %d has %v, the bake %.10q and the problems %v", version, numbered, bake, problems)
	}
	return version
}

const victimProject, victimRoot, victimHabit = "SWARMLAB_TEST_PROJECT", "SWARMLAB_TEST_RECOVERY", "SWARMLAB_TEST_HABIT"

// beVictim edits until the process is killed, and says what it has done, and when.
func beVictim(t *testing.T) {
	doc, err := document.Load(os.Getenv(victimProject))
	must(t, err)
	e, err := New(doc, doc, 1)
	must(t, err)
	e.FollowFiles()
	e.KeepRecovery(os.Getenv(victimRoot), os.Stderr)
	say := func(what string) { fmt.Println(what, int(numberAt(e, versionKey)), time.Now().UnixNano()) }
	for edits := 1; ; edits++ {
		must(t, e.Do("edit", nextVersion))
		say("edited")
		pollFor(e, 10*time.Millisecond)
		switch habit := os.Getenv(victimHabit); {
		case habit == "saves" && edits%2 == 0:
			say("saving")
			must(t, e.Save())
			say("saved")
		case habit == "panics" && edits == 5:
			e.startErrand("fail", func(context.Context, *work) func() { panic("on purpose") })
			select {}
		}
	}
}

// victim is a process that edits a project.
type victim struct {
	*exec.Cmd
	lines  *bufio.Scanner
	stderr strings.Builder

	edited      map[int]time.Time // by version
	saved       int
	last        string
	savingSince time.Time
	saveTook    time.Duration
}

func startVictim(t *testing.T, dir, root, habit string) *victim {
	t.Helper()
	v := &victim{Cmd: exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$"), edited: map[int]time.Time{}}
	v.Env = append(os.Environ(), victimProject+"="+dir, victimRoot+"="+root, victimHabit+"="+habit)
	v.Stderr = &v.stderr
	out, err := v.StdoutPipe()
	must(t, errors.Join(err, v.Start()))
	v.lines = bufio.NewScanner(out)
	return v
}

// listen reads up to the next line of a kind, or to the end.
func (v *victim) listen(t *testing.T, until string) {
	t.Helper()
	for v.lines.Scan() {
		var version int
		var at int64
		if _, err := fmt.Sscan(v.lines.Text(), &v.last, &version, &at); err != nil {
			t.Fatalf("the editing process said %q", v.lines.Text())
		}
		switch v.last {
		case "edited":
			v.edited[version] = time.Unix(0, at)
		case "saving":
			v.savingSince = time.Unix(0, at)
		case "saved":
			v.saved, v.saveTook = version, time.Unix(0, at).Sub(v.savingSince)
		}
		if v.last == until {
			return
		}
	}
	if err := v.Wait(); until != "" {
		t.Fatalf("the editing process ended early: %v\n%s", err, &v.stderr)
	}
}

func firstVersion(t *testing.T) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "game")
	d, err := document.LoadWith("arena", "", []string{"spawners.main.count=20", "settings.seed=1", "takes.combo.ticks=1001"})
	must(t, err)
	d, err = d.Rename(document.Path{"effects", "burn"}, "burn1")
	must(t, err)
	d, err = d.WithImport("bakes/a.bake", bakeOf(1)).Add(document.Path{"cues", "mark1"}, schema.Table())
	must(t, errors.Join(err, d.SaveNew(dir), os.Mkdir(filepath.Join(dir, "bakes"), 0o755), os.WriteFile(filepath.Join(dir, "bakes/a.bake"), []byte(bakeOf(1)), 0o644)))
	return dir
}

// reopen returns the version on disk, and the one that there is after restoring whatever is offered. It discards that.
func reopen(t *testing.T, dir, root string) (onDisk, restored int) {
	t.Helper()
	e := openGuarded(t, root, dir)
	defer e.end()
	defer e.GiveUpUnsaved()
	onDisk = wholeVersion(t, e.Document())
	for name := range readTree(t, dir) {
		if path := filepath.Base(name); strings.HasPrefix(path, ".") || strings.Contains(path, ".edited") {
			t.Fatalf("opening left %s", name)
		}
	}
	for _, left := range e.Recoveries() {
		must(t, e.Restore(left))
	}
	return onDisk, wholeVersion(t, e.Document())
}

// TestAKilledEditorLosesNoFileAndAtMostFiveSeconds kills 100 times when SWARMLAB_LONG is set.
func TestAKilledEditorLosesNoFileAndAtMostFiveSeconds(t *testing.T) {
	if os.Getenv(victimProject) != "" {
		beVictim(t)
	}
	t.Parallel()
	kills, longest := 8, time.Second
	if os.Getenv("SWARMLAB_LONG") != "" {
		kills, longest = 100, 8*time.Second
	}
	dir, root, random := firstVersion(t), t.TempDir(), rand.New(rand.NewPCG(1, 1))
	var worst time.Duration
	found := map[string]int{}
	for kill := range kills {
		var v *victim
		if kill%5 == 4 {
			v = startVictim(t, dir, root, "never saves")
			v.listen(t, "edited")
			time.Sleep(time.Duration(random.Float64() * float64(longest)))
		} else {
			v = startVictim(t, dir, root, "saves")
			v.listen(t, "saved")
			v.listen(t, "saving")
			time.Sleep(time.Duration(random.Float64() * 1.1 * float64(v.saveTook)))
		}
		killed := time.Now()
		must(t, v.Process.Kill())
		v.listen(t, "")
		found["after the line "+v.last]++
		for _, journal := range []string{".swarmlab-saving", ".swarmlab-saved"} {
			if Exists(filepath.Join(dir, journal)) {
				found["with "+journal]++
			}
		}

		onDisk, restored := reopen(t, dir, root)
		if onDisk < v.saved || restored < onDisk {
			t.Fatalf("kill %d: version %d was saved, %d is on disk and %d is restored", kill, v.saved, onDisk, restored)
		}
		if firstLost, lost := v.edited[restored+1]; lost {
			worst = max(worst, killed.Sub(firstLost))
		}
	}
	t.Logf("the oldest edit lost was %v old; the kills came %v", worst, found)
	if worst > 5*time.Second {
		t.Error("the recovery file was too far behind")
	}
}

func TestAPanicInTheBackgroundWritesRecoveryFirstAndSaysWhere(t *testing.T) {
	if os.Getenv(victimProject) != "" {
		beVictim(t)
	}
	dir, root := firstVersion(t), t.TempDir()
	v := startVictim(t, dir, root, "panics")
	v.listen(t, "")
	if files, said := recoveryFiles(root), v.stderr.String(); len(files) != 1 || !strings.Contains(said, files[0]) || !strings.Contains(said, "on purpose") {
		t.Fatalf("it left %v, and said:\n%s", files, said)
	}
	if _, restored := reopen(t, dir, root); restored != slices.Max(slices.Collect(maps.Keys(v.edited))) {
		t.Errorf("version %d is restored, of %v", restored, v.edited)
	}
}

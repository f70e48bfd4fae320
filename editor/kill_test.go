package editor

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"swarmlab/editor/internal/jobs"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// The child's project passes through numbered versions. Each changes several files, renames one, replaces one and brings a bake.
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
	numbered := slices.DeleteFunc(append(d.Names(document.Effects), d.Names(document.Cues)...), func(name string) bool {
		return !strings.ContainsAny(name, "0123456789")
	})
	_, problems := d.Compile()
	ticks := int(d.Value("takes", "combo", "ticks").Number)
	wantNames := []string{fmt.Sprint("burn", version), fmt.Sprint("mark", version)}
	if len(problems) > 0 || ticks != 1000+version || string(bake) != bakeOf(version) || !slices.Equal(numbered, wantNames) {
		t.Fatalf("version %d has %v, the bake %.10q and the problems %v", version, numbered, bake, problems)
	}
	return version
}

// The environment variables that make a test run as the child process.
const (
	childProject  = "SWARMLAB_TEST_PROJECT"
	childRecovery = "SWARMLAB_TEST_RECOVERY"
	childMode     = "SWARMLAB_TEST_MODE"
)

// keptVersion returns the version in the recovery file, or 0.
func keptVersion(root string) (version int) {
	for _, path := range recoveryFiles(root) {
		text, _ := os.ReadFile(path) // a save may just have removed it
		if match := burnFile.FindSubmatch(text); match != nil {
			version, _ = strconv.Atoi(string(match[1]))
		}
	}
	return version
}

var burnFile = regexp.MustCompile(`"effects/burn(\d+)\.toml": "`)

// runChild edits until the process is killed. It prints what it has done, with the version and the time.
func runChild(t *testing.T) {
	doc, err := document.Load(os.Getenv(childProject))
	must(t, err)
	e, err := New(doc, doc, 1)
	must(t, err)
	root := os.Getenv(childRecovery)
	e.FollowFiles()
	e.KeepRecovery(root, os.Stderr)
	say := func(what string, version int) { fmt.Println(what, version, time.Now().UnixNano()) }
	for edits := 1; ; edits++ {
		must(t, e.Do("edit", nextVersion))
		version := int(numberAt(e, versionKey))
		say("edited", version)
		e.Poll()
		time.Sleep(10 * time.Millisecond)
		if kept := keptVersion(root); kept > 0 {
			say("kept", kept)
		}
		switch mode := os.Getenv(childMode); {
		case mode == "saves" && edits%2 == 0:
			say("saving", version)
			must(t, e.Save())
			say("saved", version)
		case mode == "panics" && edits == 5:
			e.jobs.Start(jobs.Options{}, func(context.Context, *jobs.Job) func() { panic("on purpose") })
			select {}
		}
	}
}

// child is a process that edits a project.
type child struct {
	*exec.Cmd
	lines  *bufio.Scanner
	stderr strings.Builder

	edited, kept, saved int // the latest version that it has said so of
	last                string
	savingSince         time.Time
	saveTook            time.Duration
}

func startChild(t *testing.T, dir, root, mode string) *child {
	t.Helper()
	c := &child{Cmd: exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")}
	c.Env = append(os.Environ(), childProject+"="+dir, childRecovery+"="+root, childMode+"="+mode)
	c.Stderr = &c.stderr
	out, err := c.StdoutPipe()
	must(t, errors.Join(err, c.Start()))
	c.lines = bufio.NewScanner(out)
	return c
}

// readUntil reads up to the next line of a kind, or to the end.
func (c *child) readUntil(t *testing.T, kind string) {
	t.Helper()
	for c.lines.Scan() {
		var version int
		var at int64
		if _, err := fmt.Sscan(c.lines.Text(), &c.last, &version, &at); err != nil {
			t.Fatalf("the editing process said %q", c.lines.Text())
		}
		switch c.last {
		case "edited":
			c.edited = version
		case "kept":
			c.kept = version
		case "saving":
			c.savingSince = time.Unix(0, at)
		case "saved":
			c.saved = version
			c.saveTook = time.Unix(0, at).Sub(c.savingSince)
		}
		if c.last == kind {
			return
		}
	}
	err := c.Wait()
	if kind != "" {
		t.Fatalf("the editing process ended early: %v\n%s", err, &c.stderr)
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
	must(t, err)
	must(t, d.SaveNew(dir))
	must(t, os.Mkdir(filepath.Join(dir, "bakes"), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "bakes/a.bake"), []byte(bakeOf(1)), 0o644))
	return dir
}

// reopen returns the version on disk, and the one that there is after restoring whatever is offered. It discards that.
func reopen(t *testing.T, dir, root string) (onDisk, restored int) {
	t.Helper()
	e := openWithRecovery(t, root, dir)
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

// It kills 100 times when SWARMLAB_LONG is set. The sleeps only vary the moment of the kill.
// The package recovery tests how far behind the recovery file can be.
func TestAKilledEditorLosesNothingThatWasSavedOrKept(t *testing.T) {
	if os.Getenv(childProject) != "" {
		runChild(t)
	}
	t.Parallel()
	kills, longest := 8, time.Second
	if os.Getenv("SWARMLAB_LONG") != "" {
		kills, longest = 100, 8*time.Second
	}
	dir := firstVersion(t)
	root := t.TempDir()
	random := rand.New(rand.NewPCG(1, 1))
	found := map[string]int{}
	for kill := range kills {
		var c *child
		if kill%5 == 4 {
			c = startChild(t, dir, root, "never saves")
			c.readUntil(t, "kept")
			time.Sleep(time.Duration(random.Float64() * float64(longest)))
		} else {
			c = startChild(t, dir, root, "saves")
			c.readUntil(t, "saved")
			c.readUntil(t, "saving")
			time.Sleep(time.Duration(random.Float64() * 1.1 * float64(c.saveTook)))
		}
		must(t, c.Process.Kill())
		c.readUntil(t, "")
		found["after the line "+c.last]++
		for _, journal := range []string{".swarmlab-saving", ".swarmlab-saved"} {
			if Exists(filepath.Join(dir, journal)) {
				found["with "+journal]++
			}
		}

		onDisk, restored := reopen(t, dir, root)
		if onDisk < c.saved || restored < onDisk || restored < c.kept {
			t.Fatalf("kill %d: version %d was saved and %d kept, but %d is on disk and %d is restored", kill, c.saved, c.kept, onDisk, restored)
		}
	}
	t.Logf("the kills came %v", found)
}

func TestAPanicInTheBackgroundWritesRecoveryFirstAndSaysWhere(t *testing.T) {
	if os.Getenv(childProject) != "" {
		runChild(t)
	}
	dir := firstVersion(t)
	root := t.TempDir()
	c := startChild(t, dir, root, "panics")
	c.readUntil(t, "")
	if files, said := recoveryFiles(root), c.stderr.String(); len(files) != 1 ||
		!strings.Contains(said, files[0]) || !strings.Contains(said, "on purpose") {
		t.Fatalf("it left %v, and said:\n%s", files, said)
	}
	if _, restored := reopen(t, dir, root); restored != c.edited {
		t.Errorf("version %d is restored, of %v", restored, c.edited)
	}
}

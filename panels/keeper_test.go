//go:build cgo

package panels

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

const standOffKey = "behaviors.swarm.approach.stand_off"

// await has a limit only to end a hang.
func (u *user) await(name string) {
	u.t.Helper()
	for start := time.Now(); !u.sees(name); u.frames(1) {
		time.Sleep(10 * time.Millisecond)
		if time.Since(start) > time.Minute {
			u.t.Fatalf("%s never came; the notice is %q", name, u.ed.Notice().Text)
		}
	}
}

func TestOutsideChangesAreAskedAbout(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.must(u.ed.SaveAs(filepath.Join(t.TempDir(), "game")))
		u.ed.FollowFiles()
		file := filepath.Join(u.ed.Dir(), "behaviors", "swarm.toml")
		clash := func(mine float64, theirs string) {
			u.must(u.ed.Set(document.ParsePath(standOffKey), schema.Number(mine)))
			u.must(os.WriteFile(file, []byte("[approach]\nstand_off = "+theirs+"\n"), 0o644))
		}
		wantOnDisk := func(value string) {
			if text, _ := os.ReadFile(file); !strings.Contains(string(text), "stand_off = "+value) {
				t.Errorf("want %s on disk, where there is\n%s", value, text)
			}
		}

		clash(4, "5")
		u.await("dialog/theirs")
		u.shot("clash")
		u.click("dialog/theirs")
		u.expect(standOffKey, "5")

		clash(6, "7")
		u.await("dialog/mine")
		u.click("dialog/cancel")
		if u.sees("dialog/mine") {
			t.Error("Later asked again at once")
		}
		u.press(imgui.ModCtrl, imgui.KeyS)
		wantOnDisk("7")
		u.click("dialog/mine")
		wantOnDisk("6")

		clash(8, "= 9")
		u.await("status/problems")
		u.click("status/problems", "problem/0")
		u.press(imgui.ModCtrl, imgui.KeyS)
		u.shot("clash_broken")
		wantOnDisk("= 9")
		u.click("dialog/accept")
		wantOnDisk("8")
		if u.sees("status/problems") {
			t.Errorf("overwriting left %v", u.ed.Problems())
		}
	})
}

// leaveUnsaved ends an editor that has changed a value.
func (u *user) leaveUnsaved(root, example, assignment string) {
	saved, err := document.Load(example)
	u.must(err)
	doc, err := saved.Assign(assignment)
	u.must(err)
	other, err := editor.New(saved, doc, 1)
	u.must(err)
	other.KeepRecovery(root, io.Discard)
	other.Close()
}

func TestUnsavedWorkIsOffered(t *testing.T) {
	root := t.TempDir()
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.leaveUnsaved(root, "towers", "settings.seed=5")
		u.leaveUnsaved(root, "arena", standOffKey+"=4")
		u.ed.KeepRecovery(root, io.Discard)
		u.files = fileQuestions{} // as at the start
		u.await("dialog/recovery")
		u.shot("recovery")
		u.click("dialog/cancel", "dialog/cancel")
		if u.sees("dialog/recovery") || len(u.ed.Recoveries()) != 2 {
			t.Fatalf("after Later twice, %d are left", len(u.ed.Recoveries()))
		}

		u.open("towers")
		u.await("dialog/recovery")
		u.click("dialog/discard")
		if u.sees("dialog/recovery") || len(u.ed.Recoveries()) != 1 || u.ed.Dirty() {
			t.Fatalf("after Discard, %d are left", len(u.ed.Recoveries()))
		}

		u.click("menu/Edit", "menu/Recover Unsaved Work…", "dialog/accept")
		u.settle()
		u.expect(standOffKey, "4")
		if !u.ed.Dirty() || u.sees("dialog/recovery") || len(u.ed.Recoveries()) != 0 {
			t.Errorf("after Restore, %d are left", len(u.ed.Recoveries()))
		}
	})
}

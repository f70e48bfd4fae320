//go:build cgo

package panels

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/internal/files"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

const standOffKey = "behaviors.swarm.approach.stand_off"

// await waits for a widget that a background change brings.
func (u *user) await(name string) {
	u.T.Helper()
	u.Await(name, func() bool { return u.Sees(name) })
}

func TestOutsideChangesAreAskedAbout(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.Must(u.ed.SaveAs(filepath.Join(t.TempDir(), "game")))
		u.ed.FollowFiles()
		file := filepath.Join(u.ed.Dir(), "behaviors", "swarm.toml")
		clash := func(mine float64, theirs string) {
			u.Must(u.ed.Set(document.ParsePath(standOffKey), schema.Number(mine)))
			u.Must(os.WriteFile(file, []byte("[approach]\nstand_off = "+theirs+"\n"), 0o644))
		}
		wantOnDisk := func(value string) {
			if text, _ := os.ReadFile(file); !strings.Contains(string(text), "stand_off = "+value) {
				t.Errorf("want %s on disk, where there is\n%s", value, text)
			}
		}

		clash(4, "5")
		u.await("dialog/theirs")
		u.shot("clash")
		u.Click("dialog/theirs")
		u.Expect(standOffKey, "5")

		clash(6, "7")
		u.await("dialog/mine")
		u.Click("dialog/cancel")
		if u.Sees("dialog/mine") {
			t.Error("Later asked again at once")
		}
		u.Press(imgui.ModCtrl, imgui.KeyS)
		wantOnDisk("7")
		u.Click("dialog/mine")
		wantOnDisk("6")

		clash(8, "= 9")
		u.await("status/problems")
		u.Click("status/problems", "problem/0")
		u.Press(imgui.ModCtrl, imgui.KeyS)
		u.shot("clash_broken")
		wantOnDisk("= 9")
		u.Click("dialog/accept")
		wantOnDisk("8")
		if problems := u.ed.Problems(); len(problems) != 1 || !problems[0].Warning {
			t.Errorf("overwriting left %v, not just the warning that bats stop out of reach", problems)
		}
	})
}

// leaveUnsaved ends an editor that has changed a value.
func (u *user) leaveUnsaved(root, example, assignment string) {
	saved, err := document.Load(example)
	u.Must(err)
	doc, err := saved.Assign(assignment)
	u.Must(err)
	other, err := editor.New(saved, doc, 1)
	u.Must(err)
	other.KeepRecovery(root, io.Discard)
	other.Close()
}

func TestUnsavedWorkIsOffered(t *testing.T) {
	root := t.TempDir()
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.leaveUnsaved(root, "towers", "settings.seed=5")
		u.leaveUnsaved(root, "arena", standOffKey+"=4")
		u.ed.KeepRecovery(root, io.Discard)
		u.prompts = files.Prompts{Editor: u.ed, Dialog: &u.dialog, Project: &u.project} // as at the start
		u.await("dialog/recovery")
		u.shot("recovery")
		u.Click("dialog/cancel", "dialog/cancel")
		if u.Sees("dialog/recovery") || len(u.ed.Recoveries()) != 2 {
			t.Fatalf("after Later twice, %d are left", len(u.ed.Recoveries()))
		}

		u.project.Open("towers")
		u.await("dialog/recovery")
		u.Click("dialog/discard")
		if u.Sees("dialog/recovery") || len(u.ed.Recoveries()) != 1 || u.ed.Dirty() {
			t.Fatalf("after Discard, %d are left", len(u.ed.Recoveries()))
		}

		u.Click("menu/Edit", "menu/Recover Unsaved Work…", "dialog/accept")
		u.Settle()
		u.Expect(standOffKey, "4")
		if !u.ed.Dirty() || u.Sees("dialog/recovery") || len(u.ed.Recoveries()) != 0 {
			t.Errorf("after Restore, %d are left", len(u.ed.Recoveries()))
		}
	})
}

func TestQuittingAsksAboutTheLastCopy(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.Must(u.ed.SaveAs(filepath.Join(t.TempDir(), "game")))
		u.Must(os.RemoveAll(u.ed.Dir()))
		u.AskToClose()
		u.Frames(3)
		u.shot("last_copy")
		if u.window.ShouldClose() || !u.Sees("dialog/discard") {
			t.Fatal("it did not ask")
		}
		u.Click("dialog/accept")
		if _, err := document.Load(u.ed.Dir()); err != nil || !u.window.ShouldClose() {
			t.Errorf("after saving: %v", err)
		}
	})
}

func TestSavingAsksOnceBeforeItPutsBackADeletedProject(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=50"}, func(u *user) {
		u.Must(u.ed.SaveAs(filepath.Join(t.TempDir(), "game")))
		u.Must(u.ed.Set(document.ParsePath("spawners.main.count"), schema.Number(60)))
		u.Must(os.RemoveAll(u.ed.Dir()))
		u.Press(imgui.ModCtrl, imgui.KeyS)
		u.shot("folder_gone")
		if editor.Exists(u.ed.Dir()) {
			t.Fatal("it did not ask")
		}
		u.Click("dialog/accept")
		if doc, err := document.Load(u.ed.Dir()); err != nil || doc.Value("spawners", "main", "count").Number != 60 || u.Sees("dialog/accept") {
			t.Errorf("after saving: %v", err)
		}
	})
}

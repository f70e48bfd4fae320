//go:build cgo

package panels

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/assets/art"
	"swarmlab/projects/document"
)

// dropAndImport drops a file, clicks some of the import window's controls, and accepts.
func (u *user) dropAndImport(file string, clicks ...string) {
	u.Drop([]string{file})
	u.Settle()
	for _, name := range clicks {
		u.Click(name)
		u.Settle()
	}
	u.acceptImport()
}

func (u *user) acceptImport() {
	u.T.Helper()
	u.Settle()
	u.Click("dialog/accept")
	u.Settle()
	if u.dialog.IsOpen() {
		u.T.Fatalf("the import was refused; the notice is %q", u.ed.Notice().Text)
	}
}

// browseTo chooses a menu's item, and types a path into the browser that it opens.
func (u *user) browseTo(item, file string) {
	u.Click("menu/File", "menu/"+item)
	u.Frames(2)
	u.Write(file)
	u.Settle()
}

// renamedKnight writes the built-in knight with other names for its attacks. The same lengths keep the GLB sound.
func renamedKnight(t *testing.T) string {
	file := filepath.Join(t.TempDir(), "mine.glb")
	data := strings.NewReplacer("swing_a", "Slash 1", "swing_b", "Slash 2", "swing_c", "Stab_01").Replace(string(art.Knight))
	if err := os.WriteFile(file, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestANewHeroSwingsAtOnceAndOneUndoTakesItBack(t *testing.T) {
	file := renamedKnight(t)
	use(t, "arena", fewBats, func(u *user) {
		before := u.ed.Document()
		u.Drop([]string{file})
		u.Settle()
		u.Fill("import/height", "3")
		u.Settle()
		u.Pick("import/montages.light_c.segments.0", "Slash 1")
		u.Settle()
		u.shot("import-own-hero")
		if u.ed.Document() != before {
			t.Error("the project changed before Import was pressed")
		}
		u.acceptImport()
		for name, clip := range map[string]string{"light_a": "Slash 1", "light_b": "Slash 2", "light_c": "Slash 1", "cast": "cast"} {
			u.Expect("montages."+name+".segments.0.clip", fmt.Sprintf("%q", clip))
		}
		u.Expect("montages.light_a.notifies.hit_start.time", "0.25")
		character := u.ed.Character()
		if height := character.Height(); len(u.ed.Problems()) > 0 || height < 2.99 || height > 3.01 {
			t.Errorf("the hero is %v m tall, with the problems %v", height, u.ed.Problems())
		}
		segment := u.ed.Rules().Montages.Named("light_a").Def.Segments[0]
		if late := segment.ClipTime(0.25, character.Library[segment.Clip].Duration) - character.StrikeTime(segment.Clip); late*late > 1e-4 {
			t.Errorf("the blade strikes %v s before Hit Start", late)
		}
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		u.Settle()
		if !u.ed.Document().SameText(before) || u.ed.Document().HasAsset("models/mine.glb") {
			t.Error("one undo did not take the import back")
		}
	})
}

func TestTheBrowserRemembersItsFolderAndOffersTheProjectsModels(t *testing.T) {
	file := renamedKnight(t)
	use(t, "arena", fewBats, func(u *user) {
		u.browseTo("Import Character…", `"`+file+`"`)
		u.acceptImport()
		u.Click("menu/File", "menu/Import Character…")
		u.Frames(2)
		u.shot("import-browser")
		if !u.Sees("browser/mine.glb") {
			t.Error("the browser is not in the last folder")
		}
		u.Click("browser/project/models/mine.glb")
		u.Settle()
		u.Pick("import/archetype", "")
		u.Settle()
		u.Fill("import/count", "2")
		u.acceptImport()
		u.Expect("archetypes.mine.model", `"models/mine.glb"`)
		u.Expect("archetypes.bat.model", `"bat"`)
		u.Expect("spawners.mine.count", "2")
		if radius := u.Value("archetypes.mine.radius").Number; radius == 0.35 || u.ed.Document().HasAsset("models/mine_2.glb") {
			t.Errorf("the radius is %v, or the model was copied again", radius)
		}
	})
}

func TestAFileThatCannotBeImportedLeavesTheProjectAsItWas(t *testing.T) {
	dir := t.TempDir()
	use(t, "arena", fewBats, func(u *user) {
		before := u.ed.Document()
		for name, data := range map[string]string{"cut.glb": string(art.Knight[:2000]), "cut.fbx": "Kaydara FBX Binary", "notes.txt": "100%s"} {
			u.Must(os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644))
			u.Drop([]string{filepath.Join(dir, name)})
			u.Settle()
			u.shot("import-" + name)
			if !u.Sees("dialog/error") || u.Sees("dialog/accept") {
				t.Errorf("%s gives no message", name)
			}
			u.Click("dialog/cancel")
		}
		u.Drop([]string{renamedKnight(t)})
		u.Settle()
		u.Click("import/enemy", "dialog/cancel")
		u.Settle()
		if u.ed.Document() != before || u.dialog.IsOpen() {
			t.Error("the project has changed, or the window is still open")
		}
	})
}

func TestEscLeavesAListOrAFieldBeforeTheImportWindow(t *testing.T) {
	file := renamedKnight(t)
	use(t, "arena", fewBats, func(u *user) {
		u.Drop([]string{file})
		u.Settle()
		for _, control := range []string{"import/units", "import/idle", "import/height"} {
			u.Click(control)
			u.Frames(2)
			u.Press(imgui.KeyEscape)
			u.Frames(2)
			if !u.dialog.IsOpen() || u.Sees("option/metres") {
				t.Errorf("Esc in %s closed the window, or left the list open", control)
				return
			}
		}
		u.Press(imgui.KeyEscape)
		if u.dialog.IsOpen() {
			t.Error("Esc left the window open")
		}
	})
}

func TestAMistypedPathCanBeCorrectedInTheBrowser(t *testing.T) {
	file := renamedKnight(t)
	use(t, "arena", fewBats, func(u *user) {
		u.browseTo("Import Character…", file+"x")
		if !u.Sees("browser/missing") {
			t.Error("the browser has closed, or does not say that the file is missing")
		}
		u.Write(file)
		u.acceptImport()
		u.Expect("hero.model", `"models/mine.glb"`)
	})
}

func TestEscDiscardsANumberThatIsBeingTyped(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		before := u.ed.Document()
		u.Click("spawners.main.count")
		u.Frames(2)
		u.Press(imgui.ModCtrl, imgui.KeyA)
		imgui.CurrentIO().AddInputCharactersUTF8("7")
		u.Frames(2)
		u.Press(imgui.KeyEscape)
		u.Settle()
		if u.ed.Document() != before {
			t.Errorf("the count has become %v", u.Value("spawners.main.count").Number)
		}
	})
}

// layOut puts the selected mesh at the first of some places, each an x, a z and a yaw, and a duplicate at each of the others.
func (u *user) layOut(places [][3]int) {
	for i, place := range places {
		if i > 0 {
			u.show(u.ed.Selection().Path)
			u.Frames(3)
			u.Click("inspector/Duplicate")
		}
		for j, setting := range []string{"offset", "offset/2", "yaw"} {
			u.showAndFill(u.ed.Selection().Path.String()+"."+setting, fmt.Sprint(place[j]))
		}
	}
	u.Settle()
}

// buildRoom lays a floor of 5 by 5 tiles, with grates in the middle row, and walls round it.
func (u *user) buildRoom(kit string) {
	var floors, grates, walls [][3]int
	for along := -8; along <= 8; along += 4 {
		grates = append(grates, [3]int{along, 4, 0})
		for _, z := range []int{0, -4, -8, 8} {
			floors = append(floors, [3]int{along, z, 0})
		}
		walls = append(walls, [3]int{along, -10, 0}, [3]int{along, 10, 0}, [3]int{-10, along, 90}, [3]int{10, along, 90})
	}
	for i, file := range []string{"floor_tile_large", "floor_tile_big_grate", "wall"} {
		u.browseTo("Import Level…", filepath.Join(kit, file+".gltf.glb"))
		u.shot("import-level")
		u.acceptImport()
		u.layOut([][][3]int{floors, grates, walls}[i])
	}
	u.showAndFill("spawners.main.size", "18")
	u.showAndFill("spawners.main.size/2", "18")
	u.showAndFill("spawners.main.count", "120")
}

func (u *user) showAndFill(field, text string) {
	key, _, _ := strings.Cut(field, "/")
	u.show(document.ParsePath(key))
	u.Frames(3)
	u.Fill(field, text)
}

func TestAGameFromTheUsersOwnArt(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if _, err := exec.LookPath("assimp"); corpus == "" || err != nil {
		t.Skip("this needs SWARMLAB_CORPUS and Assimp")
	}
	models, dir := filepath.Join(corpus, "models"), filepath.Join(t.TempDir(), "dungeon")
	use(t, "arena", nil, func(u *user) {
		u.buildRoom(filepath.Join(corpus, "levels", "kaykit-dungeon"))
		for _, character := range []struct{ file, height string }{
			{"Knight.glb", "1.8"}, {"quaternius/Spider.fbx", "0.4"}, {"kaiju/kaiju-animations.glb", "3.5"},
		} {
			u.browseTo("Import Character…", filepath.Join(models, character.file))
			u.shot("import-" + filepath.Base(character.file))
			u.Fill("import/height", character.height)
			u.acceptImport()
		}
		u.Expect("hero.model", `"models/Knight.glb"`)
		u.Expect("archetypes.bat.model", `"models/Spider.fbx"`)
		u.Expect("archetypes.kaiju_animations.model", `"models/kaiju-animations.glb"`)
		if _, low, high, _ := u.ed.Surface().LargestRegion(); len(u.ed.Problems()) > 0 || high.Z-low.Z < 17 {
			t.Errorf("the floor reaches from %v to %v, with the problems %v", low, high, u.ed.Problems())
		}

		u.SetWorkspace("combat")
		camera := u.view.Camera // which decides where the pointer aims
		hash := u.holdAttack()
		if swings := u.ed.World().Trace.Swings; len(swings) < 3 || swings[2].Montage != "light_c" || swings[1].Hits == 0 {
			t.Errorf("the combo played %+v", swings)
		}
		for _, quality := range []string{"light", "full"} {
			u.prefs.Quality = quality
			for name, around := range map[string]float32{"near": 3, "far": 14} {
				u.FrameHero(around)
				u.shot("dungeon-" + name + "-" + quality)
			}
		}

		u.Press(imgui.ModCtrl, imgui.KeyS)
		u.Write(dir)
		u.Click("menu/File", "menu/Open Example", "open/towers")
		u.Settle()
		t.Setenv("SWARMLAB_ASSIMP", "none")
		u.Press(imgui.ModCtrl, imgui.KeyO)
		u.Write(dir)
		u.Settle()
		u.view.Camera = camera
		if again := u.holdAttack(); again != hash || u.ed.Dir() != dir || len(u.ed.Problems()) > 0 {
			t.Errorf("reopened from %q with the problems %v, the hash is %v; before, %v", u.ed.Dir(), u.ed.Problems(), again, hash)
		}
	})
}

func TestTheWheelBringsTheImportsFigureToTheMiddle(t *testing.T) {
	file := filepath.Join(t.TempDir(), "field.obj")
	use(t, "arena", fewBats, func(u *user) {
		u.Must(os.WriteFile(file, []byte("v 0 0 0\nv 0 0 90\nv 90 0 90\nv 90 0 0\nf 1 2 3 4\n"), 0o644))
		u.browseTo("Import Level…", file)
		u.Settle()
		middle := u.At("import/preview")
		if far := u.At("import/figure").Sub(middle); max(far.X, -far.X) < 50 {
			t.Errorf("at first the figure is only %v from the middle", far)
		}
		u.shot("import-far")
		u.Point(middle)
		imgui.CurrentIO().AddMouseWheelEvent(0, 10)
		u.Frames(3)
		u.shot("import-near")
		if near := u.At("import/figure").Sub(middle); max(near.X, -near.X) > 1 || near.Y > -30 {
			t.Errorf("the figure's head is %v from the middle", near)
		}
	})
}

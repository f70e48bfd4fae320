//go:build cgo

package panels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/assets/art"
	"swarmlab/panels/widget"
)

// outfit is a model file, and what a user would pick from it.
type outfit struct {
	file, idle, run string
	spare, attacks  []string
}

// knight returns the public knight, or else a copy of the built-in one.
func knight(t *testing.T) outfit {
	if corpus := os.Getenv("SWARMLAB_CORPUS"); corpus != "" {
		return outfit{
			filepath.Join(corpus, "models", "Knight.glb"), "Idle", "Running_A",
			[]string{"1H_Sword_Offhand", "2H_Sword", "Badge_Shield", "Rectangle_Shield", "Spike_Shield"},
			[]string{"1H_Melee_Attack_Slice_Horizontal", "1H_Melee_Attack_Slice_Diagonal", "1H_Melee_Attack_Stab", "1H_Melee_Attack_Chop"},
		}
	}
	file := filepath.Join(t.TempDir(), "Knight.glb")
	if err := os.WriteFile(file, art.Knight, 0o644); err != nil {
		t.Fatal(err)
	}
	return outfit{file, "idle", "sprint", []string{"shield"}, []string{"swing_b", "swing_a", "swing_c", "swing_a"}}
}

// search picks an option from the open list, which may be long, by typing its name.
func (u *user) search(option string) {
	u.t.Helper()
	u.frames(2)
	imgui.CurrentIO().AddInputCharactersUTF8(option)
	u.frames(2)
	u.click("option/" + option)
	u.settle()
}

func (u *user) closeUp(name string) {
	before := u.viewport.camera
	u.viewport.camera.Distance = 9
	u.shot(name)
	u.viewport.camera = before
}

// holdAttack plays from tick 0 with the attack button held, and returns the world's hash.
func (u *user) holdAttack() string {
	u.click("mode/play")
	u.run(0)
	u.click("transport/reset")
	u.settle()
	u.point(u.at("viewport").Add(widget.V(120, 0)))
	u.button(imgui.MouseButtonLeft, true)
	u.run(120)
	u.button(imgui.MouseButtonLeft, false)
	u.shot("journey-playing")
	u.run(90)
	u.press(imgui.KeyEscape)
	return u.hash()
}

func TestAFourHitComboOnTheUsersOwnCharacter(t *testing.T) {
	own, dir := knight(t), filepath.Join(t.TempDir(), "mine")
	use(t, "arena", []string{"spawners.main.count=400"}, func(u *user) {
		u.Drop([]string{own.file})
		u.settle()
		u.expect("hero.model", `"models/Knight.glb"`)
		for _, part := range own.spare {
			u.click("hero.character.hidden/add")
			u.search(part)
		}
		for key, clip := range map[string]string{"idle": own.idle, "run": own.run} {
			u.click("hero.character." + key)
			u.search(clip)
			u.expect("hero.character."+key, fmt.Sprintf("%q", clip))
		}
		for i, part := range u.viewport.figure.drawn.Model.Parts {
			if shown := u.viewport.figure.drawn.Visible[i]; shown == slices.Contains(own.spare, part.Name) {
				t.Errorf("%s is shown: %v", part.Name, shown)
			}
		}
		u.closeUp("journey-character")

		u.click("group/montages", "entry/montages.light_a", "inspector/Duplicate", "inspector/Rename")
		u.write("finisher")
		u.click("group/abilities", "entry/abilities.strike")
		u.pick("abilities.strike.montages/add", "finisher")
		for i, name := range []string{"light_a", "light_b", "light_c", "finisher"} {
			u.click("swing/" + name)
			u.menuAt(u.at("timeline/segments.0"), "Change Clip")
			u.search(own.attacks[i])
			u.menuAt(u.at("timeline/segments.0"), "Fit To The Montage")
		}
		u.dragAt(u.onRow("row/curve", 6), widget.V(9, -3), u.framesWide(12).Add(widget.V(0, -28)))
		u.drag(hitStart, u.framesWide(2), u.framesWide(6))
		u.expect("montages.finisher.notifies.hit_start.time", "0.35")
		lunge := u.value("montages.finisher.curve.1.distance").Number

		hash := u.holdAttack()
		world := u.ed.World()
		if swings := world.Trace.Swings; len(swings) != 4 || swings[3].Montage != "finisher" || swings[3].Launch != swings[3].Start+21 || swings[0].Hits == 0 {
			t.Errorf("the combo played %+v", swings)
		}
		if moved := float64(world.Hero.Position.Sub(u.ed.Rules().Scene.Hero.Position).Len()); lunge < 1 || moved < lunge-0.01 || moved > lunge+0.01 {
			t.Errorf("a lunge of %v m moved the hero %v m", lunge, moved)
		}
		u.dragAt(u.onRow("ruler", 10), u.framesWide(12))
		u.closeUp("journey-timeline")
		u.press(imgui.KeyEscape)

		u.press(imgui.ModCtrl, imgui.KeyS)
		u.write(dir)
		u.click("menu/File", "menu/Open Example", "open/towers")
		u.settle()
		u.press(imgui.ModCtrl, imgui.KeyO)
		u.write(dir)
		if again := u.holdAttack(); again != hash || u.ed.Dir() != dir {
			t.Errorf("reopened from %q, the hash is %v; before, %v", u.ed.Dir(), again, hash)
		}
	})
}

func TestADamagedModelLeavesTheOldOne(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.glb")
	dir := filepath.Join(t.TempDir(), "project")
	use(t, "arena", fewBats, func(u *user) {
		u.must(os.WriteFile(file, art.Knight, 0o644))
		u.Drop([]string{file})
		u.settle()
		u.must(u.ed.SaveAs(dir))
		u.settle()
		old := u.ed.Character()

		export := func(data string) {
			before := fmt.Sprint(u.ed.Problems())
			u.must(os.WriteFile(filepath.Join(dir, "models", "mine.glb"), []byte(data), 0o644))
			for tries := 0; fmt.Sprint(u.ed.Problems()) == before && tries < 500; tries++ { // files are looked at only now and then
				time.Sleep(20 * time.Millisecond)
				u.settle()
			}
		}
		export(string(art.Knight[:len(art.Knight)/2]))
		if err := u.ed.Problems().Err(); err == nil || !strings.Contains(err.Error(), "mine.glb") || u.ed.Character() != old {
			t.Errorf("a cut file gave the problem %v; the old model stayed: %v", err, u.ed.Character() == old)
		}

		// The same length keeps the GLB sound.
		export(strings.Replace(string(art.Knight), "swing_a", "swing_z", 1))
		if problems := u.ed.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Message, "swing_a") || !u.sees("timeline/warning") {
			t.Errorf("a clip that is gone gave the problems %v", problems)
		}
		u.expect("montages.light_a.notifies.hit_start.time", "0.25")
	})
}

func TestACharacterInOtherUnits(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	use(t, "arena", []string{"spawners.main.count=0"}, func(u *user) {
		u.Drop([]string{filepath.Join(corpus, "models", "Fox", "Fox.gltf")})
		u.settle()
		u.expect("hero.character.run", `"Run"`)
		if scale := u.value("hero.character.scale").Number; scale < 0.01 || scale > 0.05 {
			t.Errorf("a fox 79 units tall got the scale %v", scale)
		}
		u.click("hero.character.idle")
		u.point(u.at("option/Run"))
		u.closeUp("fox")
	})
}

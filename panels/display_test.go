//go:build cgo

package panels

import (
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/render"
)

func (u *user) resize(width, height int) {
	u.window.Resize(width, height)
	u.frames(3)
}

func TestTheInterfaceChangesSizeAndComesBack(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		button, area := u.marks["mode/edit"], u.viewport.area
		for range 3 {
			u.press(imgui.ModCtrl, imgui.KeyEqual)
		}
		u.frames(2)
		if u.prefs.Scale != 1.5 || imgui.CurrentIO().Fonts().CData.Fonts.Size != 4 || u.viewport.area.Min.X < 1.4*area.Min.X {
			t.Errorf("the scale is %v, and the viewport is at %v", u.prefs.Scale, u.viewport.area)
		}
		if now := u.marks["mode/edit"]; now.Max.Y-now.Min.Y < 1.4*(button.Max.Y-button.Min.Y) {
			t.Errorf("a button went from %v to %v", button, now)
		}
		u.press(imgui.ModCtrl, imgui.KeyMinus)
		if u.prefs.Scale != 1.25 {
			t.Errorf("the scale is %v", u.prefs.Scale)
		}
		u.press(imgui.ModCtrl, imgui.Key0)
		u.frames(3)
		if u.marks["mode/edit"] != button || u.viewport.area.Min.Sub(area.Min).X < -2 || u.viewport.area.Min.Sub(area.Min).X > 2 {
			t.Errorf("the button is at %v and the viewport at %v, not %v and %v", u.marks["mode/edit"], u.viewport.area, button, area)
		}
	})
}

// softwarePainter is a software driver that draws nothing.
type softwarePainter struct{}

func (softwarePainter) Draw(*render.Scene, int, int) render.Stats { return render.Stats{} }
func (softwarePainter) Texture() uint32                           { return 0 }
func (softwarePainter) Info() render.Info                         { return render.Info{Software: true} }

func TestTheStatusBarLeadsToTheQuality(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.painter = softwarePainter{}
		if note := u.qualityNote(); note != "Software renderer: Light quality" {
			t.Errorf("the note is %q", note)
		}
		u.click("status/quality", "menu/Full")
		if u.prefs.Quality != "full" {
			t.Errorf("the quality is %q", u.prefs.Quality)
		}
		u.click("menu/View", "menu/Quality", "menu/Automatic")
		if u.prefs.Quality != "" {
			t.Errorf("the quality is %q", u.prefs.Quality)
		}
	})
}

func TestTheEditorWorksWithoutARenderer(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.painter = nil
		u.PainterFailed(errors.New("crowd.glsl:3: unexpected %s##"))
		u.click("status/problems")
		if !u.sees("viewport/failure") || !u.sees("problem/renderer") {
			t.Error("the failure is not shown")
		}
		u.click("preset/10K")
		u.expect("spawners.main.count", "10000")
	})
}

func TestTheWorldWaitsWhileTheWindowIsMinimised(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		for _, paused := range []bool{true, false} {
			u.ed.SetPaused(paused)
			u.Rest()
			u.Rest()
			if !u.ed.Transport().Paused {
				t.Error("the world runs on")
			}
			u.frames(1)
			if u.ed.Transport().Paused != paused {
				t.Errorf("paused was %v, and is no longer", paused)
			}
		}
	})
}

// A failed ImGui assertion panics, so getting through is most of this test.
func TestEveryPanelSurvivesBeingSqueezed(t *testing.T) {
	for _, example := range []string{"arena", "ruins", "stealth"} {
		use(t, example, nil, func(u *user) {
			u.run(30)
			u.show(holdPath)
			u.prefs.HideHint, u.prefs.Advanced, u.compare.open = false, true, true
			for _, size := range [][2]int{{640, 360}, {320, 200}, {200, 150}, {1600, 40}, {40, 900}, {1, 1}} {
				u.resize(size[0], size[1])
				for i, p := range u.panels {
					u.prefs.ShowStats = i%2 == 0
					u.raise(p.title)
					u.frames(3)
				}
				for _, open := range []func(){u.openPalette, u.showShortcuts, u.askToOpen} {
					open()
					u.frames(3)
					u.press(imgui.KeyEscape)
				}
			}
			u.resize(1600, 900)
			for _, p := range u.panels {
				for _, size := range []imgui.Vec2{{X: 1, Y: 1}, {X: 20, Y: 400}, {X: 400, Y: 20}, {X: 60, Y: 60}} {
					u.buildAlone(p, size)
				}
			}
			u.frames(3)
			if u.viewport.size().X < 800 || u.viewport.size().Y < 400 {
				t.Errorf("%s: the viewport came back at %v", example, u.viewport.size())
			}
		})
	}
}

// buildAlone builds a panel at a size that docking would not allow.
func (u *user) buildAlone(p *panel, size imgui.Vec2) {
	for range 2 {
		u.window.Frame(func() {
			u.buildDock()
			imgui.PushStyleVarVec2(imgui.StyleVarWindowMinSize, widget.V(1, 1))
			imgui.SetNextWindowSize(size)
			if imgui.BeginV("alone", nil, imgui.WindowFlagsNoTitleBar) {
				p.build()
			}
			imgui.End()
			imgui.PopStyleVar()
		})
	}
}

func TestTheChromeFitsASmallScreen(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.layout.reset = true
		u.resize(1280, 720)
		u.click("workspace/profiling")
		if last := u.marks["workspace/profiling"]; last.Max.X > 1280 || last.Max.X-last.Min.X < 60 {
			t.Errorf("the last workspace is at %v", last)
		}
		if first, last := u.marks["manager/Simple"], u.marks["manager/debug"]; first.Min.Y != last.Min.Y || last.Max.X > 1280 {
			t.Errorf("the Swarm Manager's header runs from %v to %v", first, last)
		}
		if stats := u.marks["stats"]; stats.Min.X < u.viewport.area.Min.X+u.viewport.size().X/2 {
			t.Errorf("the overlay at %v covers the middle of %v", stats, u.viewport.area)
		}
	})
}

func TestEveryAbilityOfTheArenaHasItsOwnIcon(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		owners := map[string]string{}
		for _, slot := range u.ed.World().HUD.Slots {
			icon := fmt.Sprint(abilityIcon(u.ed.Rules().Abilities.Named(slot.Name), slot.Shape))
			if owners[icon] != "" {
				t.Errorf("%s looks like %s", slot.Name, owners[icon])
			}
			owners[icon] = slot.Name
		}
	})
}

func TestLettersThatTheFontLacksComeFromTheSystem(t *testing.T) {
	if _, err := os.Stat("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"); err != nil {
		t.Skip("the DejaVu fonts are not installed")
	}
	use(t, "arena", nil, func(u *user) {
		has := func(letter rune) bool {
			bold, _, _ := u.window.Fonts()
			return bold.FindGlyphNoFallback(imgui.Wchar(letter)).CData != nil
		}
		if has('ơ') || has('ש') {
			t.Fatal("the built-in font has them")
		}
		u.must(u.ed.Rename([]string{"archetypes", "bat"}, "Dơi ש \U000F0000"))
		for deadline := time.Now().Add(time.Minute); !has('ơ') || !has('ש'); u.frames(1) {
			if time.Now().After(deadline) {
				t.Fatal("they never came")
			}
		}
	})
}

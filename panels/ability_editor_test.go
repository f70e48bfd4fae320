//go:build cgo

package panels

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/abilityeditor"
	"swarmlab/panels/internal/dock"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// oneStep checks that a gesture changes the project, and that one Ctrl+Z takes all of it back. It leaves the change made.
func (u *user) oneStep(gesture func()) {
	u.T.Helper()
	before := u.ed.Document()
	gesture()
	u.Settle()
	after := u.ed.Document()
	u.Press(imgui.ModCtrl, imgui.KeyZ)
	if after.SameText(before) || !u.ed.Document().SameText(before) {
		u.T.Fatalf("the gesture is not one undo step; the notice is %q", u.ed.Notice().Text)
	}
	u.Press(imgui.ModCtrl, imgui.KeyY)
	u.Settle()
}

// pickNew makes something from a picker's New line.
func (u *user) pickNew(picker, name string) {
	u.T.Helper()
	u.Click(picker, "picker/new")
	u.Write(name)
}

func (u *user) showKey(key string) {
	u.show(document.ParsePath(key))
	u.Settle()
}

func TestAColumnThatWasSavedWideIsNarrowedAtTheNextStart(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		column := imgui.InternalFindWindowByName(u.abilityEditor.Beside).DockNode().ParentNode()
		usual := column.SizeRef()
		u.prefs.Widened = [2]float32{usual.X, 720} // as in a larger window
		column.SetSizeRef(widget.V(720, usual.Y))
		u.Frames(2)
		if column.SizeRef() != usual || u.prefs.Widened != [2]float32{} {
			t.Errorf("its size is %v, and not %v", column.SizeRef(), usual)
		}
	})
}

func TestTheAbilityWindowComesWithASelectionAndGivesItsRoomBack(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		isListed := func() bool {
			return slices.ContainsFunc(u.dock.Windows, func(w *dock.Window) bool { return w.Title == abilityeditor.Title })
		}
		viewport := u.view.Size().X
		if isListed() {
			t.Error("the first screen has the window")
		}
		u.Click("group/user/hero", "user/hero/abilities.strike")
		u.Settle()
		u.shot("ability_strike")
		card := u.Marks["abilities.strike.actions.0"]
		if card.Max.X-card.Min.X < 520 || !u.viewport.Visible() || !u.dock.Shown(timelineTitle) {
			t.Fatalf("the card spans %v, or it hides the fight or the timeline", card)
		}
		if damage := u.Marks["levels/abilities.strike.actions.0.effects.0.amount/3"]; damage.Max.Y == 0 || damage.Max.Y > 850 {
			t.Errorf("the damage by level is out of sight, at %v", damage)
		}
		if got := u.form.Note(document.ParsePath("abilities.strike.actions.0")); got != "wave · reaches 14 / 15.5 / 17 m · 22 / 30 / 50 damage" {
			t.Errorf("the action's header reads %q", got)
		}

		u.Click("abilities.strike.actions.0.effects.0.effect/go")
		u.Settle()
		u.Pick("used by", "abilities.strike.actions.0.effects.0.effect")
		if !u.Sees("spotlight/abilities.strike.actions.0.effects.0.effect") {
			t.Error("Used By did not lead back to the action")
		}
		u.oneStep(func() { u.Click("ability/Rename"); u.Write("cut") })
		if !u.Sees("abilities.cut.actions.0") {
			t.Error("the window lost its ability to a rename")
		}
		u.Click("ability/close")
		u.Settle()
		if isListed() || u.view.Size().X != viewport {
			t.Errorf("after closing, the viewport is %v wide, and was %v", u.view.Size().X, viewport)
		}

		u.dock.Reset()
		u.Settle()
		u.showKey("abilities.cut.chains.0")
		u.shot("ability_chain")
		if !u.Sees("spotlight/abilities.cut.chains.0") || u.view.Size().X >= viewport {
			t.Errorf("after a reset of the layout, the chain is not lit, or the viewport is still %v wide", u.view.Size().X)
		}
		u.Click("ability/Delete", "dialog/accept")
		u.Settle()
		if isListed() {
			t.Error("the window outlived its ability")
		}
	})
}

func TestTheLevelTableGrowsWithTheMontages(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		const action = "abilities.strike.actions.0"
		u.showKey("abilities.strike")
		u.oneStep(func() { u.pickNew("abilities.strike.montages/add", "finisher") })
		u.Expect("montages.finisher.windows", u.Value("montages.light_c.windows").String())
		u.oneStep(func() { u.Fill("levels/"+action+".effects.0.amount/4", "80") })
		u.Expect(action+".effects.0.amount", "[22, 30, 50, 80]")
		u.oneStep(func() { u.Fill("levels/"+action+".speed/2", "20") })
		u.Expect(action+".speed", "[36, 20, 36, 36]")
		u.oneStep(func() { u.Drag("levels/"+action+".radius/1", widget.V(20, 0), widget.V(40, 0)) })
		u.oneStep(func() { u.Pick("abilities.strike.chains.0.level", "3") })

		u.oneStep(func() { u.Click("ability/level/2/remove") })
		u.Expect("abilities.strike.montages", `["light_a", "light_c", "finisher"]`)
		u.Expect(action+".effects.0.amount", "[22, 50, 80]")
		u.Expect(action+".angle", "[120, 360]")
		u.Expect("abilities.strike.chains.0.level", "2")

		u.showKey("abilities.bite")
		u.oneStep(func() { u.Click("ability/level/add") })
		u.oneStep(func() { u.Fill("levels/abilities.bite.cooldown/2", "0.5") })
		u.Expect("abilities.bite.cooldown", "[1.2, 0.5]")
	})
}

func TestWindowsAndEventsArePickedMadeAndRenamed(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		const action = "abilities.strike.actions.0"
		u.showKey("abilities.strike")
		if got := u.form.Note(document.ParsePath("abilities.strike.chains.0")); got != "in combo, to this ability's next level" {
			t.Errorf("the empty chain reads %q", got)
		}
		u.oneStep(func() { u.Pick(action+".event", "montage_end") })
		u.oneStep(func() { u.pickNew(action+".event", "blow") })
		u.oneStep(func() { u.pickNew("abilities.strike.chains.0.window", "link") })
		u.Expect("montages.light_c.notifies.blow.time", "0.44")
		u.oneStep(func() { u.Pick(action+".when", "window") })
		u.oneStep(func() { u.Click(action + ".window/supply") })
		if u.Sees(action+".window/supply") || len(u.Value("montages.light_b.windows").Keys) != 3 {
			t.Errorf("the second swing's windows are %v", u.Value("montages.light_b.windows").Keys)
		}

		u.showKey("montages.light_a.windows.link")
		u.oneStep(func() {
			u.MenuAt(u.At("montages.light_a.windows.link"), "Rename")
			u.Write("follow")
		})
		u.Expect("abilities.strike.chains.0.window", `"follow"`)
		u.Expect("montages.light_c.windows.follow.start", "0.66")

		u.oneStep(func() { u.Fill("montages.light_a.windows.follow.event", "opening") })
		u.showKey("abilities.frost_nova")
		u.Pick("abilities.frost_nova.trigger", "event")
		u.Pick("abilities.frost_nova.trigger_event", "opening")
		u.showKey("montages.light_b")
		u.Pick("montages.light_b.notifies.blow.event", "opening")
		u.Expect("montages.light_b.notifies.blow.event", `"opening"`)
	})
}

func TestCardsAndTheNewLineOfEachPicker(t *testing.T) {
	use(t, "duel", nil, func(u *user) {
		const action = "abilities.charge.actions.0"
		u.showKey("abilities.charge")
		u.shot("ability_charge")
		if u.timeline.Montage != "charge" {
			t.Errorf("the timeline shows %q", u.timeline.Montage)
		}
		u.oneStep(func() { u.Click(action + "/duplicate") })
		u.oneStep(func() { u.Click("abilities.charge.actions.2/move") })
		u.oneStep(func() { u.Click("abilities.charge.actions.2/remove") })
		u.Expect("abilities.charge.actions.1", u.Value(action).String())

		u.oneStep(func() { u.pickNew(action+".effects/add", "gore") })
		u.Expect(action+".effects.2", `{ effect = "gore", amount = 10 }`)
		u.oneStep(func() { u.pickNew(action+".cue", "dust") })
		u.oneStep(func() { u.pickNew(action+".summon", "imp") })
		u.oneStep(func() { u.pickNew("abilities.charge.cost_attribute", "rage") })
		u.Expect("attributes.enemy.rage.base", "100")
		u.shot("ability_more")
		u.oneStep(func() { u.Click("abilities.charge.chains/add") })
		u.oneStep(func() { u.pickNew("abilities.charge.chains.0.ability", "stomp") })
		u.oneStep(func() {
			u.Pick("ability/give", "archetypes.grunt.abilities")
			u.Press(imgui.KeyEscape)
		})
		u.Expect("archetypes.grunt.abilities", `["club", "charge"]`)

		doc := u.ed.Document()
		u.pickNew(action+".cue", "thud")
		if !u.dialog.IsOpen() || u.ed.Document() != doc {
			t.Error("a name that is taken was accepted")
		}
	})
}

// TestRandomUseOfTheAbilityEditorCanBeUndone takes 80 actions for each of SWARMLAB_SEEDS, or for one seed.
func TestRandomUseOfTheAbilityEditorCanBeUndone(t *testing.T) {
	seeds, _ := strconv.Atoi(os.Getenv("SWARMLAB_SEEDS"))
	for seed := range max(seeds, 1) {
		use(t, "duel", nil, func(u *user) {
			random, began := rand.New(rand.NewPCG(uint64(seed), 2)), u.ed.Document()
			for range 80 {
				if names := u.ed.Document().Names(document.Abilities); !u.Sees("ability/name") && len(names) > 0 {
					u.showKey(document.Path{document.Abilities.Key, names[random.IntN(len(names))]}.String())
				}
				u.act(random, "abilit", "option/", "picker/", "dialog/", "used by")
			}
			u.undoAll()
			if !u.ed.Document().SameText(began) {
				t.Errorf("with seed %d, undoing everything leaves changes", seed)
			}
		})
	}
}

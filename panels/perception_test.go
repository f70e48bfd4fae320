//go:build cgo

package panels

import (
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/swarm"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/sim/view"
)

// watchers stand still, 10 m from the hero, and see it 40° off the way that they face.
var watchers = []string{
	"hero.passives=['unlimited_fire']", "spawners.main={count=5, center=[0, 0, -10], size=[1, 0, 3], yaw=40}", "movements.flutter.speed=0",
	"perceptions.guard.awareness.forget_time=1",
}

func TestNarrowingTheFieldOfViewLosesTheHero(t *testing.T) {
	use(t, "arena", watchers, func(u *user) {
		u.Click("workspace/perception", "perception/use/bat")
		u.Run(60)
		if chasing := u.ed.World().Census.ByState[view.Chasing]; chasing != 5 || !u.Sees("perception/no bake") {
			t.Fatalf("%d of 5 are chasing", chasing)
		}
		u.Fill("perceptions.guard.sight.field_of_view", "40")
		u.Run(1)
		if states := u.ed.World().Census.ByState; states[view.Searching] != 5 {
			t.Errorf("a tick after narrowing, the states are %v", states)
		}
		u.dock.Raise(swarm.DebugTitle)
		u.Run(61)
		at := u.ed.World().Actors[0].Position
		u.ClickAt(u.screen(at.X, 0.9, at.Z), imgui.MouseButtonLeft)
		u.Settle() // or the step may come before the selection
		u.Run(1)
		if mind := u.ed.World().Report.Mind; mind.State != view.Unaware || !strings.Contains(mind.Why[0], "° outside my view") || !u.Sees("debug/pass/Personal Space") {
			t.Errorf("the agent is in state %v and says %q; its steering is shown: %v", mind.State, mind.Why, u.Sees("debug/pass/Personal Space"))
		}
		u.shot("why agent")
	})
}

func TestEmitNowShowsTheCountReached(t *testing.T) {
	use(t, "arena", append(watchers, "archetypes.bat.perception=guard", "perceptions.guard.sight.range=0"), func(u *user) {
		u.Click("outliner/add", "menu/Emitter")
		u.Write("bell")
		u.Click("inspector/emit/bell")
		u.Settle()
		if !u.Sees("inspector/reached/5") {
			t.Errorf("the notice is %q", u.ed.Notice().Text)
		}
		u.Run(70)
		u.Click("workspace/perception", "tool/noise")
		u.ClickAt(u.screen(8, 0, -8), imgui.MouseButtonLeft)
		u.Run(10)
		if u.ed.World().Census.ByState[view.Searching] != 5 || len(u.ed.World().Rings) == 0 {
			t.Errorf("after a click the states are %v", u.ed.World().Census.ByState)
		}
	})
}

func TestAddingMovingAndRemovingATarget(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=200"}, func(u *user) {
		u.Click("outliner/add", "menu/Target")
		u.Write("cart")
		u.Drag("handle/targets.cart.position", widget.V(40, 0), widget.V(200, 0))
		u.dock.Raise(swarm.ManagerTitle)
		u.Run(120)
		targets := u.ed.World().Targets
		if !u.Sees("manager/active/cart") || targets[1].Agents < 20 || targets[1].Position.X < 5 {
			t.Fatalf("the targets are %+v", targets)
		}
		u.Press(imgui.KeyDelete)
		u.Run(1)
		if !strings.Contains(u.ed.Problems().Error(), "cart was removed") || u.ed.World().Targets[0].Agents != u.ed.World().Census.Agents {
			t.Errorf("the problems are %v, and the targets %+v", u.ed.Problems(), u.ed.World().Targets)
		}
		u.Click("entry/hero")
		u.Settle() // the hero's live state comes from the simulation, and pushes its settings down
		u.Click("hero.enabled")
		u.Run(5)
		if !slices.ContainsFunc(u.ed.Problems(), func(p document.Problem) bool { return strings.Contains(p.Message, "no target") }) {
			t.Errorf("with no target the problems are %v", u.ed.Problems())
		}
	})
}

func TestAgentsKeepTheirModelsInTheColourOfTheirState(t *testing.T) {
	use(t, "stealth", nil, func(u *user) {
		u.Click("workspace/perception")
		u.Run(10)
		world, own := u.ed.World(), u.ed.Crowd()
		for _, actor := range world.Actors {
			if kind := int(actor.Kind); kind < world.OwnKinds || u.composer.Scene.Models[kind] != own[kind%world.OwnKinds] {
				t.Errorf("an agent of kind %d, of %d, has not its own model", kind, world.OwnKinds)
			}
		}
	})
}

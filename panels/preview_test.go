//go:build cgo

package panels

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/panels/internal/figure"
	"swarmlab/panels/internal/preview"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim/geom"
)

// previewed returns the figure in the Preview.
func (u *user) previewed() *render.Figure {
	if scene := &u.preview.Scene; len(scene.Elites) > 0 {
		return &scene.Elites[0].Figure
	}
	return u.preview.Scene.Figure
}

func (u *user) closePreview() { u.Click("menu/View", "menu/Panels", "menu/"+preview.Title) }

// clickRuler clicks on the ruler at a time of the montage in view.
func (u *user) clickRuler(seconds float64) {
	start, end := u.Marks["timeline/segments.0"].Min.X, u.At("timeline/length").X
	share := seconds / u.Value("montages."+u.timeline.Moment().Montage+".length").Number
	u.ClickAt(widget.V(start+(end-start)*float32(share), u.At("timeline/ruler").Y), imgui.MouseButtonLeft)
}

func TestDraggingHitStartPosesThePreviewInTheSameFrame(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		poseAt := func(frame float64) []mgl32.Mat4 {
			return u.ed.Character().Pose(nil, u.ed.Rules(), figure.At("light_a", schema.Rounded(frame/60, 4).Number))
		}
		if !slices.Equal(u.previewed().Pose, poseAt(15)) {
			t.Error("the Preview does not open on the hit")
		}
		u.shot("preview")
		from, frame, camera := u.At(hitStart), u.FramesWide(1), u.preview.Scene.Camera
		live := slices.Clone(u.pose.Drawn.Pose)
		u.Grab(hitStart)
		for _, by := range []float32{6, -7} {
			to := from.Add(frame.Mul(by))
			imgui.CurrentIO().AddMousePosEvent(to.X, to.Y)
			u.Frames(1)
			if !slices.Equal(u.previewed().Pose, poseAt(float64(15+by))) {
				t.Errorf("one frame after a move of %v frames, the Preview is at %+v", by, u.timeline.Moment())
			}
		}
		u.Button(imgui.MouseButtonLeft, false)
		u.expectSeen("preview/says/hero · light_a · frame 8", "preview/says/Hit Start")
		if u.preview.Scene.Camera != camera || !slices.Equal(u.pose.Drawn.Pose, live) {
			t.Error("the drag moved the Preview's camera, or posed the hero in the fight")
		}
		u.Press(imgui.ModCtrl, imgui.KeyZ)
		if !slices.Equal(u.previewed().Pose, poseAt(15)) || u.ed.Dirty() {
			t.Error("one undo did not bring the pose back")
		}
		u.Drag(comboEnd, frame.Mul(-2))
		u.expectSeen("preview/says/hero · light_a · frame 40", "preview/says/Combo End")
	})
}

func TestAnEnemysMontagePreviewsOnThatEnemy(t *testing.T) {
	use(t, "duel", nil, func(u *user) {
		u.Pick("timeline/montage", "chop")
		u.Settle()
		scene := &u.preview.Scene
		for archetype, montage := range map[string]string{"grunt": "club", "archer": "shoot", "warlord": "charge"} {
			u.Pick("timeline/montage", montage)
			u.clickRuler(0.1)
			early := u.previewed().Pose
			u.clickRuler(0.6)
			own := u.ed.Crowd()[u.ed.Rules().Kinds.Named(archetype).Index].Rig.Source
			if u.previewed().Model != own || slices.Equal(u.previewed().Pose, early) || u.pose.Drawn.Model != u.ed.Character().Model {
				t.Errorf("%s does not pose the %s, or it replaces the hero", montage, archetype)
			}
			u.shot("preview-" + archetype)
		}
		u.Pick("timeline/montage", "chop")
		u.clickRuler(0.8)
		u.expectSeen("preview/says/warlord · chop · frame 48", "preview/says/Dummy hit in frame 57", "timeline/peak/chop/0")
		if len(scene.Picture.Telegraphs) != 1 || len(scene.Ghosts) != 2 || len(scene.Fills) != 0 {
			t.Errorf("the wind-up has %d telegraphs, %d ghosts and %d fills", len(scene.Picture.Telegraphs), len(scene.Ghosts), len(scene.Fills))
		}
		u.Click("timeline/dodge")
		u.shot("preview-wind-up")
		u.clickRuler(0.95)
		u.expectSeen("preview/says/HIT in frame 57")
		if dummy := scene.Picture.Actors[0]; len(scene.Fills) == 0 || scene.Models[dummy.Kind] == nil || scene.Picture.Kinds[dummy.Kind].Color != widget.ToView(widget.Bad) {
			t.Error("the hit lights neither its shape nor the dummy")
		}
		for _, view := range []string{"side", "front", "top", "orbit"} {
			before := scene.Camera
			u.Click("preview/view/" + view)
			if scene.Camera == before {
				t.Errorf("the %s view did not move the camera", view)
			}
			u.shot("preview-" + view)
		}
		u.Fill("preview/distance", "6.5")
		u.expectSeen("preview/says/The dummy is not hit")
		u.clickRuler(0.8)
		u.Click("preview/options")
		u.shot("preview-options")
		u.Click("preview/show/ghosts", "preview/show/blade", "preview/show/shape", "preview/show/telegraph", "preview/show/dummy")
		if len(scene.Ghosts)+len(scene.Lines)+len(scene.Picture.Telegraphs) > 0 || len(scene.Picture.Actors) != 1 || u.ed.Dirty() {
			t.Error("with everything switched off, more than the actor is drawn")
		}
	})
}

func TestThePreviewIsPaintedOnlyWhenItChanges(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		paints := func(do func()) int {
			before := u.preview.Paints
			do()
			return u.preview.Paints - before
		}
		if n := paints(func() { u.Run(30); u.Point(u.At("preview/picture")) }); n != 0 {
			t.Errorf("a still Preview was painted %d times beside a running fight", n)
		}
		yaw := u.preview.Scene.Camera.Yaw
		if n := paints(func() { u.Drag("preview/picture", widget.V(40, 0)) }); n != 1 || u.preview.Scene.Camera.Yaw != yaw-20 {
			t.Errorf("one move of an orbit painted it %d times, and turned it from %v to %v", n, yaw, u.preview.Scene.Camera.Yaw)
		}

		u.Fill("preview/speed", "0.05")
		u.Fill("preview/speed", "nan") // which changes nothing
		u.Click("preview/loop")
		before := u.preview.Looped().Seconds
		u.Frames(1)
		if by, want := u.preview.Looped().Seconds-before, 0.05*imgui.CurrentIO().DeltaTime(); geom.Abs(float32(by)-want) > want/100 {
			t.Errorf("a frame of the loop took it on by %v s, want %v", by, want)
		}
		if n := paints(func() { u.Frames(5) }); n != 5 || u.pose.Posed() || !u.Sees("timeline/playhead") {
			t.Errorf("5 frames of the loop painted it %d times, or it poses the hero, or has no playhead", n)
		}
		u.Click("preview/loop")
		if n := paints(func() { u.Frames(5) }); n != 0 || u.preview.Looped().Seconds <= before {
			t.Errorf("a paused loop was painted %d times, and is at %+v", n, u.preview.Looped())
		}
		u.Click("preview/loop")
		u.Click("timeline/ruler")
		if u.preview.Looped().Montage != "" {
			t.Error("scrubbing did not end the loop")
		}
		u.Click("workspace/navigation")
		if u.dock.Shown(preview.Title) {
			t.Error("it stays open in another workspace")
		}
		u.Click("workspace/combat")
		u.expectSeen("preview/picture")
	})
}

func TestThePreviewShowsRootTravelAndFollowsTheFight(t *testing.T) {
	use(t, "duel", nil, func(u *user) {
		u.Pick("timeline/montage", "dodge")
		u.Click("preview/options", "preview/show/dummy")
		u.Press(imgui.KeyEscape)
		u.clickRuler(0.3)
		pink := func(line render.Line) bool { return line.Color == widget.ToView(widget.Pink) }
		if at := u.preview.Scene.Picture.Hero.Position; geom.Abs(at.Z-3.8) > 0.01 || !slices.ContainsFunc(u.preview.Scene.Lines, pink) {
			t.Errorf("3.8 m into the roll, the hero is at %v", at)
		}
		u.shot("preview-dodge")
	})
	use(t, "arena", fewBats, func(u *user) {
		u.Click("timeline/replay")
		u.Run(1)
		for len(u.ed.World().Playing) == 0 {
			u.Run(5)
		}
		if at, live := u.timeline.Moment(), u.ed.World().Playing[0]; at.Seconds != live.Seconds || at.Seconds > 0.2 {
			t.Errorf("the hero is at %+v, and the Preview at %+v", live, at)
		}
	})
}

func TestThePreviewNeedsNoHeroClipOrAbility(t *testing.T) {
	use(t, "arena", []string{"spawners.main.count=10", "hero.enabled=false"}, func(u *user) {
		u.clickRuler(0.1)
		early := u.previewed().Pose
		u.clickRuler(0.4)
		if slices.Equal(early, u.previewed().Pose) {
			t.Error("scrubbing poses nobody in a scene with no hero")
		}
		u.Must(u.ed.Add(document.Path{"montages", "bare"}, schema.Table()))
		u.Pick("timeline/montage", "bare")
		u.expectSeen("preview/says/No clip of this model poses it", "preview/says/No ability plays it, so it hits nobody")
		u.Must(u.ed.Toggle(document.ParsePath("abilities.bite.montages"), "bare"))
		u.Settle()
		u.expectSeen("preview/says/bat · bare · frame 0", "preview/says/HIT in frame 0")
		u.shot("preview-bat")
	})
}

func TestThePreviewOutlivesModelsThatCannotBeRead(t *testing.T) {
	use(t, "duel", []string{"hero.model='missing.glb'", "archetypes.warlord.model='missing.glb'"}, func(u *user) {
		for montage, says := range map[string]string{"light_a": "HIT in frame 12", "chop": "HIT in frame 57"} {
			u.Pick("timeline/montage", montage)
			u.expectSeen("preview/says/" + says)
			u.shot("preview-missing-" + montage)
		}
	})
}

func TestImportedModelsPreviewWithAPeakOfSpeed(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	use(t, "duel", nil, func(u *user) {
		u.Must(u.ed.Do("Import", func(d *document.Document) (*document.Document, error) {
			for name, path := range map[string]string{"knight.glb": "Knight.glb", "kaiju.glb": "kaiju/kaiju-animations.glb"} {
				data, err := os.ReadFile(filepath.Join(corpus, "models", path))
				u.Must(err)
				d = d.WithImport(name, string(data))
			}
			return d.Assign("hero.model='knight.glb'", "hero.character={scale=0.75, idle='Idle', run='Running_A', sprint=''}",
				"montages.light_a.segments=[{clip='1H_Melee_Attack_Slice_Horizontal'}]", "archetypes.warlord.model='kaiju.glb'")
		}))
		u.Settle()
		clips := u.ed.ModelOf("warlord").ClipNames()
		attack := clips[slices.IndexFunc(clips, func(name string) bool { return strings.Contains(strings.ToLower(name), "attack") })]
		u.Must(u.ed.Set(document.ParsePath("montages.chop.segments.0.clip"), schema.Text(attack)))
		for _, montage := range []string{"light_a", "chop"} {
			u.Pick("timeline/montage", montage)
			u.Settle()
			u.expectSeen("timeline/peak/" + montage + "/0")
			if len(u.previewed().Pose) < 20 || len(u.preview.Scene.Ghosts) != 2 {
				t.Errorf("%s has no imported figure", montage)
			}
			u.shot("preview-imported-" + montage)
		}
	})
}

func TestThePreviewShowsTheOpenAbilityOfThoseThatShareAMontage(t *testing.T) {
	use(t, "arena", fewBats, func(u *user) {
		for _, each := range [][2]string{{"frost_nova", "HIT in frame 0"}, {"overcharge", "The dummy is not hit"}} {
			u.show(document.Path{document.Abilities.Key, each[0]})
			u.Settle()
			u.shot("preview_shared")
			u.At("preview/says/hero · " + each[0] + " · cast · frame 0")
			u.At("preview/says/" + each[1])
		}
	})
}

package characters

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/art"
	"swarmlab/montage"
	"swarmlab/projects/document"
	"swarmlab/sim/view"
)

func ok[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func arena(t *testing.T, settings ...string) *document.Document {
	return ok(document.LoadWith("arena", "", settings))(t)
}

func load(t *testing.T, doc *document.Document) *Character {
	t.Helper()
	return ok(new(Loader).Load(doc, doc.Hero()))(t)
}

func write(t *testing.T, path string, data []byte) string {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func knightFile(t *testing.T) File {
	return ok(ReadFile(write(t, filepath.Join(t.TempDir(), "own.glb"), art.Knight)))(t)
}

func saved(t *testing.T, doc *document.Document) *document.Document {
	dir := t.TempDir()
	if err := doc.SaveNew(dir); err != nil {
		t.Fatal(err)
	}
	return ok(document.Load(dir))(t)
}

func public(t *testing.T, name string) string {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	return filepath.Join(corpus, "models", name)
}

func wantIn(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(fmt.Sprint(err), word) {
			t.Errorf("%q is missing from: %v", word, err)
		}
	}
}

func TestAnUpperBodyMontageLeavesTheLegsRunning(t *testing.T) {
	doc := arena(t)
	c := load(t, doc)
	set, problems := new(Loader).Compile(doc)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	stance := Stance{Seconds: 0.2, Speed: 5, TopSpeed: 7}
	running := c.Pose(nil, set, stance)
	stance.Layers = []view.Layer{{Montage: "channel", Seconds: 0.1, Weight: 1}}
	casting := c.Pose(nil, set, stance)
	for joint, upper := range c.upperBody {
		if moved := running[joint] != casting[joint]; moved != upper {
			t.Errorf("%s: moved %v, in the upper body %v", c.Model.Skeleton.Names[joint], moved, upper)
		}
	}
	if !slices.Contains(c.upperBody, false) || slices.Equal(running, c.Pose(nil, set, Stance{Seconds: 0.2})) {
		t.Error("the legs do not run")
	}
	if allocations := testing.AllocsPerRun(5, func() { c.Pose(casting, set, stance) }); allocations > 0 {
		t.Errorf("posing allocates %v times", allocations)
	}
	if hilt, tip, found := c.Blade(running); !found || tip.Sub(hilt).Len() < 0.5 {
		t.Errorf("the blade runs from %v to %v, found %v", hilt, tip, found)
	}
}

func TestTheDeadFallAndStayDown(t *testing.T) {
	c := load(t, arena(t))
	after := func(seconds float64) []mgl32.Mat4 { return c.Pose(nil, nil, Stance{Dead: true, DeadFor: seconds}) }
	if slices.Equal(after(0.1), after(5)) || !slices.Equal(after(5), after(9)) {
		t.Error("the hero should still be falling after 0.1 s, and lie still after 5")
	}
}

func TestAnotherExportOfTheSameModelKeepsItsSettings(t *testing.T) {
	doc := ok(ok(knightFile(t).AddTo(arena(t), modelKey))(t).Assign("hero.character.hidden=['shield']"))(t)
	if hero := ok(knightFile(t).AddTo(doc, modelKey))(t).Hero(); hero.Model != "models/own_2.glb" || len(hero.Character.Hidden) != 1 {
		t.Errorf("%s hides %v", hero.Model, hero.Character.Hidden)
	}
}

func TestSavingPutsBackAnImportThatWasDeleted(t *testing.T) {
	doc := ok(knightFile(t).AddTo(arena(t), modelKey))(t)
	dir := t.TempDir()
	open := doc.In(dir)
	if err := errors.Join(doc.SaveNew(dir), os.Remove(filepath.Join(dir, "models", "own.glb")), open.Save(dir, open)); err != nil {
		t.Fatal(err)
	}
	if clips := load(t, ok(document.Load(dir))(t)).Clips(); !slices.Contains(clips, "swing_a") {
		t.Errorf("the saved project's model has the clips %v", clips)
	}
}

func TestAWeaponIsScaled(t *testing.T) {
	doc := ok(knightFile(t).AddTo(arena(t), weaponKey))(t)
	length := func(scale string) float32 {
		c := load(t, ok(doc.Assign("hero.character.weapon_scale="+scale))(t))
		hilt, tip, _ := c.Blade(c.Pose(nil, nil, Stance{}))
		return tip.Sub(hilt).Len()
	}
	if ratio := length("3") / length("1"); !(ratio > 2.99 && ratio < 3.01) {
		t.Errorf("at three times the scale, the blade is %v times as long", ratio)
	}
}

func TestNamesThatTheModelLacksAreWarnings(t *testing.T) {
	c := load(t, arena(t, "hero.character={hidden=['sword','cape2'], idle='idel', root='tail'}"))
	wantIn(t, c.Warnings.Warnings(), "hero.character.hidden.1", `no clip "idel"`, `no joint "tail"`)
	if !slices.Contains(c.Visible(), false) {
		t.Error("the sword is not hidden")
	}
}

func TestAChangedFileIsReadAgain(t *testing.T) {
	doc := saved(t, ok(knightFile(t).AddTo(arena(t), modelKey))(t))
	var loader Loader
	first := ok(loader.Load(doc, doc.Hero()))(t)
	stamp := Stamp(doc, doc.Hero())
	doc = ok(doc.Assign("hero.character.scale=2"))(t)
	if ok(loader.Load(doc, doc.Hero()))(t).Model != first.Model {
		t.Error("a new scale built a new model")
	}
	write(t, filepath.Join(doc.Dir(), "models", "own.glb"), art.Knight[:1000])
	_, err := loader.Load(doc, doc.Hero())
	wantIn(t, err, "hero.model", "models/own.glb", "cut short")
	if Stamp(doc, doc.Hero()) == stamp {
		t.Error("the stamp is unchanged")
	}
}

func TestFurtherFilesAddClipsAndAWeapon(t *testing.T) {
	file := knightFile(t)
	plain := load(t, arena(t))
	c := load(t, ok(file.AddTo(ok(file.AddTo(arena(t), clipFilesKey))(t), weaponKey))(t))
	if len(c.Model.Parts) != 2*len(plain.Model.Parts) || !slices.Contains(c.Parts(), "weapon/sword") || len(c.Warnings) > 0 {
		t.Errorf("the parts are %q, with the warnings %v", c.Parts(), c.Warnings)
	}
	own := c.Pose(nil, nil, Stance{Seconds: 0.2, Preview: "swing_a"})
	added := c.Pose(nil, nil, Stance{Seconds: 0.2, Preview: "own/swing_a"})
	if !slices.Equal(own, added) {
		t.Errorf("a clip poses otherwise from another file; the clips are %q", c.Clips())
	}
}

func TestDodgingTotalsTheSameInAnySteps(t *testing.T) {
	c := load(t, ok(ok(ReadFile(public(t, "Knight.glb")))(t).AddTo(arena(t), modelKey))(t))
	for loops, want := range map[int]float64{1: -0.65, 10: -6.5} {
		m := montage.Montage{Length: 0.4, Rate: 1, Loop: loops > 1, RootMotion: montage.FromClip,
			Segments: []montage.Segment{{Clip: "Dodge_Backward", Speed: 1}}}
		for _, step := range []montage.Time{montage.Second / 60, montage.Seconds(0.15), montage.Second} {
			p := montage.Play(ok(montage.NewTimeline(&m, c.Library))(t))
			for left := montage.Seconds(0.4 * float64(loops)); left > 0; left -= step {
				p.Advance(nil, min(left, step))
			}
			if side, ahead := p.TakeStride().Metres(); math.Hypot(side, ahead-want) > 1e-4 {
				t.Errorf("%d loops in steps of %v s: %v aside and %v ahead, want %v ahead", loops, step.Seconds(), side, ahead, want)
			}
		}
	}
	if at := c.Pose(nil, nil, Stance{Seconds: 0.39, Preview: "Dodge_Backward"})[c.root].Col(3).Vec3(); at.Len() > 0.01 {
		t.Errorf("the pose carries the root to %v", at)
	}
}

func TestImportingGuessesTheFitAndASavedCopyIsWhole(t *testing.T) {
	for name, want := range map[string]string{
		"Knight.glb":       "1 Idle Running_A",
		"Fox/Fox.gltf":     "0.025 Survey Run",
		"RiggedSimple.glb": "0.22  ",
	} {
		path := public(t, name)
		doc := saved(t, saved(t, ok(ok(ReadFile(path))(t).AddTo(arena(t, "hero.character.hidden=['sword']"), modelKey))(t)))
		fit := doc.Hero().Character
		if got := fmt.Sprintf("%v %s %s", fit.Scale, fit.Idle, fit.Run); got != want || !IsCharacter(path) {
			t.Errorf("%s: guessed %q, want %q", name, got, want)
		}
		if warnings := load(t, doc).Warnings; len(warnings) > 0 {
			t.Errorf("%s: %v", name, warnings)
		}
	}
	if IsCharacter(public(t, "BoxInterleaved.glb")) {
		t.Error("a box is taken for a character")
	}
}

func TestFacingAndScaleTurnPoseAndTravelAlike(t *testing.T) {
	doc := ok(ok(ReadFile(public(t, "Knight.glb")))(t).AddTo(arena(t), modelKey))(t)
	c := load(t, ok(doc.Assign("hero.character.facing=90", "hero.character.scale=2"))(t))
	moved := c.Library["Dodge_Backward"].Travel.At(1)
	want := c.placement.Mul4x1(mgl32.Vec4{0, 0, -0.65, 0})
	if math.Hypot(moved[0]-float64(want.X()), moved[2]-float64(want.Z())) > 1e-4 {
		t.Errorf("it travels %v, and is drawn to travel %v", moved, want)
	}
}

package characters

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"swarmlab/projects/document"
)

func needAssimp(t *testing.T) {
	if _, err := exec.LookPath("assimp"); err != nil {
		t.Skip("Assimp is not installed")
	}
}

func loseAssimp(t *testing.T) { t.Setenv("SWARMLAB_ASSIMP", filepath.Join(t.TempDir(), "none")) }

func hero(t *testing.T, name string) *Character {
	return load(t, ok(ok(ReadFile(public(t, name)))(t).AddTo(arena(t), modelKey))(t))
}

func TestAnFBXAndItsGLBGiveTheSamePosesAndSize(t *testing.T) {
	needAssimp(t)
	fbx, glb := hero(t, "quaternius/Spider.fbx"), hero(t, "quaternius/Spider.glb")
	_, fbxHeight := extent(fbx.Model)
	_, glbHeight := extent(glb.Model)
	if math.Abs(float64(fbxHeight/glbHeight-1)) > 0.01 || !slices.Equal(fbx.Clips(), glb.Clips()) {
		t.Fatalf("the FBX is %v tall with %q, and the GLB %v with %q", fbxHeight, fbx.Clips(), glbHeight, glb.Clips())
	}
	compared := 0
	for _, clip := range glb.Clips() {
		for _, seconds := range []float64{0, 0.25, 0.5} {
			stance := Stance{Preview: clip, Seconds: seconds}
			got, want := fbx.Pose(nil, nil, stance), glb.Pose(nil, nil, stance)
			for _, bone := range glb.Model.Parts[0].Bones {
				name := glb.Model.Skeleton.Names[bone.Joint]
				apart := got[slices.Index(fbx.Model.Skeleton.Names, name)].Col(3).Sub(want[bone.Joint].Col(3)).Len()
				if compared++; apart > 0.01 {
					t.Fatalf("at %v s of %s, %s is %v m out", seconds, clip, name, apart)
				}
			}
		}
	}
	if compared < 39 {
		t.Errorf("only %d joints were compared", compared)
	}
}

func TestConvertedAndMultiFileModelsHaveTheirKnownValues(t *testing.T) {
	needAssimp(t)
	type seconds = map[string]float64
	spider := seconds{"Attack": 0.75, "Death": 1.0417, "Idle": 4.1667, "Jump": 0.7083, "Walk": 0.8333}
	for name, want := range map[string]struct {
		joints, clips int
		prefix        string
		durations     seconds
	}{
		"quaternius/Spider.fbx":               {39, 5, "SpiderArmature|Spider_", spider},
		"quaternius/Spider.glb":               {39, 5, "SpiderArmature|Spider_", spider},
		"quaternius/Robot.fbx":                {joints: 43, clips: 14},
		"Box_Draco.glb":                       {},
		"kaykit-mannequin/manny_med_mod.gltf": {joints: 21},
		"kenney/character-soldier.glb":        {joints: 7, clips: 32},
		"kaiju/kaiju-animations.glb":          {58, 10, "", seconds{"Attack": 1.0667}},
	} {
		c := hero(t, name)
		if c.Model.Joints != want.joints || len(c.Clips()) != want.clips || len(c.Model.Parts) == 0 || len(c.Warnings) > 0 {
			t.Errorf("%s has %d joints and %d clips, and warns of %v; want %+v", name, c.Model.Joints, len(c.Clips()), c.Warnings, want)
		}
		for clip, duration := range want.durations {
			if got := c.Library[want.prefix+clip].Duration; math.Abs(got-duration) > 1e-4 {
				t.Errorf("%s: %s lasts %v s, want %v", name, clip, got, duration)
			}
		}
	}
	doc := ok(ok(ReadFile(public(t, "kaykit-mannequin/manny_med_mod.gltf")))(t).AddTo(arena(t), modelKey))(t)
	moves := ok(ReadFile(public(t, "kaykit-mannequin/Med_CombatMelee.glb")))(t)
	if c := load(t, ok(moves.AddTo(doc, clipFilesKey))(t)); len(c.Clips()) != len(moves.Model.Clips) || len(moves.Model.Parts) > 0 {
		t.Errorf("the mannequin has the clips %q", c.Clips())
	}
}

// withLunge returns a saved project with an FBX clip file of some name, which moves the built-in knight's hips.
func withLunge(t *testing.T, name string) (doc *document.Document, source string) {
	needAssimp(t)
	data := ok(os.ReadFile(filepath.Join("testdata", "Lunge.fbx")))(t)
	file := ok(ReadFile(write(t, filepath.Join(t.TempDir(), name), data)))(t)
	doc = saved(t, ok(file.AddTo(arena(t), clipFilesKey))(t))
	return doc, filepath.Join(doc.Dir(), doc.Hero().Character.ClipFiles[0])
}

func lengthen(t *testing.T, source string) {
	write(t, source, bytes.ReplaceAll(ok(os.ReadFile(source))(t), []byte("46186158000"), []byte("92372316000")))
}

func TestATeammateNeedsNoAssimp(t *testing.T) {
	doc, source := withLunge(t, "Lunge.fbx")
	loseAssimp(t)
	if c := load(t, saved(t, doc)); c.Library["Lunge"].Duration != 1 || len(c.Warnings) > 0 {
		t.Errorf("the clips are %q, with the warnings %v", c.Clips(), c.Warnings)
	}
	lengthen(t, source)
	wantIn(t, load(t, doc).Warnings.Warnings(), "old converted copy", "assimp-utils")
	_, err := ReadFile(source)
	wantIn(t, err, "Lunge.fbx", "assimp-utils", "SWARMLAB_ASSIMP")
}

func TestAChangedSourceIsConvertedAgain(t *testing.T) {
	doc, source := withLunge(t, "Lunge.fbx")
	stamp := Stamp(doc, doc.Hero())
	lengthen(t, source)
	if got := load(t, doc).Library["Lunge"].Duration; got != 2 || Stamp(doc, doc.Hero()) == stamp {
		t.Errorf("the clip lasts %v s", got)
	}
	loseAssimp(t)
	if c := load(t, doc); c.Library["Lunge"].Duration != 2 || len(c.Warnings) > 0 {
		t.Errorf("the new copy was not kept: %v", c.Warnings)
	}
}

func TestADamagedSourceLeavesTheConvertedCopy(t *testing.T) {
	doc, source := withLunge(t, "Lunge.fbx")
	before := ok(os.ReadFile(source + ".glb"))(t)
	write(t, source, ok(os.ReadFile(source))(t)[:900])
	_, err := new(Loader).Load(doc, doc.Hero())
	wantIn(t, err, "Lunge.fbx", "damaged")
	if !bytes.Equal(before, ok(os.ReadFile(source+".glb"))(t)) {
		t.Error("the copy has changed")
	}
}

func TestAFilesNameIsOnlyText(t *testing.T) {
	for _, name := range []string{"--help.fbx", "a b; $(touch c) `d` 'e'.FBX", "зомби #2 100%.fbx"} {
		doc, _ := withLunge(t, name)
		if c := load(t, doc); len(c.Clips()) != len(load(t, arena(t)).Clips())+1 {
			t.Errorf("%s gives %q", name, c.Clips())
		}
	}
}

package characters

import (
	"math"
	"slices"
	"strings"
	"testing"

	"swarmlab/assets/model"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
)

// scaledCopy returns a model as if it had been exported in other units.
func scaledCopy(m *model.Model, by float32) *model.Model {
	scaled := *m
	scaled.Clips = nil
	skeleton := *m.Skeleton
	skeleton.Rest = slices.Clone(skeleton.Rest)
	for joint, parent := range skeleton.Parents {
		for axis := 0; parent < 0 && axis < 3; axis++ {
			skeleton.Rest[joint].Scale[axis] *= by
			skeleton.Rest[joint].Translation[axis] *= by
		}
	}
	scaled.Skeleton = &skeleton
	return &scaled
}

func TestAnEnemyIsMeasuredInItsLikelyUnit(t *testing.T) {
	knight := knightFile(t).Model
	want := ok(MeasureEnemy(scaledCopy(knight, 1), def.Fit{}))(t)
	if want.Unit != 1 || want.Height < 1.5 || want.Height > 3 || want.Radius < 0.3 || want.Radius > 1.2 {
		t.Fatalf("the knight measures %+v", want)
	}
	for _, c := range []struct {
		by           float32
		fit          def.Fit
		unit, height float32
	}{
		{100, def.Fit{}, 0.01, want.Height},
		{1, def.Fit{Scale: 2}, 1, 2 * want.Height},
		{1000, def.Fit{Unit: new(float32(0.001))}, 0.001, want.Height},
		{0.001, def.Fit{}, 0, want.Height / 1000},
	} {
		size := ok(MeasureEnemy(scaledCopy(knight, c.by), c.fit))(t)
		if size.Unit != c.unit || math.Abs(float64(size.Height/c.height-1)) > 0.01 || (size.Radius == 0) != (c.unit == 0) {
			t.Errorf("%v times as large, with %+v, it measures %+v", c.by, c.fit, size)
		}
	}
}

func TestAnImportedEnemyKeepsItsHeightAtAnyRadius(t *testing.T) {
	file := knightFile(t)
	doc := ok(file.AddTo(arena(t), document.Path{archetypesKey, "bat", "model"}))(t)
	var loader CrowdLoader
	baked := loader.Load(doc).Looks["bat"].Baked
	want := ok(MeasureEnemy(file.Model, def.Fit{}))(t).Height
	if height := 2 * baked.Middle * baked.Radius; math.Abs(float64(height-want)) > 0.01 {
		t.Errorf("it is %v m tall, and %v m in its file", height, want)
	}
	edited := ok(doc.Assign("archetypes.bat.radius=2", "archetypes.bat.fit.tint=1"))(t)
	if loader.Load(edited).Looks["bat"].Baked != baked {
		t.Error("a new radius or tint baked it again")
	}
}

func TestAMissingTextureIsAWarningOfTheArchetype(t *testing.T) {
	doc := ok(knightFile(t).AddTo(arena(t), document.Path{archetypesKey, "bat", "model"}))(t)
	var loader CrowdLoader
	loader.Load(doc).Looks["bat"].File.Warnings = []string{`the texture "skin.png" is left out`}
	problems := loader.Load(doc).Problems
	if len(problems) != 1 || problems.Err() != nil || problems[0].File != "archetypes/bat.toml" || !strings.Contains(problems[0].Message, "skin.png") {
		t.Errorf("the problems are %v", problems)
	}
}

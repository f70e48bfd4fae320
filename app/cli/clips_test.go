package cli

import (
	"slices"
	"testing"

	"swarmlab/assets/art"
)

func TestClipsListsAModel(t *testing.T) {
	inScratch(t)
	write(t, "knight.glb", string(art.Knight))
	wantIn(t, succeed(t, "clips knight.glb").stdout, "joints: ", "swing_a")
	write(t, "knight.fbx", "Kaydara FBX Binary")
	wantIn(t, call(t.Context(), nil, "clips knight.fbx").stderr, "knight.fbx", "export")
	wantIn(t, call(t.Context(), nil, "clips gone.glb").stderr, "gone.glb")
}

func TestClipsMeasuresRootMotion(t *testing.T) {
	inCorpus(t, "models")
	got := decode[clipsResult](t, succeed(t, "clips Knight.glb --json").stdout)
	if got.Joints != 41 || !slices.Contains(got.Clips, clipResult{"Dodge_Backward", 0.4, [3]float64{0, 0, -0.65}}) {
		t.Errorf("got %v", got)
	}
}

func TestAMissingModelFailsRunAndCheck(t *testing.T) {
	for _, command := range []string{"run", "check"} {
		got := call(t.Context(), nil, command+" arena --set hero.model=models/gone.glb")
		wantIn(t, got.stdout+got.stderr, "hero.model", "models/gone.glb")
		if got.status != statusFailed {
			t.Errorf("%s: status %d", command, got.status)
		}
	}
}

package sound

import (
	"maps"
	"math"
	"slices"
	"testing"

	"swarmlab/sim/def"
)

func TestEveryNameThatASettingOffersHasASound(t *testing.T) {
	if have, want := slices.Sorted(maps.Keys(recipes)), slices.Sorted(slices.Values(def.BuiltIn["sounds"])); !slices.Equal(have, want) {
		t.Errorf("the recipes are %v, and the settings offer %v", have, want)
	}
	if BuiltIn("kazoo") != nil {
		t.Error("an unknown name has a sound")
	}
}

func TestBuiltInSoundsAreEvenAndBeginAndEndInSilence(t *testing.T) {
	for name, r := range recipes {
		samples := BuiltIn(name).Samples
		if level := 20 * math.Log10(loudest(samples)); !(math.Abs(level-r.loudness) < 1) {
			t.Errorf("%s is at %.1f dB, not %v", name, level, r.loudness)
		}
		if first, last := samples[0], samples[len(samples)-1]; !r.loops && max(first, -first, last, -last) > 1e-4 {
			t.Errorf("%s runs from %v to %v", name, first, last)
		}
	}
}

func TestLoopsHaveNoSeam(t *testing.T) {
	for name, r := range recipes {
		if !r.loops {
			continue
		}
		samples := BuiltIn(name).Samples
		n := len(samples)
		bend := func(i int) float64 { return math.Abs(float64(samples[(i+n-1)%n] - 2*samples[i] + samples[(i+1)%n])) }
		usual := 0.0
		for i := 1; i <= 200; i++ {
			usual = max(usual, bend(i), bend(n-1-i))
		}
		if seam := max(bend(0), bend(n-1)); seam > usual {
			t.Errorf("%s bends by %v at its seam, and by at most %v near it", name, seam, usual)
		}
	}
}

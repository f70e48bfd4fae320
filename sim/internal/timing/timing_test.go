package timing

import "testing"

func TestEveryPassHasAName(t *testing.T) {
	for pass, info := range passInfo {
		if info.name == "" {
			t.Errorf("the pass after %q has no name for the Profiler: give it a line in passInfo", passInfo[max(pass-1, 0)].name)
		}
	}
}

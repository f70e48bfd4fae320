package rules

import "testing"

func TestTagMatching(t *testing.T) {
	for query, want := range map[string]bool{"State": true, "state.burning": true, "Stat": false, "State.Burning.Badly": false, "Burning": false} {
		if matches("State.Burning", query) != want {
			t.Errorf("State.Burning matches %s: want %v", query, want)
		}
	}
}

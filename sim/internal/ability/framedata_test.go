package ability_test

import (
	"fmt"
	"testing"

	"swarmlab/montage"
	"swarmlab/projects/document"
	"swarmlab/sim/internal/simtest"
)

// The swing is 48 frames long, with its hit at 15 and its chain window from 24 to 42.
func TestFrameDataFollowsSectionJumps(t *testing.T) {
	for sections, want := range map[string]string{
		"{}": "hit 15, chain 24 to 42, total 48, after 32 at 32",
		"{a={start=0.1, next='c'}, b={start=0.3, next='b'}, c={start=0.5}}": "hit 15, chain 18 to 30, total 36, after 32 at 44",
		"{a={start=0, next='c'}, b={start=0.1}, c={start=0.3}}":             "hit -60, chain 12 to 30, total 36, after 32 at 44",
		"{a={start=0.1, next='a'}, b={start=0.3}}":                          "hit 15, chain -60 to -60, total 18, after 32 at 8",
		"{a={start=0.1, next='a', until_release=true}, b={start=0.3}}":      "hit 15, chain 24 to 42, total 48, after 32 at 32",
	} {
		doc, err := document.LoadWith("arena", "", []string{"montages.light_a.sections=" + sections})
		simtest.Must(t, err)
		set, _ := doc.Compile()
		m := set.Montages.Named("light_a")
		d := set.Abilities.Named("strike").FrameData(m)
		place := m.Timeline.After(0, montage.Seconds(32.0/60), false)
		got := fmt.Sprintf("hit %.0f, chain %.0f to %.0f, total %.0f, after 32 at %.0f", d.Hit*60, d.ChainStart*60, d.ChainEnd*60, d.Total*60, place.Seconds()*60)
		simtest.Equal(t, sections, got, want)
	}
}

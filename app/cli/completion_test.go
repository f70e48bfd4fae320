package cli

import (
	"strings"
	"testing"
)

func TestCompletion(t *testing.T) {
	inScratch(t)
	succeed(t, "new rubble --from ruins")
	wantIn(t, succeed(t, "--help").stdout, "completion")
	for _, shell := range []string{"bash", "zsh", "fish"} {
		wantIn(t, succeed(t, "completion "+shell).stdout, "__complete")
	}
	for line, want := range map[string]string{
		"tow":                                         "towers",
		"run r":                                       "rubble ruins",
		"run ./r":                                     "",
		"run arena --take com":                        "combo combo_held",
		"run stealth --take=sn":                       "sneak",
		"run missing --take c":                        "",
		"export rubble --scene g":                     "gatehouse",
		"new x --from e":                              "escort",
		"new x --from ruins --scene g":                "gatehouse",
		"shot arena --workspace p":                    "perception profiling",
		"bench --scenarios moving,b":                  "moving,burning",
		"run arena --set mon":                         "montages.",
		"run arena --set montages.light_a.ra":         "montages.light_a.rate=",
		"run arena --set montages.c":                  "montages.cast. montages.channel.",
		"run ruins --set spawners.r":                  "spawners.roof.",
		"run arena --set nav.quality=":                "nav.quality=cardinal nav.quality=eikonal nav.quality=smooth",
		"run arena --set nav.enabled=t":               "nav.enabled=true",
		"run arena --set =":                           "",
		`run arena --set ..".`:                        "",
		"run ruins --scene gatehouse --set spawners.": "spawners.main.",
	} {
		offered, _, _ := strings.Cut(succeed(t, "__completeNoDesc "+line).stdout, ":")
		if got := strings.Join(strings.Fields(offered), " "); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

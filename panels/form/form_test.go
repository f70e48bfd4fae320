//go:build cgo

package form

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/document"
)

func TestListsAndCurves(t *testing.T) {
	use(t, "arena", "abilities.strike", nil, func(u *user) {
		u.Click("abilities.strike.montages.2/move")
		u.Expect("abilities.strike.montages", `["light_a", "light_c", "light_b"]`)
		u.Click("abilities.strike.montages.0/remove")
		u.Expect("abilities.strike.montages", `["light_c", "light_b"]`)
		u.Click("abilities.strike.blocked_by/add")
		u.Write("State.Asleep")
		u.Expect("abilities.strike.blocked_by", `["State.Swinging", "State.Asleep"]`)

		const radius = "abilities.strike.actions.0.radius"
		u.Click(radius+"/more", radius+"/level/add")
		u.Fill(radius+"/level/4", "25")
		u.Expect(radius, "[14, 15.5, 17, 25]")
		if !u.Sees(radius + "/plot") {
			t.Error("the curve has no plot")
		}
		u.Pick(radius+"/from", "source")
		u.Pick(radius+"/attribute", "aura_radius")
		u.Expect(radius, `{ from = "source", attribute = "aura_radius", times = 1 }`)
	})
}

func TestSettingMassAndHeightStartsFromTheValuesInEffect(t *testing.T) {
	use(t, "city", "archetypes.brute", nil, func(u *user) {
		u.Click("archetypes.brute.mass/set", "archetypes.brute.height/set")
		u.Expect("archetypes.brute.mass", "78.717")
		u.Expect("archetypes.brute.height", "6.45")
	})
}

func TestOneEndOfARangePushesTheOther(t *testing.T) {
	use(t, "arena", "movements.flutter", nil, func(u *user) {
		const speed = "movements.flutter.speed"
		u.Fill(speed, "9")
		u.Expect(speed, "9")
		u.Fill(speed+"/1", "12")
		u.Expect(speed, "[9, 12]")
		u.Fill(speed+"/1", "2")
		u.Expect(speed, "2")
	})
}

func TestResetGoesBackToTheDefault(t *testing.T) {
	const key = "behaviors.swarm.approach.stand_off"
	use(t, "arena", "behaviors.swarm", []string{key + "=9"}, func(u *user) {
		u.Click(key + "/reset")
		field, _ := u.Editor.Document().Get(document.ParsePath(key))
		u.Expect(key, field.Default.String())
		if u.Sees(key + "/reset") {
			t.Error("a default value has a reset button")
		}
	})
}

func TestSimpleLeavesOutAdvancedSettings(t *testing.T) {
	use(t, "arena", "manager", nil, func(u *user) {
		for _, simple := range []bool{true, false} {
			u.form.Simple = simple
			u.Frames(1)
			if u.Sees("manager.retarget_interval_jitter") == simple || !u.Sees("manager.max_active_targets") {
				t.Errorf("the wrong settings are shown while Simple is %v", simple)
			}
		}
	})
}

func TestAReferenceLeadsToItsDefinitionAndAPickedSoundPlays(t *testing.T) {
	use(t, "arena", "archetypes.bat", nil, func(u *user) {
		u.Click("archetypes.bat.movement/go")
		u.Pick("archetypes.bat.sounds.hit", "death")
		if want := []string{"go movements.flutter", "hear death"}; !slices.Equal(u.asked, want) {
			t.Errorf("it asked for %q, want %q", u.asked, want)
		}
	})
}

func TestALongListIsShownAPageAtATime(t *testing.T) {
	const list = "takes.combo.input"
	rows := make([]string, pageItems+5)
	for i := range rows {
		rows[i] = fmt.Sprintf("{tick=%d, press='strike'}", i)
	}
	use(t, "arena", list, []string{list + "=[" + strings.Join(rows, ", ") + "]"}, func(u *user) {
		if !u.Sees(list+".99") || u.Sees(list+".100") {
			t.Error("the first page does not end at the hundredth row")
		}
		u.Fill(list+"/page", "7")
		if u.Sees(list+".99") || !u.Sees(list+".104") {
			t.Error("a page past the end is not the last one")
		}
	})
}

package schema

import (
	"math"
	"testing"

	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

type sample struct {
	Mode   string             `key:"mode" choices:"off,on" help:"-"`
	Period *float64           `key:"period" range:"1,9" default:"2" when:"mode=on" help:"-"`
	Early  bool               `key:"early" when:"period!=" help:"-"`
	At     geom.Vec3          `key:"at" range:"-9,9" help:"-"`
	Speed  def.Range          `key:"speed" range:"0,9" default:"3" help:"-"`
	Sizes  map[string]float32 `key:"sizes" range:"0,9" help:"-"`
}

func checked(t *testing.T, f *Field, source string) Value {
	return f.Check(ParseValue(source), func(path []string, message string) { t.Errorf("%v %s", path, message) })
}

func TestBuildFillsValuesAndDefaults(t *testing.T) {
	f := Of[sample]()
	got := Build[sample](f, checked(t, f, "{ MODE = 'On', at = [1, 2, 3], sizes.a = 4 }"))
	if got.Mode != "on" || got.Period != nil || got.At != (geom.Vec3{X: 1, Y: 2, Z: 3}) ||
		got.Speed != (def.Range{Min: 3, Max: 3}) || got.Sizes["a"] != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestIdleFollowsAChainOfConditions(t *testing.T) {
	f := Of[sample]()
	for source, want := range map[string]string{"{}": "Period is unset", "{ period = 3 }": "Mode is off", "{ period = 3, mode = 'on' }": ""} {
		if got := f.Idle(f.Child("early"), checked(t, f, source)); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestAnIdleSwitchCountsAsOff(t *testing.T) {
	f := Of[def.Attribute]()
	for source, want := range map[string]string{
		"{}":                                  "",
		"{ starts_full = true }":              "",
		"{ max = 'cap' }":                     "",
		"{ max = 'cap', starts_full = true }": "Starts Full is on",
	} {
		if got := f.Idle(f.Child("base"), checked(t, f, source)); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestRoundedNeverWritesMinusZero(t *testing.T) {
	if got := Rounded(-0.001, 2); got.String() != "0" || math.Signbit(got.Number) {
		t.Errorf("got %s", got)
	}
}

func FuzzValuesSurviveBeingWritten(f *testing.F) {
	for _, seed := range []string{`{ a.b = [1, "x\n", 1e300], 'c d' = true }`, "[{ a = [1] }, { a.b = 1, a.c = 2 }]", "1979-05-27", "-0.0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		table, err := Parse("v = " + source)
		if err != nil {
			t.Skip()
		}
		written := table.At("v").String()
		if again := ParseValue(written).String(); again != written {
			t.Errorf("%s came back as %s", written, again)
		}
	})
}

package document

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

var longID = fileID{Takes, "long"}

// recorded returns ruins with a take that is just long enough to be kept as text.
func recorded(t *testing.T) *Document {
	take := &def.Take{Ticks: 2000, Scene: "ruins", Seed: new(3)}
	for i := range minRecordedInputs + 20 {
		in := def.Input{Tick: 2 * i, Aim: &geom.Vec3{X: float32(i) / 7, Z: -0.001}}
		switch i % 100 {
		case 1:
			in.Press, in.Release, in.Open, in.Emit = "light_attack", "light_attack", "door", "nothing"
		case 2:
			in.Move, in.Decoy, in.DecoyRadius, in.Initialize = &geom.Vec2{X: -1}, &geom.Vec3{Y: 2}, 4.5, true
		}
		take.Input = append(take.Input, in)
	}
	doc := must(t)(Load("ruins"))
	ability := doc.Names(Abilities)[0]
	doc = must(t)(must(t)(doc.Rename(Path{Abilities.Key, ability}, "light_attack")).AddTake("long", take))
	if doc.files[longID].recording == nil {
		t.Fatal("what the editor records is not kept as a recording")
	}
	return doc
}

// asValues returns the document with its long take read as any other file is.
func asValues(d *Document) *Document {
	next := d.clone()
	next.put(parseWhole(longID, d.files[longID].path, d.files[longID].text))
	return next
}

func wantSameTake(t *testing.T, d, whole *Document) {
	t.Helper()
	got, _ := d.Take("long")
	want, _ := whole.Take("long")
	_, problems := d.Compile()
	_, wantProblems := whole.Compile()
	switch {
	case d.files[longID].text != whole.files[longID].text:
		t.Error("the texts differ")
	case !reflect.DeepEqual(got, want) || !d.Value(Takes.Key, "long").Equal(whole.Value(Takes.Key, "long")):
		t.Error("the takes differ")
	case fmt.Sprint(problems) != fmt.Sprint(wantProblems):
		t.Errorf("the problems are %v, want %v", problems, wantProblems)
	case !reflect.DeepEqual(d.ObstacleUses(), whole.ObstacleUses()) || !reflect.DeepEqual(slices.Collect(d.Links()), slices.Collect(whole.Links())):
		t.Error("the references differ")
	}
}

func TestARecordingIsEditedAsAnyTakeIs(t *testing.T) {
	doc := recorded(t)
	whole := asValues(doc)
	assign := func(text string) func(*Document) (*Document, error) {
		return func(d *Document) (*Document, error) { return d.Assign(text) }
	}
	for name, edit := range map[string]func(*Document) (*Document, error){
		"cut short":       assign("takes.long.ticks=100"),
		"started by it":   func(d *Document) (*Document, error) { return d.Assign("manager.initialize_on_open=false") },
		"expecting":       assign("takes.long.expect.kills.min=1"),
		"one input":       assign("takes.long.input.7.aim.x=5"),
		"ability renamed": func(d *Document) (*Document, error) { return d.Rename(Path{Abilities.Key, "light_attack"}, `a "b"`) },
		"ability removed": func(d *Document) (*Document, error) { return d.Remove(Path{Abilities.Key, "light_attack"}) },
		"door renamed":    func(d *Document) (*Document, error) { return d.Rename(Path{"level", "pieces", "door"}, "gate") },
		"input removed":   func(d *Document) (*Document, error) { return d.Remove(Path{Takes.Key, "long", "input", "3"}) },
	} {
		t.Run(name, func(t *testing.T) {
			edited := must(t)(edit(doc))
			wantSameTake(t, edited, must(t)(edit(whole)))
			if edited.SameValues(doc) {
				t.Error("the edit changed nothing")
			}
		})
	}
	for _, key := range []string{"ticks", "input", "input.101.open", "input.101.shut", "input.9", "expect.kills"} {
		path := ParsePath("takes.long." + key)
		if got, want := doc.ProblemAt(path, "").Line, whole.ProblemAt(path, "").Line; got != want {
			t.Errorf("%s is on line %d, want %d", key, got, want)
		}
	}
}

func TestARecordingSurvivesWindowsLineEndsAndShowsItsLostEnd(t *testing.T) {
	doc := recorded(t)
	text := doc.files[longID].text
	cut, _, _ := strings.Cut(text, "[expect]")
	for _, text := range []string{strings.ReplaceAll(text, "\n", "\r\n"), cut} {
		changed := doc.withFile(longID, text)
		if changed.files[longID].recording == nil {
			t.Error("it is not kept as a recording")
		}
		wantSameTake(t, changed, asValues(changed))
	}
}

// FuzzInputScanner holds the scanner to the TOML parser and the schema, on all that it takes.
func FuzzInputScanner(f *testing.F) {
	for _, lines := range []string{
		"tick = 3\npress = \"a b\"\r\n# note\n\naim = [1, -0.5,2]\ninitialize = true\n[[input]]\nmove = [-1, -0]",
		"decoy_radius = 0.12345678901234567", "tick = 01", "tick = 1.", "tick = 1.5", "tick = -1", "tick = 1\ntick = 2", "tick = 1\r", "tick = 1 # a", "Tick = 1", "tick = ",
		"aim = [1, 2]", "aim = [1, 2, 3,]", "aim = [1, 2, 1e9]", "move = [2, 0]", "aim = []", "decoy_radius = nan",
		`press = "a\tb"`, `press = """`, "press = \"\x7f\"", "press = \"\xff\"", "# \x01", "press = 1", "initialize = True",
	} {
		f.Add(lines)
	}
	f.Fuzz(func(t *testing.T, lines string) {
		s := inputScanner{text: inputHeader + "\n" + lines}
		r := recording{}
		for s.next() {
			r.inputs++
		}
		if r.to = s.at; s.refused {
			return
		}
		whole := parseChecked(longID, "", s.text[:r.to])
		if len(whole.faults) > 0 || !reflect.DeepEqual(r.build(s.text), schema.Build[def.Take](Takes.Schema, whole.value).Input) {
			t.Errorf("it read %+v, and the parser %v with %v", r.build(s.text), whole.value.At(inputKey), whole.faults)
		}
	})
}

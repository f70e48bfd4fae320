package document

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// The settings that a take can name a value for.
var (
	SeedPath       = Path{"settings", "seed"}
	PopulationPath = Path{"spawners", "main", "count"}
)

// A take that has lost its end can still be valid TOML. These two lines, round a recorded one, make the loss show.
const (
	recordingBegins = "# Recorded in Swarmlab. While this line is here, the line that marks its end must be too."
	recordingEnds   = "# End of the recording."
)

// Take returns one of the project's takes.
func (d *Document) Take(name string) (*def.Take, error) {
	take, err := d.TakeSetup(name)
	if f := d.files[fileID{Takes, name}]; err == nil && f.recording != nil {
		take.Input = f.recording.build(f.text)
	}
	return take, err
}

// TakeSetup is Take, but leaves out the input of a long take, which is large.
func (d *Document) TakeSetup(name string) (*def.Take, error) {
	f := d.files[fileID{Takes, name}]
	if f == nil {
		return nil, errors.New(d.missing(Takes, name))
	}
	return schema.Build[def.Take](Takes.Schema, f.value), nil
}

func (f *file) checkTake() {
	input := f.value.At("input")
	for i := 1; i < len(input.Items); i++ {
		if before, tick := input.Items[i-1].At("tick").Number, input.Items[i].At("tick").Number; tick < before {
			f.report([]string{"input", input.Key(i), "tick"}, fmt.Sprintf("ticks must not go back, and %.0f follows %.0f", tick, before))
		}
	}
	if !f.unreadable() && strings.Contains(f.text, recordingBegins) && !strings.Contains(f.text, recordingEnds) {
		f.faults = append(f.faults, fault{
			line:    strings.Count(strings.TrimSpace(f.text), "\n") + 1,
			message: "the recording is cut short here; to play what there is of it, add the line: " + recordingEnds,
		})
	}
}

// takeWarnings finds the takes that end before all of them is played.
func (d *Document) takeWarnings() (warnings Problems) {
	for _, name := range d.Names(Takes) {
		f := d.files[fileID{Takes, name}]
		ticks := f.value.At("ticks").Number
		warn := func(tick float64, keys ...string) {
			message := fmt.Sprintf("the take is cut short before this: its last tick is %.0f; raise ticks above %.0f", ticks-1, tick)
			warning := d.problem(f, keys, message)
			warning.Warning = true
			warnings = append(warnings, warning)
		}
		if start := f.value.At("start").Number; start >= ticks {
			warn(start, "start")
		}
		if index, tick := f.firstInputFrom(ticks); index >= 0 {
			warn(tick, inputKey, strconv.Itoa(index), "tick")
		}
	}
	return warnings
}

// WithSetup returns the document with the seed and the population that a take names. Its scene must be open.
func (d *Document) WithSetup(take *def.Take) (next *Document, err error) {
	next = d
	if take.Seed != nil {
		next, err = d.Set(SeedPath, schema.Number(float64(*take.Seed)))
	}
	if err == nil && take.Agents != nil && d.Value(PopulationPath...).Type != schema.Unset {
		next, err = next.Set(PopulationPath, schema.Number(float64(*take.Agents)))
	}
	return next, err
}

// ForPlaying returns the document as a take, if one is named, is to be played: in the take's scene if
// followScene is set, with its seed and population, and then with some assignments, which win over those.
func (d *Document) ForPlaying(name string, followScene bool, assignments []string) (*Document, error) {
	if name == "" {
		return d.Assign(assignments...)
	}
	assigned, _ := d.Assign(assignments...) // they may change the take. If they fail, they fail again below
	take, err := cmp.Or(assigned, d).TakeSetup(name)
	if err != nil {
		return nil, err
	}
	next := d
	if followScene && take.Scene != "" {
		next, err = d.InScene(take.Scene)
	}
	if err == nil {
		next, err = next.WithSetup(take)
	}
	if err != nil {
		_, problems := d.Compile() // which gives the file and the line
		return nil, cmp.Or(problems.Err(), err)
	}
	return next.Assign(assignments...)
}

// AddTake adds a recorded take. Input for abilities and effects that the project no longer has is left out.
func (d *Document) AddTake(name string, take *def.Take) (*Document, error) {
	if err := d.checkNew(Path{Takes.Key, name}); err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "%s\nticks = %d\nstart = %d\nscene = %s\n", recordingBegins, take.Ticks, take.Start, tomltext.Quote(take.Scene))
	if take.Seed != nil {
		text = fmt.Appendf(text, "seed = %d\n", *take.Seed)
	}
	if take.Agents != nil {
		text = fmt.Appendf(text, "agents = %d\n", *take.Agents)
	}
	if take.Bot != "" {
		text = fmt.Appendf(text, "bot = %s\n", tomltext.Quote(take.Bot))
	}
	for _, in := range take.Input {
		for _, ability := range []*string{&in.Press, &in.Release} {
			if d.files[fileID{Abilities, *ability}] == nil {
				*ability = ""
			}
		}
		if d.files[fileID{Effects, in.Effect}] == nil {
			in.Effect, in.Amount, in.Actor = "", 0, 0
		}
		if in != (def.Input{Tick: in.Tick}) {
			text = appendInput(text, in)
		}
	}
	// The table keeps the mark apart from the last input, with which it could be deleted.
	text = fmt.Appendf(text, "\n[expect]\n\n%s\n", recordingEnds)
	if len(text) > maxFileBytes {
		const format = "a take holds all input since the last reset, and that would be %d MiB, over the limit of %d MiB; " +
			"reset, and record again"
		return nil, fmt.Errorf(format, len(text)>>20, maxFileBytes>>20)
	}
	next := d.withFile(fileID{Takes, name}, string(text))
	if f := next.files[fileID{Takes, name}]; f.unreadable() {
		return nil, fmt.Errorf("a take holds all input since the last reset, and %s; reset, and record again", f.faults[0].message)
	}
	return next, nil
}

func appendInput(text []byte, in def.Input) []byte {
	text = fmt.Appendf(text, "\n[[input]]\ntick = %d\n", in.Tick)
	for _, pair := range [][2]string{
		{"press", in.Press}, {"release", in.Release}, {"emit", in.Emit}, {"open", in.Open}, {"shut", in.Shut},
		{"skip_to", in.SkipTo}, {"effect", in.Effect}, {"spawn", in.Spawn},
	} {
		if pair[1] != "" {
			text = fmt.Appendf(text, "%s = %s\n", pair[0], tomltext.Quote(pair[1]))
		}
	}
	if in.Initialize {
		text = append(text, "initialize = true\n"...)
	}
	if in.Decoy != nil {
		text = fmt.Appendf(text, "decoy = %s\ndecoy_radius = %s\n", exactPoint(*in.Decoy), exact(in.DecoyRadius))
	}
	if in.Effect != "" {
		text = fmt.Appendf(text, "amount = %s\nactor = %d\n", exact(in.Amount), in.Actor)
	}
	if in.Spawn != "" {
		text = fmt.Appendf(text, "count = %d\n", in.Count)
	}
	if in.At != nil {
		text = fmt.Appendf(text, "at = %s\n", exactPoint(*in.At))
	}
	if in.Place != nil {
		text = fmt.Appendf(text, "place = %s\n", exactPoint(*in.Place))
	}
	if in.Aim != nil {
		text = fmt.Appendf(text, "aim = %s\n", exactPoint(*in.Aim))
	}
	if in.Move != nil {
		text = fmt.Appendf(text, "move = [%s, %s]\n", exact(in.Move.X), exact(in.Move.Z))
	}
	return text
}

// exact writes the shortest number that reads back as the same float32.
func exact(n float32) string { return strconv.FormatFloat(float64(n), 'f', -1, 32) }

func exactPoint(p geom.Vec3) string {
	return fmt.Sprintf("[%s, %s, %s]", exact(p.X), exact(p.Y), exact(p.Z))
}

// SameBesideTakes reports whether two documents differ in nothing but their takes.
func (d *Document) SameBesideTakes(other *Document) bool {
	within := func(a, b *Document) bool {
		for id, f := range a.files {
			if id.table != Takes && b.files[id] != f {
				return false
			}
		}
		return true
	}
	edited, _ := d.editedSince(other)
	if slices.ContainsFunc(edited, func(f *file) bool { return f.table != Takes }) {
		return false
	}
	return d.scene == other.scene && maps.Equal(d.imported, other.imported) && within(d, other) && within(other, d)
}

package document

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"swarmlab/projects/schema"
)

// spot is a setting that exists in a file.
type spot struct {
	field *schema.Field
	keys  Path
	value schema.Value
}

// editCase is an edit, with what must come of it.
type editCase struct {
	name  string
	run   func(d *Document, at Path) (*Document, error)
	want  schema.Value // at the spot
	loses Path         // where comments may go; nil for nowhere
}

func replaced(v schema.Value, keys Path, with schema.Value) schema.Value {
	if len(keys) == 0 {
		return with
	}
	v.Items = slices.Clone(v.Items)
	for i := range v.Items {
		if v.Key(i) == keys[0] {
			v.Items[i] = replaced(v.Items[i], keys[1:], with)
		}
	}
	return v
}

func dropped(v schema.Value, i int) schema.Value {
	v.Items = slices.Delete(slices.Clone(v.Items), i, i+1)
	if v.Type == schema.TableType {
		v.Keys = slices.Delete(slices.Clone(v.Keys), i, i+1)
	}
	return v
}

// editCases lists the edits that can be made at a spot.
func (a *author) editCases(s spot, fresh string) []editCase {
	var all []editCase
	add := func(name string, want schema.Value, loses Path, run func(*Document, Path) (*Document, error)) {
		all = append(all, editCase{name, run, want, loses})
	}
	if len(s.keys) > 0 {
		v := a.value(s.field)
		var loses Path
		if s.field.Kind >= schema.VectorKind {
			loses = s.keys
		}
		add("set "+v.String(), v, loses, func(d *Document, at Path) (*Document, error) { return d.Set(at, v) })
		add("unset", schema.Value{}, s.keys, func(d *Document, at Path) (*Document, error) { return d.Set(at, schema.Value{}) })
	}
	if s.field.Elem == nil {
		return all
	}
	item := a.value(s.field.Elem)
	count := len(s.value.Items)
	i := a.IntN(max(count, 1))
	if s.field.Kind == schema.ListKind {
		add("append "+item.String(), schema.List(append(slices.Clip(s.value.Items), item)...), nil,
			func(d *Document, at Path) (*Document, error) { return d.Append(at, item) })
		if i+1 < count {
			items := slices.Clone(s.value.Items)
			items[i], items[i+1] = items[i+1], items[i]
			add("swap "+strconv.Itoa(i), schema.List(items...), nil, func(d *Document, at Path) (*Document, error) {
				return d.SwapWithNext(at, i)
			})
		}
	} else {
		add("add "+item.String(), s.value.With(fresh, item), nil, func(d *Document, at Path) (*Document, error) {
			return d.Add(at.Child(fresh), item)
		})
		if len(item.Keys) > 0 {
			add("set through a new entry "+item.String(), s.value.With(fresh, schema.Table().With(item.Keys[0], item.Items[0])), nil,
				func(d *Document, at Path) (*Document, error) {
					return d.Set(at.Child(fresh, item.Keys[0]), item.Items[0])
				})
		}
	}
	if count == 0 {
		return all
	}
	key := s.value.Key(i)
	old := s.value.Items[i]
	add("remove "+key, dropped(s.value, i), s.keys.Child(key), func(d *Document, at Path) (*Document, error) { return d.Remove(at.Child(key)) })
	if s.field.Kind == schema.NamedKind {
		add("duplicate "+key, s.value.With(fresh, old), nil, func(d *Document, at Path) (*Document, error) {
			return d.Duplicate(at.Child(key), fresh)
		})
		add("rename "+key, dropped(s.value, i).With(fresh, old), nil, func(d *Document, at Path) (*Document, error) {
			return d.Rename(at.Child(key), fresh)
		})
	}
	return all
}

func editAtRandom(t *testing.T, seed uint64) {
	a := &author{rand.New(rand.NewPCG(seed, 1)), map[string]Path{}}
	table := pick(a, []*Table{Scenes, Scenes, Abilities, Abilities, Attributes, Effects, Montages, Archetypes, Settings})
	id := fileID{table, "main"}
	root := Path{table.Key, "main"}
	checked := func(v schema.Value) schema.Value {
		return table.Schema.Check(v, func(keys []string, message string) { t.Fatalf("seed %d made up %v: %s", seed, keys, message) })
	}
	start := a.value(table.Schema)
	d := project(t, texts{id.newPath(): a.file(table.Schema, start)})
	if f := d.files[id]; len(f.faults) > 0 || !f.value.Equal(checked(start)) {
		t.Fatalf("seed %d: misread, with the faults %v:\n%s", seed, f.faults, f.text)
	}
	for step := range 5 {
		before := d.files[id]
		var spots []spot
		table.Schema.Walk(before.value, nil, func(f *schema.Field, keys []string, v schema.Value) {
			weight := 1
			if f.Elem != nil {
				weight = 3 + 4*min(len(v.Items), 2)
			} else if len(keys) == 0 {
				weight = 0
			}
			spots = append(spots, slices.Repeat([]spot{{f, slices.Clone(keys), v}}, weight)...)
		})
		s := pick(a, spots)
		edit := pick(a, a.editCases(s, pick(a, oddNames)+"_"+strconv.Itoa(step)))
		next, err := edit.run(d, root.Child(s.keys...))
		story := fmt.Sprintf("seed %d, step %d, at %s, %s, in\n%s\n", seed, step, s.keys, edit.name, before.text)
		if err != nil {
			t.Fatalf("%sfailed: %v", story, err)
		}
		after := next.files[id]
		if want := checked(replaced(before.value, s.keys, edit.want)); len(after.faults) > 0 || !after.value.Equal(want) {
			t.Fatalf("%sgave\n%s", story, after.text)
		}
		for comment, about := range a.comments {
			mayGo := edit.loses != nil && (step > 0 || about.HasPrefix(edit.loses)) // earlier steps may have moved it
			if !mayGo && strings.Contains(before.text, comment) && !strings.Contains(after.text, comment) {
				t.Fatalf("%slost %q:\n%s", story, comment, after.text)
			}
		}
		if strings.Contains(before.text, "\r\n") && strings.Count(after.text, "\n") != strings.Count(after.text, "\r\n") {
			t.Fatalf("%smixed the line ends: %q", story, after.text)
		}
		d = next
	}
}

func TestEditsWorkOnEveryWayOfWritingTOML(t *testing.T) {
	for seed := range uint64(1500) {
		t.Run("", func(t *testing.T) { editAtRandom(t, seed) })
	}
}

func FuzzEdits(f *testing.F) {
	f.Add(uint64(1) << 40)
	f.Fuzz(editAtRandom)
}

func TestAnEntryOutlivesTheOnlyItemThatSpelledIt(t *testing.T) {
	d := project(t, texts{"scenes/main.toml": "[[waves.first.mix]]\nshare = 2\n"})
	d, err := d.Remove(ParsePath("waves.first.mix.0"))
	if err != nil {
		t.Fatal(err)
	}
	if mix := d.Value("waves", "first", "mix"); !mix.Equal(schema.List()) {
		t.Errorf("the mix is %v in\n%s", mix, d.sceneFile().text)
	}
}

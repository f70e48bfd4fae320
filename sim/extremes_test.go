package sim_test

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

var long = os.Getenv("SWARMLAB_LONG") != ""

// extremes lists the values at which a setting is tried. Text and tables have none.
func extremes(f *schema.Field) []schema.Value {
	low, high := schema.Number(f.Min), schema.Number(f.Max)
	switch f.Kind {
	case schema.BoolKind:
		return []schema.Value{schema.Bool(false), schema.Bool(true)}
	case schema.IntKind, schema.NumberKind:
		return []schema.Value{low, high}
	case schema.VectorKind:
		return []schema.Value{schema.List(slices.Repeat([]schema.Value{low}, f.Size)...), schema.List(slices.Repeat([]schema.Value{high}, f.Size)...)}
	case schema.RangeKind:
		return []schema.Value{low, high, schema.List(low, high)}
	case schema.MagnitudeKind:
		return []schema.Value{low, high, schema.Magnitude(def.Magnitude{From: def.FromSource, Attribute: def.Health, Levels: []float64{f.Max}})}
	case schema.TextKind:
		var choices []schema.Value
		for _, choice := range f.Choices {
			choices = append(choices, schema.Text(choice))
		}
		return choices
	}
	return nil
}

// settingUse is a setting in one kind of table, such as the radius of an action that is a wave.
type settingUse struct {
	field   *schema.Field
	variant string
}

// places finds where each setting has an effect in a project.
type places map[settingUse][]document.Path

func placesIn(doc *document.Document) places {
	found := places{}
	roots := []document.Path{{"settings"}, {"scenes", doc.Scene()}, {"takes", meleeTake}}
	for _, table := range document.Tables {
		if table != document.Scenes && table != document.Settings && table != document.Takes {
			for _, name := range doc.Names(table) {
				roots = append(roots, document.Path{table.Key, name})
			}
		}
	}
	for _, root := range roots {
		field, value := doc.Get(root)
		found.add(root, field, value, "")
	}
	return found
}

func (p places) add(path document.Path, f *schema.Field, v schema.Value, variant string) {
	switch {
	case f.Kind == schema.TableKind && v.Type != schema.Unset:
		for i, child := range f.Fields {
			if f.Idle(child, v) == "" {
				p.add(path.Child(child.Key), child, v.Items[i], v.At("shape").Text+v.At("lasts").Text)
			}
		}
	case f.Elem != nil:
		for i, item := range v.Items {
			p.add(path.Child(v.Key(i)), f.Elem, item, "")
		}
	case f.IsNumeric():
		p[settingUse{f, variant}] = append(p[settingUse{f, variant}], path)
	case extremes(f) != nil:
		p[settingUse{f, ""}] = append(p[settingUse{f, ""}], path)
	}
}

// sample returns one place for each use of a setting, or all of them in a long run.
func (p places) sample(random *rand.Rand) (paths []document.Path) {
	for _, list := range slices.SortedFunc(maps.Values(p), func(a, b []document.Path) int { return slices.Compare(a[0], b[0]) }) {
		switch {
		case long:
			paths = append(paths, list...)
		case !simtest.RaceDetector || random.IntN(16) == 0:
			paths = append(paths, list[random.IntN(len(list))])
		}
	}
	return paths
}

func TestTheMeleeGivesEverySettingAnEffect(t *testing.T) {
	doc, used := melee(t), map[*schema.Field]bool{}
	for use := range placesIn(doc) {
		used[use.field] = true
	}
	var visit func(path string, f *schema.Field)
	visit = func(path string, f *schema.Field) {
		if extremes(f) != nil && !used[f] {
			t.Errorf("%s is missing or idle: switch it on in melee (melee_test.go), so that its extremes are tried", path)
		}
		for _, child := range f.Fields {
			visit(path+"."+child.Key, child)
		}
		if f.Elem != nil {
			visit(path+".*", f.Elem)
		}
	}
	for _, table := range document.Tables {
		visit(table.Key, table.Schema)
	}

	l := simtest.StartBaked(t, doc, sim.Options{})
	l.Play(meleeTake, meleeTicks)
	for _, ability := range simtest.Compile(t, doc).Bound {
		simtest.Between(t, "starts of "+ability.Name, len(l.Logged(sim.AbilityStart, ability.Name)), 1, meleeTicks)
	}
	for _, ability := range []string{"arrow", "lance", "seeker", "bite", "jab", "club", "strike", "barrage", "sweep"} {
		simtest.Between(t, "ticks with hits of "+ability, len(l.Logged(sim.Hits, ability)), 1, meleeTicks)
	}
	simtest.Between(t, "noises", len(l.Logged(sim.Noise, "bell")), 1, meleeTicks)
	simtest.Between(t, "kills", l.Totals().Kills, 1, 1000)
}

func TestEverySettingAtItsExtremes(t *testing.T) {
	for name, settings := range map[string][]string{
		"on a level": nil,
		// With neither a map nor perception, agents take the step's fast paths.
		"in the open": {"nav.enabled=false", "archetypes.idler.perception=''", "archetypes.patrol.perception=''", "archetypes.sentry.perception=''"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			doc := melee(t, settings...)
			l, running := simtest.StartBaked(t, doc, sim.Options{Workers: 1}), new(sim.Snapshot)
			l.Play(meleeTake, meleeTicks/3)
			l.Save(running)
			original, tried, refused := simtest.Compile(t, doc), 0, 0
			for _, path := range placesIn(doc).sample(rand.New(rand.NewPCG(1, uint64(len(name))))) {
				if settings != nil && !long && !slices.Contains([]string{"scenes", "settings", "archetypes", "movements", "behaviors"}, path[0]) {
					continue
				}
				field, _ := doc.Get(path)
				for _, value := range extremes(field) {
					t.Run(fmt.Sprint(path, "=", value), func(t *testing.T) {
						edited, err := doc.Set(path, value)
						tried++
						if err == nil {
							err = tryEdit(l, t, running, original, edited)
						}
						if err != nil {
							refused++
							t.Log("refused: ", err)
						}
					})
				}
			}
			simtest.Between(t, "values refused", refused, 0, tried/10+1)
		})
	}
}

// tryEdit plays an edit live and then takes it back, and plays it in a new world. Its error is a refusal.
func tryEdit(l *simtest.Lab, t *testing.T, running *sim.Snapshot, original *rules.Set, edited *document.Document) error {
	set, problems := edited.Compile()
	if set == nil {
		return problems.Err()
	}
	surface := l.Surface
	if !levels.Recipe(edited).Equal(levels.Recipe(l.Doc)) {
		var err error
		if surface, err = affordableSurface(t, edited, set); err != nil {
			return err
		}
	}
	live := &simtest.Lab{World: l.World, T: t, Doc: edited}
	live.Restore(running)
	live.Apply(set, surface)
	playChecked(live, meleeTicks)
	live.Apply(original, l.Surface)
	playChecked(live, meleeTicks+5)

	fresh := &simtest.Lab{World: sim.New(set, surface, sim.Options{Workers: 1}), T: t, Doc: edited}
	defer fresh.Close()
	playChecked(fresh, meleeTicks)
	return nil
}

// affordableSurface bakes only the middle of a map that is merely huge, unless the run is long.
func affordableSurface(t *testing.T, doc *document.Document, set *rules.Set) (*nav.Map, error) {
	level, err := new(levels.Loader).Read(doc, set)
	simtest.Must(t, err)
	if estimate, err := nav.EstimateBake(level.Baked(), set.Scene.Nav); err == nil && estimate.Columns > 100_000 && !long {
		side := 200 * set.Scene.Nav.CellSize
		doc, err = doc.Assign(fmt.Sprintf("nav.bounds_size=[%v,20,%v]", side, side), "nav.bounds_center=[0,0,0]")
		simtest.Must(t, err)
		set = simtest.Compile(t, doc)
	}
	return levels.Surface(t.Context(), doc, set, 1, nil)
}

// playChecked plays the melee up to a tick, and fails on any number that is not finite on the way.
// Unless the run is long, it stops at a flood of agents or projectiles.
func playChecked(l *simtest.Lab, until int) {
	for flood := false; l.Tick() < until && !flood; {
		l.Play(meleeTake, min(l.Tick()+meleeTicks/3, until))
		checkFinite(l)
		frame := l.Frame()
		// JSON has no NaN or infinity, so encoding checks every field.
		simtest.Must(l.T, json.NewEncoder(io.Discard).Encode(frame))
		flood = len(frame.Actors)+len(frame.Effects) > 3000 && !long
	}
}

func TestTheLargestPopulation(t *testing.T) {
	const most = 4_000_000
	l, ticks := simtest.Arena(t, fmt.Sprint("settings.max_agents=", most), simtest.Count(most)), 2
	if long {
		ticks = 200
	}
	l.Until(ticks)
	checkFinite(l)
	simtest.Between(t, "agents", l.Population(), min(ticks*25_000, most)*99/100, most)
}

package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/internal/simtest"
)

// monkey makes random edits that the schema allows.
type monkey struct {
	*rand.Rand
	doc *document.Document
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

type setting struct {
	path  document.Path
	field *schema.Field
}

// settings lists all that can be edited in one file.
func (m *monkey) settings() (found []setting) {
	root := document.Path{pick(m, "hero", "spawners", "towers", "settings", "manager", "visuals", "targets", "emitters")}
	table := pick(m, document.Abilities, document.Abilities, document.Abilities, document.Effects, document.Effects, document.Montages,
		document.Archetypes, document.Attributes, document.Behaviors, document.Movements, document.Cues, document.Perceptions)
	if names := m.doc.Names(table); len(names) > 0 && m.IntN(3) > 0 {
		root = document.Path{table.Key, pick(m, names...)}
	}
	var walk func(path document.Path)
	walk = func(path document.Path) {
		field, value := m.doc.Get(path)
		if field == nil || field.Key == "max_agents" { // which keeps the world small
			return
		}
		found = append(found, setting{path, field})
		if field.Kind >= schema.ListKind {
			for i := range value.Items {
				walk(path.Child(value.Key(i)))
			}
		}
	}
	walk(root)
	return found
}

func (m *monkey) number(f *schema.Field) schema.Value {
	n := pick(m, f.Min, f.Max, min(max(m.Float64()*5, f.Min), f.Max), min(max(m.Float64()/10, f.Min), f.Max))
	if f.Kind == schema.IntKind {
		n = math.Ceil(n)
	}
	return schema.Number(n)
}

func (m *monkey) value(f *schema.Field) schema.Value {
	attribute := schema.Text(pick(m, m.doc.AttributeNames()...))
	switch {
	case f.Kind == schema.BoolKind:
		return schema.Bool(m.IntN(2) == 0)
	case f.Kind == schema.VectorKind:
		return schema.List([]schema.Value{m.number(f), m.number(f), m.number(f)}[:f.Size]...)
	case f.Kind == schema.MagnitudeKind && m.IntN(3) == 0:
		return schema.Table().With("from", schema.Text(pick(m, def.FromSource, def.FromTarget))).With("attribute", attribute).With("times", m.number(f))
	case f.IsNumeric():
		return m.number(f)
	case f.Kind == schema.ListKind:
		return schema.List(m.value(f.Elem), m.value(f.Elem))
	case f.Kind == schema.TableKind:
		table := schema.Table()
		for _, child := range f.Fields {
			if child.Kind < schema.ListKind && (len(f.Fields) < 4 || m.IntN(4) == 0) {
				table = table.With(child.Key, m.value(child))
			}
		}
		return table
	case len(f.Choices) > 0:
		return schema.Text(pick(m, f.Choices...))
	case len(f.BuiltIn) > 0:
		return schema.Text(pick(m, f.BuiltIn...))
	case f.Ref != "":
		return schema.Text(pick(m, append(m.doc.Choices(f.Ref), "")...))
	case f.Format == schema.FormatAttribute:
		return attribute
	case f.Format == schema.FormatTag:
		return schema.Text(pick(m, append(m.doc.TagNames(), "State")...))
	}
	return schema.Text(pick(m, "combo", "hit_start", def.MontageEnd))
}

// edit returns an edited document, or an error if the edit was refused.
func (m *monkey) edit() (*document.Document, error) {
	settings := m.settings()
	switch m.IntN(30) {
	case 0:
		return m.doc.Remove(settings[0].path)
	case 1:
		return m.doc.Rename(settings[0].path, fmt.Sprint("n", m.IntN(1000)))
	case 2, 3, 4:
		return m.doc.Remove(pick(m, settings...).path)
	}
	s := pick(m, settings...)
	return m.doc.Set(s.path, m.value(s.field))
}

func TestRandomEditsNeverBreakARunningWorld(t *testing.T) {
	for seed := range uint64(max(simtest.Scaled(12), 6)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			var l *simtest.Lab
			switch limit := "settings.max_agents=120"; seed % 6 {
			case 4:
				l = simtest.StartBaked(t, simtest.Load(t, "stealth", nil, limit, simtest.Count(40), "targets.thief={position=[0,0,-5], waypoints=[[0,0,3],[9,0,3]]}",
					"emitters.steps={attach_to='thief', trigger='repeating', repeat_every=0.2}", "settings.dormancy={enabled=true, delay=0.1}"), sim.Options{})
				l.Play("sneak", simtest.Scaled(450))
			case 5:
				l = simtest.StartBaked(t, simtest.Load(t, "escort", nil, limit, simtest.Count(40), "archetypes.brute.perception=guard", "emitters.horn={attach_to='ada'}"), sim.Options{})
				l.Play("convoy", simtest.Scaled(450))
			case 2:
				l = simtest.TwoRooms(t, sim.Options{}, limit, "hero.passives=['aura']", "hero.position=[-12,0,0]")
			case 3:
				l = simtest.Start(t, simtest.Load(t, "towers", nil, limit, "hero.enabled=true", "spawners.main.rate=0"), nil, sim.Options{})
			default:
				l = simtest.Arena(t, limit, simtest.Count(120))
				l.Play("showcase", simtest.Scaled(560))
			}
			m := &monkey{rand.New(rand.NewPCG(seed, 7)), l.Doc}
			history, applied := []*document.Document{l.Doc}, 0
			rounds := max(simtest.Scaled(150), 50)
			for range rounds {
				doc, err := m.edit()
				if m.IntN(20) == 0 {
					doc, err = pick(m, history...), nil
				}
				if err != nil {
					continue
				}
				set, _ := doc.Compile()
				if set == nil {
					continue
				}
				m.doc, history, applied = doc, append(history, doc), applied+1
				l.Apply(set, l.Surface)
				checkFinite(l)
				l.Emit(pick(m, "bell", "horn"), nil)
				l.Decoy(simtest.XZ(m.Float32()*20, 0), m.Float32()*20)
				abilities := append(doc.Names(document.Abilities), "")
				l.Step(simtest.Press(pick(m, abilities...)), simtest.Release(pick(m, abilities...)), simtest.Move(m.Float32()-0.5, m.Float32()-0.5))
				l.Step()
				l.Step()
				checkFinite(l)
			}
			simtest.Between(t, "edits applied", applied, rounds/3, rounds)
		})
	}
}

// checkFinite reads the world in every way, and fails on a number that is not finite.
func checkFinite(l *simtest.Lab) {
	l.T.Helper()
	l.Hash()
	frame, totals := l.Frame(), l.Totals()
	numbers := []float32{float32(totals.DamageDealt), float32(totals.DamageTaken), frame.Hero.Position.Len(), frame.Hero.Facing.Len()}
	agents := l.AgentsByID()
	for _, a := range agents {
		numbers = append(numbers, a.Position.Len(), a.Yaw, a.Health, a.Shield, a.Speed)
	}
	for _, g := range l.Glimpse(nil, frame.Hero.Position, 50, 8, 2) {
		numbers = append(numbers, g.Awareness, g.Desired.Len(), g.Spot.Len(), g.Cone[0])
	}
	for _, target := range frame.Targets {
		numbers = append(numbers, target.Position.Len())
	}
	if len(agents) > 0 {
		l.Follow(agents[0].ID)
		numbers = append(numbers, l.Inspect(agents[0].ID).Mind.TargetAt.Len())
	}
	for _, effect := range frame.Effects {
		numbers = append(numbers, effect.At.Len(), effect.Radius, effect.Age)
	}
	if hero := l.HeroReport(); hero != nil {
		for _, attribute := range hero.Attributes {
			numbers = append(numbers, attribute.Base, attribute.Current)
		}
	}
	if i := slices.IndexFunc(numbers, func(n float32) bool { return math.IsNaN(float64(n * 0)) }); i >= 0 {
		l.T.Fatalf("tick %d: number %d is %v", l.Tick(), i, numbers[i])
	}
	simtest.Equal(l.T, "population", l.Population(), len(agents))
}

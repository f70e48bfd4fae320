package rules

import (
	"maps"
	"slices"
	"strings"

	"swarmlab/montage"
	"swarmlab/sim/def"
)

// A project may have thousands of cues, montages, effects and abilities, and a slider changes a number in one of them
// in every frame. Retune compiles that one and whatever points to it, and shares the rest with the earlier rules.

// fresh lists by name the definitions that a compiler fills and checks.
type fresh struct {
	montages  []*Montage
	effects   []*Effect
	abilities []*Ability
}

// pass is a part of compiling that takes each definition by itself.
type pass int

const (
	compileEffects pass = iota
	compileAbilities
	checkAbilities
	checkMarks
	checkChainWindows
	passCount
)

// finding is a problem that a pass had with a definition.
type finding struct {
	definition string
	problem    Problem
}

// notes is what a Set keeps of its compiling.
type notes struct {
	damageTypes []string
	findings    [passCount][]finding
	users       func() map[Key][]Key // the effects and abilities that point to each definition
}

// anyKind stands for every archetype among notes.users, because all are compiled each time.
var anyKind = Key{Table: "archetypes"}

// Retune is Compile for a project that differs from the set's in nothing but numbers. changed lists the definitions that do.
func (s *Set) Retune(p *def.Project, indexes Indexes, changed []Key) (*Set, []Problem) {
	if !sameClips(p.Clips, s.Project.Clips) || slices.ContainsFunc(changed, func(key Key) bool { return s.affectsOthers(p, indexes, key) }) {
		return Compile(p, indexes)
	}
	stale := s.withUsers(append(slices.Clip(changed), anyKind))
	c := newCompiler(p, indexes)
	c.earlier = s
	next := c.set
	next.notes = notes{damageTypes: slices.Clip(s.notes.damageTypes), users: s.notes.users}
	next.Tags = s.Tags
	next.Attributes = Attributes{s.Attributes.Names, slices.Clone(s.Attributes.Store)}
	next.Cues, _ = redeclare(s.Cues, stale["cues"], p.Cues, newCue)
	next.Montages, c.fresh.montages = redeclare(s.Montages, stale["montages"], p.Montages, c.montage)
	next.Effects, c.fresh.effects = redeclare(s.Effects, stale["effects"], p.Effects, newEffect)
	next.Abilities, c.fresh.abilities = redeclare(s.Abilities, stale["abilities"], p.Abilities, newAbility)
	for _, a := range c.fresh.abilities {
		a.inCombo = s.Abilities.At(a.Index).inCombo
	}
	c.declareActors()
	c.fill()
	return next, c.problems
}

func sameClips(a, b montage.Library) bool {
	return maps.EqualFunc(a, b, func(a, b montage.ClipInfo) bool { return a.Duration == b.Duration && slices.Equal(a.Travel, b.Travel) })
}

// affectsOthers reports whether a definition's new numbers matter even to definitions that do not point to it.
func (s *Set) affectsOthers(p *def.Project, indexes Indexes, key Key) bool {
	index := indexes.byKey[key]
	switch key.Table {
	case "cues":
		return s.Cues.byName[key.Name] != index
	case "abilities": // a launch is what grants the tag Airborne
		return s.Abilities.byName[key.Name] != index || launches(p.Abilities[key.Name]) != launches(s.Project.Abilities[key.Name])
	case "effects": // a periodic effect makes actors store its attributes
		was := s.Effects.Named(key.Name)
		return was.Index != index || (periodOf(p.Effects[key.Name]) == 0) != (was.Period == 0)
	case "montages": // any ability may wait for its events
		was := s.Montages.Named(key.Name)
		timeline, err := montage.NewTimeline(p.Montages[key.Name], p.Clips)
		return was.Index != index || err != nil || !slices.Equal(eventsOf(timeline), eventsOf(was.Timeline))
	}
	return false
}

func eventsOf(timeline *montage.Timeline) (events []string) {
	for _, mark := range timeline.Marks() {
		events = append(events, mark.Event)
	}
	slices.Sort(events)
	return events
}

// withUsers adds all that points to some definitions, however indirectly, and returns the names in each table, in order.
func (s *Set) withUsers(keys []Key) map[string][]string {
	users, seen, names := s.notes.users(), map[Key]bool{}, map[string][]string{}
	for i := 0; i < len(keys); i++ {
		if key := keys[i]; !seen[key] {
			seen[key] = true
			names[key.Table] = append(names[key.Table], key.Name)
			keys = append(keys, users[key]...)
		}
	}
	for _, list := range names {
		slices.Sort(list)
	}
	return names
}

// findUsers must follow every pointer that an Effect or an Ability holds. TestRetuneEqualsCompile fails if it misses one.
func (s *Set) findUsers() map[Key][]Key {
	users := map[Key][]Key{}
	for _, e := range s.Effects.Sorted {
		user := Key{"effects", e.Name}
		noteUser(users, user, "effects", slices.Concat(e.Removes, e.Applies, e.OnExpiry)...)
		noteUser(users, user, "cues", e.Cue)
	}
	for _, a := range s.Abilities.Sorted {
		user := Key{"abilities", a.Name}
		noteUser(users, user, "abilities", a.Cancels...)
		noteUser(users, user, "montages", a.Montages...)
		noteUser(users, user, "effects", a.Holds...)
		for _, chain := range a.Chains {
			noteUser(users, user, "abilities", chain.Ability)
		}
		for i := range a.Actions {
			action := &a.Actions[i]
			noteUser(users, user, "cues", action.Cue, action.ActiveCue)
			for _, application := range slices.Concat(action.Effects, action.FirstHitEffects) {
				noteUser(users, user, "effects", application.Effect)
			}
			if action.Summon != nil {
				users[anyKind] = append(users[anyKind], user)
			}
		}
	}
	return users
}

// definition is a pointer to a compiled definition, which may be nil.
type definition[T any] interface {
	*T
	entry() Entry
}

func (e Entry) entry() Entry { return e }

func noteUser[T any, P definition[T]](users map[Key][]Key, user Key, table string, used ...P) {
	for _, definition := range used {
		if definition != nil {
			key := Key{table, definition.entry().Name}
			users[key] = append(users[key], user)
		}
	}
}

// redeclare returns a table with some of its definitions built anew, and a list of those.
func redeclare[T, D any, P definition[T]](t Table[T], names []string, defs map[string]D, build func(Entry, D) T) (Table[T], []P) {
	if len(names) == 0 {
		return t, nil
	}
	t.Sorted, t.byIndex = slices.Clone(t.Sorted), slices.Clone(t.byIndex)
	var rebuilt []P
	for _, name := range names {
		at, _ := slices.BinarySearchFunc(t.Sorted, name, func(d *T, name string) int { return strings.Compare(P(d).entry().Name, name) })
		index := t.byName[name]
		built := build(Entry{name, index}, defs[name])
		t.Sorted[at], t.byIndex[index] = &built, &built
		rebuilt = append(rebuilt, &built)
	}
	return t, rebuilt
}

// forFresh runs a pass over some definitions. For the others, it repeats what the pass found in the earlier rules.
func forFresh[T any, P definition[T]](c *compiler, p pass, definitions []P, do func(P)) {
	var kept, found []finding
	if c.earlier != nil {
		kept = c.earlier.notes.findings[p]
	}
	start := len(c.problems)
	for _, d := range definitions {
		name := d.entry().Name
		for ; len(kept) > 0 && kept[0].definition <= name; kept = kept[1:] {
			if kept[0].definition != name {
				found = append(found, kept[0])
			}
		}
		do(d)
		for _, problem := range c.problems[start:] {
			found = append(found, finding{name, problem})
		}
		c.problems = c.problems[:start]
	}
	c.set.notes.findings[p] = append(found, kept...)
	for _, f := range c.set.notes.findings[p] {
		c.problems = append(c.problems, f.problem)
	}
}

package rules

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// Key names a definition, or an entry of the scene such as a spawner.
type Key struct{ Table, Name string }

// Indexes remembers the index of each definition of an open project.
type Indexes struct {
	byKey map[Key]Index
	last  map[string]Index // by table; shared between clones, so that none reuses another's index
}

// NewIndexes returns indexes for a project that has just been opened.
func NewIndexes() Indexes {
	return Indexes{map[Key]Index{}, map[string]Index{"archetypes": TargetKind}}
}

// Clone returns the indexes for an edited version of the project.
func (x Indexes) Clone() Indexes { return Indexes{maps.Clone(x.byKey), x.last} }

// Rename lets a definition keep its index under a new name.
func (x Indexes) Rename(from Key, name string) {
	if index, known := x.byKey[from]; known {
		delete(x.byKey, from)
		x.byKey[Key{from.Table, name}] = index
	}
}

// Problem is something wrong with a project, at a key path.
type Problem struct {
	Path    []string
	Message string
	Warning bool // the project runs, but probably not as meant
}

// Compile builds a Set, which must not be run if any Problem is not a warning.
//
// Definitions listed in indexes keep that index, and the others are added to it
// with new ones. A reference to something that does not exist compiles as no
// reference: the caller must find those, and check ranges.
func Compile(p *def.Project, indexes Indexes) (*Set, []Problem) {
	c := newCompiler(p, indexes)
	s := c.set
	// Every table is laid out before any is filled, so that references can point anywhere.
	declare(c, &s.Cues, "cues", p.Cues, newCue)
	declare(c, &s.Montages, "montages", p.Montages, c.montage)
	declare(c, &s.Effects, "effects", p.Effects, newEffect)
	declare(c, &s.Abilities, "abilities", p.Abilities, newAbility)
	c.fresh = fresh{s.Montages.Sorted, s.Effects.Sorted, s.Abilities.Sorted}
	s.notes.users = sync.OnceValue(s.findUsers)
	c.declareActors()
	c.numberTags()
	c.numberAttributes()
	c.fill()
	return s, c.problems
}

func newCompiler(p *def.Project, indexes Indexes) *compiler {
	return &compiler{project: p, indexes: indexes, set: &Set{Project: p, Scene: p.Scene, Settings: p.Settings}}
}

func newCue(e Entry, d *def.Cue) Cue             { return Cue{e, d, ParseColor(d.Color)} }
func newEffect(e Entry, d *def.Effect) Effect    { return Effect{Entry: e, Def: d} }
func newAbility(e Entry, d *def.Ability) Ability { return Ability{Entry: e, Def: d} }

// declareActors lays out the archetypes, and what places them in the scene.
func (c *compiler) declareActors() {
	p, s := c.project, c.set
	declare(c, &s.Kinds, "archetypes", p.Archetypes, func(e Entry, _ *def.Archetype) Kind { return Kind{Entry: e} })
	declare(c, &s.Spawners, "spawners", p.Scene.Spawners, func(e Entry, d def.Spawner) Spawner {
		kind := s.Kinds.Named(d.Archetype)
		if d.Archetype == "" && len(s.Kinds.Sorted) > 0 {
			kind = s.Kinds.Sorted[0]
		}
		if d.Mode == def.SpawnWaves {
			kind = nil
		}
		spawner := Spawner{Entry: e, Spawner: d, Kind: kind, Salt: geom.Random(0).WithText(e.Name)}
		spawner.Half = spawner.halfSize(p.Scene)
		return spawner
	})
	declare(c, &s.Lines, "lines", p.Scene.Lines, func(e Entry, d def.Line) Line { return Line{e, d} })
	declare(c, &s.Towers, "towers", p.Scene.Towers, func(e Entry, d def.Tower) Tower {
		return Tower{e, d.Position, s.Kinds.Named(d.Archetype)}
	})
}

// fill compiles and checks all that has been declared. The tags and the attributes must have their numbers.
func (c *compiler) fill() {
	s := c.set
	s.Airborne = s.Tags.Holding(def.Airborne)
	forFresh(c, compileEffects, c.fresh.effects, c.effect)
	forFresh(c, compileAbilities, c.fresh.abilities, c.ability)
	for _, kind := range s.Kinds.Sorted {
		c.archetype(kind)
	}
	c.hero()
	c.targets()
	s.Homes = slices.Clone(s.Spawners.Sorted)
	c.waves()
	c.sceneTriggers()
	c.summons()
	c.summariseSwarm()
	c.ways()
	c.assignStores()
	c.checkEffectLoops()
	c.checkTriggerLoops()
	c.checkAbilities()
	c.checkMontages()
	c.checkScene()
	c.checkEncounter()
	c.checkIdleActors()
}

type compiler struct {
	project  *def.Project
	indexes  Indexes
	set      *Set
	fresh    fresh
	earlier  *Set // that it shares the other definitions with, or nil
	problems []Problem
}

// path is a key path.
type path []string

func (p path) key(keys ...string) path { return append(slices.Clip(p), keys...) }
func (p path) item(list string, i int) path {
	return p.key(list, strconv.Itoa(i))
}

func (c *compiler) fail(at path, message string) {
	c.problems = append(c.problems, Problem{Path: at, Message: message})
}

func (c *compiler) warn(at path, message string) {
	c.problems = append(c.problems, Problem{Path: at, Message: message, Warning: true})
}

// declare fills a table from definitions, giving each its lasting index.
func declare[T, D any](c *compiler, t *Table[T], table string, defs map[string]D, build func(Entry, D) T) {
	t.byName = make(map[string]Index, len(defs))
	t.byIndex = make([]*T, int(c.indexes.last[table])+len(defs)+1)
	for _, name := range slices.Sorted(maps.Keys(defs)) {
		index, ok := c.index(table, Key{table, name})
		if !ok {
			return
		}
		built := build(Entry{name, index}, defs[name])
		t.byIndex[index] = &built
		t.byName[name] = index
		t.Sorted = append(t.Sorted, &built)
	}
}

// index returns the lasting index of an entry of a table. It fails if the table is full.
func (c *compiler) index(table string, key Key) (Index, bool) {
	index, known := c.indexes.byKey[key]
	if !known {
		if c.indexes.last[table] == math.MaxUint16-1 {
			c.fail(path{table, key.Name}, fmt.Sprintf("a project can hold at most %d %s", math.MaxUint16-1, table))
			return 0, false
		}
		c.indexes.last[table]++
		index = c.indexes.last[table]
		c.indexes.byKey[key] = index
	}
	return index, true
}

// resolve looks up the names that exist.
func resolve[T any](t *Table[T], names []string) []*T {
	var found []*T
	for _, name := range names {
		if definition := t.Named(name); definition != nil {
			found = append(found, definition)
		}
	}
	return found
}

func (c *compiler) montage(e Entry, d *montage.Montage) Montage {
	timeline, err := montage.NewTimeline(d, c.project.Clips)
	if err != nil {
		c.fail(path{"montages", e.Name}, err.Error())
	}
	return Montage{e, d, timeline}
}

// ParseColor reads "#rrggbb". Anything else is black.
func ParseColor(text string) view.Color {
	if len(text) != len("#rrggbb") {
		return view.Color{}
	}
	rgb, _ := strconv.ParseUint(text[1:], 16, 32)
	return view.Color{R: float32(rgb>>16) / 255, G: float32(rgb>>8&255) / 255, B: float32(rgb&255) / 255}
}

// Package rules compiles a project into the immutable Set that a world runs on.
// Actors share its definitions by index, and an edit swaps in a whole new Set.
package rules

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

// Set is every definition that a scene can use, with names resolved. Nothing
// changes it once Compile has returned.
type Set struct {
	Project  *def.Project // that it was compiled from
	Scene    *def.Scene
	Settings *def.Settings
	Edit     Edit // that led to these rules, if an editor made them

	Kinds     Table[Kind] // the archetypes, with HeroKind and TargetKind
	Spawners  Table[Spawner]
	Towers    Table[Tower]
	Targets   Table[Quarry] // the hero first, if there is one
	Emitters  Table[Emitter]
	Lines     Table[Line]
	Links     Table[Link]
	Areas     Table[Area]
	Waves     Table[Wave]
	Triggers  Table[Trigger]
	Effects   Table[Effect]
	Abilities Table[Ability]
	Montages  Table[Montage]
	Cues      Table[Cue]

	Attributes Attributes
	Tags       TagBits
	Passives   []*Ability      // the hero's passive abilities
	Bound      []*Ability      // those with a key, in the order of the HUD's bar
	Summons    []*Spawner      // the home of each archetype's summoned agents, which Spawners has by index only
	Homes      []*Spawner      // all that agents come from: the spawners by name, then those of the waves, and then Summons
	Airborne   Tags            // that a launched actor holds
	Breakables []nav.Breakable // the pieces that have health, by name

	PersonalSpace float32     // the widest that any archetype keeps, in metres
	BodyRadius    float32     // the largest of any kind in the scene, in metres
	QueueReach    float32     // metres from a target to the furthest ring of agents waiting to attack; 0 if none wait
	Perceives     bool        // some spawner's agents have a perception profile
	SpawnCenters  []geom.Vec3 // where the swarm comes from
	GoalFields    int         // the most targets that can be active
	HasOutcome    bool        // the fight can be won or lost

	notes notes // for Retune
}

// Index is a definition's place in its Table.
type Index uint16

// The kinds that no archetype defines. No definition has index 0.
const (
	HeroKind   Index = iota
	TargetKind       // a target with no archetype
)

// Entry identifies a definition.
type Entry struct {
	Name  string
	Index Index
}

// Table holds one kind of definition. An index stays with its definition from
// one Set to the next, and the index of a deleted one holds nil.
type Table[T any] struct {
	// Sorted lists the definitions by name. Systems go through this, and never
	// by index, so that results do not depend on the order of past edits.
	Sorted []*T

	byIndex []*T
	byName  map[string]Index
}

// At returns the definition with an index, or nil.
func (t *Table[T]) At(index Index) *T {
	if int(index) < len(t.byIndex) {
		return t.byIndex[index]
	}
	return nil
}

// Named returns the definition with a name, or nil.
func (t *Table[T]) Named(name string) *T {
	if index, known := t.byName[name]; known {
		return t.byIndex[index]
	}
	return nil
}

// Len returns a number above every index in use.
func (t *Table[T]) Len() int { return len(t.byIndex) }

// Kind is a compiled archetype: what all the actors of that archetype share.
type Kind struct {
	Entry
	Look       view.Kind
	Body       Body
	Population int // the most agents of it that the scene's spawners and summons keep alive
	Sounds     def.Sounds
	Movement   def.Movement
	Behavior   def.Behavior
	Senses     *Senses // nil if it always knows where its target is
	Mobile     Filter  // which it must pass to move by itself
	StoppedBy  Tags    // the bits of Mobile
	Tags       Tags
	TagNames   []string
	Abilities  []*Ability
	Shields    []Attribute
	Values     []Value   // by Attribute
	Defenses   []Defense // by Effect.DamageType

	FlyHeight    float32 // metres; 0 unless it flies
	AttackHeight float32 // that a flyer comes down to
	AttackRange  float32 // the longest of the abilities that it starts by itself
	Breaks       bool    // one of those can damage an obstacle
	Crosses      bool    // it walks, and may use a link that has a clip

	Elite, Boss          bool
	Poise, PoiseRecovery float32
	MaxSummoned          int
	Automatic            []*Ability // those that it starts by itself, without a trigger
	Triggered            []*Ability
	Triggers             Triggers                       // of Triggered
	Summons              *Spawner                       // the home of its summoned agents; nil if nothing in the scene summons it
	Repertoire           []*Ability                     // all that it can come to use: its own, and those that their chains lead to
	Montages             []*Montage                     // those of its repertoire, by name
	Clips                montage.Library                // of an archetype's model, as it is drawn; nil if they are not known
	timelines            map[*Montage]*montage.Timeline // where its own clips give the root motion
}

// Mortal reports whether the kind has health, and so can be hit.
func (k *Kind) Mortal() bool { return k.Values[Health].Defined }

// Timeline returns a montage as the kind plays it. Only root motion that comes from clips differs between kinds.
func (k *Kind) Timeline(m *Montage) *montage.Timeline {
	if own := k.timelines[m]; own != nil {
		return own
	}
	return m.Timeline
}

// Spawner is a def.Spawner with its archetype, which may be nil.
type Spawner struct {
	Entry
	def.Spawner
	Kind *Kind
	Salt geom.Random // derived from its name, so that each spawner has random draws of its own
	Half geom.Vec3   // the half extents of its area, in metres
	Wave *Wave       // of a home that holds one archetype of a wave from one spawner; nil for any other

	Place *Spawner // the scene's spawner whose area a wave's home has; nil for any other
}

// Tower is a def.Tower with its archetype, which may be nil.
type Tower struct {
	Entry
	Position geom.Vec3
	Kind     *Kind
}

// Line is a measuring line.
type Line struct {
	Entry
	def.Line
}

// Montage is a montage ready to play.
type Montage struct {
	Entry
	Def      *montage.Montage
	Timeline *montage.Timeline
}

// Cue is a presentation event.
type Cue struct {
	Entry
	Def   *def.Cue
	Color view.Color
}

// Chains reports whether an ability can lead on to another, as a combo's swings do.
func (s *Set) Chains(ability string) bool {
	a := s.Abilities.Named(ability)
	return a != nil && len(a.Chains) > 0
}

// InCombo reports whether an ability has a chain, or a chain leads to it.
func (s *Set) InCombo(ability string) bool {
	a := s.Abilities.Named(ability)
	return a != nil && a.inCombo
}

// Edit says which gesture made some rules. A world reports one event for all the rules of one gesture.
type Edit struct {
	Gesture int // 0 if it is not known
	Label   string
}

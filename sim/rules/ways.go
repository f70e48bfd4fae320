package rules

import (
	"fmt"
	"slices"
	"strings"

	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
)

// LinkPace is the metres of walking that a second on a link, or in its queue, is worth to a route. It is the
// same for every archetype, so that those of different speeds can share a field.
const LinkPace = 4

// Link is a def.Link, as the map takes it too. Its Way.ID is its place in Set.Links.Sorted.
type Link struct {
	Entry
	Def      def.Link
	Way      nav.Link
	Duration montage.Time
}

// Area is a def.Area with its names resolved.
type Area struct {
	Entry
	nav.Area
	Def      def.Area
	Effects  []Application
	Interval montage.Time
	Affects  []bool // by kind
}

// admits reports whether a list of archetypes, of which an empty one means all, has a kind. A nil kind is in no list.
func admits(archetypes []string, kind *Kind) bool {
	return len(archetypes) == 0 || kind != nil && slices.Contains(archetypes, kind.Name)
}

// Admits reports whether a kind may use the link. A nil kind stands for any walker that no list names.
// A flyer has no use for a jump, a climb or a vault, unless the link names it.
func (l *Link) Admits(kind *Kind) bool {
	if kind != nil && kind.FlyHeight > 0 && len(l.Def.Archetypes) == 0 {
		return l.Way.Kind == nav.Teleport
	}
	return admits(l.Def.Archetypes, kind)
}

// Admits reports whether the area affects the agents of a kind, which may be nil as for a link.
func (a *Area) Admits(kind *Kind) bool { return admits(a.Def.Archetypes, kind) }

// Ways returns what a kind can do on the scene's map besides walking. A nil kind stands
// for one that walks, can break obstacles, and is named by no link or area.
func (s *Set) Ways(kind *Kind) (ways nav.Ways) {
	for _, link := range s.Links.Sorted {
		if link.Admits(kind) {
			ways.Links = append(ways.Links, link.Way)
		}
	}
	for _, area := range s.Areas.Sorted {
		if area.Cost > 1 && area.Admits(kind) {
			ways.Areas = append(ways.Areas, area.Area)
		}
	}
	if kind == nil || kind.Breaks {
		ways.Breakables = s.Breakables
	}
	if kind != nil {
		ways.FlyHeight = kind.FlyHeight
	}
	return ways
}

// MapFor returns a map, with its obstacles on it, as a kind meets it. The kind may be nil, as for Ways. It allocates.
func (s *Set) MapFor(surface *nav.Map, kind *Kind) *nav.Map {
	if kind != nil {
		surface = surface.ForBody(kind.Body.Body)
	}
	return surface.WithWays(s.Ways(kind))
}

// healthPerMetre gives the cost of breaking an obstacle that sets none.
const healthPerMetre = 20

// ways compiles the links, the areas and the breakable obstacles. The kinds and the effects must be complete.
func (c *compiler) ways() {
	s := c.set
	declare(c, &s.Links, "links", s.Scene.Links, c.link)
	declare(c, &s.Areas, "areas", s.Scene.Areas, c.area)
	for i, link := range s.Links.Sorted {
		link.Way.ID = int32(i)
	}
	if c.earlier != nil && c.earlier.Scene == s.Scene {
		s.Breakables = c.earlier.Breakables
	} else {
		s.Breakables = breakablesIn(s.Scene.Level.Pieces)
	}
	for _, kind := range s.Kinds.Sorted {
		kind.measureAttacks()
		kind.Crosses = kind.Look.WalkSpeed > 0 && slices.ContainsFunc(s.Links.Sorted, func(l *Link) bool { return l.Admits(kind) && l.Way.Kind != nav.Teleport })
	}
}

func breakablesIn(pieces map[string]def.Piece) (breakables []nav.Breakable) {
	for name, piece := range pieces {
		if piece.Health == 0 || piece.Shape == def.PieceGroup {
			continue
		}
		cost := min(piece.Health/healthPerMetre, 10_000)
		if piece.BreakCost != nil {
			cost = *piece.BreakCost
		}
		breakables = append(breakables, nav.Breakable{Name: name, Cost: cost})
	}
	slices.SortFunc(breakables, func(a, b nav.Breakable) int { return strings.Compare(a.Name, b.Name) })
	return breakables
}

func (c *compiler) link(e Entry, d def.Link) Link {
	at := path{"links", e.Name}
	if d.Duration == 0 {
		c.warn(at.key("duration"), "it is 0, so a crossing takes one tick")
	}
	if d.From == d.To {
		c.warn(at.key("to"), "both ends are on one spot, so it leads nowhere")
	}
	if !c.set.Scene.Nav.Enabled {
		c.warn(at, "the scene has no baked level, so agents head straight for their target and use no link")
	}
	c.checkWidth(at.key("width"), d)
	return Link{Entry: e, Def: d, Duration: montage.Seconds(d.Duration), Way: nav.Link{
		From: d.From, To: d.To, Width: d.Width, BothWays: d.BothWays,
		Cost: float32(float32(d.Duration)*LinkPace) + d.Cost, Kind: nav.HopKind(max(slices.Index(def.LinkKinds[:], d.Kind), 0)),
	}}
}

// checkWidth warns of each archetype that a link names and is too narrow for.
func (c *compiler) checkWidth(at path, d def.Link) {
	for _, name := range d.Archetypes {
		kind := c.set.Kinds.Named(name)
		if kind == nil {
			continue
		}
		radius := kind.Body.Radius
		if radius > max(c.set.Scene.Nav.ClearanceRadius, nav.StandardBody.Radius) && d.Width < 2*radius {
			c.warn(at, fmt.Sprintf("it is too narrow for %s, whose body needs %v m", name, 2*radius))
		}
	}
}

func (c *compiler) area(e Entry, d def.Area) Area {
	at := path{"areas", e.Name}
	area := Area{
		Entry: e, Def: d, Area: nav.Area{Center: d.Center, Half: d.Size.Scale(0.5), Facing: geom.Heading(d.Yaw), Cost: d.Cost},
		Effects: c.applications(at, "effects", d.Effects), Interval: montage.Seconds(d.Interval), Affects: make([]bool, c.set.Kinds.Len()),
	}
	for _, kind := range c.set.Kinds.Sorted {
		area.Affects[kind.Index] = admits(d.Archetypes, kind)
	}
	area.Affects[HeroKind] = d.AffectsHero
	switch {
	case d.Cost == 1 && d.Speed == 1 && len(d.Effects) == 0:
		c.warn(at, "it has no cost, speed or effect, so it does nothing")
	case d.Cost > 1 && !c.set.Scene.Nav.Enabled:
		c.warn(at.key("cost"), "the scene has no baked level, so agents head straight for their target and avoid nothing")
	}
	return area
}

// Damages reports whether the ability deals damage to its owner's enemies.
func (a *Ability) Damages() bool {
	return slices.ContainsFunc(a.Actions, func(action Action) bool {
		return action.Def.Shape != def.ShapeSelf && action.Def.Affects != def.Allies && action.damages()
	})
}

// measureAttacks finds whether a kind can break obstacles, and how near and how low a flyer must come to attack.
func (k *Kind) measureAttacks() {
	k.AttackHeight = k.FlyHeight
	for _, a := range k.Automatic {
		k.Breaks = k.Breaks || a.Damages()
		if a.Def.Range > 0 {
			k.AttackRange, k.AttackHeight = max(k.AttackRange, a.Def.Range), min(k.AttackHeight, a.Height/2)
		}
	}
}

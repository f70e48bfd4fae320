package spatial

import (
	"cmp"
	"math"
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
)

// maxLayers is how many layers a grid may have. A byte holds a bit for each.
const maxLayers = 8

// A kind shares a layer with bodies that differ from its own only if it is this alike, and this numerous beside them.
const alikeSpace, alikeMass, commonShare = 1.5, 1.5, 0.1

// slack is how far a heavier body may overlap an agent, as a share of its radius, before it shoves. A crowd at rest round one is then left alone.
const slack = 0.25

// leastCell is the smallest cell, in metres.
const leastCell = 0.125

// Member is a kind of actor that a grid will hold.
type Member struct {
	Kind  rules.Index
	Body  rules.Body
	Count int // the most that there can be
}

// pair says how one kind feels the bodies of one layer.
type pair struct {
	reach  float32 // metres; in a mixed layer, less each neighbour's radius
	mass   float32 // its own
	height float32 // its own
	scale  float32 // of the sums
	widest float32 // the longest reach to any of the bodies
	alone  float32 // closeness above this means that another actor stands on its very point
	touch  float32 // the push of one body that just touches it, if those bodies shove it; otherwise 0
	depth  float32 // metres of overlap for each unit of push beyond that
	window int32   // cells on each side of its own that widest covers
}

// Arrange chooses the layers for some kinds, given in an order that does not depend on past edits.
// kinds is above every index. With headings, neighbours' headings give right of way.
func (g *Grid) Arrange(members []Member, kinds int, headings bool) {
	members = slices.Clone(members)
	slices.SortStableFunc(members, func(a, b Member) int { return cmp.Compare(b.Count, a.Count) })
	g.layers, g.mixed, g.hasHeadings = nil, false, headings
	g.layerOf, g.bodies = make([]uint8, kinds), make([]rules.Body, kinds)
	for _, member := range members {
		g.layerOf[member.Kind] = uint8(g.join(member))
		g.bodies[member.Kind] = member.Body
	}
	if len(g.layers) == 0 {
		g.ArrangePoints(1)
	}
	for i := range g.layers {
		l := &g.layers[i]
		l.perCell, l.pairs = 1/l.cell, make([]pair, kinds)
		g.mixed = g.mixed || l.mixed
		for _, member := range members {
			own := g.layerOf[member.Kind]
			p := l.pairWith(member.Body, int(own) == i)
			l.pairs[member.Kind] = p
			l.window = max(l.window, p.window)
			l.feltFrom[own] = max(l.feltFrom[own], p.widest)
		}
	}
}

// ArrangePoints makes a grid for positions alone, with cells of a size in metres.
func (g *Grid) ArrangePoints(cell float32) {
	g.layers = buffer.Resized(g.layers, 1)
	g.layers[0] = layer{cell: cell, perCell: 1 / cell, capacity: math.MaxInt32, window: 1}
}

// join puts a member in a layer, and returns which. The most numerous come first, and so set the cells.
func (g *Grid) join(member Member) int {
	body, chosen, nearest := member.Body, -1, 0
	ratio := func(a, b float32) float32 { return max(a/b, b/a) }
	for i := range g.layers {
		l := &g.layers[i]
		common := float64(member.Count) >= commonShare*float64(l.capacity)
		if common && ratio(body.Space, l.body.Space) <= alikeSpace && ratio(body.Mass, l.body.Mass) <= alikeMass {
			chosen, l.cell = i, max(l.cell, body.Space+geom.Abs(body.Radius-l.body.Radius))
			break
		}
		if body.Body == l.body.Body && body.Mass == l.body.Mass {
			chosen = i
			break
		}
		if ratio(body.Radius, l.body.Radius) < ratio(body.Radius, g.layers[nearest].body.Radius) {
			nearest = i
		}
	}
	if chosen < 0 && len(g.layers) < maxLayers {
		chosen = len(g.layers)
		g.layers = append(g.layers, layer{body: body, cell: max(body.Space, leastCell)})
	} else if chosen < 0 {
		chosen = nearest
	}
	l := &g.layers[chosen]
	l.capacity, l.radius = l.capacity+member.Count, max(l.radius, body.Radius)
	l.mixed = l.mixed || body.Body != l.body.Body || body.Mass != l.body.Mass
	return chosen
}

// pairWith returns how a body feels the layer's. A neighbour pushes from as far as leaves the body its own gap
// between the two, by the share of its personal space that is taken, weighted by the neighbour's share of their mass.
func (l *layer) pairWith(body rules.Body, own bool) pair {
	gap, other := body.Space-body.Radius, &l.body
	reach, weight := gap+other.Radius, 2*other.Mass/(body.Mass+other.Mass)
	if other.Radius == body.Radius {
		reach = body.Space // with no rounding
	}
	p := pair{reach: reach, mass: body.Mass, height: body.Height, scale: weight / body.Space, widest: gap + l.radius}
	p.window = max(int32(math.Ceil(float64(float32(p.widest/l.cell)-1e-4))), 1)
	p.alone = reach / 2 / leastDistance
	if own {
		p.alone = 1.5 * body.Space / leastDistance // it finds itself
	}
	if l.mixed {
		p.reach, p.scale, p.alone = gap, 2/body.Space, p.alone/2
	}
	if other.Mass > alikeMass*body.Mass {
		p.depth = body.Space / weight
		p.touch = (gap - body.Radius + float32(slack*body.Radius)) / p.depth
	}
	return p
}

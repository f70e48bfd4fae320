//go:build cgo

package render

import (
	"math"

	"swarmlab/assets/crowd"
	"swarmlab/sim/view"
)

const (
	sizeClasses = 1024
	classBias   = 124 << 6
	// The budget is fitted to a sample of about this many actors, so that it costs the same for any crowd.
	budgetSamples = 8192
	// The sample varies from frame to frame, so a limit stays until it is this many classes out.
	classSlack = 4
)

// sizeClass orders radii on the screen in steps of about one percent, from an eighth of a pixel.
func sizeClass(pixels float32) int {
	return min(max(int(math.Float32bits(pixels)>>17)-classBias, 0), sizeClasses-1)
}

func pixelsOfClass(class int) float32 { return math.Float32frombits(uint32(class+classBias) << 17) }

// classCosts is the triangles that the actors of each size class ask for.
type classCosts [sizeClasses]int

// fitBudget returns the radii on the screen from which the meshes fit the triangle budget. Every actor from the radius
// simple up has a mesh. It has a finer level if its radius times that level's need reaches finer, so that
// triangles go where their lack would show most, whatever the kind.
func (s *lodSelector) fitBudget(picture *view.Picture, q *quality) (finer, simple float32) {
	var costs [crowd.Details]classCosts
	var position viewPosition
	detailed := false // some actor in view has more than two meshes
	for _, actors := range [...][]view.Actor{picture.Actors, picture.Bodies} {
		stride := len(actors)/budgetSamples | 1
		for row := 0; row < len(actors); row += stride {
			if actor := &actors[row]; s.isVisible(actor, &position) {
				kind := &s.kinds[actor.Kind]
				kind.addCosts(&costs, position.size/position.depth, stride)
				detailed = detailed || kind.levels > crowd.Details
			}
		}
	}
	spent := s.fitClass(crowd.Simple, &costs[crowd.Simple], q.pixels[crowd.Simple], q.budget[crowd.Simple])
	budget := q.budget[crowd.Full]
	if detailed {
		budget = max(budget, q.pooledBudget-spent)
	}
	s.fitClass(crowd.Full, &costs[crowd.Full], q.pixels[crowd.Full], budget)
	return pixelsOfClass(s.classes[crowd.Full]), pixelsOfClass(s.classes[crowd.Simple])
}

// addCosts adds what some actors with one radius on the screen ask for: the simple mesh, and each step up from there.
func (k *kindDrawInfo) addCosts(costs *[crowd.Details]classCosts, pixels float32, actors int) {
	if k.levels == 0 {
		return
	}
	costs[crowd.Simple][sizeClass(pixels)] += k.cost[k.levels-1] * actors
	below := 0
	for level := k.levels - 2; level >= 0; level-- {
		costs[crowd.Full][sizeClass(pixels*k.need[level])] += (k.cost[level] - below) * actors
		below = k.cost[level]
	}
}

// fitClass lowers one of the classes, the largest first, while the budget lasts. It returns the triangles spent.
func (s *lodSelector) fitClass(detail int, costs *classCosts, leastPixels float32, budget int) (spent int) {
	class := sizeClasses
	floor := sizeClass(leastPixels)
	for ; class > floor && spent+costs[class-1] <= budget; class-- {
		spent += costs[class-1]
	}
	if old := s.classes[detail]; class > floor && max(class-old, old-class) < classSlack {
		class = old
	}
	s.classes[detail] = class
	return spent
}

//go:build cgo

package render

import (
	"math"

	"swarmlab/assets/crowd"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// The lists that each kind's visible actors are sorted into, as in cull.comp. The first are the
// details of mesh. An actor is in one of the first three, and may have a badge as well.
const (
	pointList = crowd.Details + iota
	badgeList
	listsPerKind

	unseen = -1
)

// kindLook is a view.Kind made ready for the inner loop.
type kindLook struct {
	view.Kind
	model  *crowd.Model // nil draws points
	middle float32      // metres above the floor
	reach  float32      // metres from there that the model and its shadow may cover
	far    view.Color   // as a point
	packed rgba         // the same
	span   float32      // a point's side, in radii
	shape  [2]float32   // its width and height, as shares of that
	cost   [crowd.Details]int
}

// instanceCost is what starting an instance costs a software driver, in triangles.
const instanceCost = 10

func lookOf(kind view.Kind, model *crowd.Model) kindLook {
	look := kindLook{Kind: kind, model: model, middle: kind.Radius, reach: kind.Radius, far: kind.Color, span: 2, shape: [2]float32{1, 1}}
	if model != nil {
		look.middle = model.Middle * kind.Radius
		look.reach = (model.Reach + 1.3*model.Middle) * kind.Radius
		mean := model.Mean.Color
		tint := mix(white, kind.Color, float32(model.Mean.Tint)/255)
		look.far = shade(rgb(float32(mean[0])*tint.R, float32(mean[1])*tint.G, float32(mean[2])*tint.B), 1.0/255)
		look.span, look.shape = 2*model.Girth, [2]float32{0.7, 1}
		if model.Hover > 0 {
			look.shape = [2]float32{1, 0.5}
		}
		for detail := range look.cost {
			look.cost[detail] = len(model.Meshes[detail].Indices)/3 + instanceCost
		}
	}
	look.packed = pack(look.far, 0)
	return look
}

// sieve decides whether an actor is seen, and at what detail. cull.comp makes the same decisions.
type sieve struct {
	lens   *lens
	blend  float32
	kinds  []kindLook
	slope  [2]float32             // half the picture's width and height, one metre away
	least  [crowd.Details]float32 // the radius in pixels that earns each detail
	badges float32                // and that earns a badge

	classes [crowd.Details]int // of least
}

// sighting is where an actor is, in metres along the camera's axes.
type sighting struct {
	across, above, depth float32
	size                 float32 // roughly its radius in pixels, times depth
}

func (s *sieve) aim(scene *Scene, picture *view.Picture, l *lens, q *quality) {
	s.lens, s.blend, s.kinds = l, scene.Blend, s.kinds[:0]
	s.slope = [2]float32{float32(l.width) / 2 / l.focal, float32(l.height) / 2 / l.focal}
	for i, kind := range picture.Kinds {
		var model *crowd.Model
		if i < len(scene.Models) && kind.Radius > 0 {
			model = scene.Models[i]
		}
		s.kinds = append(s.kinds, lookOf(kind, model))
	}
	s.fitBudget(picture, q)
	s.badges = s.least[crowd.Simple]
	if scene.Off.has(CrowdMeshes) {
		s.least = [...]float32{math.MaxFloat32, math.MaxFloat32}
	}
}

// sight reports whether an actor or its shadow can be in the picture. It runs for the whole crowd, so its arithmetic is written out.
func (s *sieve) sight(actor *view.Actor, seen *sighting) bool {
	if int(actor.Kind) >= len(s.kinds) {
		return false
	}
	kind, l := &s.kinds[actor.Kind], s.lens
	x := actor.Position.X + actor.Motion.X*s.blend - l.eye.X
	y := actor.Position.Y + kind.middle - l.eye.Y
	z := actor.Position.Z + actor.Motion.Z*s.blend - l.eye.Z
	seen.depth = x*l.forward.X + y*l.forward.Y + z*l.forward.Z
	seen.across, seen.above = x*l.right.X+z*l.right.Z, x*l.up.X+y*l.up.Y+z*l.up.Z
	// Without the spread each change of detail would be a line across the crowd.
	seen.size = kind.Radius * l.focal * (0.85 + 0.3/255*float32(actor.Phase*73))
	return seen.depth > 0.01 && geom.Abs(seen.across) < seen.depth*s.slope[0]+kind.reach && geom.Abs(seen.above) < seen.depth*s.slope[1]+kind.reach
}

// onlyPointsBeyond returns a depth past which no actor's feet can be if it has a mesh or a badge.
func (s *sieve) onlyPointsBeyond() (depth float32) {
	const stride = 20 // metres: more than any actor moves in a step
	for i := range s.kinds {
		kind := &s.kinds[i]
		depth = max(depth, kind.Radius*s.lens.focal*1.15/s.badges+kind.middle+stride)
	}
	return depth
}

// listOf returns the list of an actor that is in sight.
func (s *sieve) listOf(actor *view.Actor, seen *sighting) int {
	switch {
	case seen.size < s.least[crowd.Simple]*seen.depth || s.kinds[actor.Kind].model == nil:
		if actor.Fallen != 0 {
			return unseen
		}
		return pointList
	case seen.size < s.least[crowd.Full]*seen.depth:
		return crowd.Simple
	}
	return crowd.Full
}

func (s *sieve) hasBadge(actor *view.Actor, seen *sighting) bool {
	return actor.Looks&badged != 0 && actor.Fallen == 0 && seen.size >= s.badges*seen.depth
}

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

// fitBudget raises the least size for each detail until its meshes fit the budget.
func (s *sieve) fitBudget(picture *view.Picture, q *quality) {
	var costs [crowd.Details][sizeClasses]int
	var seen sighting
	for _, actors := range [...][]view.Actor{picture.Actors, picture.Bodies} {
		stride := len(actors)/budgetSamples | 1
		for row := 0; row < len(actors); row += stride {
			if actor := &actors[row]; s.sight(actor, &seen) {
				for detail, cost := range s.kinds[actor.Kind].cost {
					costs[detail][sizeClass(seen.size/seen.depth)] += cost * stride
				}
			}
		}
	}
	for detail := range costs {
		class, floor := sizeClasses, sizeClass(q.pixels[detail])
		for spent := 0; class > floor && spent+costs[detail][class-1] <= q.budget[detail]; class-- {
			spent += costs[detail][class-1]
		}
		if old := s.classes[detail]; class > floor && max(class-old, old-class) < classSlack {
			class = old
		}
		s.classes[detail] = class
		s.least[detail] = math.Float32frombits(uint32(class+classBias) << 17)
	}
	s.least[crowd.Full] = max(s.least[crowd.Full], s.least[crowd.Simple])
}

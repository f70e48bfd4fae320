//go:build cgo

package render

import (
	"math"

	"swarmlab/assets/crowd"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// The lists that each kind's visible actors are sorted into, as in cull.comp. The first lists are the
// meshes' levels of detail. A visible actor is in a mesh list or the point list. It may also be in the list
// of badges, which are the sprites that show a state such as burning.
const (
	pointList = crowd.Details + iota
	badgeList
	listsPerKind

	culled = -1
)

// kindDrawInfo is a view.Kind with the values that the per-actor loop needs worked out in advance.
type kindDrawInfo struct {
	view.Kind
	model    *crowd.Model // nil draws points
	middle   float32      // metres above the floor
	reach    float32      // metres from there that the model and its shadow may cover
	farColor view.Color   // as a point
	packed   rgba         // the same
	span     float32      // a point's side, in radii
	shape    [2]float32   // its width and height, as shares of that
	cost     [crowd.Details]int
}

// instanceCost is what starting an instance costs a software driver, in triangles.
const instanceCost = 10

func drawInfoOf(kind view.Kind, model *crowd.Model) kindDrawInfo {
	info := kindDrawInfo{
		Kind:     kind,
		model:    model,
		middle:   kind.Radius,
		reach:    kind.Radius,
		farColor: kind.Color,
		span:     2,
		shape:    [2]float32{1, 1},
	}
	if model != nil {
		info.middle = model.Middle * kind.Radius
		info.reach = (model.Reach + 1.3*model.Middle) * kind.Radius
		mean := model.Mean.Color
		tint := mix(white, kind.Color, float32(model.Mean.Tint)/255)
		info.farColor = shade(rgb(float32(mean[0])*tint.R, float32(mean[1])*tint.G, float32(mean[2])*tint.B), 1.0/255)
		info.span = 2 * model.Girth
		info.shape = [2]float32{0.7, 1}
		if model.Hover > 0 {
			info.shape = [2]float32{1, 0.5}
		}
		for detail := range info.cost {
			info.cost[detail] = len(model.Meshes[detail].Indices)/3 + instanceCost
		}
	}
	info.packed = pack(info.farColor, 0)
	return info
}

// lodSelector culls actors and chooses their level of detail. cull.comp makes the same decisions on the GPU.
type lodSelector struct {
	projector      *projector
	blend          float32
	kinds          []kindDrawInfo
	slope          [2]float32             // half the picture's width and height, one metre away
	minPixels      [crowd.Details]float32 // the radius on the screen from which each level of detail is used
	minBadgePixels float32                // the radius on the screen from which a badge is drawn

	classes [crowd.Details]int // the size classes of minPixels
}

// viewPosition is where an actor is, in metres along the camera's axes.
type viewPosition struct {
	across, above, depth float32
	size                 float32 // roughly its radius in pixels, times depth
}

func (s *lodSelector) prepare(scene *Scene, picture *view.Picture, l *projector, q *quality) {
	s.projector, s.blend, s.kinds = l, scene.Blend, s.kinds[:0]
	s.slope = [2]float32{float32(l.width) / 2 / l.focal, float32(l.height) / 2 / l.focal}
	for i, kind := range picture.Kinds {
		var model *crowd.Model
		if i < len(scene.Models) && kind.Radius > 0 {
			model = scene.Models[i]
		}
		s.kinds = append(s.kinds, drawInfoOf(kind, model))
	}
	s.fitBudget(picture, q)
	s.minBadgePixels = s.minPixels[crowd.Simple]
	if scene.Off.has(CrowdMeshes) {
		s.minPixels = [...]float32{math.MaxFloat32, math.MaxFloat32}
	}
}

// isVisible reports whether an actor or its shadow can be in the picture. It runs
// for the whole crowd, so its arithmetic is written out.
func (s *lodSelector) isVisible(actor *view.Actor, position *viewPosition) bool {
	if int(actor.Kind) >= len(s.kinds) {
		return false
	}
	kind, l := &s.kinds[actor.Kind], s.projector
	x := actor.Position.X + actor.Motion.X*s.blend - l.eye.X
	y := actor.Position.Y + kind.middle - l.eye.Y
	z := actor.Position.Z + actor.Motion.Z*s.blend - l.eye.Z
	position.depth = x*l.forward.X + y*l.forward.Y + z*l.forward.Z
	position.across = x*l.right.X + z*l.right.Z
	position.above = x*l.up.X + y*l.up.Y + z*l.up.Z
	// Varying the size by actor keeps a change of detail from showing as a line across the crowd.
	position.size = kind.Radius * l.focal * (0.85 + 0.3/255*float32(actor.Phase*73))
	return position.depth > 0.01 && geom.Abs(position.across) < position.depth*s.slope[0]+kind.reach &&
		geom.Abs(position.above) < position.depth*s.slope[1]+kind.reach
}

// onlyPointsBeyond returns the depth, in metres, past which no actor is large enough for a mesh or a badge.
func (s *lodSelector) onlyPointsBeyond() (depth float32) {
	const stride = 20 // metres: more than any actor moves in a step
	for i := range s.kinds {
		kind := &s.kinds[i]
		depth = max(depth, kind.Radius*s.projector.focal*1.15/s.minBadgePixels+kind.middle+stride)
	}
	return depth
}

// listOf returns the list of an actor that is in sight.
func (s *lodSelector) listOf(actor *view.Actor, position *viewPosition) int {
	switch {
	case position.size < s.minPixels[crowd.Simple]*position.depth || s.kinds[actor.Kind].model == nil:
		if actor.Fallen != 0 {
			return culled
		}
		return pointList
	case position.size < s.minPixels[crowd.Full]*position.depth:
		return crowd.Simple
	}
	return crowd.Full
}

func (s *lodSelector) hasBadge(actor *view.Actor, position *viewPosition) bool {
	return actor.Looks&badgeLooks != 0 && actor.Fallen == 0 && position.size >= s.minBadgePixels*position.depth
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

// fitBudget raises minPixels for each level of detail until its meshes fit the triangle budget.
func (s *lodSelector) fitBudget(picture *view.Picture, q *quality) {
	var costs [crowd.Details][sizeClasses]int
	var position viewPosition
	for _, actors := range [...][]view.Actor{picture.Actors, picture.Bodies} {
		stride := len(actors)/budgetSamples | 1
		for row := 0; row < len(actors); row += stride {
			if actor := &actors[row]; s.isVisible(actor, &position) {
				for detail, cost := range s.kinds[actor.Kind].cost {
					costs[detail][sizeClass(position.size/position.depth)] += cost * stride
				}
			}
		}
	}
	for detail := range costs {
		class := sizeClasses
		floor := sizeClass(q.pixels[detail])
		for spent := 0; class > floor && spent+costs[detail][class-1] <= q.budget[detail]; class-- {
			spent += costs[detail][class-1]
		}
		if old := s.classes[detail]; class > floor && max(class-old, old-class) < classSlack {
			class = old
		}
		s.classes[detail] = class
		s.minPixels[detail] = math.Float32frombits(uint32(class+classBias) << 17)
	}
	s.minPixels[crowd.Full] = max(s.minPixels[crowd.Full], s.minPixels[crowd.Simple])
}

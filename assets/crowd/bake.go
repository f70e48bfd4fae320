package crowd

import (
	"errors"
	"math"
	"slices"

	"swarmlab/assets/model"
	"swarmlab/sim/geom"
)

// The limits on one Model.
const (
	maxFullTriangles   = 1500
	maxSimpleTriangles = 40
	maxLODTriangles    = 200     // a simple mesh that the file brings
	maxPoses           = 500_000 // vertices times frames, in one mesh
)

// Fit says how a file becomes a Model.
type Fit struct {
	Scale  float32       // multiplies the size that suits a radius of 1
	Facing float32       // degrees that turn it to face +Z
	Hover  float32       // radii from the floor up to its lowest point
	Hidden []string      // meshes to leave out
	Clips  [Clips]string // one that is empty, or that the file lacks, is guessed

	InRadii bool // the file is already at the size and place for a radius of 1, as the built-in ones are
}

// Bake samples a model's clips, and makes up those that it lacks. Meshes whose names end in _lod1 are the
// simple mesh, materials whose names begin with tint take the archetype's colour, and emissive ones glow.
func Bake(source *model.Model, fit Fit) (*Model, error) {
	parts, lodParts := shownParts(source, fit.Hidden)
	if len(parts) == 0 {
		return nil, errors.New("it has no triangles to draw; show one of its meshes, or export it with one")
	}
	clips := chooseClips(source, fit.Clips)
	idlePose := poseAt(source, clips[Idle], 0)
	full := surfaceOf(parts, idlePose)
	if len(full.faces) == 0 {
		return nil, errors.New("its triangles have no area, or a size that is not finite; check its scale")
	}
	placement, box := place(full, fit)
	full.transform(placement)
	simple := surfaceOf(lodParts, idlePose)
	simpleBudget := maxLODTriangles
	simple.transform(placement)
	if len(simple.faces) == 0 {
		simple, simpleBudget = nil, maxSimpleTriangles
	}
	full.simplify(maxFullTriangles)

	baked := &Model{Hover: fit.Hover}
	clipBaker := clipBaker{source: source, clips: clips, placement: placement, box: box, hover: fit.Hover, body: full.usedPoints()}
	frames := clipBaker.bakeFrames(&baked.Clips)
	baked.Frames = len(frames)
	baked.Meshes[Full] = full.mesh(frames, maxFullTriangles)
	if simple == nil {
		simple = full
	}
	baked.Meshes[Simple] = simple.mesh(frames, simpleBudget)
	baked.measure()
	if !(baked.Reach < maxReach) {
		return nil, errors.New("one of its clips throws it far from its place; pick other clips")
	}
	if fit.InRadii && box.low.Y > fit.Scale { // it is airborne in its file
		baked.Hover = baked.Middle
	}
	return baked, nil
}

// maxReach is in radii. No sensible model comes near it, and a number that is not finite fails the test against it.
const maxReach = 1e5

// shownParts returns the parts of the full mesh, and those of the simple one.
func shownParts(source *model.Model, hidden []string) (parts, lodParts []*model.Part) {
	for i := range source.Parts {
		switch part := &source.Parts[i]; {
		case slices.Contains(hidden, part.Name):
		case part.IsStandIn():
			lodParts = append(lodParts, part)
		default:
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return lodParts, nil
	}
	return parts, lodParts
}

// measure takes the model's size and colour from its meshes.
func (m *Model) measure() {
	full := &m.Meshes[Full]
	standing := full.Poses[m.Clips[Idle].First*len(full.Paints):][:len(full.Paints)]
	box, mean := emptyBox, paintSum{}
	for corners := range slices.Chunk(full.Indices, 3) {
		area := areaNormal(standing[corners[0]].Position, standing[corners[1]].Position, standing[corners[2]].Position).Len()
		for _, corner := range corners {
			box.add(standing[corner].Position)
			mean.add(full.Paints[corner], area)
		}
	}
	m.Middle, m.Mean = (box.low.Y+box.high.Y)/2, mean.paint()
	fromMiddle := func(p Pose) float32 { return p.Position.Sub(geom.Vec3{Y: m.Middle}).Len() }
	distances := make([]float32, len(standing))
	for i, pose := range standing {
		distances[i] = fromMiddle(pose)
	}
	slices.Sort(distances)
	m.Girth = distances[len(distances)*9/10]
	for _, mesh := range m.Meshes {
		for _, pose := range mesh.Poses {
			m.Reach = max(m.Reach, fromMiddle(pose))
		}
	}
}

func isFinite(x float32) bool { return geom.Abs(x) <= math.MaxFloat32 }

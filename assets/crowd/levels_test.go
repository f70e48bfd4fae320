package crowd

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"swarmlab/assets/model"
	"swarmlab/montage"
	"swarmlab/sim/geom"
)

// addTube adds a round limb of radius 3 through some joints.
func addTube(part *model.Part, joints ...geom.Vec3) {
	const sides, rings = 8, 6
	across := joints[1].Sub(joints[0]).Flat().Unit().Side().At(0)
	first := uint32(len(part.Vertices))
	for i := range (len(joints)-1)*rings + 1 {
		bone := min(i/rings, len(joints)-2)
		along := joints[bone+1].Sub(joints[bone])
		middle := joints[bone].Add(along.Scale(float32(i-bone*rings) / rings))
		for side := range uint32(sides) {
			way := geom.Heading(360 * float32(side) / sides).Scale(3)
			at := middle.Add(across.Scale(way.X)).Add(along.Unit().Cross(across).Scale(way.Z))
			part.Vertices = append(part.Vertices, model.Vertex{Position: at, Weights: [4]float32{1}})
			if i > 0 {
				a, b := first+uint32(i*sides)+side, first+uint32(i*sides)+(side+1)%sides
				part.Indices = append(part.Indices, a, b, b-sides, a, b-sides, a-sides)
			}
		}
	}
}

// spider is a ball on eight thin, bent legs.
func spider() *model.Model {
	source := ball(24)
	for leg := range 8 {
		way := geom.Heading(45 * float32(leg))
		addTube(&source.Parts[0], way.Scale(90).At(0), way.Scale(220).At(120), way.Scale(340).At(-150))
	}
	return source
}

func standingTriangles(mesh *Mesh) (triangles []triangle) {
	for c := range slices.Chunk(mesh.Indices, 3) {
		triangles = append(triangles, triangle{mesh.Poses[c[0]].Position, mesh.Poses[c[1]].Position, mesh.Poses[c[2]].Position})
	}
	return triangles
}

// farthest returns how far the middle of one of some triangles can be from the nearest of the others.
func farthest(from, to []triangle) (most float32) {
	for _, t := range from {
		least := float32(math.MaxFloat32)
		for _, other := range to {
			least = min(least, other.squaredDistance(t[0].Add(t[1]).Add(t[2]).Scale(1.0/3)))
		}
		most = max(most, least)
	}
	return geom.Sqrt(most)
}

func TestEveryLevelKeepsThinLegs(t *testing.T) {
	m := baked(t, spider(), Fit{Scale: 1})
	full := standingTriangles(m.Level(0))
	if len(m.Between) < 2 || m.Level(0).Error != 0 {
		t.Fatalf("it has %d levels, and its full mesh strays by %v", m.Levels(), m.Level(0).Error)
	}
	for level := 1; level < m.Levels(); level++ {
		mesh := m.Level(level)
		simpler := standingTriangles(mesh)
		lost, added := farthest(full, simpler), farthest(simpler, full)
		if lost > 1.05*mesh.Error || added > 1.5*mesh.Error || mesh.Error > simpleTolerance || len(mesh.Indices) >= len(m.Level(level-1).Indices) {
			t.Errorf("level %d has %d triangles and the error %v, but strays by %v and %v", level, len(simpler), mesh.Error, lost, added)
		}
	}
}

// twoIslands is a ball whose halves read the two ends of a texture.
func twoIslands() *model.Model {
	source := ball(40)
	part := &source.Parts[0]
	part.Color = [4]float32{1, 1, 1, 1}
	part.Texture = image.NewNRGBA(image.Rect(0, 0, 2, 1))
	part.Texture.SetNRGBA(1, 0, color.NRGBA{G: 255, A: 255})
	for i := range part.Vertices {
		part.Vertices[i].UV[0] = 0.2 + part.Vertices[i].Position.X/1000 + 0.6*float32(2*i/len(part.Vertices))
	}
	return source
}

func TestNoTriangleSpansTwoIslandsOfATexture(t *testing.T) {
	source := twoIslands()
	m := baked(t, source, Fit{Scale: 1})
	for level := range m.Levels() - 1 {
		mesh := m.Level(level)
		if len(mesh.Runs) != 1 || mesh.Runs[0].Material.Texture != source.Parts[0].Texture {
			t.Fatalf("level %d has the runs %v", level, mesh.Runs)
		}
		for c := range slices.Chunk(mesh.Indices, 3) {
			a, b, c := mesh.Texels[c[0]].UV[0], mesh.Texels[c[1]].UV[0], mesh.Texels[c[2]].UV[0]
			if max(a, b, c)-min(a, b, c) > 0.3 {
				t.Fatalf("level %d has a triangle over %v, %v and %v", level, a, b, c)
			}
		}
	}
}

func TestOnlyACutOutKeepsItsTextureFromAfar(t *testing.T) {
	for _, cutoff := range []float32{0, 0.5} {
		source := twoIslands()
		source.Parts[0].Cutoff = cutoff
		if simple := baked(t, source, Fit{Scale: 1}).Meshes[Simple]; simple.Runs[0].Material.IsTextured() != (cutoff > 0) {
			t.Errorf("with a cutoff of %v it has the runs %v", cutoff, simple.Runs)
		}
	}
}

func TestAUnitGivesTheTrueSize(t *testing.T) {
	m := baked(t, ball(8), Fit{Scale: 1.5, Unit: 0.01})
	if metres := boxAt(m, Idle, 0).high.Y * m.Radius; !near(metres, 3) {
		t.Errorf("it is %v m tall", metres)
	}
	if height, radius, err := Measure(ball(8), Fit{}); !near(height, 200) || !near(radius, 100) || err != nil {
		t.Errorf("it measures %v by %v: %v", height, radius, err)
	}
}

func TestTheStrideComesFromRootMotionOrFromPlantedFeet(t *testing.T) {
	// The ball slides back by 150 in three quarters of the clip, and hops forward.
	onTheSpot := &montage.Clip{Name: "run", Duration: 1, Tracks: []montage.Track{{
		Property: montage.Translation, Interpolation: montage.Linear,
		Times: []float32{0, 0.75, 0.875, 1}, Values: []float32{0, 0, 0, 0, 0, -150, 0, 50, -75, 0, 0, 0},
	}}}
	for name, c := range map[string]struct {
		clips       []*montage.Clip
		hover, want float32
	}{
		"root motion": {[]*montage.Clip{slide("walk", 400)}, 0, 4},
		"on the spot": {[]*montage.Clip{onTheSpot}, 0, 2},
		"flying":      {[]*montage.Clip{onTheSpot}, 1, 0},
		"no clip":     {nil, 0, 0},
	} {
		source := ball(8)
		source.Clips = c.clips
		if m := baked(t, source, Fit{Scale: 1, Hover: c.hover}); !near(m.Stride, c.want) {
			t.Errorf("%s: the stride is %v, not %v", name, m.Stride, c.want)
		}
	}
}

func TestOnlyTheOutsideOfASolidIsClosed(t *testing.T) {
	tetrahedron := func(indices ...uint32) *model.Model {
		source := ball(2)
		part := &source.Parts[0]
		part.Vertices, part.Indices = nil, indices
		for _, at := range []geom.Vec3{{}, {X: 1}, {Y: 1}, {Z: 1}} {
			part.Vertices = append(part.Vertices, model.Vertex{Position: at, Weights: [4]float32{1}})
		}
		return source
	}
	for name, source := range map[string]*model.Model{
		"solid":      tetrahedron(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3),
		"inside out": tetrahedron(0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2),
		"open":       tetrahedron(0, 2, 1, 0, 1, 3, 0, 3, 2),
	} {
		if closed := baked(t, source, Fit{Scale: 1}).Meshes[Full].Closed; closed != (name == "solid") {
			t.Errorf("%s: closed is %v", name, closed)
		}
	}
}

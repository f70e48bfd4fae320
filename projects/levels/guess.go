package levels

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/geom"
)

// Reading is the settings that say how to read a level file. They are those of the same names in def.LevelMesh.
type Reading struct {
	Scale                    float64
	ZUp, FlipFaces, UseNames bool
}

// Choice is a setting that was worked out for the user.
type Choice struct {
	Key    document.Path
	Value  schema.Value
	Reason string // a sentence
}

// Choices returns the settings of a mesh's entry that differ from the defaults, each with what it means.
func (r Reading) Choices(entry document.Path) (choices []Choice) {
	choose := func(chosen bool, key string, value schema.Value, reason string) {
		if chosen {
			choices = append(choices, Choice{entry.Child(key), value, reason})
		}
	}
	unit := cmp.Or(map[float64]string{0.01: "centimetres", 0.001: "millimetres"}[r.Scale], fmt.Sprint(r.Scale, " m"))
	choose(r.Scale != 1, "scale", schema.Number(r.Scale), "Took the file's units for "+unit+", going by the height of its walls.")
	choose(r.ZUp, "up_axis", schema.Text("z"), "Took Z for up, because the floors face that way.")
	choose(r.FlipFaces, "flip_faces", schema.Bool(true), "Turned the faces round, because the floors faced down.")
	choose(r.UseNames, "use_names", schema.Bool(true), "Followed the Godot or Unreal names that mark collision shapes and objects to leave out.")
	return choices
}

// guess works out a reading from the geometry alone.
func guess(meshes []level.Mesh) Reading {
	var solid []level.Mesh
	uses := usesOf(meshes)
	for i, mesh := range meshes {
		if uses[i] != leftOut {
			solid = append(solid, mesh)
		}
	}
	r := Reading{Scale: 1, UseNames: len(solid) > 0 && slices.Max(uses) != bakedAndDrawn}
	if len(solid) == 0 {
		solid = meshes
	}
	s := measureShape(solid, false)
	if s.liesOnItsSide() {
		r.ZUp, s = true, measureShape(solid, true)
	}
	r.Scale = s.likelyScale()
	asItIs, flipped := s.standingRoom(minHeadroom / float32(r.Scale))
	r.FlipFaces = float64(asItIs) < 0.3*float64(flipped)
	return r
}

// shape sums up a level's triangles, in the file's units, with Y up.
type shape struct {
	meshes []level.Mesh
	zUp    bool
	box
	facing      [3]float64 // the area that faces mostly along X, Y or Z, either way
	level       float64    // the area that is exactly horizontal
	floorHeight float64    // the mean height of the area that faces along Y
	wallHeight  float32    // the median height of the upright triangles, by area
	wallArea    float64
}

func (s *shape) triangles() iter.Seq[[3]geom.Vec3] {
	return func(yield func([3]geom.Vec3) bool) {
		for _, mesh := range s.meshes {
			for indices := range slices.Chunk(mesh.Indices, 3) {
				var t [3]geom.Vec3
				for i, index := range indices {
					t[i] = upright(mesh.Vertices[index], s.zUp)
				}
				if !yield(t) {
					return
				}
			}
		}
	}
}

func measureShape(meshes []level.Mesh, zUp bool) *shape {
	first := upright(meshes[0].Vertices[0], zUp)
	s := &shape{meshes: meshes, zUp: zUp, box: box{first, first}}
	// Heights are binned by their logarithm, to within a tenth.
	const binsPerDouble, bins = 8, 256
	var wallsByHeight [bins]float64
	for t := range s.triangles() {
		own := box{t[0], t[0]}.with(box{t[1], t[1]}).with(box{t[2], t[2]})
		s.box = s.with(own)
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		parts := []float64{math.Abs(float64(normal.X)), math.Abs(float64(normal.Y)), math.Abs(float64(normal.Z))}
		area := math.Hypot(math.Hypot(parts[0], parts[1]), parts[2])
		if !(area > 0) || math.IsInf(area, 0) {
			continue
		}
		axis := slices.Index(parts, slices.Max(parts))
		s.facing[axis] += area
		switch {
		case axis == 1:
			s.floorHeight += area * float64(own.low.Y)
			if parts[1] > 0.9999*area {
				s.level += area
			}
		case parts[1] < 0.02*area:
			s.wallArea += area
			wallsByHeight[int(min(max(math.Log2(float64(own.high.Y-own.low.Y))*binsPerDouble+0.5, 0), bins-1))] += area
		}
	}
	s.floorHeight /= cmp.Or(s.facing[1], 1)
	sum := 0.0
	for bin, area := range wallsByHeight {
		sum += area
		if sum >= s.wallArea/2 {
			s.wallHeight = float32(math.Exp2(float64(bin) / binsPerDouble))
			break
		}
	}
	return s
}

// liesOnItsSide reports whether the floors face along Z.
func (s *shape) liesOnItsSide() bool {
	// A wall of a modular kit faces along Z too, but is smaller than a room.
	const smallestRoom = 4.5
	size := s.high.Sub(s.low).Scale(float32(max(s.likelyScale(), 0.01)))
	isBroad := min(size.X, size.Y) >= smallestRoom && size.Y > 0.8*size.Z
	// So do the walls of a deep trench, which has its floor at the bottom.
	hasFloor := s.facing[1] > 0.1*s.facing[2] && s.floorHeight-float64(s.low.Y) < 0.2*float64(s.high.Y-s.low.Y)
	return isBroad && !hasFloor && s.facing[2] > 1.5*max(s.facing[0], s.facing[1])
}

// likelyScale goes by the walls of a building. A terrain has none, or few level floors, so it stays in metres however large it is.
func (s *shape) likelyScale() float64 {
	size := s.high.Sub(s.low)
	isBuilt := s.level > s.facing[1]/2 && s.wallArea > 0.01*s.facing[1]
	switch {
	case !isBuilt:
		return 1
	case s.wallHeight >= 2000:
		return 0.001
	case s.wallHeight >= 95, s.wallHeight >= 20 && size.Y >= 200 && size.Y > max(size.X, size.Z)/20:
		return 0.01
	}
	return 1
}

// minHeadroom is the room over a floor, in metres, that shows it is meant to be stood on.
const minHeadroom = 1.5

// crossing is where an upright line meets a triangle.
type crossing struct {
	height float32
	up     bool
}

// standingRoom drops lines through the level, and counts the floors with headroom that they meet, as it is and with its faces turned round.
func (s *shape) standingRoom(headroom float32) (asItIs, flipped int) {
	const side = 48
	lines := make([][]crossing, side*side)
	size := s.high.Sub(s.low)
	if !(size.X > 0 && size.Z > 0) {
		return 0, 0
	}
	for t := range s.triangles() {
		var x, z [3]float32 // in lines, which are set off from any regular grid
		for i, v := range t {
			x[i], z[i] = (v.X-s.low.X)/size.X*side-0.43, (v.Z-s.low.Z)/size.Z*side-0.61
		}
		twice := (z[1]-z[0])*(x[2]-x[0]) - (x[1]-x[0])*(z[2]-z[0])
		if twice == 0 || math.IsNaN(float64(twice)) {
			continue
		}
		for row := max(int(slices.Min(z[:])+1), 0); row < side && float32(row) <= slices.Max(z[:]); row++ {
			for column := max(int(slices.Min(x[:])+1), 0); column < side && float32(column) <= slices.Max(x[:]); column++ {
				height, inside := float32(0), true
				for i := range t {
					j, k := (i+1)%3, (i+2)%3
					weight := ((z[k]-z[j])*(float32(column)-x[j]) - (x[k]-x[j])*(float32(row)-z[j])) / twice
					height, inside = height+weight*t[i].Y, inside && weight >= 0
				}
				if inside {
					lines[row*side+column] = append(lines[row*side+column], crossing{height, twice > 0})
				}
			}
		}
	}
	for _, line := range lines {
		slices.SortFunc(line, func(a, b crossing) int { return cmp.Compare(a.height, b.height) })
		for i, c := range line {
			switch {
			case i+1 < len(line) && line[i+1].height-c.height < headroom:
			case c.up || i > 0 && line[i-1].up && line[i-1].height == c.height: // the second is a sheet with two sides
				asItIs++
			case i+1 == len(line) || line[i+1].up:
				flipped++
			}
		}
	}
	return asItIs, flipped
}

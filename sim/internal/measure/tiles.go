package measure

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/view"
)

// Tiles sums up agents by square and storey. Reset it before each use.
type Tiles struct {
	List []view.Tile // sums until Finish, and means after it

	corner geom.Vec2
	size   float32
	side   int
	first  []int32 // by square: 1 more than its first tile
	next   []int32 // by tile: 1 more than the tile of another storey
}

// Reset covers a square round a point with tiles of a size. They lie at whole multiples of it, and so stay put as the point moves.
func (t *Tiles) Reset(center geom.Vec3, radius, size float32) {
	snap := func(metres float32) float32 { return float32(math.Floor(float64(metres/size))) * size }
	t.corner, t.size, t.side = geom.Vec2{X: snap(center.X - radius), Z: snap(center.Z - radius)}, size, int(2*radius/size)+2
	t.List = nil
	t.next = t.next[:0]
	t.first = append(t.first[:0], make([]int32, t.side*t.side)...)
}

// Find returns the place in List of the tile at a point, or -1.
func (t *Tiles) Find(at geom.Vec3) int {
	square := t.square(at)
	if square < 0 {
		return -1
	}
	tile := t.first[square]
	for tile != 0 && geom.Abs(t.List[tile-1].Center.Y-at.Y) > actors.Storey+t.size/2 {
		tile = t.next[tile-1]
	}
	return int(tile) - 1
}

func (t *Tiles) square(at geom.Vec3) int {
	x, z := (at.X-t.corner.X)/t.size, (at.Z-t.corner.Z)/t.size
	if x < 0 || z < 0 || int(x) >= t.side || int(z) >= t.side {
		return -1
	}
	return int(z)*t.side + int(x)
}

// Add counts an agent at a point, and returns its tile for the caller to add to, or nil if it is outside.
func (t *Tiles) Add(at geom.Vec3) *view.Tile {
	square, place := t.square(at), t.Find(at)
	if square < 0 {
		return nil
	}
	if place < 0 {
		center := t.corner.Add(geom.Vec2{X: float32(square%t.side) + 0.5, Z: float32(square/t.side) + 0.5}.Scale(t.size))
		place = len(t.List)
		t.List = append(t.List, view.Tile{Center: center.At(at.Y)})
		t.next = append(t.next, t.first[square])
		t.first[square] = int32(place + 1)
	}
	tile := &t.List[place]
	tile.Agents++
	tile.Center.Y += (at.Y - tile.Center.Y) / float32(tile.Agents)
	return tile
}

// Finish turns sums into means.
func (t *Tiles) Finish() {
	for i := range t.List {
		tile := &t.List[i]
		tile.Speed /= float32(tile.Agents)
		tile.Toll /= float32(tile.Agents)
	}
}

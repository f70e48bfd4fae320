//go:build cgo

package render

import (
	"math"
	"math/bits"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

const (
	arrowPixels = 17 // the least spacing at which arrows can be read
	arrowRanks  = 8  // arrows of rank n lie on a lattice 2^n cells apart
)

// cellPass draws the navigation gizmo.
type cellPass struct {
	tileProgram, arrowProgram uint32
	tileSize, arrowSize       int32 // uniforms
	tileLift                  int32
	tiles                     indexedBatch
	arrows                    batch
	cells                     *Cells          // the ones in the buffers
	arrowsFrom                [arrowRanks]int // how many have each rank or a higher one; they come first
}

// tileCorner is a vertex and not an instance, because instances are slow on software drivers.
type tileCorner struct {
	center geom.Vec3
	corner [4]int8 // x and z from -127 to 127, the state, and a spare
	tint   [4]int8 // red, green and blue from 0 to 127, and a spare
}

type arrow struct {
	center    geom.Vec3
	direction geom.Vec2
}

func newCellPass(d *device) cellPass {
	p := cellPass{
		tileProgram:  d.program("tile"),
		arrowProgram: d.program("arrow"),
		tiles:        d.indexedBatch(layout{floats(3), signedBytes(4), signedBytes(4)}),
		arrows:       d.batch(nil, layout{floats(3), floats(2)}),
	}
	p.tileSize = d.uniform(p.tileProgram, "size")
	p.arrowSize = d.uniform(p.arrowProgram, "size")
	p.tileLift = d.uniform(p.tileProgram, "lift")
	return p
}

func (p *cellPass) draw(cells *Cells, l *projector) {
	if cells == nil || cells.Size <= 0 {
		return
	}
	if cells != p.cells {
		p.uploadTiles(cells.Marks)
		p.uploadArrows(cells)
		p.cells = cells
	}
	gl.DepthMask(false)
	if cells.Tiles {
		gl.UseProgram(p.tileProgram)
		gl.Uniform1f(p.tileSize, cells.Size)
		lift := 0.15 + 1.5*cells.Size // enough to show on a slope
		if cells.Coarse {
			lift = 0.5
		}
		gl.Uniform1f(p.tileLift, lift)
		p.tiles.drawTriangles(6 * len(cells.Marks))
	}
	if cells.Arrows {
		rank, spacing := 0, cells.Size
		for rank < arrowRanks-1 && spacing < arrowPixels*l.pixelAt(l.camera.Focus) {
			rank, spacing = rank+1, 2*spacing
		}
		gl.UseProgram(p.arrowProgram)
		gl.Uniform1f(p.arrowSize, spacing)
		p.arrows.drawQuads(p.arrowsFrom[rank])
	}
	gl.DepthMask(true)
}

func (p *cellPass) uploadTiles(marks []view.CellMark) {
	corners := make([]tileCorner, 0, 4*len(marks))
	indices := make([]uint32, 0, 6*len(marks))
	for _, mark := range marks {
		first := uint32(len(corners))
		tint := [4]int8{int8(mark.Tint[0] / 2), int8(mark.Tint[1] / 2), int8(mark.Tint[2] / 2)}
		for _, corner := range [4][2]int8{{-127, -127}, {127, -127}, {-127, 127}, {127, 127}} {
			corners = append(corners, tileCorner{mark.Center, [4]int8{corner[0], corner[1], int8(mark.State)}, tint})
		}
		indices = append(indices, first, first+1, first+2, first+2, first+1, first+3)
	}
	upload(p.tiles.vertices, corners, gl.STATIC_DRAW)
	upload(p.tiles.indices, indices, gl.STATIC_DRAW)
}

func (p *cellPass) uploadArrows(cells *Cells) {
	var ranks [arrowRanks][]arrow
	for _, mark := range cells.Marks {
		if mark.Direction == (geom.Vec2{}) {
			continue
		}
		sample := cells.Marks[0].Center
		lattice := cellIndex(mark.Center.X, sample.X, cells.Size) | cellIndex(mark.Center.Z, sample.Z, cells.Size)
		rank := min(bits.TrailingZeros(uint(lattice)), arrowRanks-1)
		ranks[rank] = append(ranks[rank], arrow{mark.Center, mark.Direction})
	}
	var arrows []arrow
	for rank := arrowRanks - 1; rank >= 0; rank-- {
		arrows = append(arrows, ranks[rank]...)
		p.arrowsFrom[rank] = len(arrows)
	}
	upload(p.arrows.instances, arrows, gl.STATIC_DRAW)
}

// cellIndex numbers a cell along one axis from the world's origin, so that the same
// cells keep their arrows as the marks change. Counting from the centre of a sample
// cell keeps neighbours one apart wherever the grid lies.
func cellIndex(center, sample, size float32) int {
	return int(math.Round(float64((center-sample)/size)) + math.Floor(float64(sample/size)+0.25))
}

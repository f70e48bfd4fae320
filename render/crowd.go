//go:build cgo

package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// crowdPass draws actors and bodies: one call for each detail of each model that
// the picture's kinds use, and one for all the points.
type crowdPass struct {
	sorter crowdSorter

	meshProgram uint32
	beat        int32 // its uniform
	meshes      [len(models)][details]batch
	corners     [len(models)][details]int

	pointProgram uint32
	points       batch

	plotProgram, plotTexture uint32
	plotSize                 [2]int32 // of the texture
	screen                   batch
}

func newCrowdPass(d *device) crowdPass {
	program := d.program("mesh")
	p := crowdPass{
		meshProgram: program, beat: d.uniform(program, "beat"),
		pointProgram: d.program("point"), points: d.batch(layout{floats(4), bytes(4)}, nil),
		plotProgram: d.program("plot"), plotTexture: d.texture(gl.NEAREST), screen: d.batch(nil, nil),
	}
	for m := range models {
		for level := range details {
			built := newShape()
			models[m].build(built, level)
			p.meshes[m][level], p.corners[m][level] = d.batch(meshLayout, instanceLayout), len(built.vertices)
			upload(p.meshes[m][level].vertices, built.vertices, gl.STATIC_DRAW)
		}
	}
	return p
}

func (p *crowdPass) upload(picture *view.Picture, blend float32, l *lens, q *quality) {
	p.sorter.sort(picture, blend, l, q)
	for m := range models {
		for level := range details {
			upload(p.meshes[m][level].instances, p.sorter.meshes[m][level], gl.STREAM_DRAW)
		}
	}
	upload(p.points.vertices, p.sorter.points, gl.STREAM_DRAW)
	if p.sorter.plot.active {
		p.uploadPlot(&p.sorter.plot)
	}
}

func (p *crowdPass) uploadPlot(from *plot) {
	size := [2]int32{int32(from.width), int32(from.height)}
	gl.BindTexture(gl.TEXTURE_2D, p.plotTexture)
	if size != p.plotSize {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RG32UI, size[0], size[1], 0, gl.RG_INTEGER, gl.UNSIGNED_INT, nil)
		p.plotSize = size
	}
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size[0], size[1], gl.RG_INTEGER, gl.UNSIGNED_INT, unsafe.Pointer(&from.pixels[0]))
}

func (p *crowdPass) draw(seconds float64) {
	var used [len(models)]bool
	for _, kind := range p.sorter.kinds {
		used[kind.model] = true
	}
	gl.UseProgram(p.meshProgram)
	for m := range models {
		if !used[m] {
			continue
		}
		gl.Uniform1f(p.beat, cycle(seconds, models[m].beats))
		for level := range details {
			p.meshes[m][level].drawInstances(gl.TRIANGLES, p.corners[m][level], len(p.sorter.meshes[m][level]))
		}
	}

	if p.sorter.plot.active {
		gl.UseProgram(p.plotProgram)
		gl.BindTexture(gl.TEXTURE_2D, p.plotTexture)
		p.screen.draw(gl.TRIANGLES, 3)
		return
	}
	gl.UseProgram(p.pointProgram)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	p.points.draw(gl.POINTS, len(p.sorter.points))
	gl.Disable(gl.PROGRAM_POINT_SIZE)
}

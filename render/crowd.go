//go:build cgo

package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/assets/crowd"
	"swarmlab/sim/view"
)

// crowdPass draws the living and the dead, in drawsPerKind calls for each kind.
// Its instance data is the view.Actors, unchanged.
type crowdPass struct {
	device      *device
	lod         lodSelector
	sorter      crowdSorter
	culler      *crowdCuller // nil without compute shaders
	indirect    bool         // the culler filled the lists of this frame
	lists       uint32       // a buffer
	models      modelCache
	seconds     float64
	still       bool
	blobShadows bool

	meshes               [crowd.Details]actorProgram
	shadow, point, badge actorProgram
	blobShadow           actorProgram // stands in for shadow on a software driver
	meshless             batch        // for draws that have no mesh

	rasterProgram, rasterTexture uint32
	rasterSize                   [2]int32 // of the texture
	screen                       batch
}

// actorProgram is a program that includes actor.glsl, with the uniforms of that.
type actorProgram struct {
	name                               uint32
	color, measures, shape, clips, now int32
}

func newActorProgram(d *device, name string, defines ...string) actorProgram {
	p := d.program(name, defines...)
	return actorProgram{
		name:     p,
		color:    d.uniform(p, "kindColor"),
		measures: d.uniform(p, "measures"),
		shape:    d.uniform(p, "shape"),
		clips:    d.uniform(p, "clips"),
		now:      d.uniform(p, "now"),
	}
}

func newCrowdPass(d *device) *crowdPass {
	p := &crowdPass{
		device:        d,
		culler:        newCrowdCuller(d),
		lists:         d.buffer(),
		models:        modelCache{},
		meshes:        [...]actorProgram{newActorProgram(d, "crowd", "SMOOTH"), newActorProgram(d, "crowd")},
		shadow:        newActorProgram(d, "crowd", "SHADOW"),
		point:         newActorProgram(d, "point"),
		badge:         newActorProgram(d, "badge"),
		blobShadow:    newActorProgram(d, "blob_shadow"),
		meshless:      d.batch(nil, nil),
		rasterProgram: d.program("point_raster"),
		rasterTexture: d.texture(gl.NEAREST),
		screen:        d.batch(nil, nil),
	}
	d.deletions = append(d.deletions, func() { p.models.keep(nil) })
	return p
}

// upload fills the lists. The frame's uniforms must be set.
func (p *crowdPass) upload(scene *Scene, picture *view.Picture, l *projector, q *quality) {
	p.seconds = picture.Seconds
	p.still = scene.Off.has(CrowdAnimation)
	p.blobShadows = q.onCPU
	p.models.keep(scene.Models)
	p.lod.prepare(scene, picture, l, q)
	p.indirect = p.culler != nil && !q.onCPU
	if p.indirect {
		p.sorter.raster.active = false
		p.culler.cull(picture, &p.lod, p.lists)
		return
	}
	if p.culler != nil {
		p.culler.capacity = 0
	}
	p.sorter.sort(picture, &p.lod, q.onCPU && len(picture.Actors) > rasterAbove)
	p.sorter.upload(p.lists)
	if p.sorter.raster.active {
		p.uploadRaster(&p.sorter.raster)
	}
}

func (p *crowdPass) uploadRaster(from *pointRaster) {
	size := [2]int32{int32(from.view.width), int32(from.view.height)}
	gl.BindTexture(gl.TEXTURE_2D, p.rasterTexture)
	if size != p.rasterSize {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RG32UI, size[0], size[1], 0, gl.RG_INTEGER, gl.UNSIGNED_INT, nil)
		p.rasterSize = size
	}
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size[0], size[1], gl.RG_INTEGER, gl.UNSIGNED_INT, unsafe.Pointer(&from.pixels[0]))
}

func (p *crowdPass) drawShadows() {
	if !p.blobShadows {
		p.drawMeshes(&p.shadow, crowd.Simple, shadowDraw)
		return
	}
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	p.drawMeshless(&p.blobShadow, shadowDraw)
	gl.Disable(gl.PROGRAM_POINT_SIZE)
}

func (p *crowdPass) drawBodies() {
	gl.Disable(gl.BLEND)
	defer gl.Enable(gl.BLEND)
	for detail := range p.meshes {
		p.drawMeshes(&p.meshes[detail], detail, detail)
	}
	if p.sorter.raster.active {
		gl.UseProgram(p.rasterProgram)
		gl.BindTexture(gl.TEXTURE_2D, p.rasterTexture)
		p.screen.draw(3)
		return
	}
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	p.drawMeshless(&p.point, pointList)
	gl.Disable(gl.PROGRAM_POINT_SIZE)
}

func (p *crowdPass) drawBadges() {
	gl.DepthMask(false)
	p.drawMeshless(&p.badge, badgeList)
	gl.DepthMask(true)
}

func (p *crowdPass) drawMeshes(program *actorProgram, detail, draw int) {
	for index := range p.lod.kinds {
		kind := &p.lod.kinds[index]
		if kind.model == nil {
			continue
		}
		mesh := &p.models[kind.model].meshes[detail]
		p.use(program, kind, kind.Color, mesh.vertices)
		gl.BindTexture(gl.TEXTURE_2D, mesh.poses)
		count := p.bindInstances(mesh.batch, index, draw)
		if p.indirect {
			gl.DrawElementsIndirect(gl.TRIANGLES, gl.UNSIGNED_INT, commandOf(index, draw))
		} else {
			gl.DrawElementsInstanced(gl.TRIANGLES, int32(mesh.corners), gl.UNSIGNED_INT, nil, count)
		}
	}
}

// drawMeshless draws each actor of a list as a point, a blob shadow or the quad of a badge.
func (p *crowdPass) drawMeshless(program *actorProgram, list int) {
	for index := range p.lod.kinds {
		kind := &p.lod.kinds[index]
		if kind.Radius == 0 {
			continue
		}
		p.use(program, kind, kind.farColor, 0)
		count := p.bindInstances(p.meshless, index, list)
		switch {
		case p.indirect && list == pointList:
			gl.DrawArraysIndirect(gl.POINTS, commandOf(index, list))
		case p.indirect:
			gl.DrawArraysIndirect(gl.TRIANGLE_STRIP, commandOf(index, list))
		case list != badgeList:
			gl.DrawArrays(gl.POINTS, 0, count)
		default:
			gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count)
		}
	}
}

// firstCommand is where the commands start in their buffer. OpenGL takes their offsets as
// pointers, and Go stops the program if it finds a pointer below this on a stack.
const firstCommand = 4096

func commandOf(kind, draw int) unsafe.Pointer {
	return unsafe.Add(nil, firstCommand+(kind*drawsPerKind+draw)*commandBytes)
}

func (p *crowdPass) use(program *actorProgram, kind *kindDrawInfo, color view.Color, vertices int) {
	var clips [crowd.Clips][3]float32
	hover, girth := float32(0), float32(1)
	if model := kind.model; model != nil {
		hover, girth = model.Hover, model.Girth
		for i, clip := range model.Clips {
			clips[i] = [3]float32{float32(clip.First), float32(clip.Frames - 1), cycle(p.seconds, 1/float64(clip.Seconds))}
		}
	}
	animated := float32(1)
	if p.still {
		animated = 0
	}
	gl.UseProgram(program.name)
	gl.Uniform3f(program.color, color.R, color.G, color.B)
	gl.Uniform4f(program.measures, kind.Radius, kind.middle, hover*kind.Radius, girth*kind.Radius)
	gl.Uniform4f(program.shape, kind.shape[0], kind.shape[1], kind.span, float32(vertices))
	gl.Uniform3fv(program.clips, crowd.Clips, &clips[0][0])
	gl.Uniform3f(program.now, p.lod.blend, cycle(p.seconds, 1), animated)
}

// actorFields are the parts of a view.Actor that actor.glsl reads, from location 2.
var actorFields = [...]struct {
	attribute
	offset uintptr
}{
	{floats(3), unsafe.Offsetof(view.Actor{}.Position)}, {floats(2), unsafe.Offsetof(view.Actor{}.Motion)},
	{signedBytes(2), unsafe.Offsetof(view.Actor{}.Facing)}, {bytes(4), unsafe.Offsetof(view.Actor{}.Looks)},
	{bytes(2), unsafe.Offsetof(view.Actor{}.Attack)},
}

// bindInstances points a batch at the actors of one draw, and returns their count. An indirect
// draw takes both the offset and the count from its command instead.
func (p *crowdPass) bindInstances(b batch, kind, draw int) int32 {
	var first, end int
	if !p.indirect {
		firsts := p.sorter.firsts[kind*listsPerKind:]
		first, end = firsts[crowd.Full], firsts[crowd.Details]
		if draw != shadowDraw {
			first, end = firsts[draw], firsts[draw+1]
		}
	}
	divisor := uint32(1)
	if draw == pointList || draw == shadowDraw && p.blobShadows {
		divisor = 0
	}
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.lists)
	for i, field := range actorFields {
		field.point(uint32(2+i), int32(actorBytes), uintptr(first*actorBytes)+field.offset, divisor)
	}
	p.device.drawCalls++
	return int32(end - first)
}

//go:build cgo

package render

import (
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/render/pixels"
	"swarmlab/sim/view"
	"swarmlab/sim/work"
)

// Renderer holds the OpenGL objects that drawing needs.
type Renderer struct {
	info      Info
	automatic quality
	device    *device
	target    *target
	timer     timer
	frame     frameBlock

	ground     groundPass
	cells      cellPass
	hero       figurePass
	elites     elitePass
	ghosts     ghostPass
	telegraphs telegraphPass
	crowd      *crowdPass
	effects    effectPass
	fills      fillPass
	lines      linePass
	post       postPass
	numbers    numberPass
}

// New prepares to draw with the current OpenGL context. A shader that does not
// compile is reported with the driver's log.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, err
	}
	info := driverInfo()
	if info.Software {
		return newRenderer(info, lightQuality)
	}
	return newRenderer(info, fullQuality)
}

func newRenderer(info Info, q quality) (*Renderer, error) {
	d := &device{}
	r := &Renderer{
		info:       info,
		automatic:  q,
		device:     d,
		target:     newTarget(d),
		timer:      newTimer(d, info.Software),
		frame:      newFrameBlock(d),
		ground:     newGroundPass(d),
		cells:      newCellPass(d),
		hero:       newFigurePass(d),
		elites:     elitePass{figurePass: newFigurePass(d)},
		ghosts:     ghostPass{newFigurePass(d)},
		telegraphs: newTelegraphPass(d),
		crowd:      newCrowdPass(d),
		effects:    newEffectPass(d),
		fills:      newFillPass(d),
		lines:      newLinePass(d),
		post:       newPostPass(d),
		numbers:    newNumberPass(d),
	}
	if d.err != nil {
		d.release()
		return nil, d.err
	}
	return r, nil
}

func driverInfo() Info {
	info := Info{Renderer: gl.GoStr(gl.GetString(gl.RENDERER)), Version: gl.GoStr(gl.GetString(gl.VERSION))}
	for _, name := range []string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"} {
		info.Software = info.Software || strings.Contains(strings.ToLower(info.Renderer), name)
	}
	return info
}

// Draw draws a scene into Texture, at a size in pixels that is kept between 1 and
// the driver's limit. It leaves framebuffer 0 bound.
func (r *Renderer) Draw(s *Scene, width, height int) Stats {
	picture := s.Picture
	if picture == nil {
		picture = &view.Picture{}
	}
	q := r.qualityOf(s.Quality).forCrowd(len(picture.Actors))
	post := !s.Off.has(PostProcessing)
	width, height = r.target.prepare(width, height, &q, post)
	projector := newProjector(s.Camera, width, height)
	hero := picture.Hero
	hero.Position = hero.Position.Add(hero.Motion.Scale(s.Blend).At(0))
	numbers := picture.Numbers
	if s.Off.has(DamageNumbers) {
		numbers = nil
	}
	telegraphs, watched := picture.Telegraphs, s.Camera.Focus
	if s.Off.has(Effects) {
		telegraphs = nil
	}
	if hero.Present {
		watched = hero.Position
	}

	r.device.drawCalls = 0
	r.timer.begin()
	setDefaultState()
	r.ground.prepare(s, &q)
	r.frame.set(s, &hero, &projector, r.ground.showsLooks())
	start := work.Now()
	r.crowd.plan(s, picture, &projector, &q)
	r.elites.prepare(s, picture, &r.crowd.lod, &q)
	r.crowd.upload(picture, r.elites.skinned, &q)
	stats := Stats{Upload: work.Since(start)}
	r.effects.paint(s, picture, &hero, &projector, &q)
	if !s.Off.has(Shadows) {
		r.elites.paintBlobs(&r.effects.canvas)
	}
	r.telegraphs.prepare(telegraphs, watched, s.ceiling(), &projector, &q)
	r.numbers.layOut(numbers, &hero, &projector)
	stats.Effects = work.Since(start) - stats.Upload
	r.hero.prepareHero(&hero, s.Figure, &projector)
	r.ghosts.prepare(s.Ghosts, &projector)

	r.target.begin()
	r.drawWorld(s, &projector)
	r.target.resolve()
	gl.Disable(gl.DEPTH_TEST)
	if post {
		bloom := float32(0.75)
		if s.Cells != nil { // gizmos are bright, and must stay crisp
			bloom = 0
		}
		r.post.draw(r.target, bloom, r.effects.flash)
	}
	r.target.result.bind()
	r.numbers.draw()

	clearState()
	r.timer.end()
	stats.GPU = r.timer.latest
	stats.GPUReported = r.timer.reported
	stats.DrawCalls = r.device.drawCalls
	return stats
}

func (r *Renderer) drawWorld(s *Scene, l *projector) {
	shadows := !s.Off.has(Shadows)
	r.target.backdrop.draw(r.target.drawn, backdropKey{r.frame.uniforms, s.Level, s.Off, finishOf(s)}, func() { r.ground.draw(s, l) })
	r.effects.drawOnFloor()
	if shadows {
		gl.DepthMask(false)
		withStencil(shadowBit, shadowBit, func() { // so that shadows that overlap are no darker
			r.hero.drawShadow()
			r.elites.drawShadow()
			if !r.crowd.blobShadows {
				r.crowd.drawShadows()
			}
		})
		if r.crowd.blobShadows { // they are soft, and may overlap
			r.crowd.drawShadows()
		}
		gl.DepthMask(true)
	}
	r.cells.draw(s.Cells, l)
	r.fills.draw(s.Fills, r.ground.showsLooks())
	r.ghosts.draw()
	withStencil(0, heroBit, func() { r.hero.draw(s.Level != nil) })
	withStencil(heroBit, 0, func() { // nothing hides the hero
		r.elites.draw(false)
		r.crowd.drawBodies()
		r.telegraphs.draw()
		r.crowd.drawBadges()
		r.effects.draw()
	})
	r.lines.draw(s.Lines, r.ground.showsLooks())
}

// setDefaultState sets the OpenGL state that every pass may assume, and must restore.
func setDefaultState() {
	gl.Disable(gl.SCISSOR_TEST)
	gl.DepthMask(true)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LESS)
	gl.Disable(gl.CULL_FACE)
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.FUNC_ADD)
	setDefaultBlend()
	gl.ActiveTexture(gl.TEXTURE0)
}

// setDefaultBlend blends premultiplied colours. Until post-processing sets it to 1, the target's alpha is the share
// of a pixel that may bloom, which is less than 1 only over a level's own materials: a white floor gives no light.
func setDefaultBlend() { gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA) }

func clearState() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.Disable(gl.BLEND)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
}

// Texture returns the name of the RGBA texture that Draw fills, bottom row first.
// The name never changes.
func (r *Renderer) Texture() uint32 { return r.target.result.texture }

// Info describes the driver.
func (r *Renderer) Info() Info { return r.info }

// Close deletes the OpenGL objects, so it comes before the window's Close.
func (r *Renderer) Close() { r.device.release() }

// Finish waits until the driver has drawn all that it was asked to.
func (r *Renderer) Finish() { gl.Finish() }

// Picture copies what Draw last drew.
func (r *Renderer) Picture() *image.RGBA {
	result := &r.target.result
	gl.BindFramebuffer(gl.FRAMEBUFFER, result.framebuffer)
	defer gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	return pixels.Read(int(result.width), int(result.height))
}

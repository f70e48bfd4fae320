//go:build cgo

package render

import (
	"strings"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/view"
)

// Renderer holds the OpenGL objects that drawing needs.
type Renderer struct {
	info    Info
	quality quality
	device  *device
	target  target
	timer   timer
	frame   frameBlock

	ground  groundPass
	cells   cellPass
	hero    heroPass
	crowd   crowdPass
	effects effectPass
	fills   fillPass
	lines   linePass
}

// quality is how much detail a driver can afford.
type quality struct {
	samples int32 // for anti-aliasing; 0 for none
	// An actor gets a mesh of each detail if its radius on the screen has that many
	// pixels, for as long as the budget of actors lasts. The largest go first.
	pixels [details]float32
	budget [details]int
	// In a larger crowd than this the processor plots the points itself, which is
	// many times faster than a software driver. Zero is never.
	plotAbove int
}

var (
	hardwareQuality = quality{samples: 4, pixels: [details]float32{4, 1.2}, budget: [details]int{30_000, 200_000}}
	softwareQuality = quality{pixels: [details]float32{9, 2}, budget: [details]int{500, 6000}, plotAbove: 20_000}
)

// New prepares to draw with the current OpenGL context. A shader that does not
// compile is reported with the driver's log.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, err
	}
	info := driverInfo()
	if info.Software {
		return newRenderer(info, softwareQuality)
	}
	return newRenderer(info, hardwareQuality)
}

func newRenderer(info Info, q quality) (*Renderer, error) {
	d := &device{}
	r := &Renderer{
		info: info, quality: q, device: d,
		target: newTarget(d, q.samples), timer: newTimer(d, info.Software), frame: newFrameBlock(d),
		ground: newGroundPass(d), cells: newCellPass(d), hero: newHeroPass(d), crowd: newCrowdPass(d),
		effects: newEffectPass(d), fills: newFillPass(d), lines: newLinePass(d),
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
	width, height = r.target.resize(width, height)
	lens := newLens(s.Camera, width, height)
	hero := picture.Hero
	hero.Position = hero.Position.Add(hero.Motion.Scale(s.Blend).At(0))

	start := time.Now()
	r.crowd.upload(picture, s.Blend, &lens, &r.quality)
	stats := Stats{Upload: time.Since(start)}
	r.effects.paint(picture, &hero, s.Figure, r.crowd.sorter.badges, &lens)
	stats.Effects = time.Since(start) - stats.Upload

	r.device.drawCalls = 0
	r.timer.begin()
	r.target.begin()
	r.frame.set(s, &hero, &lens)
	setUsualState()

	r.ground.draw(s.Level)
	r.cells.draw(s.Cells, &lens)
	r.fills.draw(s.Fills)
	r.hero.draw(&hero, s.Figure, &lens, s.Level != nil)
	avoidHero(true)
	r.crowd.draw(picture.Seconds)
	r.effects.draw()
	avoidHero(false)
	r.lines.draw(s.Lines)

	clearState()
	r.target.end()
	r.timer.end()
	stats.GPU, stats.GPUReported, stats.DrawCalls = r.timer.latest, r.timer.reported, r.device.drawCalls
	return stats
}

// setUsualState sets what every pass may assume, and must leave behind.
func setUsualState() {
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LESS)
	gl.Disable(gl.CULL_FACE)
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.FUNC_ADD)
	gl.BlendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE) // the texture stays opaque
	gl.ActiveTexture(gl.TEXTURE0)
}

func clearState() {
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.BLEND)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
}

// Texture returns the name of the RGBA texture that Draw fills, bottom row first.
// The name never changes.
func (r *Renderer) Texture() uint32 { return r.target.texture }

// Info describes the driver.
func (r *Renderer) Info() Info { return r.info }

// Close deletes the OpenGL objects, so it comes before the window's Close.
func (r *Renderer) Close() { r.device.release() }

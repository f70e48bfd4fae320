//go:build cgo

package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// heroPass draws the knight, and marks his pixels in the stencil so that the crowd
// cannot cover them.
type heroPass struct {
	program meshProgram
	batch   batch
	knight  *shape
}

func newHeroPass(d *device, program meshProgram) heroPass {
	return heroPass{program, d.batch(meshLayout, instanceLayout), newShape()}
}

func (p *heroPass) draw(hero *view.Hero, seconds float64, amongWalls bool) {
	if !hero.Present {
		return
	}
	buildKnight(p.knight, hero, seconds)
	upload(p.batch.vertices, p.knight.vertices, gl.STREAM_DRAW)
	facing := heroFacing(hero).Scale(127)
	upload(p.batch.instances, []instance{{
		position: hero.Position,
		scale:    knightScale,
		color:    pack(mix(white, rgb(1, 0.3, 0.25), hero.Flash), 0.3+0.4*hero.Flash),
		facing:   [2]int8{int8(facing.X), int8(facing.Z)},
	}}, gl.STREAM_DRAW)

	gl.UseProgram(p.program.name)
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.ALWAYS, 1, 0xff)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.REPLACE)
	if amongWalls { // what a wall hides of him shows through it as a silhouette
		gl.DepthFunc(gl.GREATER)
		gl.DepthMask(false)
		gl.Uniform1f(p.program.veil, 1)
		p.batch.drawInstances(gl.TRIANGLES, len(p.knight.vertices), 1)
		gl.Uniform1f(p.program.veil, 0)
		gl.DepthMask(true)
		gl.DepthFunc(gl.LESS)
	}
	p.batch.drawInstances(gl.TRIANGLES, len(p.knight.vertices), 1)
	gl.Disable(gl.STENCIL_TEST)
}

// avoidHero keeps the draws that follow off the hero's pixels, or lets them on again.
func avoidHero(avoid bool) {
	if !avoid {
		gl.Disable(gl.STENCIL_TEST)
		return
	}
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.EQUAL, 0, 0xff)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.KEEP)
}

func heroFacing(hero *view.Hero) geom.Vec2 {
	if facing := hero.Facing.Unit(); facing != (geom.Vec2{}) {
		return facing
	}
	return geom.Vec2{Z: 1}
}

// paintHero adds the knight's shadow, the trail behind his blade and, from so far
// that he would be lost in the crowd, a ring round him.
func paintHero(c *canvas, hero *view.Hero) {
	if !hero.Present {
		return
	}
	c.sector(&c.inWorld, hero.Position, geom.Vec2{Z: 1}, 360,
		stop{0, ink(view.Color{}, 0.55)}, stop{0.55, ink(view.Color{}, 0.45)}, stop{0.95, rgba{}})
	if pixel := c.lens.pixelAt(hero.Position); pixel > 0.12 {
		beacon := rgb(1, 0.8, 0.35)
		c.sector(&c.overAll, hero.Position, geom.Vec2{Z: 1}, 360,
			stop{6 * pixel, rgba{}}, stop{9 * pixel, ink(beacon, ease(0.12, 0.25, pixel))}, stop{12 * pixel, rgba{}})
	}
	if hero.Swing.Active && !hero.Dead && hero.Swing.Phase > sweepStart {
		paintBladeTrail(c, hero)
	}
}

func paintBladeTrail(c *canvas, hero *view.Hero) {
	swing := hero.Swing
	const steps, lag = 20, 0.45 // the trail shows where the blade was over this much of the phase
	const outer = (armLength + bladeLength + 0.15) * knightScale
	strength := 1 - ease(sweepEnd, sweepEnd+lag, swing.Phase)
	from, to := sweepYaw(swing.Arc, swing.Phase-lag), sweepYaw(swing.Arc, swing.Phase)
	center := hero.Position.Add(xyz(0, (shoulderHeight-0.1)*knightScale, 0))
	c.grid(&c.overAll, steps+1, 3, func(step, ring int) paintVertex {
		fresh := float32(step) / steps
		way := heroFacing(hero).Turn(geom.Heading(geom.Lerp(from, to, fresh)))
		radius := [3]float32{outer * (0.9 - 0.65*fresh), outer * 0.92, outer}[ring]
		color := [3]rgba{{}, light(rgb(0.5, 0.85, 1), strength*fresh), light(white, strength*min(2*fresh, 1))}[ring]
		return paintVertex{center.Add(way.Scale(radius).At(0)), color}
	})
}

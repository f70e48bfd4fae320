//go:build cgo

package render

import "swarmlab/assets/crowd"

// drawForm is what a draw makes of each actor, as in cull.comp.
type drawForm uint32

const (
	meshForm drawForm = iota
	pointForm
	quadForm
)

// crowdDraw is one draw call: the actors of some neighbouring lists, all of one kind.
type crowdDraw struct {
	form               drawForm
	firstList, endList int // counted through all kinds
	command            int // its place among the frame's draws

	kind    *kindDrawInfo
	mesh    *meshBuffers // these are for meshForm
	run     *meshRun
	distant bool // the mesh is the kind's simplest
}

// crowdDraws is the draw calls of a frame. They depend on the kinds and their models, and not on the actors.
type crowdDraws struct {
	shadows, bodies, points, badges []crowdDraw
	count                           int
}

// shadowLevels is how many levels of detail simpler than an actor its shadow is.
const shadowLevels = 2

func (d *crowdDraws) plan(kinds []kindDrawInfo, models modelCache, blobShadows bool) {
	*d = crowdDraws{shadows: d.shadows[:0], bodies: d.bodies[:0], points: d.points[:0], badges: d.badges[:0]}
	for index := range kinds {
		kind := &kinds[index]
		if kind.Radius == 0 {
			continue
		}
		lists := func(form drawForm, first, end int) crowdDraw {
			return crowdDraw{form: form, firstList: index*listsPerKind + first, endList: index*listsPerKind + end, kind: kind}
		}
		d.add(&d.points, lists(pointForm, pointList, pointList+1))
		d.add(&d.badges, lists(quadForm, badgeList, badgeList+1))
		if blobShadows {
			d.add(&d.shadows, lists(pointForm, 0, crowd.MaxLevels))
		}
		last := kind.levels - 1
		for level := range kind.levels {
			meshes := models[kind.model].meshes
			body := lists(meshForm, level, level+1)
			body.distant = level == last
			d.addRuns(&d.bodies, body, &meshes[level])
			switch {
			case blobShadows:
			case level == last: // it serves the levels just above it too
				d.addRuns(&d.shadows, lists(meshForm, max(last-shadowLevels, 0), last+1), &meshes[last])
			case level+shadowLevels < last:
				d.addRuns(&d.shadows, lists(meshForm, level, level+1), &meshes[level+shadowLevels])
			}
		}
	}
}

func (d *crowdDraws) add(to *[]crowdDraw, draw crowdDraw) {
	draw.command = d.count
	d.count++
	*to = append(*to, draw)
}

func (d *crowdDraws) addRuns(to *[]crowdDraw, draw crowdDraw, mesh *meshBuffers) {
	draw.mesh = mesh
	for i := range mesh.runs {
		draw.run = &mesh.runs[i]
		d.add(to, draw)
	}
}

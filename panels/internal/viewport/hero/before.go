//go:build cgo

package hero

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// Before draws the hero of a compared fight as it was before the edits: its skeleton, and its waves.
type Before struct {
	Editor *editor.Editor

	gait   gait
	joints []mgl32.Mat4 // reused
}

// Draw adds nothing unless a compared fight is being watched.
func (b *Before) Draw(list *debugdraw.List) {
	before := b.Editor.Ghost()
	if before == nil || !before.Hero.Present {
		return
	}
	list.Color = widget.White
	for _, wave := range before.Waves {
		outerFirst, outerLast := list.Arc(wave.At, wave.Radius, wave.Direction, wave.Angle)
		innerFirst, innerLast := list.Arc(wave.At, wave.Inner, wave.Direction, wave.Angle)
		if wave.Angle < 360 {
			list.Path(innerFirst, outerFirst)
			list.Path(innerLast, outerLast)
		}
	}
	list.Circle(before.Hero.Position, 0.6)
	if b.Editor.Character() != nil {
		b.drawSkeleton(list, &before.Hero)
	}
}

func (b *Before) drawSkeleton(list *debugdraw.List, hero *view.Hero) {
	character := b.Editor.Character()
	stance := stanceOf(b.Editor, hero)
	b.gait.advance(character, &stance)
	b.joints = character.Pose(b.joints, b.Editor.Rules(), stance)
	joint := func(i int) geom.Vec3 {
		return toWorld(hero, geom.Vec3{X: b.joints[i][12], Y: b.joints[i][13], Z: b.joints[i][14]})
	}
	parents := character.Model.Skeleton.Parents
	for i, parent := range parents {
		if parent >= 0 && parents[parent] >= 0 { // the top joints stand at the feet
			list.Path(joint(parent), joint(i))
		}
	}
	if hilt, tip, armed := character.Blade(b.joints); armed {
		list.Path(toWorld(hero, hilt), toWorld(hero, tip))
	}
}

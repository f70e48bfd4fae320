//go:build cgo

package panels

import (
	"testing"

	"swarmlab/assets/level"
	"swarmlab/editor"
	"swarmlab/panels/internal/viewport"
	"swarmlab/projects/levels"
)

func TestTheViewMenuSwitchesToPlainShading(t *testing.T) {
	use(t, "ruins", nil, func(u *user) {
		for _, want := range []bool{true, false} {
			u.Click("menu/View", "menu/Plain Level Shading")
			if u.prefs.PlainLevel != want {
				t.Errorf("plain shading is %v", u.prefs.PlainLevel)
			}
		}
	})
}

func TestPlainShadingDropsLooksAndShowsCollisionShapes(t *testing.T) {
	look := &level.Look{}
	source := &editor.Level{Level: &levels.Level{}}
	source.Objects = []levels.Object{{Look: look}, {Look: look, OnlyDrawn: true}, {Look: look, OnlyBaked: true}}
	for i := range source.Objects {
		source.Objects[i].Enabled = true
		source.Objects[i].Indices = []uint32{uint32(i)}
	}
	for plain, second := range map[bool]uint32{false: 1, true: 2} {
		meshes := viewport.DrawnLevel(source, plain).Meshes
		if len(meshes) != 2 || meshes[1].Indices[0] != second || (meshes[0].Look == nil) != plain {
			t.Errorf("plain %v: %+v", plain, meshes)
		}
	}
}

//go:build cgo

package outliner

import (
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/ui"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
)

// piecePreset is a blockout piece that the menu offers.
type piecePreset struct {
	name  string
	value schema.Value
}

func piecePresets(set *rules.Set, at geom.Vec3) []piecePreset {
	shape := func(shape string) schema.Value {
		return schema.Table().With("shape", schema.Text(shape)).With("position", schema.Point(at))
	}
	sized := func(name string, size ...float64) schema.Value {
		return shape(name).With("size", schema.Numbers(size...))
	}
	wallLayer := firstOr(set.Scene.Nav.UnwalkableLayers, "wall")
	doorLayer := firstOr(levels.ObstacleLayers(set), "obstacle")
	return []piecePreset{
		{"floor", editor.Floor(at)},
		{"box", sized(def.PieceBox, 4, 2, 4)},
		{"wall", sized(def.PieceBox, 10, 3, 0.5).With("layer", schema.Text(wallLayer))},
		{"ramp", sized(def.PieceRamp, 4, 2, 6)},
		{"stairs", sized(def.PieceStairs, 4, 2, 4)},
		{"cylinder", sized(def.PieceCylinder, 2, 4, 2)},
		{"door", sized(def.PieceBox, 3, 3, 0.25).With("layer", schema.Text(doorLayer))},
		{"group", shape(def.PieceGroup)},
	}
}

func firstOr(layers []string, otherwise string) string {
	if len(layers) == 0 {
		return otherwise
	}
	return layers[0]
}

func (p *Panel) pieceMenu() giu.Layout {
	var layout giu.Layout
	for _, preset := range piecePresets(p.Editor.Rules(), p.FreeSpot()) {
		layout = append(layout, ui.MenuItem(schema.Title(preset.name), "", true, func() { p.addPiece(preset) }))
	}
	return append(layout, giu.Separator(), giu.MenuItem("Import Level…").OnClick(p.ImportLevel))
}

func (p *Panel) addPiece(preset piecePreset) {
	if entry, err := p.Editor.AddPiece(preset.name, preset.value); err == nil {
		p.Editor.Select(entry)
	}
}

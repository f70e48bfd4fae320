//go:build cgo

package importing

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/AllenDang/giu"

	"swarmlab/panels/internal/importing/draft"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// mostMeshes is how many meshes get a check box here. The Outliner lists all of a level's.
const mostMeshes = 60

type unit struct {
	name   string
	metres float64
}

var units = []unit{{"metres", 1}, {"centimetres", 0.01}, {"millimetres", 0.001}, {"inches", 0.0254}}

func hasOwnModel(doc *document.Document, archetype string) bool {
	return def.IsFile(doc.Value(document.Archetypes.Key, archetype, "model").Text)
}

// rows makes the controls for one result. A key is relative to the result's table, and its control is marked "import/KEY".
type rows struct {
	*Window
	*draft.Result
}

func (w *Window) settings(result *draft.Result) giu.Layout {
	var layout giu.Layout
	for _, note := range result.Notes {
		layout = append(layout, ui.Wrapped(widget.Accent, note))
	}
	for _, warning := range result.Warnings {
		layout = append(layout, ui.Wrapped(widget.Caution, warning).Mark("import/warning"))
	}
	r := rows{w, result}
	switch result.Role {
	case draft.Level:
		return append(layout, r.level())
	case draft.Hero:
		return append(layout, r.hero(), r.heroClips(), r.hiddenMeshes("hidden"))
	case draft.Clips:
		return append(layout, r.heroClips())
	case draft.Enemy:
		return append(layout, r.enemy(), r.hiddenMeshes("fit.hidden"))
	}
	return layout
}

func (r rows) level() giu.Layout {
	low, high := boundsOf(r.Level)
	size := high.Sub(low)
	return giu.Layout{
		ui.Heading("Size and direction"),
		r.units("scale"),
		r.number("Scale", "scale", widget.Number{Min: 0.0001, Max: 10000, Unit: "×"}),
		ui.Fact("Size", widget.Dim, fmt.Sprintf("%.1f by %.1f m, and %.1f m tall", size.X, size.Z, size.Y)),
		r.upAxis("up_axis"),
		r.number("Facing", "yaw", widget.Number{Min: -360, Max: 360, Unit: "°"}),
		r.flag("Flip Faces", "flip_faces"),
		r.flag("Use Names", "use_names"),
		r.meshes(func(mesh string) bool {
			enabled := r.Value("objects", mesh, "enabled")
			return enabled.Bool || enabled.Type != schema.Bool(true).Type
		}, func(mesh string, shown bool) {
			r.change(func(d *draft.Draft) { d.Set(document.Path{"objects", mesh, "enabled"}, schema.Bool(shown)) })
		}),
	}
}

func (r rows) hero() giu.Layout {
	return giu.Layout{
		ui.Heading("Size and direction"),
		r.units("scale"),
		r.height("scale", r.value("scale").Number),
		r.upAxis("up_axis"),
		r.facing("facing"),
		r.pick("Root Joint", "root", widget.Picker{Options: r.Character.Joints, None: "guessed: " + r.Character.Root()}),
	}
}

func (r rows) heroClips() giu.Layout {
	picker := widget.Picker{Options: ui.Options(r.Clips...), Label: r.ClipLabel, Hover: r.Preview.hover, None: "none"}
	layout := giu.Layout{ui.Heading("Clips"), r.pick("Idle", "idle", picker), r.pick("Run", "run", picker), r.pick("Sprint", "sprint", picker)}
	if len(r.Proposals) > 0 {
		layout = append(layout, ui.Heading("Montages"),
			ui.Wrapped(widget.Dim, "These name clips that this hero lacks. Each new clip is fitted to strike at the montage's Hit Start."))
	}
	for _, p := range r.Proposals {
		picker.None = "keep " + p.Old
		combo := picker
		layout = append(layout, ui.Property(p.Label, func(width float32) giu.Widget {
			return r.playing(p.Clip, ui.Combo("import/"+p.Segment.String(), combo, p.Clip, width).OnChange(func(clip string) {
				r.change(func(d *draft.Draft) { d.ChooseClip(p.Segment, clip) })
			}))
		}))
	}
	return layout
}

func (r rows) enemy() giu.Layout {
	const isNew = "a new archetype"
	archetypes := widget.Picker{Options: func() []string { return r.Base.Names(document.Archetypes) }, None: isNew}
	layout := giu.Layout{
		ui.Property("Archetype", func(width float32) giu.Widget {
			return ui.Combo("import/archetype", archetypes, r.draft.Archetype, width).OnChange(func(name string) {
				r.change(func(d *draft.Draft) { d.Archetype = name })
			})
		}),
		ui.If(r.draft.Archetype == "", r.newArchetype()),
		ui.Heading("Size and direction"),
		r.units("fit.unit"),
		r.height("fit.unit", float64(cmp.Or(r.Size.Unit, 1))),
		ui.If(r.Size.Radius > 0, ui.Property("Radius", func(float32) giu.Widget {
			return ui.Checkbox("import/radius", fmt.Sprintf("%.2f m, to match", r.Size.Radius), !r.draft.KeepRadius).
				Tip("Gives the archetype's body the model's radius and height. That changes the fight.").
				OnChange(func(match bool) { r.change(func(d *draft.Draft) { d.KeepRadius = !match }) })
		})),
		r.upAxis("fit.up_axis"),
		r.facing("fit.facing"),
		ui.Heading("Clips"),
	}
	for role, clip := range r.EnemyClips {
		picker := widget.Picker{Options: ui.Options(r.Clips...), Label: r.ClipLabel, None: "guessed: " + r.ClipLabel(clip)}
		if clip == "" {
			picker.None = "none, so one is made up"
		}
		layout = append(layout, r.pickPlaying(enemyClips[role].label, "fit."+enemyClips[role].key, picker, enemyClips[role].key))
	}
	return layout
}

func (r rows) newArchetype() giu.Layout {
	_, horde := draft.Horde(r.Base)
	return giu.Layout{
		ui.Property("Count", func(width float32) giu.Widget {
			number := widget.Number{Max: 1000000, Whole: true}
			return ui.Number("import/count", number, float64(r.draft.Count), width).OnChange(func(count float64) {
				r.change(func(d *draft.Draft) { d.Count = int(min(max(count, 0), number.Max)) })
			})
		}),
		ui.Wrapped(widget.Dim, fmt.Sprintf("It is named %s, has a spawner of its own, and fights like %s until you change it.", r.Table.Last(), horde)),
	}
}

func (r rows) value(key string) schema.Value { return r.Value(document.ParsePath(key)...) }

func (r rows) set(key string, value schema.Value) {
	r.change(func(d *draft.Draft) { d.Set(document.ParsePath(key), value) })
}

// help returns the setting's own description.
func (r rows) help(key string) string {
	field, _ := r.Doc.Get(r.Table.Child(document.ParsePath(key)...))
	return field.Help
}

func (r rows) number(label, key string, number widget.Number) giu.Widget {
	return ui.Property(label, func(width float32) giu.Widget {
		return ui.Number("import/"+key, number, r.value(key).Number, width).Tip(r.help(key)).
			OnChange(func(n float64) { r.set(key, schema.Number(min(max(n, number.Min), number.Max))) })
	})
}

func (r rows) flag(label, key string) giu.Widget {
	return ui.Property(label, func(float32) giu.Widget {
		return ui.Checkbox("import/"+key, "", r.value(key).Bool).Tip(r.help(key)).OnChange(func(on bool) { r.set(key, schema.Bool(on)) })
	})
}

func (r rows) pick(label, key string, picker widget.Picker) giu.Widget {
	return r.pickPlaying(label, key, picker, r.value(key).Text)
}

// pickPlaying is pick, and the preview plays a clip while the pointer is on the control.
func (r rows) pickPlaying(label, key string, picker widget.Picker, clip string) giu.Widget {
	return ui.Property(label, func(width float32) giu.Widget {
		return r.playing(clip, ui.Combo("import/"+key, picker, r.value(key).Text, width).OnChange(func(word string) { r.set(key, schema.Text(word)) }))
	})
}

func (r rows) playing(clip string, control giu.Widget) giu.Widget {
	return giu.Layout{control, giu.Event().OnHover(func() { r.Preview.hover(clip) })}
}

func (r rows) upAxis(key string) giu.Widget {
	return r.pick("Up Axis", key, widget.Picker{Options: ui.Options("y", "z")})
}

func (r rows) facing(key string) giu.Widget {
	sides := map[string]string{"0": "+Z", "180": "-Z", "-90": "+X", "90": "-X"}
	picker := widget.Picker{Options: ui.Options("0", "180", "-90", "90"), Label: func(turn string) string { return cmp.Or(sides[turn], turn+"°") }}
	return ui.Property("Faces", func(width float32) giu.Widget {
		return ui.Combo("import/"+key, picker, strconv.FormatFloat(r.value(key).Number, 'g', -1, 32), width).
			Tip("The way that the model faces in its file. It is right when the model looks along the arrow.").
			OnChange(func(turn string) { r.set(key, schema.ParseValue(turn)) })
	})
}

func (r rows) units(key string) giu.Widget {
	metres, current := r.value(key).Number, "other"
	var names []string
	for _, u := range units {
		names = append(names, u.name)
		if math.Abs(metres/u.metres-1) < 1e-6 {
			current = u.name
		}
	}
	return ui.Property("Units", func(width float32) giu.Widget {
		return ui.Combo("import/units", widget.Picker{Options: ui.Options(names...)}, current, width).OnChange(func(name string) {
			r.set(key, schema.Number(units[slices.Index(names, name)].metres))
		})
	})
}

// height edits the model's scale by way of how tall that makes it.
func (r rows) height(key string, scale float64) giu.Widget {
	number := widget.Number{Min: 0.05, Max: 100, Unit: "m"}
	return ui.Property("Height", func(width float32) giu.Widget {
		return ui.Number("import/height", number, math.Round(float64(r.Height)*100)/100, width).OnChange(func(height float64) {
			if r.Height > 0 {
				r.set(key, schema.Rounded(min(max(scale*max(height, number.Min)/float64(r.Height), 0.0001), 100), 5))
			}
		})
	})
}

func (r rows) hiddenMeshes(key string) giu.Layout {
	hidden := r.value(key).Items
	return r.meshes(func(mesh string) bool { return !slices.ContainsFunc(hidden, schema.Text(mesh).Equal) }, func(mesh string, shown bool) {
		others := slices.DeleteFunc(slices.Clone(hidden), schema.Text(mesh).Equal)
		if !shown {
			others = append(others, schema.Text(mesh))
		}
		r.set(key, schema.List(others...))
	})
}

func (r rows) meshes(isShown func(mesh string) bool, show func(mesh string, shown bool)) giu.Layout {
	if len(r.Meshes) < 2 {
		return nil
	}
	layout := giu.Layout{ui.Heading("Meshes")}
	for i, mesh := range r.Meshes[:min(len(r.Meshes), mostMeshes)] {
		box := ui.Checkbox("import/mesh/"+strconv.Itoa(i), "", isShown(mesh)).OnChange(func(shown bool) { show(mesh, shown) })
		layout = append(layout, box, ui.SameLine(), ui.Fitted(widget.Ink, mesh).Aligned())
	}
	if more := len(r.Meshes) - mostMeshes; more > 0 {
		layout = append(layout, ui.Wrapped(widget.Dim, fmt.Sprintf("The other %d can be hidden after the import.", more)))
	}
	return layout
}

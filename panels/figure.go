//go:build cgo

package panels

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/editor"
	"swarmlab/montage"
	"swarmlab/panels/form"
	"swarmlab/panels/timeline"
	"swarmlab/panels/widget"
	"swarmlab/projects/characters"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/render"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

const (
	// The blade's trail is this many moments, over this much montage time.
	trailSteps, trailLasts = 10, 0.12
	// arcSteps is how many moments of a scrubbed montage its blade's arc joins.
	arcSteps = 48
)

// figure is the hero's body in the viewport.
type figure struct {
	drawn      render.Figure
	spare      []mgl32.Mat4
	preview    string  // a clip that is hovered in a list; it lasts one frame
	previewing bool    // that clip is being shown
	aliveAt    float64 // when the hero last was, in simulated seconds
	scrub      timeline.Scrub
	arc        []geom.Vec3 // of the scrubbed montage, in the hero's own space
	reach      []view.Reach
}

// composeFigure poses the hero: by a previewed clip, or the timeline's playhead, or else the simulation's montages.
func (s *Shell) composeFigure() *render.Figure {
	f, character, world := &s.viewport.figure, s.ed.Character(), s.ed.World()
	f.scrub = s.timeline.Scrubbed()
	f.arc = f.arc[:0]
	f.drawn.Trail = f.drawn.Trail[:0]
	f.previewing = false
	if character == nil || !world.Hero.Present {
		return nil
	}
	if !world.Hero.Dead || world.Seconds < f.aliveAt {
		f.aliveAt = world.Seconds
	}
	stance := characters.Stance{
		Seconds: world.Seconds, Speed: world.Hero.Motion.Len() / float32(world.StepLength), TopSpeed: s.ed.Rules().Scene.Hero.Speed,
		Dead: world.Hero.Dead, DeadFor: world.Seconds - f.aliveAt, Layers: world.Hero.Layers,
	}
	if m := s.ed.Rules().Montages.Named(f.scrub.Montage); f.preview != "" {
		stance = characters.Stance{Seconds: imgui.Time(), Preview: f.preview}
		f.preview = ""
		f.previewing = true
	} else if m != nil {
		stance = characters.Stance{Layers: []view.Layer{{Montage: m.Name, Seconds: f.scrub.Seconds, Weight: 1}}}
		for i := range arcSteps + 1 {
			if _, tip, ok := s.bladeAt(stance, m.Def.Length*float64(i)/arcSteps); ok {
				f.arc = append(f.arc, tip)
			}
		}
		s.ed.AskReach(f.scrub.Ability, f.scrub.Level, func(reach []view.Reach) { f.reach = reach })
	}
	s.traceBlade(stance)
	f.drawn.Model, f.drawn.Visible = character.Model, character.Visible()
	f.drawn.Pose = character.Pose(f.drawn.Pose, s.ed.Rules(), stance)
	return &f.drawn
}

// bladeAt returns the blade's place with a stance's top layer at another time.
func (s *Shell) bladeAt(stance characters.Stance, seconds float64) (hilt, tip geom.Vec3, ok bool) {
	f := &s.viewport.figure
	stance.Layers = slices.Clone(stance.Layers)
	stance.Layers[len(stance.Layers)-1].Seconds = seconds
	f.spare = s.ed.Character().Pose(f.spare, s.ed.Rules(), stance)
	return s.ed.Character().Blade(f.spare)
}

// traceBlade gives the blade a trail during a full-body montage. It comes from montage time, so it holds still with a pause.
func (s *Shell) traceBlade(stance characters.Stance) {
	if len(stance.Layers) == 0 {
		return
	}
	f, top := &s.viewport.figure, stance.Layers[len(stance.Layers)-1]
	if m := s.ed.Rules().Montages.Named(top.Montage); m == nil || m.Def.Slot != montage.FullBody || top.Weight < 1 {
		return
	}
	for i := range trailSteps + 1 {
		if hilt, tip, ok := s.bladeAt(stance, max(top.Seconds-trailLasts*float64(trailSteps-i)/trailSteps, 0)); ok {
			f.drawn.Trail = append(f.drawn.Trail, [2]geom.Vec3{hilt, tip})
		}
	}
}

// sketchScrub draws the scrubbed montage's blade arc and hit shape.
func (s *Shell) sketchScrub(k *sketch) {
	f, hero := &s.viewport.figure, &s.ed.World().Hero
	if f.scrub.Montage == "" || !hero.Present {
		return
	}
	k.color = widget.Cyan
	for i := 1; i < len(f.arc); i++ {
		from, to := f.arc[i-1], f.arc[i]
		k.path(hero.Position.Add(from.Flat().Turn(hero.Facing).At(from.Y)), hero.Position.Add(to.Flat().Turn(hero.Facing).At(to.Y)))
	}
	k.color = widget.Caution
	for _, reach := range f.reach {
		k.reach(reach)
	}
}

// words lists what a setting of some format can name, or nil if that is not known here.
func (s *Shell) words(format string, key document.Path) func() []string {
	character := s.ed.Character()
	switch {
	case format == schema.FormatSection:
		return func() []string { return s.ed.Document().Value(key[:2].Child("sections")...).Keys }
	case key[0] == "archetypes":
		return s.archetypeWords(format, key[1])
	case character == nil:
		return nil
	}
	return map[string]func() []string{schema.FormatClip: character.Clips, schema.FormatPart: character.Parts, schema.FormatJoint: character.Joints}[format]
}

func (s *Shell) archetypeWords(format, archetype string) func() []string {
	file := s.ed.ModelOf(archetype)
	if file == nil {
		return nil
	}
	return map[string]func() []string{schema.FormatClip: file.ClipNames, schema.FormatPart: file.MeshNames}[format]
}

func (s *Shell) previewClip(clip string) { s.viewport.figure.preview = clip }

var modelPath = editor.HeroPath.Child("model")

// chooserFor returns what asks for a file for a setting, or nil if it is only typed.
func (s *Shell) chooserFor(key document.Path) func() {
	field, _ := s.ed.Document().Get(key)
	switch {
	case form.IsSound(field):
		return func() { s.chooseSound(key) }
	case !key.HasPrefix(editor.HeroPath) && (field == nil || len(field.BuiltIn) == 0):
		return nil
	}
	return func() {
		s.browse(browser{title: "Import a model", verb: "Import", hint: "A glTF or GLB file", extensions: characters.Extensions, use: func(path string) { s.importModel(path, key) }})
	}
}

func (s *Shell) importModel(path string, key document.Path) {
	s.ed.ImportModel(path, key)
	if key.HasPrefix(editor.HeroPath) {
		s.show(modelPath)
	}
}

// importFile takes a dropped file as the hero if it is animated, and otherwise as a level.
func (s *Shell) importFile(path string) {
	if characters.IsCharacter(path) {
		s.importModel(path, modelPath)
	} else {
		s.importLevel(path)
	}
}

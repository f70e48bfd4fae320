//go:build cgo

package entries

import (
	"cmp"
	"math"
	"slices"

	"swarmlab/editor"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/rules"
)

var (
	spawnersPath, wavesPath = document.Path{"spawners"}, document.Path{"waves"}
	triggered               = schema.Table().With("triggered", schema.Bool(true))
)

// lull is the seconds between the last wave and a new one.
const lull = 10

// afterLastWave returns a whole second at which the planned waves have all come, or 0 if there are none.
func afterLastWave(set *rules.Set) (seconds float64) {
	for _, wave := range set.Waves.Sorted {
		for _, at := range []float64{wave.Plan.Start, wave.Plan.Over} {
			if !math.IsInf(at, 1) {
				seconds = max(seconds, math.Ceil(at)+lull)
			}
		}
	}
	return min(seconds, document.Scenes.Schema.Child("waves").Elem.Child("start").Max)
}

// addingWave adds a wave of the scene's commonest archetype, at a spawner for waves. It makes either if there is none.
func (a *Actions) addingWave(entry document.Path, value schema.Value) editor.Edit {
	doc, set := a.Editor.Document(), a.Editor.Rules()
	edit := editor.Edit(func(d *document.Document) (*document.Document, error) { return d, nil })
	spawner := doc.FreeName(spawnersPath.Child("waves"))
	if first := firstWaveSpawner(set); first != nil {
		spawner = spawnersPath.Child(first.Name)
	} else {
		edit = edit.Then(adding(spawner, a.waveSpawner()))
	}
	archetype := doc.FreeName(document.Path{document.Archetypes.Key, "enemy"})
	if kind := commonest(set); kind != nil {
		archetype = document.Path{document.Archetypes.Key, kind.Name}
	} else {
		edit = edit.Then(adding(archetype, schema.Table()))
	}
	mix := schema.List(schema.Table().With("archetype", schema.Text(archetype.Last())))
	return edit.Then(adding(entry, overlaid(schema.Table().With("mix", mix).With("spawners", schema.List(schema.Text(spawner.Last()))), value)))
}

// firstWaveSpawner returns the spawner for waves that is used soonest, since later ones may be behind shut doors. It is nil if there is none.
func firstWaveSpawner(set *rules.Set) *rules.Spawner {
	waves := slices.Clone(set.Waves.Sorted)
	slices.SortStableFunc(waves, func(a, b *rules.Wave) int { return cmp.Compare(a.Plan.Start, b.Plan.Start) })
	var names []string
	for _, wave := range waves {
		names = append(names, wave.Def.Spawners...)
	}
	for _, spawner := range set.Spawners.Sorted {
		names = append(names, spawner.Name)
	}
	for _, name := range names {
		if spawner := set.Spawners.Named(name); spawner != nil && spawner.Mode == def.SpawnWaves {
			return spawner
		}
	}
	return nil
}

// commonest returns the archetype that the scene has most of, or nil. It is never a tower's.
func commonest(set *rules.Set) (most *rules.Kind) {
	for _, kind := range set.Kinds.Sorted {
		if kind.Look.Model != "tower" && (most == nil || kind.Population > most.Population) {
			most = kind
		}
	}
	return most
}

// waveSpawner is a ring round the hero, or with no hero, an area where the camera looks.
func (a *Actions) waveSpawner() schema.Value {
	scene := a.Editor.Rules().Scene
	value := schema.Table().With("mode", schema.Text(def.SpawnWaves)).With("reachable_only", schema.Bool(scene.Nav.Enabled))
	if !scene.Hero.Enabled {
		return value.With("center", schema.Point(a.View.FloorAtFocus()))
	}
	return value.With("shape", schema.Text(def.AreaRing)).With("around_hero", schema.Bool(true)).With("size", schema.Numbers(30, 0, 30))
}

// addingTrigger adds a trigger that starts a wave: one that waits for a trigger and has none, or else a new one.
func (a *Actions) addingTrigger(entry document.Path, value schema.Value) editor.Edit {
	set := a.Editor.Rules()
	starting := func(wave string) editor.Edit {
		return adding(entry, value.With("actions", schema.List(schema.Table().With("wave", schema.Text(wave)))))
	}
	for _, wave := range set.Waves.Sorted {
		starts := func(t *rules.Trigger) bool { return t.Does(def.DoStartWave, wave) }
		if wave.Def.Triggered && !slices.ContainsFunc(set.Triggers.Sorted, starts) {
			return starting(wave.Name)
		}
	}
	wave := a.Editor.Document().FreeName(wavesPath.Child(entry.Last()))
	return a.addingWave(wave, triggered).Then(starting(wave.Last()))
}

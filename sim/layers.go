package sim

import (
	"cmp"
	"slices"

	"swarmlab/montage"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// maxFades limits the ended montages that still show in the hero's pose.
const maxFades = 8

// shownLayer is one of the hero's montages, playing or fading.
type shownLayer struct {
	montage            rules.Index
	playhead           montage.Time
	startedAt, endedAt montage.Time // one that still plays counts as ending now
}

func (w *World) layerOf(c *cast) shownLayer {
	return shownLayer{c.montage, c.player.Time(), c.startedAt, w.env.Now()}
}

// showFade keeps the last pose of a montage that has just ended.
func (w *World) showFade(c *cast) {
	layers := slices.DeleteFunc(w.show.layers, func(l shownLayer) bool { return w.weightOf(l) == 0 })
	w.show.layers = buffer.Rolled(layers, w.layerOf(c), maxFades)
}

// weightOf returns as much of a layer as had blended in, less what has blended out.
func (w *World) weightOf(l shownLayer) float32 {
	m := w.env.Rules.Montages.At(l.montage)
	if m == nil {
		return 0
	}
	in := min(float32(l.endedAt-l.startedAt)/float32(max(montage.Seconds(m.Def.BlendIn), 1)), 1)
	return in * (1 - w.progress(l.endedAt, l.endedAt+montage.Seconds(m.Def.BlendOut)))
}

// appendLayers lists the full body under the upper body, and within a slot the older under the newer.
func (w *World) appendLayers(dst []view.Layer, hero int32) []view.Layer {
	layers := buffer.Copied(w.scratch.layers, w.show.layers)
	for index := w.actors.Status[hero].Casts; index != 0; index = w.casts.Items[index].older {
		if c := &w.casts.Items[index]; c.player.Playing() {
			layers = append(layers, w.layerOf(c))
		}
	}
	slices.SortStableFunc(layers, func(a, b shownLayer) int { return cmp.Compare(a.startedAt, b.startedAt) })
	for _, upper := range [...]bool{false, true} {
		for _, l := range layers {
			if m, weight := w.env.Rules.Montages.At(l.montage), w.weightOf(l); weight > 0 && (m.Def.Slot == montage.UpperBody) == upper {
				dst = append(dst, view.Layer{Montage: m.Name, Seconds: l.playhead.Seconds(), Weight: weight})
			}
		}
	}
	w.scratch.layers = layers
	return dst
}

// appendPlaying lists an actor's montages, newest first.
func (w *World) appendPlaying(dst []view.Playing, row int32) []view.Playing {
	for index := w.actors.Status[row].Casts; index != 0; index = w.casts.Items[index].older {
		if c := &w.casts.Items[index]; c.player.Playing() {
			dst = append(dst, view.Playing{Montage: w.env.Rules.Montages.At(c.montage).Name, Seconds: c.player.Time().Seconds()})
		}
	}
	return dst
}

package targeting

import (
	"slices"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/rules"
)

// cutOffFactor puts a target that cannot be reached behind any other, on a level of any size.
const cutOffFactor = 1e12

// ChooseActive activates the targets nearest the swarm's centroid, and those that can be reached before any that cannot.
func (t *Targets) ChooseActive() {
	manager, ranked := &t.env.Rules.Scene.Manager, t.ranked[:0]
	for i, target := range t.env.Rules.Targets.Sorted {
		if row := t.Row(target.Index); row != actors.NoRow {
			ranked = append(ranked, actors.Ranked{Order: uint32(i), Row: row})
		} else {
			t.Deactivate(target.Index)
		}
	}
	t.ranked = ranked
	if len(ranked) > manager.MaxActiveTargets {
		centroid := t.centroid()
		stickiness := float32(manager.ActiveSwapDistanceFactor * manager.ActiveSwapDistanceFactor)
		for i, r := range ranked {
			offset := t.actors.Position[r.Row].Flat().Sub(centroid)
			ranked[i].Rank = offset.Dot(offset)
			if t.Sites[t.actors.Identity[r.Row].Home].Slot != 0 {
				ranked[i].Rank *= stickiness
			}
			if t.isCutOff(r.Row) {
				ranked[i].Rank = (ranked[i].Rank + 1) * cutOffFactor
			}
		}
		slices.SortFunc(ranked, actors.CompareRanks)
		for _, r := range ranked[manager.MaxActiveTargets:] {
			t.Deactivate(t.actors.Identity[r.Row].Home)
		}
		ranked = ranked[:manager.MaxActiveTargets]
	}
	for _, r := range ranked {
		if site := &t.Sites[t.actors.Identity[r.Row].Home]; site.Slot == 0 {
			free := slices.Index(t.Slots[:], 0)
			t.activations++
			site.Slot, t.Slots[free], t.unsettled = uint8(free+1), t.activations, true
		}
	}
}

// Deactivate takes a target out of the active set.
func (t *Targets) Deactivate(index rules.Index) {
	if site := &t.Sites[index]; site.Slot != 0 {
		t.Slots[site.Slot-1], site.Slot, t.unsettled = 0, 0, true
	}
}

func (t *Targets) centroid() geom.Vec2 {
	var x, z float64
	agents := 0
	for row, p := range t.actors.Position {
		if t.actors.Identity[row].Role == actors.Agent {
			x, z, agents = x+float64(p.X), z+float64(p.Z), agents+1
		}
	}
	count := float64(max(agents, 1))
	return geom.Vec2{X: float32(x / count), Z: float32(z / count)}
}

package sim_test

import (
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

func TestAMeasuringLineCountsEachSecondAndFollowsEditsAndRewinds(t *testing.T) {
	l := simtest.GuardArena(t, "spawners.main={archetype='bat', mode='once', count=60, shape='box', center=[0,0,-30], size=[30,0,20]}",
		"lines.gate={from=[60,0,-15], to=[-60,0,-15]}", "lines.turned={from=[-60,0,-15], to=[60,0,-15]}", "lines.above={from=[60,4,-15], to=[-60,4,-15]}")
	var early sim.Snapshot
	l.Until(150)
	l.Save(&early)
	then := l.Frame().Lines[1]
	l.Until(600)
	above := l.Frame().Lines[0]
	gate := l.Frame().Lines[1]
	turned := l.Frame().Lines[2]
	simtest.Equal(t, "the gate", gate.Total, view.Crossings{Forward: 60})
	simtest.Equal(t, "with its ends swapped", turned.Total, view.Crossings{Back: 60})
	simtest.Equal(t, "on another storey", above.Total, view.Crossings{})
	sum := 0
	for _, second := range gate.BySecond[:gate.Seconds] {
		sum += second.Forward
	}
	simtest.Same(t, "seconds, and their sum", []int{gate.Seconds, sum}, 10, 60)

	l.Set("lines.turned.to=[61,0,-15]")
	simtest.Equal(t, "a moved line", l.Frame().Lines[2].Total, view.Crossings{})
	simtest.Equal(t, "the other", l.Frame().Lines[1], gate)
	l.Restore(&early)
	simtest.Equal(t, "after a rewind", l.Frame().Lines[1], then)
	l.Until(70 * 60)
	simtest.Equal(t, "a minute later", l.Frame().Lines[1].BySecond, [view.LineSeconds]view.Crossings{})
}

func TestTilesShowWhereACrowdIsStuck(t *testing.T) {
	l := simtest.UsualRoster.Horde(t, sim.Options{}, append(simtest.WallWithGaps(), simtest.HeroAt(0, 10), simtest.BoxSpawner("shut_out", "zombie", 300, -10, -14, 10, -2), simtest.BoxSpawner("inside", "zombie", 50, -10, 12, 10, 22))...)
	l.Until(900)
	l.Probe().TimeAgents = true
	l.Until(930)
	var agents, stuck [2]int
	var densest, dearest, steering float32
	for _, tile := range l.Probe().Tiles(geom.Vec3{}, 50, 2) {
		side := min(max(int(tile.Center.Z), 0), 1)
		agents[side], stuck[side] = agents[side]+tile.Agents, stuck[side]+tile.Stuck
		densest = max(densest, float32(tile.Agents)/4)
		dearest = max(dearest, tile.Toll)
		steering += tile.Steering
		simtest.Between(t, "speed", tile.Speed, 0, 1.5)
	}
	simtest.Equal(t, "agents on each side", agents, [2]int{300, 50})
	simtest.Between(t, "stuck at the wall", stuck[0], 280, 300)
	simtest.Equal(t, "stuck round the hero", stuck[1], 0)
	simtest.Between(t, "most agents a square metre", densest, 2, 3.5)
	simtest.Between(t, "highest toll", dearest, 4, 9)
	simtest.Between(t, "nanoseconds of steering", steering, 350, 1e9)
}

func TestPartsNamePassesAndArchetypes(t *testing.T) {
	l := simtest.UsualRoster.HeadOn(t)
	l.Set(simtest.BoxSpawner("brutes", "brute", 3, 20, 30, 40, 50))
	l.Until(30)
	simtest.Equal(t, "parts of a step that is not timed", len(l.Probe().Parts(nil)), 0)
	l.Probe().TimeParts = true
	found := map[string]bool{}
	for range 8 { // so that every tier has steered
		l.StepLogged()
		for _, part := range l.Probe().Parts(nil) {
			found[part.System+"/"+part.Name] = true
		}
	}
	for _, name := range []string{"Steering/Follow Path", "Steering/Personal Space", "Steering/marcher", "Steering/brute", "Movement/Floors and walls", "Movement/brute"} {
		simtest.Equal(t, name, found[name], true)
	}
	simtest.Equal(t, "a pass that nobody has", found["Steering/Idle Motion"], false)
	simtest.Equal(t, "an archetype that is not spawned", found["Steering/zombie"], false)
}

package sim_test

import (
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func TestAMeasuringLineCountsEachSecondAndFollowsEditsAndRewinds(t *testing.T) {
	l := stage(t, "spawners.main={archetype='bat', mode='once', count=60, shape='box', center=[0,0,-30], size=[30,0,20]}",
		"lines.gate={from=[60,0,-15], to=[-60,0,-15]}", "lines.turned={from=[-60,0,-15], to=[60,0,-15]}", "lines.above={from=[60,4,-15], to=[-60,4,-15]}")
	var early sim.Snapshot
	l.until(150)
	l.Save(&early)
	then := l.frame().Lines[1]
	l.until(600)
	above := l.frame().Lines[0]
	gate := l.frame().Lines[1]
	turned := l.frame().Lines[2]
	equal(t, "the gate", gate.Total, view.Crossings{Forward: 60})
	equal(t, "with its ends swapped", turned.Total, view.Crossings{Back: 60})
	equal(t, "on another storey", above.Total, view.Crossings{})
	sum := 0
	for _, second := range gate.BySecond[:gate.Seconds] {
		sum += second.Forward
	}
	same(t, "seconds, and their sum", []int{gate.Seconds, sum}, 10, 60)

	l.set("lines.turned.to=[61,0,-15]")
	equal(t, "a moved line", l.frame().Lines[2].Total, view.Crossings{})
	equal(t, "the other", l.frame().Lines[1], gate)
	l.Restore(&early)
	equal(t, "after a rewind", l.frame().Lines[1], then)
	l.until(70 * 60)
	equal(t, "a minute later", l.frame().Lines[1].BySecond, [view.LineSeconds]view.Crossings{})
}

func TestTilesShowWhereACrowdIsStuck(t *testing.T) {
	l := usualRoster.horde(t, sim.Options{}, append(wallWithGaps(), heroAt(0, 10), troop("shut_out", "zombie", 300, -10, -14, 10, -2), troop("inside", "zombie", 50, -10, 12, 10, 22))...)
	l.until(900)
	l.Probe().TimeAgents = true
	l.until(930)
	var agents, stuck [2]int
	var densest, dearest, steering float32
	for _, tile := range l.Probe().Tiles(geom.Vec3{}, 50, 2) {
		side := min(max(int(tile.Center.Z), 0), 1)
		agents[side], stuck[side] = agents[side]+tile.Agents, stuck[side]+tile.Stuck
		densest = max(densest, float32(tile.Agents)/4)
		dearest = max(dearest, tile.Toll)
		steering += tile.Steering
		between(t, "speed", tile.Speed, 0, 1.5)
	}
	equal(t, "agents on each side", agents, [2]int{300, 50})
	between(t, "stuck at the wall", stuck[0], 280, 300)
	equal(t, "stuck round the hero", stuck[1], 0)
	between(t, "most agents a square metre", densest, 2, 3.5)
	between(t, "highest toll", dearest, 4, 9)
	between(t, "nanoseconds of steering", steering, 350, 1e9)
}

func TestPartsNamePassesAndArchetypes(t *testing.T) {
	l := usualRoster.headOn(t)
	l.set(troop("brutes", "brute", 3, 20, 30, 40, 50))
	l.until(30)
	equal(t, "parts of a step that is not timed", len(l.Probe().Parts(nil)), 0)
	l.Probe().TimeParts = true
	found := map[string]bool{}
	for range 8 { // so that every tier has steered
		l.step()
		for _, part := range l.Probe().Parts(nil) {
			found[part.System+"/"+part.Name] = true
		}
	}
	for _, name := range []string{"Steering/Follow Path", "Steering/Personal Space", "Steering/marcher", "Steering/brute", "Movement/Floors and walls", "Movement/brute"} {
		equal(t, name, found[name], true)
	}
	equal(t, "a pass that nobody has", found["Steering/Idle Motion"], false)
	equal(t, "an archetype that is not spawned", found["Steering/zombie"], false)
}

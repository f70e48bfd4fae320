package encounter_test

import (
	"strings"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
)

func TestSpawnerModes(t *testing.T) {
	// Everyone is killed in tick 120. The counts are from before ticks 0, 30, 90, 121 and 181.
	for spawner, want := range map[string][]int{
		"mode='once', count=40":                     {40, 40, 40, 0, 0},
		"mode='once', count=40, delay=1":            {0, 0, 40, 0, 0},
		"mode='once', count=40, rate=10":            {0, 5, 15, 0, 10},
		"mode='maintain', count=40":                 {40, 40, 40, 40, 40},
		"mode='maintain', count=40, delay=1":        {40, 40, 40, 0, 40},
		"mode='continuous', cap=12, rate=10":        {0, 5, 12, 1, 11},
		"mode='continuous', cap=12, delay=1":        {0, 0, 12, 12, 12},
		"mode='maintain', count=400, shape='ring'":  {100, 100, 100, 100, 100},
		"mode='once', count=0, shape='box', rate=1": {0, 0, 0, 0, 0},
	} {
		l := simtest.QuietArena(t, nil, "settings.max_agents=100", "spawners.main={"+spawner+"}")
		var counts []int
		for _, tick := range []int{0, 30, 90, 121, 181} {
			if tick == 121 {
				l.StepAt(120, simtest.Tap("cataclysm"))
			}
			l.Until(tick)
			counts = append(counts, l.Population())
		}
		simtest.Same(t, spawner, counts, want...)
	}
}

func TestArrivalsAreSpreadOverTicks(t *testing.T) {
	l := simtest.QuietArena(t, nil, simtest.Count(60_000))
	var counts []int
	for range 3 {
		l.StepLogged()
		counts = append(counts, l.Population())
	}
	simtest.Same(t, "populations", counts, 25_000, 50_000, 60_000)
}

func TestNothingSpawnsBeforeInitialize(t *testing.T) {
	l := simtest.Arena(t, simtest.Count(10), "manager.initialize_on_open=false")
	l.Until(5)
	simtest.Equal(t, "before", l.Population(), 0)
	l.Initialize()
	simtest.Equal(t, "after", l.Population(), 10)
}

func TestSpawnAreas(t *testing.T) {
	for shape, limits := range map[string][2]float32{"disc": {0, 10}, "ring": {8, 10}, "box": {0, 14.2}} {
		l := simtest.QuietArena(t, nil, simtest.Count(300), "spawners.main.shape="+shape, "spawners.main.size=[20,0,20]", "spawners.main.center=[50,0,0]", "spawners.main.yaw=90")
		for agent := range l.Agents() {
			offset := agent.Position.Sub(geom.Vec3{X: 50})
			simtest.Between(t, "distance in a "+shape, offset.Len(), limits[0]-0.01, limits[1]+0.01)
			simtest.Between(t, "half width", max(geom.Abs(offset.X), geom.Abs(offset.Z)), 0, 10.01)
			simtest.About(t, "yaw", agent.Yaw, 90)
		}
	}
}

func TestDeadBatsComeBackCleanAtTheRim(t *testing.T) {
	l := simtest.QuietArena(t, nil, "spawners.main={count=200, size=[16,0,16]}")
	old := l.AgentsByID()[0].ID
	l.StepLogged(simtest.Tap("frost_nova"), simtest.Tap("cataclysm"))
	simtest.Equal(t, "falling bodies", len(l.Frame().Bodies), 200)
	simtest.Equal(t, "population", l.Population(), 200)
	simtest.Equal(t, "report on a dead bat", l.Inspect(old), nil)
	for agent := range l.Agents() {
		simtest.Equal(t, "health", agent.Health, 60)
		simtest.Equal(t, "tags", strings.Join(agent.Tags, " "), "")
		simtest.Between(t, "distance", agent.Position.Len(), 7.5, 8.01)
	}
}

func TestEndOfAPath(t *testing.T) {
	for atEnd, want := range map[string]struct {
		alive int
		moves bool
	}{"stop": {1, false}, "loop": {1, true}, "leave": {0, false}} {
		l := simtest.QuietArena(t, simtest.Files{"behaviors/walk": "approach.enabled=false\nfollow_path={enabled=true, at_end='" + atEnd + "'}"},
			"archetypes.bat.behavior=walk", simtest.Count(1), "spawners.main.waypoints=[[10,0,0],[10,0,10]]")
		l.Until(600)
		simtest.Equal(t, atEnd+": alive", l.Population(), want.alive)
		simtest.Equal(t, atEnd+": kills", l.Totals().Kills, 0)
		for _, actor := range l.Frame().Actors {
			simtest.Equal(t, atEnd+": moves", actor.Motion.Len() > 0, want.moves)
		}
	}
}

func TestADiscMakesRoomForKeepClearOnlyRoundTheHero(t *testing.T) {
	for center, want := range map[string]float32{"[0,0,0]": 5.74, "[200,0,0]": 2.82} { // 25 m², with and without a hole of 5 m
		l := simtest.QuietArena(t, nil, "spawners.few={archetype='bat', count=25, center="+center+"}")
		simtest.Between(t, center, simtest.Compile(t, l.Doc).Spawners.Named("few").Half.X, want-0.01, want+0.01)
	}
}

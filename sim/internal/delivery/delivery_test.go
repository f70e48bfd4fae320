package delivery_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"swarmlab/sim"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simtest"
	"swarmlab/sim/view"
)

// shot is a random delivery into a still crowd, with the geometry to judge it by.
type shot struct {
	from, aim            geom.Vec3
	radius, width, angle float64
	bats                 []sim.Agent // on the hero's storey
	blasts               []view.Effect
}

// bearing is the angle in radians from the aim to a point.
func (s *shot) bearing(p geom.Vec3) float64 {
	yaw := func(p geom.Vec3) float64 { return math.Atan2(float64(p.X-s.from.X), float64(p.Z-s.from.Z)) }
	return math.Remainder(yaw(p)-yaw(s.aim), 2*math.Pi)
}

func (s *shot) local(p geom.Vec3) (along, across float64) {
	sin, cos := math.Sincos(s.bearing(p))
	return cos * simtest.Distance(s.from, p), sin * simtest.Distance(s.from, p)
}

func (s *shot) where(inside func(p geom.Vec3) bool) []sim.Agent {
	return slices.DeleteFunc(slices.Clone(s.bats), func(a sim.Agent) bool { return !inside(a.Position) })
}

func (s *shot) disc(center geom.Vec3) []sim.Agent {
	return s.where(func(p geom.Vec3) bool { return simtest.Distance(center, p) <= s.radius })
}

func (s *shot) sector() []sim.Agent {
	return s.where(func(p geom.Vec3) bool {
		return simtest.Distance(s.from, p) <= s.radius && math.Abs(s.bearing(p))*360/math.Pi <= s.angle
	})
}

const batRadius = 0.35

func (s *shot) swept() []sim.Agent {
	return s.where(func(p geom.Vec3) bool {
		along, across := s.local(p)
		return math.Hypot(along-min(max(along, 0), s.radius), across) <= s.width/2+batRadius
	})
}

// least returns the one agent with the lowest score, or none of none.
func least(agents []sim.Agent, score func(p geom.Vec3) float64) []sim.Agent {
	if len(agents) == 0 {
		return nil
	}
	return []sim.Agent{slices.MinFunc(agents, func(a, b sim.Agent) int {
		return cmp.Or(cmp.Compare(score(a.Position), score(b.Position)), int(a.ID)-int(b.ID))
	})}
}

func (s *shot) chain(hops int) (victims []sim.Agent) {
	at, from, to := s.from, 0.0, s.radius
	for range hops {
		next := least(s.where(func(p geom.Vec3) bool {
			return simtest.Distance(at, p) >= from && simtest.Distance(at, p) <= to && !slices.ContainsFunc(victims, func(a sim.Agent) bool { return a.Position == p })
		}), func(p geom.Vec3) float64 { return simtest.Distance(at, p) })
		if next == nil {
			break
		}
		victims = append(victims, next[0])
		at = next[0].Position
		from = 2
		to = 5
	}
	return victims
}

var deliveries = map[string]func(s *shot) []sim.Agent{
	"shape='circle'":                     func(s *shot) []sim.Agent { return s.disc(s.from) },
	"shape='circle', origin='aim'":       func(s *shot) []sim.Agent { return s.disc(s.aim) },
	"shape='field', origin='aim'":        func(s *shot) []sim.Agent { return s.disc(s.aim) },
	"shape='arc'":                        (*shot).sector,
	"shape='wave', speed=40":             (*shot).sector,
	"shape='wave', speed=900":            (*shot).sector,
	"shape='chain', count=25, hop_max=5": func(s *shot) []sim.Agent { return s.chain(25) },
	flying + "'piercing', speed=40":      (*shot).swept,
	flying + "'piercing', speed=900":     (*shot).swept,
	"shape='line'": func(s *shot) []sim.Agent {
		return s.where(func(p geom.Vec3) bool {
			along, across := s.local(p)
			return along >= 0 && along <= s.radius && math.Abs(across) <= s.width/2
		})
	},
	"shape='nearest'": func(s *shot) []sim.Agent {
		return least(s.disc(s.from), func(p geom.Vec3) float64 { return simtest.Distance(s.from, p) })
	},
	"shape='impacts', origin='aim', count=4, active_cue='meteor'": func(s *shot) (victims []sim.Agent) {
		for _, blast := range s.blasts {
			victims = append(victims, s.disc(blast.At)...)
		}
		return victims
	},
	flying + "'simple', speed=300": func(s *shot) []sim.Agent {
		return least(s.swept(), func(p geom.Vec3) float64 {
			along, across := s.local(p)
			reach := s.width/2 + batRadius
			return max(along-math.Sqrt(reach*reach-across*across), 0)
		})
	},
}

const flying = "shape='projectile', muzzle=[0,1,0], projectile="

// Fire strikes a circle for any shape that it has no case for, and only a check of that shape's victims shows it.
func TestEveryShapeHasItsVictimsChecked(t *testing.T) {
	field, _ := reflect.TypeFor[def.Action]().FieldByName("Shape")
	checked := strings.Join(slices.Collect(maps.Keys(deliveries)), " ")
	for shape := range strings.SplitSeq(field.Tag.Get("choices"), ",") {
		if shape != def.ShapeSelf && !strings.Contains(checked, "shape='"+shape+"'") {
			t.Errorf("nothing checks whom the shape %s hits: add it to deliveries in this file", shape)
		}
	}
}

func TestVictimsEqualBruteForce(t *testing.T) {
	for action, expect := range deliveries {
		t.Run(action, func(t *testing.T) {
			l := simtest.QuietArena(t, simtest.Files{"abilities/test": "ends='duration'\nduration=0.01"}, simtest.Tough, simtest.Count(500), "spawners.main.size=[40,0,40]",
				"spawners.upstairs={archetype='bat', count=100, center=[0,4,0], size=[40,0,40]}")
			var beginning sim.Snapshot
			l.Save(&beginning)
			random, hits := rand.New(rand.NewPCG(3, uint64(len(action)))), 0
			point := func() geom.Vec3 { return simtest.XZ(random.Float32()*44-22, random.Float32()*44-22) }
			for range simtest.Scaled(24) {
				s := shot{from: point(), aim: point(), radius: 1 + random.Float64()*20, width: random.Float64() * 4, angle: min(random.Float64()*400, 360)}
				l.Restore(&beginning)
				l.Set(fmt.Sprintf("hero.position=[%v,0,%v]", s.from.X, s.from.Z), fmt.Sprintf(
					"abilities.test.actions=[{%s, radius=%v, width=%v, angle=%v, effects=[{effect='slash', amount=1}]}]", action, s.radius, s.width, s.angle))
				s.bats = slices.DeleteFunc(l.AgentsByID(), func(a sim.Agent) bool { return a.Position.Y > 0 })
				l.StepLogged(simtest.Aim(s.aim), simtest.Tap("test"))
				s.blasts = l.Frame().Effects
				l.Until(36)
				want := map[sim.ID]float32{}
				for _, victim := range expect(&s) {
					want[victim.ID]++
					hits++
				}
				for agent := range l.Agents() {
					if got := simtest.ToughHealth - agent.Health; got != want[agent.ID] {
						t.Fatalf("from %v toward %v: the bat at %v was hit %v times, want %v", s.from, s.aim, agent.Position, got, want[agent.ID])
					}
				}
			}
			simtest.Between(t, "hits in all", hits, 1, 1e6)
		})
	}
}

func TestGuidedProjectileFollowsThenFliesStraight(t *testing.T) {
	seeker := simtest.Files{"abilities/test": "[[actions]]\nshape='projectile'\nprojectile='guided'\nradius=40\nspeed=10\neffects=[{effect='slash', amount=1}]"}
	open := func() *simtest.Lab {
		l := simtest.QuietArena(t, seeker, append(simtest.BatsAt(simtest.XZ(10, 10), simtest.XZ(20, 20)), simtest.Tough)...)
		l.StepAt(0, simtest.Aim(simtest.XZ(0, 10)), simtest.Tap("test"))
		l.Until(30)
		return l
	}
	l := open()
	l.Until(300)
	simtest.Same(t, "wounds", l.HealthLost(), 1, 0)

	l = open()
	l.Remove("spawners.at0")
	l.Until(300)
	simtest.Same(t, "wounds behind a target that has gone", l.HealthLost(), 1)
}

func TestProjectileEndsWithItsLifetime(t *testing.T) {
	l := simtest.QuietArena(t, simtest.Files{"abilities/test": "[[actions]]\nshape='projectile'\nradius=2000\nspeed=1\nlifetime=1"})
	l.StepLogged(simtest.Tap("test"))
	l.Until(60)
	simtest.Equal(t, "in flight", l.Frame().Census.Projectiles, 1)
	l.StepLogged()
	simtest.Equal(t, "in flight after a second", l.Frame().Census.Projectiles, 0)
}

func TestTwoActorsKillEachOtherInEitherOrder(t *testing.T) {
	// Towers act before agents, and the hero before both; a delayed blow comes before any that starts in the tick.
	for _, heroActs := range []string{"when='start'", "when='delay', delay=0.01"} {
		for _, batActs := range []string{"start", "delay"} {
			l := simtest.QuietArena(t, simtest.Files{"abilities/test": "actions=[{" + heroActs + ", effects=[{effect='slash', amount=60}]}]"}, append(simtest.BatsAt(simtest.XZ(1, 0)),
				"abilities.bite.actions.0.effects.0.amount=400", "abilities.bite.actions.0.delay=0.01", "abilities.bite.actions.0.when="+batActs)...)
			for _, late := range []bool{true, false} {
				if late == (batActs == "delay") {
					l.Set("archetypes.bat.abilities=['bite']")
				}
				if late == (heroActs != "when='start'") {
					l.StepLogged(simtest.Tap("test"))
				} else {
					l.StepLogged()
				}
			}
			simtest.Same(t, "deaths", slices.Concat(l.Ticks(sim.Deaths, "hero"), l.Ticks(sim.Deaths, "bat")), 1, 1)
		}
	}
}

func TestAThousandTowersShareOneDefinition(t *testing.T) {
	scene := "[hero]\nenabled=false\n[spawners.main]\narchetype='walker'\ncount=0\n"
	for i := range 1000 {
		scene += fmt.Sprintf("[towers.t%d]\narchetype='arrow_tower'\nposition=[%d,0,%d]\n", i, i%40*3, i/40*3)
	}
	l := simtest.Start(t, simtest.Load(t, "towers", simtest.Files{"scenes/towers": scene}), nil, sim.Options{})
	l.Until(10)
	for i := range 1000 {
		id := l.Placed("towers", fmt.Sprint("t", i))
		simtest.Equal(t, "archetype", l.Inspect(id).Kind, "arrow_tower")
		simtest.Equal(t, "refusal with nobody in range", l.Inspect(id).Abilities[0].Refusal, "")
	}
	l.Set("abilities.arrow.range=1000", "abilities.arrow.actions.0.width=0", "spawners.main={archetype='walker', count=1, center=[-50,0,0]}")
	l.Until(12)
	simtest.Equal(t, "shots after one edit", l.Frame().Census.Projectiles, 1000)
}

package main

import "swarmlab/sim/geom"

const (
	towerBase = iota
	towerShaft
	towerCrown
	towerBarrel
	towerCrystal
	towerShards
)

var stone = vec{0.6, 0.61, 0.67}

func tower() *creature {
	c := &creature{name: "tower", bones: []bone{
		{"base", 0, vec{}}, {"shaft", towerBase, vec{0, 0.5, 0}}, {"crown", towerShaft, vec{0, 2.1, 0}},
		{"barrel", towerCrown, vec{0, 2.85, 0}}, {"crystal", towerCrown, vec{0, 3.6, 0}}, {"shards", towerCrown, vec{0, 3.5, 0}},
	}}
	c.full.faceted = true
	addTowerBody(&c.full)
	addTowerTop(&c.full)
	c.simple.tube(plain, 5, 0, level(0, 1.05, towerBase, stone.Mul(0.6)), level(2.1, 0.6, towerCrown, stone))
	c.simple.tube(tinted, 5, 0, level(2.1, 0.6, towerCrown, grey(0.5)),
		level(2.85, 1.1, towerCrown, grey(0.9)), level(2.65, 0, towerCrown, grey(0.35)))
	c.simple.tube(crystal, 4, 0, level(3, 0, towerCrystal, grey(0.4)),
		level(3.55, 0.4, towerCrystal, grey(0.9)), level(4.2, 0, towerCrystal, grey(1)))

	// The crystal and its shards each turn by just enough to look as they did.
	idle := func(t float32, moves []move) {
		moves[towerCrystal] = move{shift: vec{0, 0.07 * sine(t), 0}, yaw: 120 * t}
		moves[towerShards] = move{shift: vec{0, -0.08 * sine(t), 0}, yaw: -120 * t}
	}
	c.clips = []creatureClip{
		{"idle", 1.3, 24, idle},
		{"move", 1.3, 24, idle},
		{"fire", 0.35, 12, func(t float32, moves []move) {
			idle(t, moves)
			moves[towerBarrel].shift = vec{0, 0, -0.38 * jolt(t)}
			moves[towerShaft].tip, moves[towerCrown].tip = -2*jolt(t), -5*jolt(t)
			moves[towerCrystal].swell, moves[towerShards].swell = 0.4*jolt(t), 0.45*jolt(t)
		}},
		{"flinch", 0.3, 12, func(t float32, moves []move) {
			moves[towerShaft].roll, moves[towerCrown].roll = 4*sine(2*t)*(1-t), 5*sine(2*t)*(1-t)
			moves[towerCrystal].swell = -0.25 * jolt(t)
		}},
		{"crumble", 1, 24, func(t float32, moves []move) {
			fall := between(t, 0.15, 0.85) * between(t, 0.15, 0.85)
			moves[towerBase].swell = 0.1 * fall
			moves[towerShaft] = move{shift: vec{0, -0.3 * fall, 0}, roll: 4*sine(4*t)*(1-t) + 14*fall, swell: -0.2 * fall}
			moves[towerCrown] = move{shift: vec{0.6, -1.75, 0.3}.Mul(fall), roll: -42 * fall, tip: 14 * fall, yaw: 25 * fall}
			moves[towerBarrel].tip = 20 * fall
			moves[towerCrystal] = move{yaw: 200 * t, swell: curve{{0, 0}, {0.18, 0.5}, {0.45, -0.99}, {1, -0.99}}.at(t)}
			moves[towerShards] = move{yaw: -150 * t, swell: curve{{0, 0}, {0.35, 1.2}, {0.6, -0.99}, {1, -0.99}}.at(t)}
		}},
	}
	return c
}

// level returns a round ring about the tower's axis.
func level(height, radius float32, bone int, color vec) ring {
	return ring{meshPoint{vec{0, height, 0}, bone, color}, radius, radius}
}

// outward returns a place at a yaw from the tower's axis, and some way to the left of that.
func outward(yaw, radius, height, aside float32) vec {
	way := geom.Heading(yaw)
	return vec{way.X*radius + way.Z*aside, height, way.Z*radius - way.X*aside}
}

func addTowerBody(h *creatureMesh) {
	h.tube(plain, 8, 22.5,
		level(0, 1.12, towerBase, stone.Mul(0.55)), level(0.32, 1.05, towerBase, stone.Mul(0.75)), level(0.5, 0.8, towerShaft, stone.Mul(0.7)),
		level(2.1, 0.64, towerCrown, stone))
	h.tube(tinted, 8, 22.5, level(2.1, 0.64, towerCrown, grey(0.45)),
		level(2.42, 1, towerCrown, grey(0.8)), level(2.7, 1, towerCrown, grey(0.95)))
	h.tube(plain, 8, 22.5, level(2.7, 1, towerCrown, stone.Mul(0.7)), level(2.68, 0, towerCrown, stone.Mul(0.35)))
	for side := range 4 {
		yaw := 90 * float32(side)
		on := func(yaw, height, aside float32, bone int, color vec) meshPoint { // just proud of the wall
			return meshPoint{outward(yaw, 0.8-0.09*height+0.02, height, aside), bone, color}
		}
		h.fan(tinted, on(yaw, 0.7, 0, towerShaft, grey(0.7)), on(yaw, 1, 0.2, towerShaft, grey(0.8)), on(yaw, 2.1, 0.2, towerCrown, grey(1)),
			on(yaw, 2.1, -0.2, towerCrown, grey(1)), on(yaw, 1, -0.2, towerShaft, grey(0.8)))
		h.fan(ember, on(yaw+45, 0.9, -0.07, towerShaft, ivory),
			on(yaw+45, 0.9, 0.07, towerShaft, ivory), on(yaw+45, 1.45, 0, towerShaft, ivory))
	}
}

func addTowerTop(h *creatureMesh) {
	for side := 1; side < 8; side++ { // the barrel takes the place of the first merlon
		yaw := 45 * float32(side)
		corners := func(height float32, color vec) (spots [4]meshPoint) {
			for i, corner := range [4][2]float32{{0.94, -0.21}, {0.94, 0.21}, {0.7, 0.16}, {0.7, -0.16}} {
				spots[i] = meshPoint{outward(yaw, corner[0], height, corner[1]), towerCrown, color}
			}
			return spots
		}
		foot, top := corners(2.68, stone.Mul(0.85)), corners(3.02, stone.Mul(1.2))
		for i := range 4 {
			h.fan(plain, foot[i], foot[(i+1)%4], top[(i+1)%4], top[i])
		}
		h.fan(plain, top[:]...)
	}
	iron, brass := vec{0.24, 0.25, 0.31}, vec{0.85, 0.65, 0.28}
	muzzle := ring{meshPoint{vec{0, 2.9, 1.4}, towerBarrel, brass}, 0.21, 0.21}
	h.tube(plain, 5, 0, ring{meshPoint: meshPoint{vec{0, 2.85, -0.15}, towerBarrel, iron}}, ring{meshPoint{vec{0, 2.85, 0.1}, towerBarrel, iron}, 0.24, 0.24},
		ring{meshPoint{vec{0, 2.89, 1.15}, towerBarrel, iron}, 0.15, 0.15}, muzzle)
	h.tube(crystal, 6, 0, level(3.08, 0, towerCrystal, grey(0.3)),
		level(3.6, 0.44, towerCrystal, grey(0.7)), level(4.35, 0, towerCrystal, grey(1)))
	for shard := range 3 {
		at := func(height, radius float32) ring {
			return ring{meshPoint{outward(120*float32(shard), 0.66, height, 0), towerShards, grey(1)}, radius, radius}
		}
		h.tube(crystal, 3, 120*float32(shard), at(3.3, 0), at(3.48, 0.1), at(3.74, 0))
	}
}

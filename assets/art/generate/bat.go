package main

import "slices"

const (
	batBody = iota
	batHead
	batArm
	_
	batHand
)

// batHeight is how far above the floor the bat flies.
const batHeight = 2.9

func bat() *creature {
	c := &creature{name: "bat", lift: batHeight, bones: slices.Concat(
		[]bone{{"body", 0, vec{}}, {"head", batBody, vec{0, 0.1, 0.3}}},
		mirroredBones("arm", batBody, batBody, vec{0.12, 0.06, 0.1}), mirroredBones("hand", batArm, batArm+1, vec{0.72, 0.08, 0.3}),
	)}
	wrist := meshPoint{vec{0.72, 0.08, 0.56}, batArm, grey(1)}
	wingTip := meshPoint{vec{1.62, 0.06, 0}, batHand, grey(1)}

	h := &c.full
	h.bothSides(batArm, func() {
		// The fingers are pale and the skin between them is dark and sags, which draws the ribs with no further triangles.
		shoulder := meshPoint{vec{0.12, 0.06, 0.2}, batBody, grey(0.7)}
		hip := meshPoint{vec{0.06, 0, -0.52}, batBody, grey(0.6)}
		h.fan(tinted, wrist, wingTip,
			meshPoint{vec{1.2, 0, -0.02}, batHand, grey(0.55)}, meshPoint{vec{1.16, 0.08, -0.44}, batHand, grey(1)},
			meshPoint{vec{0.86, 0, -0.18}, batHand, grey(0.5)}, meshPoint{vec{0.68, 0.08, -0.6}, batArm, grey(0.95)},
			meshPoint{vec{0.42, 0, -0.26}, batArm, grey(0.48)}, hip, shoulder)
		h.fan(tinted, wrist, meshPoint{vec{1.2, 0.1, 0.44}, batHand, grey(1)}, wingTip)

		neck := meshPoint{vec{0, 0.16, 0.38}, batBody, grey(0.42)}
		flank := meshPoint{vec{0.27, 0.02, 0.08}, batBody, grey(0.36)}
		h.fan(tinted, flank, neck, meshPoint{vec{0, -0.24, 0.05}, batBody, grey(0.4)}, meshPoint{vec{0, 0, -0.82}, batBody, grey(0.4)},
			meshPoint{vec{0, 0.29, 0.02}, batBody, grey(0.6)}, neck)

		brow := meshPoint{vec{0, 0.36, 0.5}, batHead, grey(0.62)}
		cheek := meshPoint{vec{0.25, 0.13, 0.48}, batHead, grey(0.45)}
		nape := meshPoint{vec{0, 0.14, 0.22}, batHead, grey(0.42)}
		h.fan(tinted, cheek, nape, brow, meshPoint{vec{0, 0.1, 0.84}, batHead, grey(0.55)},
			meshPoint{vec{0, -0.1, 0.46}, batHead, grey(0.35)})
		h.fan(tinted, meshPoint{vec{0.33, 0.68, 0.6}, batHead, grey(1)}, brow,
			meshPoint{vec{0.16, 0.24, 0.33}, batHead, grey(0.5)}, cheek)
		h.fan(ember, meshPoint{vec{0.035, 0.2, 0.73}, batHead, ivory},
			meshPoint{vec{0.21, 0.19, 0.56}, batHead, ivory}, meshPoint{vec{0.11, 0.32, 0.54}, batHead, ivory})
		h.fan(plain, meshPoint{vec{0.03, 0.09, 0.78}, batHead, ivory},
			meshPoint{vec{0.07, -0.12, 0.78}, batHead, ivory}, meshPoint{vec{0.11, 0.09, 0.67}, batHead, ivory})
	})

	c.simple.bothSides(batArm, func() {
		chest := meshPoint{vec{0, 0.15, 0.25}, batBody, grey(0.55)}
		finger := meshPoint{vec{0.7, 0.05, -0.42}, batArm, grey(0.7)}
		tail := meshPoint{vec{0, 0.05, -0.6}, batBody, grey(0.5)}
		c.simple.fan(tinted, wrist, wingTip, finger, chest)
		c.simple.fan(tinted, chest, finger, tail)
	})
	c.simple.fan(tinted, meshPoint{vec{0, 0.15, -0.2}, batBody, grey(0.5)},
		meshPoint{vec{-0.28, 0.4, 0.68}, batHead, grey(0.7)}, meshPoint{vec{0.28, 0.4, 0.68}, batHead, grey(0.7)})

	c.clips = []creatureClip{
		{"fly", 1 / 4.5, 12, flap},
		{"bite", 2 / 4.5, 24, func(t float32, moves []move) {
			flap(2*t, moves)
			dive := curve{{0, 0}, {0.25, -0.35}, {0.5, 1}, {1, 0}}.at(t)
			moves[batBody].shift = moves[batBody].shift.Add(vec{0, -0.55 * dive, 1.1 * dive})
			moves[batBody].tip += 42 * dive
			moves[batHead] = move{tip: curve{{0, 0}, {0.42, -50}, {0.56, 18}, {1, 0}}.at(t), swell: 0.3 * max(dive, 0)}
			moves[batArm].yaw += 35 * dive
			pair(moves, batArm, moves[batArm])
		}},
		{"flinch", 0.3, 12, func(t float32, moves []move) {
			flap(t, moves)
			moves[batBody].shift = moves[batBody].shift.Add(vec{0, 0.25, -0.45}.Mul(jolt(t)))
			moves[batBody].tip -= 50 * jolt(t)
			moves[batBody].roll = 18 * jolt(t)
			moves[batHand].roll -= 45 * jolt(t)
			pair(moves, batHand, moves[batHand])
		}},
		{"die", 0.7, 24, func(t float32, moves []move) {
			flap(0, moves)
			fall, alive := between(t, 0.08, 0.8), 1-between(t, 0, 0.2)
			moves[batBody] = move{
				shift: vec{0, 0.3*sine(fall/2) - (batHeight-0.3)*fall*fall + 0.15*sine(between(t, 0.8, 1)/2), -0.5 * fall},
				tip:   -55*sine(fall/2) + moves[batBody].tip*alive,
				yaw:   130 * fall,
				roll:  180 * fall,
			}
			pair(moves, batArm, move{
				roll: curve{{0, moves[batArm].roll}, {0.2, 65}, {0.6, -45}, {0.85, 6}, {1, 4}}.at(t),
				yaw:  20 * fall,
			})
			pair(moves, batHand, move{
				roll: curve{{0, moves[batHand].roll}, {0.25, 40}, {0.65, -70}, {0.85, -5}, {1, -35}}.at(t),
				yaw:  25 * fall,
			})
			moves[batHead].tip = -20 * fall
		}},
	}
	return c
}

// flap is one beat of the wings, from level on the way down. The hands trail the arms, and the body rises as they push.
func flap(t float32, moves []move) {
	moves[batBody] = move{shift: vec{0, 0.11 * sine(t), 0}, tip: -8 + 5*sine(t+0.25)}
	pair(moves, batArm, move{roll: 8 - 38*sine(t), yaw: -9 * sine(t)})
	pair(moves, batHand, move{roll: -12 - 30*sine(t-0.17)})
}

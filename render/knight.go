//go:build cgo

package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// The knight is larger than life, to be read from a camera that takes in the crowd.
const knightScale = 1.3

// Measures before that scale, in metres.
const (
	shoulderHeight = 1.35
	armLength      = 0.55
	bladeLength    = 1.35
	shoulderWidth  = 0.36 // from the spine
)

// The blade sweeps between these phases of a swing, and is straight ahead at 0.
const sweepStart, sweepEnd = -0.25, 0.25

var (
	steel     = armour(rgb(0.82, 0.86, 0.94))
	darkSteel = armour(rgb(0.4, 0.44, 0.54))
	gold      = armour(rgb(1, 0.76, 0.25))
	crimson   = armour(rgb(0.9, 0.13, 0.15))
	royalBlue = armour(rgb(0.15, 0.35, 0.9))
	bladeGlow = rgb(0.8, 0.95, 1)
)

// armour takes the instance's colour, which reddens with a hit.
func armour(c view.Color) surface { return surface{color: pack(c, 0), role: rgba{255}} }

// sweepYaw returns the blade's angle from the hero's facing during a swing, in degrees to his left.
func sweepYaw(arc, phase float32) float32 { return arc * (ease(sweepStart, sweepEnd, phase) - 0.5) }

func move(x, y, z float32) mgl32.Mat4  { return mgl32.Translate3D(x, y, z) }
func yawBy(degrees float32) mgl32.Mat4 { return mgl32.HomogRotate3DY(mgl32.DegToRad(degrees)) }

// tipBy turns what points up toward the front.
func tipBy(degrees float32) mgl32.Mat4 { return mgl32.HomogRotate3DX(mgl32.DegToRad(degrees)) }

// knightPose holds angles in degrees.
type knightPose struct {
	stride, lean, twist float32
	swordYaw, swordTip  float32 // of the arm, from the chest; a tip of 90 is level
	wrist               float32 // the blade's tip from the arm's line
	shieldTip           float32
}

func poseKnight(hero *view.Hero, seconds float64) knightPose {
	const runningMetres = 0.06 // moved in a step, for the full stride
	pace := min(hero.Motion.Len()/runningMetres, 1)
	pose := knightPose{
		stride: 40 * pace * geom.Heading(360*cycle(seconds, 2.2)).X, lean: 9 * pace,
		swordYaw: -30, swordTip: 135, wrist: -85, shieldTip: 140,
	}
	if hero.Casting {
		pose.shieldTip = 65
	}
	if swing := hero.Swing; swing.Active {
		weight := ease(-1, -0.6, swing.Phase) * (1 - ease(0.55, 1, swing.Phase))
		raised := 1 - ease(-0.45, -0.12, swing.Phase) // the wind-up
		yaw := sweepYaw(swing.Arc, swing.Phase)
		armYaw := geom.Clamp(yaw/2, -45, 45) // the body turns for the rest
		pose.twist = (yaw - armYaw) * weight
		pose.swordYaw = geom.Lerp(pose.swordYaw, armYaw, weight)
		pose.swordTip = geom.Lerp(pose.swordTip, 92-45*raised, weight)
		pose.wrist = geom.Lerp(pose.wrist, -35*raised, weight)
		pose.lean = geom.Lerp(pose.lean, 8-16*raised, weight)
		pose.stride = geom.Lerp(pose.stride, 25*(1-raised), weight)
	}
	return pose
}

// buildKnight replaces a shape's triangles with the knight in his present pose.
func buildKnight(s *shape, hero *view.Hero, seconds float64) {
	s.vertices = s.vertices[:0]
	pose, root := poseKnight(hero, seconds), mgl32.Ident4()
	if hero.Dead {
		pose, root = knightPose{swordYaw: -90, swordTip: 100, shieldTip: 175}, move(0, 0.3, 0.6).Mul4(tipBy(-90))
	}
	for _, side := range [2]float32{-1, 1} {
		s.joint = root.Mul4(yawBy(pose.twist / 2)).Mul4(move(0.16*side, 0.8, 0)).Mul4(tipBy(side * pose.stride))
		s.loft(darkSteel, 5, round(-0.7, 0.1), round(-0.35, 0.12), round(0, 0.15))
		s.box(steel, xyz(0, -0.7, 0.06), xyz(0.1, 0.08, 0.17))
	}

	chest := root.Mul4(move(0, 0.8, 0)).Mul4(tipBy(pose.lean)).Mul4(yawBy(pose.twist)).Mul4(move(0, -0.8, 0))
	s.joint = chest
	buildTorso(s, 0.25+pose.lean/40+0.04*geom.Heading(360*cycle(seconds, 1.1)).X)

	s.joint = chest.Mul4(move(shoulderWidth, shoulderHeight, 0)).Mul4(yawBy(25)).Mul4(tipBy(pose.shieldTip))
	buildArm(s)
	if hero.Casting && !hero.Dead {
		s.loft(glowing(rgb(1, 0.8, 0.4)), 5, round(0.6, 0), round(0.78, 0.18), round(0.96, 0))
	} else {
		s.joint = s.joint.Mul4(move(0.08, armLength, 0)).Mul4(tipBy(-pose.shieldTip - 12)).Mul4(yawBy(20))
		buildShield(s)
	}

	s.joint = chest.Mul4(move(-shoulderWidth, shoulderHeight, 0)).Mul4(yawBy(pose.swordYaw)).Mul4(tipBy(pose.swordTip))
	buildArm(s)
	s.joint = s.joint.Mul4(move(0, armLength, 0)).Mul4(tipBy(pose.wrist))
	s.box(gold, xyz(0, 0.1, 0), xyz(0.22, 0.035, 0.05))
	s.loft(glowing(bladeGlow), 4, section{xyz(0, 0.1, 0), 0.11, 0.05}, section{xyz(0, bladeLength-0.25, 0), 0.1, 0.05}, round(bladeLength, 0))
}

func buildTorso(s *shape, capeTrail float32) {
	s.loft(royalBlue, 6, section{xyz(0, 0.6, 0), 0.35, 0.27}, section{xyz(0, 0.92, 0), 0.25, 0.2})
	s.loft(gold, 6, section{xyz(0, 0.9, 0), 0.27, 0.22}, section{xyz(0, 0.98, 0), 0.27, 0.22})
	s.loft(steel, 6, section{xyz(0, 0.98, 0), 0.25, 0.2}, section{xyz(0, 1.32, 0.02), 0.36, 0.27}, round(1.5, 0))
	s.loft(steel, 8, round(1.46, 0.17), round(1.55, 0.21), round(1.78, 0.21), round(1.9, 0))
	s.box(plain(rgb(0.03, 0.04, 0.08)), xyz(0, 1.69, 0.17), xyz(0.13, 0.025, 0.04))
	s.loft(crimson, 4, round(1.85, 0), section{xyz(0, 2.02, -0.08), 0.07, 0.3}, section{center: xyz(0, 2.12, -0.2)})
	s.bothSides(func() {
		s.loft(gold, 5, section{xyz(0.4, 1.3, 0), 0.2, 0.2}, section{xyz(0.38, 1.45, 0), 0.15, 0.16}, section{center: xyz(0.36, 1.52, 0)})
		s.fan(crimson, xyz(0, 1.47, -0.22), xyz(0.3, 1.42, -0.2), xyz(0.46, 0.42, -0.15-capeTrail), xyz(0, 0.36, -0.32-capeTrail))
	})
}

func buildArm(s *shape) {
	s.loft(darkSteel, 4, round(0, 0.12), round(armLength-0.1, 0.1))
	s.box(steel, xyz(0, armLength-0.03, 0), xyz(0.085, 0.09, 0.085))
}

func buildShield(s *shape) {
	s.bothSides(func() {
		s.fan(gold, xyz(0, 0.36, 0.12), xyz(0.29, 0.33, 0.06), xyz(0.27, -0.1, 0.06), xyz(0, -0.46, 0.12))
		s.fan(royalBlue, xyz(0, 0.3, 0.15), xyz(0.23, 0.28, 0.1), xyz(0.21, -0.08, 0.1), xyz(0, -0.36, 0.15))
	})
}

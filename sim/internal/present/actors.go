package present

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

type shownBody struct {
	actor  view.Actor
	diedAt montage.Time
}

const (
	maxBodies  = 4096
	bodyLasts  = montage.Second * 3 / 4
	flashLasts = montage.Second / 5
)

// ShowDeath plays an actor's death sound, and leaves its body to fall.
func (fb *Feedback) ShowDeath(row int32, shielded bool) {
	fb.soundOn(fb.actors.Kind(row).Sounds.Death, row)
	if len(fb.bodies) < maxBodies && fb.actors.Identity[row].Role != actors.Hero {
		body := shownBody{diedAt: fb.env.Now()}
		fb.Actor(&body.actor, row, shielded)
		fb.bodies = buffer.Pushed(fb.bodies, body, min(fb.actors.Len, maxBodies))
	}
}

// Actor fills in how an actor looks.
func (fb *Feedback) Actor(actor *view.Actor, row int32, shielded bool) {
	who, m := &fb.actors.Identity[row], &fb.actors.Motion[row]
	*actor = view.Actor{
		Position: fb.actors.Position[row],
		Motion:   m.Moved,
		Facing:   [2]int8{int8(m.Facing.X * 127), int8(m.Facing.Z * 127)},
		Kind:     uint16(who.Kind),
		Looks:    view.Looks(fb.actors.Status[row].Looks),
		Flash:    uint8(fb.Flash(row) * 255),
		Phase:    who.Draws[actors.DrawPhase],
	}
	if fb.actors.HasSenses(row) {
		actor.State = fb.actors.Mind[row].Shown()
	}
	if shielded {
		actor.Looks |= view.Shielded
	}
}

// Flash returns how brightly an actor flashes from its last hit, from 0 to 1.
func (fb *Feedback) Flash(row int32) float32 {
	hitAt := fb.actors.Status[row].HitAt
	if age := montage.Time(fb.env.Tick-int(hitAt)) * fb.env.Step; hitAt != 0 && age < flashLasts {
		return 1 - float32(max(age, 0))/float32(flashLasts)
	}
	return 0
}

// PackedAt returns a row's place among a frame's actors, which leave out the hero.
func (fb *Feedback) PackedAt(row int32) int32 {
	if hero := fb.actors.HeroRow(); hero != actors.NoRow && row > hero {
		return row - 1
	}
	return row
}

func (fb *Feedback) packBodies(f *view.Frame) {
	f.Bodies = f.Bodies[:0]
	for _, body := range fb.bodies {
		if fb.env.Rules.Kinds.At(rules.Index(body.actor.Kind)) != nil {
			body.actor.Fallen = max(uint8(255*fb.env.Progress(body.diedAt, body.diedAt+bodyLasts)), 1)
			f.Bodies = append(f.Bodies, body.actor)
		}
	}
}

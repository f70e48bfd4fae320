package def

import "swarmlab/sim/geom"

// Perception is how an agent detects targets. An agent without one always knows where its target is.
type Perception struct {
	Sight       Sight       `key:"sight" help:"What it can see."`
	Awareness   Awareness   `key:"awareness" help:"How fast it notices and forgets."`
	FollowCrowd FollowCrowd `key:"follow_crowd" help:"What it tries first when it loses sight of its target."`
	Searching   Searching   `key:"searching" help:"What it does when it has lost sight of its target and has nobody to follow."`
	Alert       Alert       `key:"alert" help:"The call that it makes on spotting a target."`
}

// Sight is a cone about the way that an agent faces.
type Sight struct {
	Range       float32 `key:"range" unit:"m" range:"0,2000" default:"18" help:"How far it sees. 0 leaves it blind. Lower it to make sneaking easier, and a large crowd cheaper."`
	FieldOfView float32 `key:"field_of_view" unit:"°" range:"0,360" default:"110" help:"The full angle that it sees. Lower it to make sneaking past easier."`
	Occlusion   bool    `key:"occlusion" default:"true" help:"Walls, floors and shut doors block its sight; pits do not. It needs a baked level."`
}

// Awareness runs from 0 to 1. At 1 an agent that sees its target commits to the chase.
type Awareness struct {
	NoticeTime float32 `key:"notice_time" unit:"s" range:"0,600" default:"0.5" help:"How long it must see a target before it gives chase. Raise it to forgive a glimpse."`
	ForgetTime float32 `key:"forget_time" unit:"s" range:"0,3600" default:"8" help:"How long its awareness takes to fall from 1 to 0 while it sees no target. Raise it for a longer search."`
}

// FollowCrowd lets an agent follow neighbours that can see its target.
type FollowCrowd struct {
	Enabled bool    `key:"enabled" default:"true" help:"It copies the heading of a neighbour who sees its target now."`
	Radius  float32 `key:"radius" unit:"m" range:"0,50" default:"4" when:"enabled=true" help:"How near that neighbour must be. Raise it to keep a pack together round corners."`
}

// Searching sends an agent to its target's last known position, or to a noise.
type Searching struct {
	Enabled bool `key:"enabled" default:"true" help:"It walks, round walls, to where the target last was or where a noise came from. Off, it mills about until it forgets."`
}

// Alert is one call, which is not passed on and does not cross walls.
type Alert struct {
	Enabled  bool    `key:"enabled" default:"true" help:"On spotting a target it tells those nearby where that is."`
	Radius   float32 `key:"radius" unit:"m" range:"0,500" default:"10" when:"enabled=true" help:"How far the call carries. Raise it to bring the whole room."`
	Strength float32 `key:"strength" range:"0,1" default:"0.8" when:"enabled=true" help:"The awareness, from 0 to 1, that it gives those who hear it. Raise it when those who are called forget before they arrive."`
	Cooldown float64 `key:"cooldown" unit:"s" range:"0,3600" default:"5" when:"enabled=true" help:"The wait before it can call again, on spotting a target anew. Raise it when ducking in and out of view keeps everyone alarmed."`
}

// Emitter is a source of noise. Only agents with a perception profile hear.
type Emitter struct {
	Enabled       bool      `key:"enabled" default:"true" help:"Off: it makes no noise, even when triggered."`
	Position      geom.Vec3 `key:"position" unit:"m" range:"-100000,100000" help:"Where it stands, or its offset from the target that it is attached to."`
	AttachTo      string    `key:"attach_to" ref:"targets" help:"A target that it moves with."`
	Radius        float32   `key:"radius" unit:"m" range:"0,2000" default:"25" help:"How far it carries. Raise it to draw agents from further rooms."`
	Strength      float32   `key:"strength" range:"0,1" default:"1" help:"The awareness, from 0 to 1, that it gives those who hear it. Raise it when hearers forget before they arrive."`
	WallOcclusion string    `key:"wall_occlusion" choices:"none,around_corners,blocked" default:"none" help:"What walls do to the noise. With around_corners it travels as far as one could walk, and fades on the way. With blocked, any wall stops it. Both need a baked level."`
	AttractTo     string    `key:"attract_to" ref:"targets" help:"The target that the noise reveals. Empty: the one that it is attached to. With neither it is a decoy, and only the place matters."`
	Trigger       string    `key:"trigger" choices:"manual,on_enable,repeating" default:"manual" help:"When it sounds: only on request, once each time that it is switched on, or repeatedly."`
	RepeatEvery   float64   `key:"repeat_every" unit:"s" range:"0.01,3600" default:"3" when:"trigger=repeating" help:"The time from one noise to the next. Lower it below the hearers' forget time to hold them there."`
	MinInterval   float64   `key:"min_interval" unit:"s" range:"0,3600" default:"0.25" help:"It never sounds again sooner than this, however it is triggered. Raise it when many callers set it off at once."`
}

// The choices of Emitter.WallOcclusion and Emitter.Trigger beside the defaults.
const (
	AroundCorners = "around_corners"
	Blocked       = "blocked"

	OnEnable  = "on_enable"
	Repeating = "repeating"
)

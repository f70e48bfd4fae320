package nav

import (
	"fmt"
	"math"
	"slices"

	"swarmlab/sim/geom"
)

// The qualities at which a field can be solved.
const (
	Cardinal = "cardinal" // one of eight arrows in each cell
	Smooth   = "smooth"   // the gradient of the eight-way cost
	Eikonal  = "eikonal"  // the gradient of a cost that is true at any angle
)

// Settings is a scene's nav table. Enabled, AutoBake, Snapshot, BoundsSource and Congestion
// are read by the caller alone; the rest say how to bake.
type Settings struct {
	Enabled  bool   `key:"enabled" default:"false" help:"Agents follow a flow field over the level's floors. Off, they head straight for the target."`
	Quality  string `key:"quality" choices:"cardinal,smooth,eikonal" default:"eikonal" help:"How directions are found. Cardinal keeps eight arrows, smooth blends them, and eikonal gives straight routes at any angle but takes longest to solve."`
	AutoBake bool   `key:"auto_bake" default:"true" help:"Bakes on opening and after each edit that changes the map. Turn it off on a level that is slow to bake."`
	Snapshot string `key:"snapshot" format:"file" advanced:"true" when:"auto_bake=false" help:"The bake that Bake Now saved."`

	CellSize     float32    `key:"cell_size" group:"Grid" unit:"m" range:"0.01,100" default:"0.3" help:"The width of a cell. Lower it when doors or stairs do not connect; halving it takes four times the memory and time."`
	BoundsCenter *geom.Vec3 `key:"bounds_center" unit:"m" range:"-1000000,1000000" help:"The middle of the volume that is baked. Unset, it is the middle of the level."`
	BoundsSize   *geom.Vec3 `key:"bounds_size" unit:"m" range:"0,1000000" help:"The size of the volume that is baked. Unset, it fits the level. Set it to bake only a part of a large level."`
	BoundsSource string     `key:"bounds_source" ref:"level" help:"Snap Bounds To Scene wraps only this object and what is under it; ground beneath is still included."`

	WalkableLayers   []string `key:"walkable_layers" format:"layer" group:"Layers" default:"['ground']" help:"Objects on these layers can be stood on, and block where they are too steep or too high."`
	UnwalkableLayers []string `key:"unwalkable_layers" format:"layer" default:"['wall']" help:"Objects on these layers block, and are never stood on. A layer on both lists is unwalkable, and one on neither is ignored."`

	MaxSlopeAngle   float32 `key:"max_slope_angle" group:"Agent" unit:"°" range:"0,89" default:"45" help:"The steepest floor that can be walked on. Raise it when ramps show as blocked."`
	MaxStepHeight   float32 `key:"max_step_height" unit:"m" range:"0,10" default:"0.9" help:"The highest ledge that is crossed both ways. Raise it when rough stairs do not connect; lower it to about 0.5 when agents climb furniture or low walls."`
	MaxDropHeight   float32 `key:"max_drop_height" unit:"m" range:"0,100" default:"0" help:"The highest ledge that agents jump down but cannot climb. 0 allows no drops. Raise it to let the swarm pour off ledges."`
	AgentHeight     float32 `key:"agent_height" unit:"m" range:"0,20" default:"1.8" help:"The headroom that a floor needs. Lower it to send agents under beams; 0 skips the check."`
	ClearanceRadius float32 `key:"clearance_radius" unit:"m" range:"0,20" default:"0.3" help:"How far agents' centres stay from walls and edges. Gaps narrower than twice this are closed; 0 closes none. Lower it when doors are closed; raise it when models clip walls."`

	Congestion            float32 `key:"congestion" group:"Route costs" range:"0,10" default:"1" help:"How much more crowded ground costs, so that a horde spreads over doors, stairs and the whole width of a corner. 0 gives the shortest routes. Raise it for longer detours round a queue."`
	ClimbCostBias         float32 `key:"climb_cost_bias" range:"0,100" default:"0" help:"The extra cost of each metre climbed, counted in steps over flat ground. Raise it to send agents round hills; it never forbids a route."`
	WallClearanceStrength float32 `key:"wall_clearance_strength" range:"0,100" default:"0" help:"The extra cost of a step next to a wall or an edge, counted in steps over flat ground. Raise it to keep routes in the open; it never seals a gap."`
	WallClearanceDistance float32 `key:"wall_clearance_distance" unit:"m" range:"0,50" default:"1" when:"wall_clearance_strength!=0" help:"How far from a wall its extra cost fades to nothing. Below half a cell there is no extra cost. Raise it to keep routes to the middle of wide rooms."`

	ConnectionTolerance float32 `key:"connection_tolerance" group:"Advanced" unit:"m" range:"0,10" default:"1" advanced:"true" help:"Two cells are not linked when the floor halfway between them is further than this from the straight line that joins them. A stair needs a tolerance of half its height. Lower it to keep agents off sharp creases."`
	QueryTriggers       bool    `key:"query_triggers" default:"false" advanced:"true" help:"Objects marked as triggers take part in the bake like solid ones."`
}

// check refuses what a bake cannot work with. The tags' ranges are narrower,
// but a game may fill the struct in without them.
func (s Settings) check() error {
	if s.Quality != Cardinal && s.Quality != Smooth && s.Quality != Eikonal {
		return fmt.Errorf("nav.quality is %q, but must be %s, %s or %s", s.Quality, Cardinal, Smooth, Eikonal)
	}
	for _, n := range []struct {
		key              string
		value, low, high float32
	}{
		{"cell_size", s.CellSize, 0.001, 1000},
		{"max_slope_angle", s.MaxSlopeAngle, 0, 89},
		{"max_step_height", s.MaxStepHeight, 0, 1000},
		{"max_drop_height", s.MaxDropHeight, 0, 1000},
		{"agent_height", s.AgentHeight, 0, 1000},
		{"clearance_radius", s.ClearanceRadius, 0, 1000},
		{"connection_tolerance", s.ConnectionTolerance, 0, 1000},
		{"climb_cost_bias", s.ClimbCostBias, 0, 1000},
		{"wall_clearance_strength", s.WallClearanceStrength, 0, 1000},
		{"wall_clearance_distance", s.WallClearanceDistance, 0, 1000},
	} {
		if !(n.value >= n.low && n.value <= n.high) {
			return fmt.Errorf("nav.%s is %v, but must be from %v to %v", n.key, n.value, n.low, n.high)
		}
	}
	if c := s.BoundsCenter; c != nil && !finite(*c) {
		return fmt.Errorf("nav.bounds_center is %v, but must be finite", *c)
	}
	if b := s.BoundsSize; b != nil && (!finite(*b) || b.X <= 0 || b.Y < 0 || b.Z <= 0) {
		return fmt.Errorf("nav.bounds_size is %v, but must be finite and above 0", *b)
	}
	return nil
}

// clone returns a copy that shares no memory with s.
func (s Settings) clone() Settings {
	s.WalkableLayers = slices.Clone(s.WalkableLayers)
	s.UnwalkableLayers = slices.Clone(s.UnwalkableLayers)
	if s.BoundsCenter != nil {
		s.BoundsCenter = new(*s.BoundsCenter)
	}
	if s.BoundsSize != nil {
		s.BoundsSize = new(*s.BoundsSize)
	}
	return s
}

// includes reports whether an object takes part in the bake.
func (s Settings) includes(o *Object) bool {
	return (s.QueryTriggers || !o.Trigger) && (slices.Contains(s.WalkableLayers, o.Layer) || s.forbids(o))
}

// forbids reports whether an object is never stood on.
func (s Settings) forbids(o *Object) bool { return slices.Contains(s.UnwalkableLayers, o.Layer) }

func finite(v geom.Vec3) bool {
	return geom.Abs(v.X) <= math.MaxFloat32 && geom.Abs(v.Y) <= math.MaxFloat32 && geom.Abs(v.Z) <= math.MaxFloat32
}

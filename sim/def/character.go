package def

import "swarmlab/sim/geom"

// Character fits a model to the hero. Only its clips' root motion changes the simulation.
type Character struct {
	Scale     float32  `key:"scale" unit:"×" range:"0.0001,1000" default:"1" help:"Metres for each of the file's units: 0.01 for a file in centimetres. Raise it if the model is too small."`
	Facing    float32  `key:"facing" unit:"°" range:"-360,360" help:"Turns the model so that it faces forward. Try 180 if it runs backward."`
	UpAxis    string   `key:"up_axis" choices:"y,z" default:"y" help:"The axis that points up in the file. Choose z if the model lies on its face or its back."`
	Hidden    []string `key:"hidden" format:"part" help:"Meshes that are not drawn, such as spare weapons."`
	ClipFiles []string `key:"clip_files" format:"file" help:"More model files to take clips from. Their joints are matched to the model's by name, whatever prefix they have, such as mixamorig:."`

	Idle     string  `key:"idle" format:"clip" default:"idle" group:"Locomotion" help:"The clip for standing still."`
	Run      string  `key:"run" format:"clip" default:"jog" help:"The clip for moving, blended in by speed."`
	RunSpeed float32 `key:"run_speed" unit:"m/s" range:"0.1,100" default:"4" help:"The speed at which the run clip completely replaces the idle clip. Lower it if the hero looks half idle while running."`
	Sprint   string  `key:"sprint" format:"clip" default:"sprint" help:"The clip for the hero's top speed. Empty keeps the run clip."`

	UpperBody string `key:"upper_body" format:"joint" group:"Joints" help:"An upper-body montage poses this joint and all under it. Empty: the first joint named like a spine or a chest."`
	Root      string `key:"root" format:"joint" help:"The joint whose travel is root motion. If this is empty, it is the topmost joint, or the hips if only they travel."`

	Weapon       string    `key:"weapon" format:"file" group:"Weapon" help:"A glTF, GLB or FBX file to hold. Empty for none."`
	WeaponJoint  string    `key:"weapon_joint" format:"joint" when:"weapon!=" help:"The joint that holds it."`
	WeaponOffset geom.Vec3 `key:"weapon_offset" range:"-10000,10000" when:"weapon!=" help:"Moves it from that joint, in the model's units."`
	WeaponTurn   geom.Vec3 `key:"weapon_turn" unit:"°" range:"-360,360" when:"weapon!=" help:"Turns it about the joint's x, then y, then z."`
	WeaponScale  float32   `key:"weapon_scale" unit:"×" range:"0.0001,10000" default:"1" when:"weapon!=" help:"The model's units for each of the weapon's: 100 for a weapon in metres on a model in centimetres. Raise it if the weapon is too small."`
	Blade        string    `key:"blade" format:"part" help:"The mesh whose sweep is drawn as an arc. Empty: the weapon, or else the first visible mesh named like a sword or an axe."`
}

package characters

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/assets/model"
	"swarmlab/montage"
	"swarmlab/sim/def"
)

func at(y, z float32) montage.Transform {
	return montage.Transform{Translation: [3]float32{0, y, z}, Rotation: [4]float32{3: 1}, Scale: [3]float32{1, 1, 1}}
}

// rig returns a root on the floor, hips a metre up, and a spine.
func rig(prefix string, clips ...*montage.Clip) *model.Model {
	return &model.Model{Joints: 3, Clips: clips, Skeleton: &montage.Skeleton{
		Names:   []string{"root", prefix + "Hips", prefix + "Spine"},
		Parents: []int{-1, 0, 1},
		Rest:    []montage.Transform{at(0, 0), at(1, 0), at(0.5, 0)},
	}}
}

func moving(name string, joint int, places ...float32) *montage.Clip {
	track := montage.Track{Joint: joint, Property: montage.Translation, Values: places}
	for i := range len(places) / 3 {
		track.Times = append(track.Times, float32(i)/float32(len(places)/3-1))
	}
	return &montage.Clip{Name: name, Duration: 1, Tracks: []montage.Track{track}}
}

func fitted(t *testing.T, body *model.Model, settings def.Character, clipFiles ...*source) *Character {
	settings.Scale = 1
	return fit(arena(t), assemble(body, clipFiles, weaponMount{}, settings.UpAxis == "z"), &settings)
}

func wantTravel(t *testing.T, c *Character, clip string, want [3]float64) {
	t.Helper()
	info, found := c.Library[clip]
	got := info.Travel.At(info.Duration)
	if !found || math.Abs(got[0]-want[0])+math.Abs(got[1]-want[1])+math.Abs(got[2]-want[2]) > 1e-3 {
		t.Errorf("%s, of %q, travels %v; want %v", clip, c.Clips(), got, want)
	}
}

// wantPlace checks where a joint is half a second into a clip.
func wantPlace(t *testing.T, c *Character, clip string, joint int, want mgl32.Vec3) {
	t.Helper()
	if got := c.Pose(nil, nil, Stance{Preview: clip, Seconds: 0.5})[joint].Col(3).Vec3(); got.Sub(want).Len() > 1e-3 {
		t.Errorf("%s puts %s at %v, want %v", clip, c.Model.Skeleton.Names[joint], got, want)
	}
}

func TestRootMotionComesFromTheJointThatTravels(t *testing.T) {
	for _, name := range []string{"sibling_root.gltf", "still_root.gltf"} {
		c := fitted(t, ok(ReadFile(filepath.Join("testdata", name)))(t).Model, def.Character{})
		wantTravel(t, c, "lunge", [3]float64{2: 3})
		wantPlace(t, c, "lunge", c.root, mgl32.Vec3{0, 1, 0})
	}
}

func TestHipsThatTravelStillSwayInPlace(t *testing.T) {
	body := rig("", moving("lunge", 1, 0, 1, 0, 0, 1, 2), moving("sway", 1, 0, 1, 0, 0.25, 1, 0, 0, 1, 0))
	c := fitted(t, body, def.Character{})
	wantPlace(t, c, "sway", 1, mgl32.Vec3{0.25, 1, 0})
	if len(c.Library["sway"].Travel) > 0 {
		t.Error("the sway moves the hero")
	}
	if named := fitted(t, body, def.Character{Root: "Hips"}); named.Library["sway"].Travel.At(0.5)[0] != 0.25 {
		t.Error("a root that the settings name does not move the hero in every clip")
	}
}

func TestAFallIsNotTravel(t *testing.T) {
	if c := fitted(t, rig("", moving("Death_A", 1, 0, 1, 0, 0, 0.2, -1)), def.Character{}); c.Root() != "root" {
		t.Errorf("the root is %s", c.Root())
	}
}

func TestAClipThatStartsTurnedCarriesTheHeroAhead(t *testing.T) {
	for _, degrees := range []float32{90, -35, 180} {
		turn := mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{0, 1, 0})
		end := turn.Rotate(mgl32.Vec3{0, 0, 2})
		clip := moving("dash", 0, 0, 0, 0, end[0], end[1], end[2])
		keys := turn.V.Vec4(turn.W)
		clip.Tracks = append(clip.Tracks, montage.Track{Property: montage.Rotation, Times: []float32{0}, Values: keys[:]})
		c := fitted(t, rig("", clip), def.Character{})
		wantTravel(t, c, "dash", [3]float64{2: 2})
		if ahead := c.Pose(nil, nil, Stance{Preview: "dash", Seconds: 0.5})[0].Col(2); ahead.Z() < 0.999 {
			t.Errorf("turned by %v degrees, it is drawn facing %v", degrees, ahead)
		}
	}
}

func TestClipFilesMatchJointsWhateverTheirNamespace(t *testing.T) {
	for _, prefix := range []string{"", "mixamorig:", "mixamorig1:", "mixamorig_", "mixamorig", "Armature|"} {
		file := &source{name: "moves.glb", model: rig(prefix, moving("lunge", 1, 0, 1, 0, 0, 1, 2))}
		wantTravel(t, fitted(t, rig("mixamorig7:"), def.Character{}, file), "lunge", [3]float64{2: 2})
	}
}

func TestAClipFileInCentimetresFitsABodyInMetres(t *testing.T) {
	file := &source{name: "moves.glb", model: rig("", moving("lunge", 1, 0, 100, 0, 0, 100, 200))}
	file.model.Skeleton.Rest = []montage.Transform{at(0, 0), at(100, 0), at(50, 0)}
	wantTravel(t, fitted(t, rig(""), def.Character{}, file), "lunge", [3]float64{2: 2})
}

// Assimp splits such a joint's rest into several nodes, and yet keys its whole transform on the last.
func TestAnFBXClipWithPreRotationsIsAppliedOnce(t *testing.T) {
	needAssimp(t)
	file := &source{name: "Lunge.fbx", model: ok(ReadFile(filepath.Join("testdata", "Lunge.fbx")))(t).Model}
	c := fitted(t, rig("mixamorig:"), def.Character{}, file)
	wantTravel(t, c, "Lunge", [3]float64{2: 1.5})
	wantPlace(t, c, "Lunge", 1, mgl32.Vec3{0, 1, 0})
	if names := jointNames(file.model); slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "$") }) {
		t.Errorf("the joints on offer are %q", names)
	}
}

func TestAModelWithZUpIsStoodUp(t *testing.T) {
	body := rig("", moving("dash", 0, 0, 0, 0, 0, -2, 0))
	body.Skeleton.Rest = []montage.Transform{at(0, 0), at(0, 1), at(0, 0.5)}
	c := fitted(t, body, def.Character{UpAxis: "z"})
	wantTravel(t, c, "dash", [3]float64{2: 2})
	wantPlace(t, c, "dash", 2, mgl32.Vec3{0, 1.5, 0})
}

// slide returns how fast the lowest foot of a running hero moves over the ground, as the median share of its speed.
func slide(c *Character, speed float32, feet ...string) float32 {
	const step = 0.004 // seconds
	type sample struct{ height, slide float32 }
	var samples []sample
	for i := range 500 {
		stance := Stance{Seconds: float64(i) * step, Speed: speed, TopSpeed: 7}
		from := c.Pose(nil, nil, stance)
		stance.Seconds += step
		to := c.Pose(nil, nil, stance)
		for _, foot := range feet {
			joint := slices.Index(c.Model.Skeleton.Names, foot)
			samples = append(samples, sample{from[joint][13], mgl32.Abs((to[joint][14]-from[joint][14])/step/speed + 1)})
		}
	}
	slices.SortFunc(samples, func(a, b sample) int { return int(1e6 * (a.height - b.height)) })
	planted := samples[:len(samples)/8]
	slices.SortFunc(planted, func(a, b sample) int { return int(1e6 * (a.slide - b.slide)) })
	return planted[len(planted)/2].slide
}

func TestFeetDoNotSlide(t *testing.T) {
	for _, speed := range []float32{4, 5, 7} {
		if got := slide(load(t, arena(t)), speed, "foot_left", "foot_right"); got > 0.25 {
			t.Errorf("at %v m/s the built-in knight's feet slide at %.2f of that", speed, got)
		}
	}
	c := load(t, ok(ok(ReadFile(public(t, "Knight.glb")))(t).AddTo(arena(t), modelKey))(t))
	for _, speed := range []float32{4, 5, 7} {
		if got := slide(c, speed, "toes.l", "toes.r"); got > 0.25 {
			t.Errorf("at %v m/s an imported knight's feet slide at %.2f of that", speed, got)
		}
	}
}

// turnedKnight returns the built-in knight as a file would have it that is turned so.
func turnedKnight(t *testing.T, degrees float32, axis mgl32.Vec3) *model.Model {
	m := *knightFile(t).Model
	turn := mgl32.QuatRotate(mgl32.DegToRad(degrees), axis)
	top := at(0, 0)
	top.Rotation = turn.V.Vec4(turn.W)
	m.Skeleton = &montage.Skeleton{
		Names: append([]string{"top"}, m.Skeleton.Names...), Parents: append([]int{-2}, m.Skeleton.Parents...),
		Rest: append([]montage.Transform{top}, m.Skeleton.Rest...),
	}
	for i := range m.Skeleton.Parents {
		m.Skeleton.Parents[i]++
	}
	m.Root++
	for _, clip := range m.Clips {
		for i := range clip.Tracks {
			clip.Tracks[i].Joint++
		}
	}
	for i := range m.Parts {
		m.Parts[i].Bones = slices.Clone(m.Parts[i].Bones)
		for j := range m.Parts[i].Bones {
			m.Parts[i].Bones[j].Joint++
		}
	}
	return &m
}

func TestTheUpAxisAndTheFacingAreGuessed(t *testing.T) {
	for degrees, want := range map[float32]float64{0: 0, 90: -90, 180: 180, -90: 90} {
		if got, _ := guessPlacing(turnedKnight(t, degrees, mgl32.Vec3{0, 1, 0})); got.At("facing").Number != want || got.At("up_axis").Text != "" {
			t.Errorf("turned by %v degrees, it gets %v", degrees, got)
		}
	}
	if got, _ := guessPlacing(turnedKnight(t, 90, mgl32.Vec3{1, 0, 0})); got.At("up_axis").Text != "z" || got.At("facing").Number != 0 {
		t.Errorf("with Z up, it gets %v", got)
	}
}

func TestAnOldMaterialAndAnEmptyAccessorAreRead(t *testing.T) {
	cases := public(t, "../../cases/files")
	if _, err := os.Stat(cases); err != nil {
		t.Skip("the cases are not beside the public data")
	}
	knight := ok(ReadFile(filepath.Join(cases, "knight_specgloss.glb")))(t).Model
	if !slices.EqualFunc(knight.Parts, builtIn().model.Parts, func(a, b model.Part) bool { return a.Color == b.Color }) {
		t.Error("the knight has not got its diffuse colours")
	}
	if tower := ok(ReadFile(filepath.Join(cases, "tower_sparse.glb")))(t).Model; len(tower.Parts) == 0 {
		t.Error("the tower has no parts")
	}
}

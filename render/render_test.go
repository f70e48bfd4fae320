//go:build cgo

package render

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/app/window/windowtest"
	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// everything is a scene that gives every pass something to draw.
func everything() *Scene {
	picture := arena(200)
	for i := range picture.Actors {
		picture.Actors[i].Kind, picture.Actors[i].Looks = uint16(i%4), view.Looks(i%16) // one kind is unknown
	}
	picture.Bodies = []view.Actor{picture.Actors[0]}
	picture.Bodies[0].Fallen = 128
	for _, visual := range allVisuals {
		picture.Effects = append(picture.Effects, testEffect(visual, geom.Vec3{}), view.Effect{Visual: visual})
	}
	picture.Numbers = []view.Number{{At: xyz(5, 0, 0), Amount: 12, Style: view.PlainNumber}, {Amount: 1e30, Style: view.HeavyNumber}, {}}
	broken := Mesh{Vertices: []geom.Vec3{{}}, Indices: []uint32{0, 7, 1 << 30, 0}}
	return &Scene{
		Camera: camera.Default(), Picture: picture, Models: testModels, Figure: testFigure(), Aim: &geom.Vec3{}, Level: &Level{Meshes: []Mesh{slab(20, 0), broken, {}}},
		Cells: field(30), Lines: []Line{{To: xyz(1, 2, 300)}, {OnTop: true}},
	}
}

func TestAnySceneDrawsAtAnySize(t *testing.T) {
	atEachQuality(t, func(_ *testing.T, r *Renderer) {
		crowded := &Scene{Camera: camera.Default(), Picture: arena(rasterAbove + 1)}
		for _, s := range []*Scene{everything(), crowded, {}, {Level: &Level{}, Cells: &Cells{Size: 1, Tiles: true, Arrows: true}}} {
			for _, size := range [][2]int{{0, 0}, {-5, 40}, {1, 1}, {3, 200}, {161, 90}} {
				r.Draw(s, size[0], size[1])
			}
		}
	})
}

func TestThePictureIsOpaqueAndFramebufferZeroIsBound(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		opaque := shoot(r, everything()).Opaque()
		var bound int32
		gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &bound)
		if !opaque || bound != 0 {
			t.Errorf("opaque %v, framebuffer %d", opaque, bound)
		}
	})
}

func TestAWaveCoversItsHitShapeAndNothingElse(t *testing.T) {
	for name, s := range map[string]Scene{
		"arena":         {},
		"under a crowd": {Picture: arena(2000)},
		"under a stair": {Level: &Level{Meshes: []Mesh{slab(30, 1.5)}}},
	} {
		t.Run(name, func(t *testing.T) {
			atEachQuality(t, func(t *testing.T, r *Renderer) {
				s, wave := s, testWave()
				picture := view.Picture{}
				if s.Picture != nil {
					picture = *s.Picture
				}
				s.Camera, s.Picture, s.Off = camera.Default(), &picture, PostProcessing // whose glow spreads
				without := shoot(r, &s)
				picture.Effects = []view.Effect{wave}
				checkWave(t, s.Camera, &wave, without, shoot(r, &s))
			})
		})
	}
}

func checkWave(t *testing.T, c camera.Camera, wave *view.Effect, without, with *image.RGBA) {
	t.Helper()
	const tolerance = 0.1 // metres; about a pixel and a half
	var inside, missing, stray int
	for y := range testHeight {
		for x := range testWidth {
			eye, ray := c.Ray((float32(x)+0.5)/testWidth, (float32(y)+0.5)/testHeight, float32(testWidth)/testHeight)
			spot := eye.Add(ray.Scale(-eye.Y / ray.Y)).Sub(wave.At).Flat()
			spare := wave.Angle/2 - geom.Abs(geom.Vec2{X: spot.Dot(wave.Direction.Side()), Z: spot.Dot(wave.Direction)}.Yaw())
			depth := min(spot.Len()-wave.Inner, wave.Radius-spot.Len(), spare*math.Pi/180*spot.Len())
			switch drawn := with.RGBAAt(x, y) != without.RGBAAt(x, y); {
			case depth > tolerance && drawn:
				inside++
			case depth > tolerance:
				missing++
			case depth < -tolerance && drawn:
				stray++
			}
		}
	}
	if inside < 1000 || missing > 0 || stray > 0 {
		t.Errorf("%d pixels drawn in the hit shape, %d missing from it, %d outside it", inside, missing, stray)
	}
}

func TestAnActorIsWhereTheCameraProjectsIt(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		for _, distance := range []float32{8, 35, 400, camera.MaxDistance} {
			for _, culled := range []int{0, rasterAbove} { // enough to have the points plotted
				c := camera.Camera{Focus: xyz(5000, 0, -5000), Yaw: 70, Pitch: 50, Distance: distance}
				picture := &view.Picture{Kinds: testKinds, Actors: make([]view.Actor, culled)}
				for i := range picture.Actors {
					picture.Actors[i].Position = c.Eye().Add(xyz(0, 50, 0))
				}
				s := &Scene{Camera: c, Picture: picture, Blend: -0.5, Off: Shadows | PostProcessing}
				without := shoot(r, s)
				place := c.Focus.Add(xyz(0.1, 0, 0.2).Scale(distance))
				picture.Actors = append(picture.Actors, view.Actor{Position: place.Add(xyz(2, 0, 0)), Motion: geom.Vec2{X: 4}})
				drawn := difference(without, shoot(r, s))
				want := pixelOf(c, place.Add(xyz(0, testModels[0].Middle*testKinds[0].Radius, 0)))
				if drawn.Empty() || !want.In(drawn.Inset(-2)) || float32(drawn.Dx()) > 4+1500/distance {
					t.Errorf("from %v m with %d unseen: drawn in %v, projected to %v", distance, culled, drawn, want)
				}
			}
		}
	})
}

func TestDrawCallsDoNotGrowWithThePopulation(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		few := r.Draw(&Scene{Camera: camera.Default(), Picture: arena(10), Models: testModels}, 320, 200)
		many := r.Draw(&Scene{Camera: camera.Default(), Picture: arena(50_000), Models: testModels}, 320, 200)
		if few.DrawCalls < many.DrawCalls || few.DrawCalls == 0 {
			t.Errorf("%d calls for a few, %d for many", few.DrawCalls, many.DrawCalls)
		}
	})
}

func TestWingsBeatUnlessFrozen(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		for looks, wantStill := range map[view.Looks]bool{0: false, view.Frozen: true} {
			s := &Scene{Camera: camera.Default(), Picture: &view.Picture{Kinds: testKinds, Actors: []view.Actor{{Looks: looks}}}}
			before := shoot(r, s)
			s.Picture.Seconds += 0.05
			if still := difference(before, shoot(r, s)).Empty(); still != wantStill {
				t.Errorf("looks %d: still is %v", looks, still)
			}
		}
	})
}

func TestTheCrowdNeverHidesTheHero(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		s := &Scene{Camera: camera.Camera{Yaw: 180, Pitch: 10, Distance: 15}, Picture: arena(0), Figure: testFigure(), Off: PostProcessing}
		s.Picture.Hero.Facing = geom.Vec2{Z: 1}
		chest := pixelOf(s.Camera, xyz(0, 1.4, 0))
		alone := shoot(r, s)
		s.Picture.Actors = []view.Actor{{Kind: 2, Position: xyz(0, 0, 3)}}
		behind := shoot(r, s)
		if !chest.In(difference(alone, behind)) || alone.RGBAAt(chest.X, chest.Y) != behind.RGBAAt(chest.X, chest.Y) {
			t.Error("a tower hides the hero's chest")
		}
	})
}

func TestTheCutRemovesARoofAndItsCells(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		floor := shoot(r, &Scene{Camera: camera.Default(), Level: &Level{Meshes: []Mesh{slab(10, 0)}}, Cells: &Cells{}})
		s := &Scene{
			Camera: camera.Default(), Level: &Level{Meshes: []Mesh{slab(10, 0), slab(10, 4)}}, CutAbove: 3,
			Cells: &Cells{Size: 1, Tiles: true, Arrows: true, Marks: []view.CellMark{{Center: xyz(0, 4, 0), Direction: geom.Vec2{X: 1}}}},
		}
		for _, s.Cut = range []bool{false, true} {
			if gone := difference(floor, shoot(r, s)).Empty(); gone != s.Cut {
				t.Errorf("cut %v, roof gone %v", s.Cut, gone)
			}
		}
	})
}

func TestOnlyLinesOnTopShowThroughTheLevel(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := &Scene{Camera: camera.Default(), Level: &Level{Meshes: []Mesh{slab(30, 2)}}}
		without := shoot(r, s)
		for _, onTop := range []bool{false, true} {
			s.Lines = []Line{{To: xyz(5, 0, 0), Color: white, OnTop: onTop}}
			if shows := !difference(without, shoot(r, s)).Empty(); shows != onTop {
				t.Errorf("on top %v, shows %v", onTop, shows)
			}
		}
	})
}

func TestTheTimerReportsAnEarlierFrame(t *testing.T) {
	withContext(t, func() {
		r, err := newRenderer(Info{Software: false}, lightQuality)
		if err != nil {
			t.Fatal(err)
		}
		defer r.Close()
		first := r.Draw(&Scene{}, 64, 64)
		gl.Finish()
		if second := r.Draw(&Scene{}, 64, 64); first.GPUReported || second.GPUReported != r.timer.supported {
			t.Errorf("%+v, then %+v", first, second)
		}
	})
}

func TestAShaderErrorComesWithItsLog(t *testing.T) {
	withContext(t, func() {
		var d device
		defer d.release()
		d.link("faulty", "void main() { undeclaredName = 1; }", drawStages)
		if d.err == nil || !strings.Contains(d.err.Error(), "faulty") || !strings.Contains(d.err.Error(), "undeclaredName") {
			t.Errorf("got %v", d.err)
		}
	})
}

func TestCloseDeletesTheObjects(t *testing.T) {
	withContext(t, func() {
		before := windowtest.CountObjects()
		r, err := New()
		if err != nil {
			t.Fatal(err)
		}
		r.Draw(everything(), 64, 64)
		r.Close()
		if left := windowtest.CountObjects() - before; left != 0 {
			t.Errorf("%d objects are left", left)
		}
	})
}

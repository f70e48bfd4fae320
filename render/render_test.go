//go:build cgo

package render

import (
	"image"
	"math"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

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
	broken := Mesh{Vertices: []geom.Vec3{{}}, Indices: []uint32{0, 7, 1 << 30, 0}}
	return &Scene{
		Camera: camera.Default(), Picture: picture, Figure: testFigure(), Level: &Level{[]Mesh{slab(20, 0), broken, {}}},
		Cells: field(30), Lines: []Line{{To: xyz(1, 2, 300)}, {OnTop: true}},
	}
}

func TestAnySceneDrawsAtAnySize(t *testing.T) {
	atEachQuality(t, func(_ *testing.T, r *Renderer) {
		crowded := &Scene{Camera: camera.Default(), Picture: arena(softwareQuality.plotAbove + 1)}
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
		if gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &bound); !opaque || bound != 0 {
			t.Errorf("opaque %v, framebuffer %d", opaque, bound)
		}
	})
}

func TestAWaveCoversItsHitShapeAndNothingElse(t *testing.T) {
	for name, s := range map[string]Scene{
		"arena":         {},
		"under a crowd": {Picture: arena(2000)},
		"under a stair": {Level: &Level{[]Mesh{slab(30, 1.5)}}},
	} {
		t.Run(name, func(t *testing.T) {
			atEachQuality(t, func(t *testing.T, r *Renderer) {
				s, wave := s, testWave()
				picture := view.Picture{}
				if s.Picture != nil {
					picture = *s.Picture
				}
				s.Camera, s.Picture = camera.Default(), &picture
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
			for _, unseen := range []int{0, softwareQuality.plotAbove} { // enough to have the points plotted
				c := camera.Camera{Focus: xyz(5000, 0, -5000), Yaw: 70, Pitch: 50, Distance: distance}
				picture := &view.Picture{Kinds: testKinds, Actors: make([]view.Actor, unseen)}
				for i := range picture.Actors {
					picture.Actors[i].Position = c.Eye().Add(xyz(0, 50, 0))
				}
				s := &Scene{Camera: c, Picture: picture, Blend: -0.5}
				without := shoot(r, s)
				place := c.Focus.Add(xyz(0.1, 0, 0.2).Scale(distance))
				picture.Actors = append(picture.Actors, view.Actor{Position: place.Add(xyz(2, 0, 0)), Motion: geom.Vec2{X: 4}})
				drawn, want := difference(without, shoot(r, s)), pixelOf(c, place.Add(xyz(0, models[0].hover, 0)))
				if drawn.Empty() || !want.In(drawn.Inset(-2)) || float32(drawn.Dx()) > 4+1500/distance {
					t.Errorf("from %v m with %d unseen: drawn in %v, projected to %v", distance, unseen, drawn, want)
				}
			}
		}
	})
}

func TestDrawCallsDoNotGrowWithThePopulation(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		few := r.Draw(&Scene{Camera: camera.Default(), Picture: arena(10)}, 320, 200)
		many := r.Draw(&Scene{Camera: camera.Default(), Picture: arena(50_000)}, 320, 200)
		if few.DrawCalls != many.DrawCalls || few.DrawCalls == 0 {
			t.Errorf("%d calls for a few, %d for many", few.DrawCalls, many.DrawCalls)
		}
	})
}

func TestEveryActorInViewGetsOneDetail(t *testing.T) {
	picture, q := arena(3000), quality{pixels: [details]float32{1.5, 1}, budget: [details]int{100, 1000}}
	l := newLens(camera.Camera{Pitch: 60, Distance: 90}, testWidth, testHeight)
	var sorter crowdSorter
	sorter.sort(picture, 0, &l, &q)
	full, simple := len(sorter.meshes[0][fullDetail]), len(sorter.meshes[0][simpleDetail])
	if full == 0 || full > 100 || simple == 0 || full+simple > 1000 || full+simple+len(sorter.points) != 3000 {
		t.Errorf("%d full, %d simple and %d points", full, simple, len(sorter.points))
	}
}

func TestEachVisualAndStateShows(t *testing.T) {
	withRenderer(t, softwareQuality, func(r *Renderer) {
		picture := &view.Picture{Kinds: testKinds, Actors: []view.Actor{{}}}
		s := &Scene{Camera: camera.Default(), Picture: picture}
		plain := shoot(r, s)
		for _, actor := range []view.Actor{{Looks: view.Burning}, {Looks: view.Chilled}, {Looks: view.Frozen}, {Looks: view.Shielded}, {Flash: 255}} {
			if picture.Actors[0] = actor; difference(plain, shoot(r, s)).Empty() {
				t.Errorf("%+v does not show", actor)
			}
		}
		picture.Actors[0] = view.Actor{}
		for _, visual := range allVisuals {
			if picture.Effects = []view.Effect{testEffect(visual, geom.Vec3{})}; difference(plain, shoot(r, s)).Dx() < 20 {
				t.Errorf("%s does not show", visual)
			}
		}
	})
}

func TestWingsBeatUnlessFrozen(t *testing.T) {
	withRenderer(t, softwareQuality, func(r *Renderer) {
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
		s := &Scene{Camera: camera.Camera{Yaw: 180, Pitch: 10, Distance: 15}, Picture: arena(0), Figure: testFigure()}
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
	withRenderer(t, softwareQuality, func(r *Renderer) {
		floor := shoot(r, &Scene{Camera: camera.Default(), Level: &Level{[]Mesh{slab(10, 0)}}})
		s := &Scene{
			Camera: camera.Default(), Level: &Level{[]Mesh{slab(10, 0), slab(10, 4)}}, CutAbove: 3,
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
	withRenderer(t, softwareQuality, func(r *Renderer) {
		s := &Scene{Camera: camera.Default(), Level: &Level{[]Mesh{slab(30, 2)}}}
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
		r, err := newRenderer(Info{Software: false}, softwareQuality)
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
		d.link("faulty", "void main() { undeclaredName = 1; }")
		if d.err == nil || !strings.Contains(d.err.Error(), "faulty") || !strings.Contains(d.err.Error(), "undeclaredName") {
			t.Errorf("got %v", d.err)
		}
	})
}

func TestCloseDeletesTheObjects(t *testing.T) {
	withContext(t, func() {
		r, err := New()
		if err != nil {
			t.Fatal(err)
		}
		r.Draw(everything(), 64, 64)
		r.Close()
		for name := uint32(1); name < 200; name++ {
			if gl.IsBuffer(name) || gl.IsTexture(name) || gl.IsProgram(name) || gl.IsShader(name) ||
				gl.IsVertexArray(name) || gl.IsFramebuffer(name) || gl.IsRenderbuffer(name) || gl.IsQuery(name) {
				t.Errorf("object %d is left", name)
			}
		}
	})
}

func TestAnInstanceTakes32Bytes(t *testing.T) {
	if size := unsafe.Sizeof(instance{}); size != 32 {
		t.Errorf("it takes %d", size)
	}
}

// BenchmarkDraw times whole frames, until the driver has finished them.
func BenchmarkDraw(b *testing.B) {
	for _, c := range []struct {
		name     string
		bats     int
		distance float32
		cells    *Cells
	}{{"2K", 2000, 35, nil}, {"50K", 50_000, 180, nil}, {"1M", 1_000_000, 1100, nil}, {"50K cells", 0, 40, field(224)}} {
		b.Run(c.name, func(b *testing.B) {
			withContext(b, func() {
				r, err := New()
				if err != nil {
					b.Fatal(err)
				}
				defer r.Close()
				s := &Scene{Camera: camera.Default(), Picture: arena(c.bats), Cells: c.cells}
				s.Camera.Distance, s.Picture.Effects = c.distance, []view.Effect{testWave()}
				shoot(r, s) // a driver compiles shaders when they are first used
				for b.Loop() {
					r.Draw(s, testWidth, testHeight)
					gl.Finish()
				}
			})
		})
	}
}

//go:build cgo

package render

import (
	"image"
	"os"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"swarmlab/app/window"
	"swarmlab/app/window/windowtest"
	"swarmlab/assets/crowd"
	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// The size of a viewport in the editor.
const testWidth, testHeight = 1100, 600

var testKinds = []view.Kind{
	{Model: "bat", Color: rgb(0.62, 0.36, 0.82), Radius: 0.35},
	{Model: "walker", Color: rgb(0.45, 0.7, 0.3), Radius: 0.45},
	{Model: "tower", Color: rgb(0.3, 0.75, 1), Radius: 0.9},
}

var testModels = []*crowd.Model{crowd.BuiltIn("bat"), crowd.BuiltIn("walker"), crowd.BuiltIn("tower")}

var allVisuals = []view.Visual{
	view.VisualBurst, view.VisualRing, view.VisualWave, view.VisualCone, view.VisualAura,
	view.VisualVortex, view.VisualBeam, view.VisualArc, view.VisualMeteor, view.VisualBolt,
	view.VisualNova, view.VisualQuake, view.VisualSurge, view.VisualScorch,
}

// withContext runs body on the main thread, and fails if it raises an OpenGL error.
func withContext(tb testing.TB, body func()) {
	tb.Helper()
	if os.Getenv("DISPLAY") == "" {
		tb.Skip("no DISPLAY")
	}
	windowtest.Do(func() {
		w, err := window.Open(window.Options{Mode: window.Hidden, Width: 16, Height: 16})
		if err != nil {
			tb.Fatal(err)
		}
		defer w.Close()
		body()
		if code := gl.GetError(); code != gl.NO_ERROR {
			tb.Errorf("OpenGL error %#x", code)
		}
	})
}

func withRenderer(tb testing.TB, q quality, body func(r *Renderer)) {
	tb.Helper()
	withContext(tb, func() {
		r, err := newRenderer(driverInfo(), q)
		if err != nil {
			tb.Fatal(err)
		}
		defer r.Close()
		body(r)
	})
}

// atEachQuality runs a test at both qualities, whatever the driver is.
func atEachQuality(t *testing.T, body func(t *testing.T, r *Renderer)) {
	t.Helper()
	for name, q := range map[string]quality{"light": lightQuality, "full": fullQuality} {
		t.Run(name, func(t *testing.T) { withRenderer(t, q, func(r *Renderer) { body(t, r) }) })
	}
}

// shoot draws a scene and returns it with the top row first. A scene with no models gets the test's.
func shoot(r *Renderer, s *Scene) *image.RGBA {
	if s.Models == nil {
		s.Models = testModels
	}
	r.Draw(s, testWidth, testHeight)
	bottomUp := make([]byte, 4*testWidth*testHeight)
	gl.BindTexture(gl.TEXTURE_2D, r.Texture())
	gl.GetTexImage(gl.TEXTURE_2D, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(bottomUp))
	shot := image.NewRGBA(image.Rect(0, 0, testWidth, testHeight))
	for y := range testHeight {
		copy(shot.Pix[y*shot.Stride:][:shot.Stride], bottomUp[(testHeight-1-y)*shot.Stride:])
	}
	return shot
}

// pixelOf returns where the camera puts a point.
func pixelOf(c camera.Camera, p geom.Vec3) image.Point {
	x, y, _ := c.Project(p, float32(testWidth)/testHeight)
	return image.Pt(int(x*testWidth), int(y*testHeight))
}

// difference returns the smallest rectangle round the pixels that differ.
func difference(a, b *image.RGBA) image.Rectangle {
	var bounds image.Rectangle
	for y := range testHeight {
		for x := range testWidth {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// arena is the hero in a clearing, amid bats at 1.8 to the square metre.
func arena(bats int) *view.Picture {
	picture := &view.Picture{Seconds: 3, Kinds: testKinds, Hero: view.Hero{Present: true, Facing: geom.Heading(110)}}
	for i := range bats {
		random := geom.Random(1).With(uint64(i))
		way := geom.Heading(float32(float64(i)*137.50776 - 360*float64(int(float64(i)*137.50776/360))))
		place := way.Scale(geom.Sqrt(2.7*2.7 + float32(i)/(1.8*3.1416))).Add(random.InRing(0, 0.2))
		picture.Actors = append(picture.Actors, view.Actor{
			Position: place.At(0), Facing: [2]int8{int8(-127 * way.X), int8(-127 * way.Z)}, Phase: uint8(random),
		})
	}
	return picture
}

func testWave() view.Effect {
	return view.Effect{
		Visual: view.VisualWave, Color: rgb(0.35, 0.8, 1), Size: 1, Age: 0.5,
		Direction: geom.Heading(110), Inner: 6, Radius: 9, Angle: 120,
	}
}

func testEffect(visual view.Visual, at geom.Vec3) view.Effect {
	effect := view.Effect{
		Visual: visual, Color: rgb(1, 0.5, 0.15), Size: 1, Age: 0.4, At: at, To: at.Add(xyz(5, 0, -3)),
		Direction: geom.Heading(110), Inner: 2, Radius: 3.5, Angle: 60,
	}
	if visual == view.VisualBeam || visual == view.VisualBolt {
		effect.Radius = 0.4
	}
	return effect
}

// slab is a square, facing up, with its middle over the origin.
func slab(half, height float32) Mesh {
	return Mesh{
		Vertices: []geom.Vec3{xyz(-half, height, -half), xyz(-half, height, half), xyz(half, height, half), xyz(half, height, -half)},
		Indices:  []uint32{0, 1, 2, 0, 2, 3}, Role: Walkable,
	}
}

// field is a square of cells that flow to the origin, with a wall and a corner cut off.
func field(side int) *Cells {
	cells := &Cells{Size: 0.3, Tiles: true, Arrows: true}
	for i := range side * side {
		x, z := i%side-side/2, i/side-side/2
		mark := view.CellMark{Center: xyz(float32(x)+0.5, 0, float32(z)+0.5).Scale(cells.Size)}
		switch {
		case x > 12 && z > 12:
			mark.State = view.CellCutOff
		case x > 8 && z > 8:
			mark.State = view.CellBlocked
		default:
			mark.Direction = mark.Center.Flat().Unit().Scale(-1)
		}
		cells.Marks = append(cells.Marks, mark)
	}
	return cells
}

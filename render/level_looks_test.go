//go:build cgo

package render

import (
	"image"
	"image/color"
	"maps"
	"testing"

	"swarmlab/assets/level"
	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

var fromAbove = camera.Camera{Pitch: 80, Distance: 20}

// halves is a texture whose left half has one colour, and its right half another.
func halves(left, right color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		picture.SetNRGBA(i%64, i/64, [2]color.NRGBA{left, right}[i%64/32])
	}
	return picture
}

var (
	brick  = color.NRGBA{R: 180, G: 70, B: 40, A: 255}
	moss   = color.NRGBA{R: 50, G: 150, B: 60, A: 255}
	opaque = [4]float32{1, 1, 1, 1}
)

// dressed gives a slab a material, whose texture's left half lies where x is negative.
func dressed(mesh Mesh, material level.Material) Mesh {
	mesh.Look = &level.Look{Runs: []level.Run{{Material: &material, Indices: len(mesh.Indices)}}}
	for _, index := range mesh.Indices {
		v, half := mesh.Vertices[index], mesh.Vertices[2].X
		corner := level.Corner{UV: [2]float32{0.5 + v.X/half/2, 0.5 + v.Z/half/2}, Color: [4]uint16{65535, 65535, 65535, 65535}}
		mesh.Look.Corners = append(mesh.Look.Corners, corner)
	}
	return mesh
}

func levelOf(meshes ...Mesh) *Level { return &Level{Meshes: meshes} }

func colorAt(shot *image.RGBA, c camera.Camera, p geom.Vec3) color.NRGBA {
	at := pixelOf(c, p)
	return color.NRGBA(shot.RGBAAt(at.X, at.Y))
}

// colorGap returns the largest difference in a channel.
func colorGap(a, b color.NRGBA) uint8 {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B))
}

func TestAFloorHasTheColoursOfItsFile(t *testing.T) {
	painted := dressed(slab(8, 0), level.Material{Color: opaque})
	for i := range painted.Look.Corners {
		painted.Look.Corners[i].Color = [4]uint16{14146, 0, 14146, 65535}
	}
	purple, pale := color.NRGBA{R: 128, B: 128}, color.NRGBA{R: 203, G: 203, B: 203}
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		for name, c := range map[string]struct {
			mesh        Mesh
			left, right color.NRGBA
		}{
			"a texture":                 {dressed(slab(8, 0), level.Material{Color: opaque, Texture: halves(brick, moss)}), brick, moss},
			"a base colour":             {dressed(slab(8, 0), level.Material{Color: [4]float32{0.2158, 0, 0.2158, 1}}), purple, purple},
			"vertex colours":            {painted, purple, purple},
			"a pale floor has no bloom": {dressed(slab(8, 0), level.Material{Color: [4]float32{0.6, 0.6, 0.6, 1}}), pale, pale},
			"emitted light":             {dressed(slab(8, 0), level.Material{Emissive: [3]float32{1, 1, 1}, EmissiveTexture: halves(brick, moss)}), brick, moss},
		} {
			for _, off := range []Features{0, PostProcessing | Shadows} {
				shot := shoot(r, &Scene{Camera: fromAbove, Level: levelOf(c.mesh), Off: off})
				left, right := colorAt(shot, fromAbove, xyz(-2, 0, 0)), colorAt(shot, fromAbove, xyz(2, 0, 0))
				if colorGap(left, c.left) > 6 || colorGap(right, c.right) > 6 || !shot.Opaque() {
					t.Errorf("%s without %d: %v and %v, opaque %v", name, off, left, right, shot.Opaque())
				}
			}
		}
	})
}

func TestACutOutLetsSightAndLightThrough(t *testing.T) {
	floor := dressed(slab(12, 0), level.Material{Color: opaque, Texture: halves(moss, moss)})
	grate := dressed(slab(6, 1), level.Material{Color: opaque, Texture: halves(brick, color.NRGBA{}), Cutoff: 0.5})
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		shot := shoot(r, &Scene{Camera: fromAbove, Level: levelOf(floor, grate), Off: PostProcessing})
		solid, hole := colorAt(shot, fromAbove, xyz(-3, 1, 0)), colorAt(shot, fromAbove, xyz(3, 0, 0))
		shaded := colorAt(shot, fromAbove, xyz(0.3, 0, 0))
		if colorGap(solid, brick) > 4 || colorGap(hole, moss) > 4 || shaded.G > moss.G-20 {
			t.Errorf("the solid half is %v, the floor under the hole %v, and in the shadow %v", solid, hole, shaded)
		}
	})
}

func TestOnlyADoubleSidedMaterialShowsFromBehindAndTheCutRemovesIt(t *testing.T) {
	turned := slab(5, 4)
	turned.Indices = []uint32{0, 2, 1, 0, 3, 2}
	withRenderer(t, lightQuality, func(r *Renderer) {
		empty := shoot(r, &Scene{Camera: fromAbove, Level: levelOf()})
		for _, c := range []struct{ doubleSided, cut, shows bool }{{false, false, false}, {true, false, true}, {true, true, false}} {
			roof := dressed(turned, level.Material{Color: opaque, DoubleSided: c.doubleSided})
			shot := shoot(r, &Scene{Camera: fromAbove, Level: levelOf(roof), Cut: c.cut, CutAbove: 3})
			if shows := !difference(empty, shot).Empty(); shows != c.shows {
				t.Errorf("%+v: it shows %v", c, shows)
			}
		}
	})
}

func TestALookThatDoesNotCoverItsMeshIsIgnored(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		broken := dressed(slab(5, 0), level.Material{Color: opaque})
		broken.Look.Runs[0].Indices = 9
		plain := shoot(r, &Scene{Camera: fromAbove, Level: levelOf(slab(5, 0))})
		if !difference(plain, shoot(r, &Scene{Camera: fromAbove, Level: levelOf(broken)})).Empty() {
			t.Error("it is not drawn in plain shading")
		}
	})
}

func TestPiecesShareDrawCallsAndKeepTheirTexturesWhenTheyMove(t *testing.T) {
	material := level.Material{Color: opaque, Texture: halves(brick, moss)}
	withRenderer(t, lightQuality, func(r *Renderer) {
		one := r.Draw(&Scene{Camera: fromAbove, Level: levelOf(dressed(slab(1, 0), material))}, 64, 64)
		textures := r.ground.looks.textures
		before := maps.Clone(textures.names)
		many := levelOf()
		for i := range 100 {
			many.Meshes = append(many.Meshes, dressed(slab(1, float32(i)), material))
		}
		if stats := r.Draw(&Scene{Camera: fromAbove, Level: many}, 64, 64); stats.DrawCalls != one.DrawCalls {
			t.Errorf("%d calls for one piece, and %d for a hundred", one.DrawCalls, stats.DrawCalls)
		}
		if !maps.Equal(before, textures.names) {
			t.Errorf("the textures were %v, and are %v", before, textures.names)
		}
		r.Draw(&Scene{}, 64, 64)
		if len(textures.names) != 0 {
			t.Errorf("%d textures outlive their level", len(textures.names))
		}
	})
}

func TestGizmosShowOnAFloorOfTheirOwnColour(t *testing.T) {
	snow := levelOf(dressed(slab(12, 0), level.Material{Color: opaque}))
	fill := Fill{Corners: [3]geom.Vec3{{}, xyz(0, 0, 4), xyz(4, 0, 0)}, Opacity: [3]float32{0.3, 0.3, 0.3}, Color: white}
	arrow := &Cells{Size: 2, Arrows: true, Marks: []view.CellMark{{Direction: geom.Vec2{X: 1}}}}
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		for name, s := range map[string]Scene{
			"a line": {Lines: []Line{{To: xyz(4, 0, 0), Color: white}}}, "a fill": {Fills: []Fill{fill}}, "an arrow": {Cells: arrow},
		} {
			s.Camera = fromAbove
			s.Level = snow
			shot, middle := shoot(r, &s), pixelOf(fromAbove, xyz(0.2, 0, 0))
			darkest, brightest := uint8(255), uint8(0)
			for y := middle.Y - 20; y < middle.Y+20; y++ {
				darkest = min(darkest, shot.RGBAAt(middle.X, y).G)
				brightest = max(brightest, shot.RGBAAt(middle.X, y).G)
			}
			if brightest-darkest < 30 {
				t.Errorf("%s has a contrast of only %d to %d", name, darkest, brightest)
			}
		}
	})
}

func TestHalvingKeepsEveryOtherTexel(t *testing.T) {
	half := halved(halves(brick, moss))
	if half.Rect.Dx() != 32 || half.NRGBAAt(15, 31) != brick || half.NRGBAAt(16, 0) != moss {
		t.Errorf("it is %v, with %v and %v", half.Rect, half.NRGBAAt(15, 31), half.NRGBAAt(16, 0))
	}
}

func TestAFineTextureBlendsToItsMeanFromAfar(t *testing.T) {
	floor := dressed(slab(8, 0), level.Material{Color: opaque, Texture: halves(color.NRGBA{A: 255}, color.NRGBA{R: 200, A: 255})})
	for i := range floor.Look.Corners {
		floor.Look.Corners[i].UV[0] *= 3001
	}
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		shot := shoot(r, &Scene{Camera: fromAbove, Level: levelOf(floor), Off: PostProcessing})
		for x := range 5 {
			if got := colorAt(shot, fromAbove, xyz(float32(x), 0, 0)); colorGap(got, color.NRGBA{R: 100}) > 6 {
				t.Errorf("it is %v", got)
			}
		}
	})
}

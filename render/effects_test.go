//go:build cgo

package render

import (
	"image"
	"testing"

	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

func TestEachVisualShowsAndIsLikeNoOther(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		shots := map[view.Visual]*image.RGBA{}
		for _, visual := range append([]view.Visual{"none"}, allVisuals...) {
			shot := shoot(r, &Scene{Camera: camera.Default(), Picture: &view.Picture{Effects: []view.Effect{testEffect(visual, geom.Vec3{})}}})
			for other, earlier := range shots {
				if difference(earlier, shot).Dx() < 20 {
					t.Errorf("%s looks like %s", visual, other)
				}
			}
			shots[visual] = shot
		}
		if len(visuals) != len(allVisuals) {
			t.Errorf("%d of %d visuals were tried", len(allVisuals), len(visuals))
		}
	})
}

func TestEachFeatureCanBeLeftOut(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		s := everything()
		s.Cells = nil
		all := shoot(r, s)
		for _, s.Off = range []Features{Shadows, PostProcessing, CrowdMeshes, CrowdAnimation, Effects, DamageNumbers} {
			if countDifferent(all, shoot(r, s)) < 50 {
				t.Errorf("feature %d changes nothing", s.Off)
			}
		}
	})
}

func TestALevelCastsAShadowUnlessItIsCutAway(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		const height = 8
		s := &Scene{Camera: camera.Default(), Level: &Level{Meshes: []Mesh{slab(20, 0), slab(2, height)}}, CutAbove: 3}
		shaded := pixelOf(s.Camera, xyz(0, height, 0).Sub(toLight.Scale(height/toLight.Y)))
		brightness := func() uint8 { return shoot(r, s).RGBAAt(shaded.X, shaded.Y).G }
		dark := brightness()
		s.Cut = true
		cut := brightness()
		s.Cut, s.Off = false, Shadows
		if lit := brightness(); dark > lit-15 || cut != lit {
			t.Errorf("%d in shadow, %d with the roof cut away and %d with no shadows", dark, cut, lit)
		}
	})
}

func TestAFloodOfEffectsIsCappedButKeepsItsWave(t *testing.T) {
	picture := &view.Picture{}
	for i := range 5000 {
		picture.Effects = append(picture.Effects, testEffect(view.VisualBurst, geom.Random(0).With(uint64(i)).InRing(0, 10).At(0)))
	}
	picture.Effects = append(picture.Effects, testWave())
	l := newProjector(camera.Default(), testWidth, testHeight)
	var p effectPass
	p.paint(&Scene{}, picture, &view.Hero{}, &l, &lightQuality)
	if c := &p.canvas; len(c.overAll.indices) == 0 || c.pixelsLeft < 0 || len(c.sprites) > 5000 || len(c.onFloor.vertices) > maxLayerVertices {
		t.Errorf("%d corners of waves, %d sprites and %d vertices on the floor", len(c.overAll.indices), len(c.sprites), len(c.onFloor.vertices))
	}
}

func TestNumbersThatWouldOverlapAreThinnedAndHeavyOnesStay(t *testing.T) {
	l := newProjector(camera.Default(), testWidth, testHeight)
	var p numberPass
	p.layOut([]view.Number{
		{Amount: 7, Style: view.PlainNumber}, {At: xyz(0.2, 0, 0), Amount: 90, Style: view.HeavyNumber},
		{At: xyz(8, 0, 0), Amount: 3, Style: view.BurnNumber}, {At: xyz(900, 0, 0), Amount: 1, Style: view.PlainNumber},
	}, &view.Hero{}, &l)
	var text string
	for _, g := range p.glyphs {
		text += string(glyphLetters[int(g.letter)])
	}
	if text != "903" || p.glyphs[0].color == p.glyphs[2].color {
		t.Errorf("got %q in %v", text, p.glyphs)
	}
}

func TestAnAmountIsShort(t *testing.T) {
	for amount, want := range map[float32]string{
		0.01:   "0.1",
		0.5:    "0.5",
		0.97:   "1",
		21.6:   "22",
		9999:   "9999",
		12_400: "12K",
		3e7:    "30M",
		1e30:   "9999G",
	} {
		if got := string(appendAmount(nil, amount)); got != want {
			t.Errorf("%v is written %q, want %q", amount, got, want)
		}
	}
}

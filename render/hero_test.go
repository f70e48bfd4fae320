//go:build cgo

package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/app/window/windowtest"
	"swarmlab/assets/model"
	"swarmlab/editor/camera"
	"swarmlab/sim/geom"
)

// board is an upright square metre that faces +Z, and follows the last of the most bones that a part may have.
func board(center geom.Vec3, joint int) model.Part {
	part := model.Part{Indices: []uint32{0, 1, 2, 0, 2, 3}, Color: [4]float32{1, 1, 1, 1}, Bones: make([]model.Bone, model.MaxBones)}
	for i := range part.Bones {
		part.Bones[i].InverseBind = mgl32.Ident4()
	}
	part.Bones[model.MaxBones-1].Joint = joint
	for _, uv := range [][2]float32{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
		part.Vertices = append(part.Vertices, model.Vertex{
			Position: center.Add(xyz(uv[0]-0.5, 0.5-uv[1], 0)), Normal: xyz(0, 0, 1), UV: uv,
			Weights: [4]float32{3: 1}, Bones: [4]uint8{3: model.MaxBones - 1},
		})
	}
	return part
}

var testChest, testFlag = xyz(0, 1.4, 0), xyz(2, 1.4, 0)

// testFigure is a white board for a chest, and on a joint of its own a flag that is green above and blue below.
func testFigure() *Figure {
	flag := board(testFlag, 1)
	flag.Texture = image.NewNRGBA(image.Rect(0, 0, 1, 8))
	for y := range 4 {
		flag.Texture.SetNRGBA(0, y, color.NRGBA{G: 255, A: 255})
		flag.Texture.SetNRGBA(0, y+4, color.NRGBA{B: 255, A: 255})
	}
	return &Figure{
		Model: &model.Model{Parts: []model.Part{board(testChest, 0), flag}},
		Pose:  []mgl32.Mat4{mgl32.Ident4(), mgl32.Ident4()},
	}
}

// portrait has the test figure facing the camera.
func portrait() *Scene {
	s := &Scene{Camera: camera.Camera{Yaw: 180, Pitch: 10, Distance: 15}, Picture: arena(0), Figure: testFigure(), Off: Shadows | PostProcessing}
	s.Picture.Hero.Facing = geom.Vec2{Z: 1}
	return s
}

// figureShows reports whether the figure colours the pixel of a point.
func figureShows(r *Renderer, s *Scene, p geom.Vec3) bool {
	bare := *s
	bare.Figure = nil
	at := pixelOf(s.Camera, p)
	return shoot(r, s).RGBAAt(at.X, at.Y) != shoot(r, &bare).RGBAAt(at.X, at.Y)
}

func TestAPosedJointMovesItsVerticesOnly(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		s := portrait()
		s.Figure.Pose[1] = mgl32.Translate3D(0, 2, 0)
		if !figureShows(r, s, testChest) || figureShows(r, s, testFlag) || !figureShows(r, s, testFlag.Add(xyz(0, 2, 0))) {
			t.Error("the flag did not rise alone")
		}
		s.Figure.Pose[1] = mgl32.Scale3D(-1, 1, 1)
		if !figureShows(r, s, xyz(-2, 1.4, 0)) {
			t.Error("a mirrored part is culled")
		}
	})
}

func TestTheFigureTakesTheHerosPlaceAndFacing(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := portrait()
		s.Camera.Yaw = 270
		s.Picture.Hero.Position = xyz(1, 0, -1)
		s.Picture.Hero.Facing = geom.Vec2{X: 1}
		if !figureShows(r, s, xyz(1, 1.4, -3)) || figureShows(r, s, xyz(1, 1.4, 1)) {
			t.Error("the flag is not on his left")
		}
		s.Picture.Hero.Present = false
		if figureShows(r, s, xyz(1, 1.4, -3)) {
			t.Error("an absent hero is drawn")
		}
	})
}

func TestHiddenPartsAndSingleSidedBacksAreNotDrawn(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := portrait()
		s.Figure.Visible = []bool{false, true}
		if figureShows(r, s, testChest) || !figureShows(r, s, testFlag) {
			t.Error("the chest is not the one part hidden")
		}
		s = portrait()
		s.Camera.Yaw, s.Figure.Model.Parts[1].DoubleSided = 0, true
		if figureShows(r, s, testChest) || !figureShows(r, s, testFlag) {
			t.Error("the flag is not the one part seen from behind")
		}
	})
}

func TestATextureIsTheRightWayUpAndAHitReddens(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := portrait()
		colorAt := func(p geom.Vec3) color.RGBA {
			at := pixelOf(s.Camera, p)
			return shoot(r, s).RGBAAt(at.X, at.Y)
		}
		if top, bottom := colorAt(xyz(2, 1.65, 0)), colorAt(xyz(2, 1.15, 0)); top.G < 150 || top.B > 50 || bottom.B < 150 || bottom.G > 50 {
			t.Errorf("%v above %v", top, bottom)
		}
		s.Picture.Hero.Flash = 1
		if hit := colorAt(testChest); hit.G > hit.R/4*3 || hit.G < hit.R/2 { // plainly red, with his own colours still showing
			t.Errorf("a hit turns white to %v", hit)
		}
	})
}

func TestTheFigureShowsThroughTheLevel(t *testing.T) {
	atEachQuality(t, func(t *testing.T, r *Renderer) {
		s := portrait()
		s.Camera.Pitch, s.Level = 45, &Level{Meshes: []Mesh{slab(30, 3)}}
		if !figureShows(r, s, testChest) {
			t.Error("a roof hides him")
		}
	})
}

func TestTheTrailFollowsTheBlade(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := portrait()
		s.Picture.Hero.Position = xyz(-3, 0, 0)
		s.Figure.Trail = [][2]geom.Vec3{{xyz(-1, 2, 0), xyz(-1, 4, 0)}, {xyz(1, 2, 0), xyz(1, 4, 0)}}
		if !figureShows(r, s, xyz(-2.5, 3.7, 0)) || figureShows(r, s, xyz(0.5, 3.7, 0)) {
			t.Error("the trail is not over the hero")
		}
	})
}

func TestAnIncompleteFigureDraws(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		s := portrait()
		whole := s.Figure.Model
		empty := &model.Model{Parts: []model.Part{{}, {Texture: &image.NRGBA{}, Bones: []model.Bone{{}}}}}
		for _, s.Figure = range []*Figure{
			{}, {Model: &model.Model{}}, {Model: empty}, {Model: whole, Trail: make([][2]geom.Vec3, 1)},
			{Model: whole, Pose: s.Figure.Pose[:1], Visible: []bool{true}},
		} {
			r.Draw(s, 64, 64)
		}
		if !figureShows(r, s, testFlag) {
			t.Error("a part that the pose does not reach is not where it was bound")
		}
	})
}

func TestChangingTheModelLeaksNothing(t *testing.T) {
	withRenderer(t, lightQuality, func(r *Renderer) {
		r.Draw(portrait(), 64, 64)
		before := windowtest.CountObjects()
		for range 20 {
			r.Draw(portrait(), 64, 64)
		}
		if after := windowtest.CountObjects(); after != before {
			t.Errorf("%d objects grew to %d", before, after)
		}
	})
}

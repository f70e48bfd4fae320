package model

import (
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/montage"
)

func corpus(t *testing.T) fs.FS {
	folder := os.Getenv("SWARMLAB_CORPUS")
	if folder == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	return os.DirFS(filepath.Join(folder, "models"))
}

func readPublic(t *testing.T, name string) (*Model, error) {
	models := corpus(t)
	data, err := fs.ReadFile(models, name)
	if err != nil {
		t.Fatal(err)
	}
	return Read(name, data, func(link string) ([]byte, error) { return fs.ReadFile(models, path.Join(path.Dir(name), link)) })
}

func public(t *testing.T, name string) *Model {
	t.Helper()
	m, err := readPublic(t, name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestPublicModelsHaveTheirKnownValues(t *testing.T) {
	type seconds = map[string]float64
	for name, want := range map[string]struct {
		joints, clips int
		textured      bool
		durations     seconds
	}{
		"Knight.glb":                  {41, 76, true, seconds{"1H_Melee_Attack_Chop": 1.0667, "Dodge_Backward": 0.4, "T-Pose": 0}},
		"Fox/Fox.gltf":                {24, 3, true, seconds{"Survey": 3.4167, "Walk": 0.7083, "Run": 1.1583}},
		"RiggedSimple.glb":            {2, 1, false, seconds{"clip 0": 2.0833}},
		"SimpleSkin.gltf":             {2, 1, false, seconds{"clip 0": 5.5}},
		"InterpolationTest.glb":       {0, 9, true, seconds{"Step Scale": 2, "Linear Rotation": 2, "CubicSpline Translation": 2}},
		"BoxInterleaved.glb":          {},
		"TriangleWithoutIndices.gltf": {},
		"SimpleSparseAccessor.gltf":   {},
	} {
		m := public(t, name)
		textured := slices.ContainsFunc(m.Parts, func(p Part) bool { return p.Texture != nil })
		if m.Joints != want.joints || len(m.Clips) != want.clips || textured != want.textured || len(m.Parts) == 0 {
			t.Errorf("%s has %d joints, %d clips and %d parts, textured %v; want %+v", name, m.Joints, len(m.Clips), len(m.Parts), textured, want)
		}
		for clip, duration := range want.durations {
			if !slices.ContainsFunc(m.Clips, func(c *montage.Clip) bool { return c.Name == clip && math.Abs(c.Duration-duration) < 1e-4 }) {
				t.Errorf("%s has no clip %q of %v s", name, clip, duration)
			}
		}
	}
	if _, err := readPublic(t, "Box_Draco.glb"); err == nil || !strings.Contains(err.Error(), "compression off") {
		t.Errorf("Box_Draco.glb: %v", err)
	}
}

func TestSparseValuesReplaceTheDenseOnes(t *testing.T) {
	if !slices.ContainsFunc(public(t, "SimpleSparseAccessor.gltf").Parts[0].Vertices, func(v Vertex) bool { return v.Position.Y == 4 }) {
		t.Error("no vertex is raised to 4")
	}
}

func TestAClipStartsAtZeroHoldingItsFirstKey(t *testing.T) {
	m := public(t, "RiggedSimple.glb")
	clip := m.Clips[0]
	first := float64(clip.Tracks[0].Times[0])
	if math.Abs(first-0.0417) > 1e-4 || !slices.Equal(posed(m, clip, 0), posed(m, clip, first)) ||
		slices.Equal(posed(m, clip, 0), posed(m, clip, 1)) {
		t.Errorf("the pose does not hold until the first key, at %v s, and then move", first)
	}
}

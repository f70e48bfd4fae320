package levels

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheCompressedTowerConnects(t *testing.T) {
	corpus := os.Getenv("SWARMLAB_CORPUS")
	if corpus == "" {
		t.Skip("SWARMLAB_CORPUS is not set")
	}
	file, err := ReadFile(filepath.Join(corpus, "levels", "tower-big.meshopt.glb"))
	check(t, err)
	doc, set := compile(t, arenaWith(t, file), "nav={enabled=true, cell_size=0.05, clearance_radius=0.1, agent_height=0.5}")
	surface, err := Surface(t.Context(), doc, set, 0, nil)
	check(t, err)
	_, low, high, _ := surface.LargestRegion()
	bottom, top := surface.Bounds()
	if width := top.X - bottom.X; width < 5.5 || width > 6.5 || high.Y-low.Y < 0.6*(top.Y-bottom.Y) {
		t.Errorf("the tower lies from %v to %v, and its largest region from %v to %v", bottom, top, low, high)
	}
}

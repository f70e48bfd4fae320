//go:build cgo

package render

import "swarmlab/assets/crowd"

// quality is how much detail a driver can afford.
type quality struct {
	samples int32 // for anti-aliasing; 0 for none
	hdr     bool  // light adds up beyond white until it is tone mapped
	// An actor gets a mesh of each detail if its radius on the screen has that many
	// pixels, for as long as the budget of triangles lasts. The largest go first.
	pixels [crowd.Details]float32
	budget [crowd.Details]int
	// The budget of the full mesh also pays for those between. For a model that has some, it
	// grows to what the simple meshes leave of pooledBudget, so that a few near actors are whole.
	pooledBudget int
	// skinnedBudget is the triangles of the elites that are skinned. The one that uses it up is the last.
	skinnedBudget int
	// overdraw is how many times over the effects' sprites may cover the picture.
	overdraw float32
	// onCPU does the culling, and draws the points of a large crowd, in Go, which is many times
	// faster at both than a software driver. The crowd then has blob shadows, and the level's textures read one mipmap.
	// The target then keeps a backdrop, which needs a picture of one sample.
	onCPU bool
}

var (
	fullQuality = quality{
		samples:  4,
		hdr:      true,
		pixels:   [...]float32{4, 1.2},
		budget:   [...]int{4_000_000, 4_000_000},
		overdraw: 20,

		skinnedBudget: 4_000_000,
	}
	lightQuality = quality{
		pixels:        [...]float32{7, 2},
		budget:        [...]int{24_000, 110_000},
		pooledBudget:  70_000,
		skinnedBudget: 50_000,
		overdraw:      1.5,
		onCPU:         true,
	}
)

func (r *Renderer) qualityOf(asked Quality) quality {
	switch asked {
	case Full:
		return fullQuality
	case Light:
		q := lightQuality
		q.onCPU = r.info.Software
		return q
	}
	return r.automatic
}

// forCrowd lowers the triangle budget for a large crowd on a software driver, to leave time for drawing
// its points. Such a crowd is seen from so far away that few meshes are missed.
func (q quality) forCrowd(actors int) quality {
	if q.onCPU && actors > 20_000 {
		q.budget[crowd.Simple] /= 3
	}
	return q
}

func (f Features) has(feature Features) bool { return f&feature != 0 }

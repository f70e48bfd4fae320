package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/spatial"
)

// shoveGain turns the depth to which a heavier body overlaps an agent into knockback.
const shoveGain = 3

// shoveQueue collects the agents that heavier bodies overlap. Their motions are
// seldom in the cache, and the waits for them overlap when they are taken together.
type shoveQueue struct {
	count    int
	rows     [spatial.Batch]int32
	overlaps [spatial.Batch]geom.Vec2
}

func (q *shoveQueue) add(row int32, overlap geom.Vec2, motions []actors.Motion) {
	if q.count == len(q.rows) {
		q.flush(motions)
	}
	q.rows[q.count], q.overlaps[q.count] = row, overlap
	q.count++
}

// flush turns the overlaps into knockback, which moves even an agent that is slow, stunned or held up.
// It is topped up, so it cannot pile up.
func (q *shoveQueue) flush(motions []actors.Motion) {
	var shoves [spatial.Batch]geom.Vec2
	for i, row := range q.rows[:q.count] {
		shoves[i] = motions[row].Shove
	}
	for i, row := range q.rows[:q.count] {
		if depth := q.overlaps[i].Len(); depth > 0 {
			out := q.overlaps[i].Scale(1 / depth)
			motions[row].Shove = shoves[i].Add(out.Scale(max(float32(shoveGain*depth)-shoves[i].Dot(out), 0)))
		}
	}
	q.count = 0
}

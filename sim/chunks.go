package sim

import "swarmlab/sim/internal/buffer"

// chunkOutput is what one chunk of a parallel system leaves for the serial part, which takes the chunks in order.
type chunkOutput struct {
	rows   []int32 // that need more done
	near   []int32 // room for a search
	fields uint64  // a bit for each spot field in use
	seers  []int32
}

// runChunks runs a job over every row, and returns what its chunks left.
func (w *World) runChunks(job func(chunk int)) []chunkOutput {
	w.scratch.byChunk = buffer.Grown(w.scratch.byChunk, w.actors.Chunks())
	outputs := w.scratch.byChunk[:w.actors.Chunks()]
	for i, old := range outputs {
		outputs[i] = chunkOutput{rows: old.rows[:0], near: old.near, seers: old.seers[:0]}
	}
	w.env.Workers.Run(len(outputs), job)
	return outputs
}

package sim

import "swarmlab/sim/work"

// chunkRows is the size of a parallel chunk, which must not depend on the worker count.
// Under fewRows a chunk is a quarter of it, so that the dense middle of a small crowd is shared too.
const chunkRows, fewRows = 1024, 8192

func chunkSize(rows int) int {
	if rows < fewRows {
		return chunkRows / 4
	}
	return chunkRows
}

func chunksOf(rows int) int { return (rows + chunkSize(rows) - 1) / chunkSize(rows) }

func chunkOf(n, rows int) (from, to int) {
	return n * chunkSize(rows), min((n+1)*chunkSize(rows), rows)
}

func (w *World) chunks() int                { return chunksOf(w.actors.len) }
func (w *World) chunk(n int) (from, to int) { return chunkOf(n, w.actors.len) }

// lightWorkers is for a job of a few nanoseconds a row, which over few rows is done before a helper could wake.
func (w *World) lightWorkers() *work.Pool {
	if w.actors.len < fewRows {
		return nil
	}
	return w.workers
}

// chunkOutput is what one chunk of a parallel system leaves for the serial part, which takes the chunks in order.
type chunkOutput struct {
	rows   []int32 // that need more done
	near   []int32 // room for a search
	fields uint64  // a bit for each spot field in use
	seers  []int32
}

// runChunks runs a job over every row, and returns what its chunks left.
func (w *World) runChunks(job func(chunk int)) []chunkOutput {
	w.scratch.byChunk = grown(w.scratch.byChunk, w.chunks())
	outputs := w.scratch.byChunk[:w.chunks()]
	for i, old := range outputs {
		outputs[i] = chunkOutput{rows: old.rows[:0], near: old.near, seers: old.seers[:0]}
	}
	w.workers.Run(len(outputs), job)
	return outputs
}

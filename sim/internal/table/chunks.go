package table

// ChunkRows is the size of a parallel chunk, which must not depend on the worker count.
const ChunkRows = 1024

// FewRows is the number under which chunks are a quarter of that, so that the dense middle of a small crowd is shared too.
const FewRows = 8192

func chunkSize(rows int) int {
	if rows < FewRows {
		return ChunkRows / 4
	}
	return ChunkRows
}

// Chunks returns how many chunks some rows make.
func Chunks(rows int) int { return (rows + chunkSize(rows) - 1) / chunkSize(rows) }

// Chunk returns the span of one chunk of some rows.
func Chunk(n, rows int) (from, to int) {
	return n * chunkSize(rows), min((n+1)*chunkSize(rows), rows)
}

// Chunks returns how many chunks the table has.
func (t *Table) Chunks() int { return Chunks(t.Len) }

// Chunk returns the rows of one chunk.
func (t *Table) Chunk(n int) (from, to int) { return Chunk(n, t.Len) }

package sim

import (
	"unsafe"

	"github.com/mlange-42/arche/ecs"

	"swarmlab/sim/work"
)

// table gives the columns of one arche archetype as slices.
//
// arche has no column API, but it keeps each column in one array, so a slice
// from the first row's address is sound; a test holds it to that. Components
// must be free of pointers, because columns are copied as bytes. Rows are
// reordered beneath their entities, so nothing may store an ecs.Entity.
type table struct {
	world   *ecs.World
	ids     []ecs.ID
	filter  ecs.Filter
	columns []column
	len     int
	doomed  []ecs.Entity
	surplus []int32
	permutation
}

type column interface {
	bind(first unsafe.Pointer, rows int)
	bytes() []byte
	gather(into unsafe.Pointer, order []int32, from, to int)
}

type columnOf[T any] struct{ rows *[]T }

func addColumn[T any](t *table, rows *[]T) {
	t.ids = append(t.ids, ecs.ComponentID[T](t.world))
	t.columns = append(t.columns, columnOf[T]{rows})
	t.filter = ecs.All(t.ids...)
}

// extend gives every row a further column, zeroed, which retract takes away again.
func extend[T any](t *table, rows *[]T) {
	had := t.filter
	addColumn(t, rows)
	t.world.Batch().Add(had, t.ids[len(t.ids)-1])
	t.rebind()
	clear(*rows)
}

func (t *table) retract() {
	last := len(t.ids) - 1
	t.world.Batch().Remove(t.filter, t.ids[last])
	t.columns[last].bind(nil, 0)
	t.ids, t.columns = t.ids[:last], t.columns[:last]
	t.filter = ecs.All(t.ids...)
	t.rebind()
}

func (c columnOf[T]) bind(first unsafe.Pointer, rows int) { *c.rows = unsafe.Slice((*T)(first), rows) }

func (c columnOf[T]) bytes() []byte { return asBytes(*c.rows) }

func (c columnOf[T]) gather(into unsafe.Pointer, order []int32, from, to int) {
	rows := *c.rows
	sorted := unsafe.Slice((*T)(into), len(rows))[from:to]
	for i, row := range order[from:to] {
		sorted[i] = rows[row]
	}
}

func asBytes[T any](rows []T) []byte {
	var row T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(rows))), len(rows)*int(unsafe.Sizeof(row)))
}

// rebind takes the slices again, as every structural change requires.
func (t *table) rebind() {
	if t.len == 0 {
		for _, c := range t.columns {
			c.bind(nil, 0)
		}
		return
	}
	query := t.world.Query(t.filter)
	query.Next()
	for i, c := range t.columns {
		c.bind(query.Get(t.ids[i]), t.len)
	}
	query.Close()
}

// grow appends zeroed rows, and returns the first.
func (t *table) grow(count int) int32 {
	first := t.len
	if count > 0 {
		t.world.Batch().New(count, t.ids...)
		t.len += count
		t.rebind()
	}
	return int32(first)
}

// remove deletes rows, given in ascending order. The last rows move into the gaps.
func (t *table) remove(rows []int32) {
	if len(rows) == 0 {
		return
	}
	query := t.world.Query(t.filter)
	t.doomed = t.doomed[:0]
	previous := int32(-1)
	for _, row := range rows {
		query.Step(int(row - previous))
		t.doomed, previous = pushed(t.doomed, query.Entity(), t.len), row
	}
	query.Close()
	for i := len(t.doomed) - 1; i >= 0; i-- {
		t.world.RemoveEntity(t.doomed[i])
	}
	t.len -= len(rows)
	t.rebind()
}

// permutation is what workers share while they reorder a column.
type permutation struct {
	order           []int32
	column          column
	spare           []uint64 // room for the column in its new order
	gather, putBack func(chunk int)
}

// permute moves row order[i] to row i.
func (t *table) permute(order []int32, workers *work.Pool) {
	if t.order = order; t.gather == nil {
		t.gather, t.putBack = t.gatherChunk, t.putChunkBack
	}
	for _, t.column = range t.columns {
		t.spare = resized(t.spare, len(t.column.bytes())/8+1)
		workers.Run(chunksOf(t.len), t.gather)
		workers.Run(chunksOf(t.len), t.putBack)
	}
}

func (t *table) gatherChunk(chunk int) {
	from, to := chunkOf(chunk, t.len)
	t.column.gather(unsafe.Pointer(&t.spare[0]), t.order, from, to)
}

func (t *table) putChunkBack(chunk int) {
	from, to := chunkOf(chunk, t.len)
	bytes := t.column.bytes()
	size := len(bytes) / t.len
	copy(bytes[from*size:to*size], asBytes(t.spare)[from*size:])
}

// tableCopy is the contents of a table.
type tableCopy struct {
	len     int
	columns [][]byte
}

func (t *table) save(into *tableCopy) {
	into.len, into.columns = t.len, grown(into.columns, len(t.columns))
	for i, c := range t.columns {
		bytes := c.bytes()
		if cap(into.columns[i]) < len(bytes) { // append would leave a quarter spare, which history could not afford
			into.columns[i] = make([]byte, 0, len(bytes)+len(bytes)/64)
		}
		into.columns[i] = append(into.columns[i][:0], bytes...)
	}
}

func (t *table) size() (bytes int) {
	for _, c := range t.columns {
		bytes += len(c.bytes())
	}
	return bytes
}

func (t *tableCopy) size() (bytes int) {
	for _, column := range t.columns {
		bytes += cap(column)
	}
	return bytes
}

func (t *table) restore(from *tableCopy) {
	t.surplus = t.surplus[:0]
	for row := from.len; row < t.len; row++ {
		t.surplus = append(t.surplus, int32(row))
	}
	t.remove(t.surplus)
	t.grow(from.len - t.len)
	for i, c := range t.columns {
		copy(c.bytes(), from.columns[i])
	}
}

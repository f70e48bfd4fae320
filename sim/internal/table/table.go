// Package table gives the columns of an arche archetype as slices, and divides its rows into chunks of parallel work.
package table

import (
	"unsafe"

	"github.com/mlange-42/arche/ecs"

	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/work"
)

// Table gives the columns of one arche archetype as slices.
//
// arche has no column API, but it keeps each column in one array, so a slice
// from the first row's address is sound; a test holds it to that. Components
// must be free of pointers, because columns are copied as bytes. Rows are
// reordered beneath their entities, so nothing may store an ecs.Entity.
type Table struct {
	world   *ecs.World
	ids     []ecs.ID
	filter  ecs.Filter
	columns []column
	Len     int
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

// Open puts an empty table in an arche world.
func (t *Table) Open(world *ecs.World) { t.world = world }

// AddColumn gives an empty table a column, and keeps a slice pointing at it.
func AddColumn[T any](t *Table, rows *[]T) {
	t.ids = append(t.ids, ecs.ComponentID[T](t.world))
	t.columns = append(t.columns, columnOf[T]{rows})
	t.filter = ecs.All(t.ids...)
}

// Extend gives every row a further column, zeroed, which Retract takes away again.
func Extend[T any](t *Table, rows *[]T) {
	had := t.filter
	AddColumn(t, rows)
	t.world.Batch().Add(had, t.ids[len(t.ids)-1])
	t.rebind()
	clear(*rows)
}

// Retract removes the column that Extend added.
func (t *Table) Retract() {
	last := len(t.ids) - 1
	t.world.Batch().Remove(t.filter, t.ids[last])
	t.columns[last].bind(nil, 0)
	t.ids, t.columns = t.ids[:last], t.columns[:last]
	t.filter = ecs.All(t.ids...)
	t.rebind()
}

func (c columnOf[T]) bind(first unsafe.Pointer, rows int) { *c.rows = unsafe.Slice((*T)(first), rows) }

func (c columnOf[T]) bytes() []byte { return buffer.Bytes(*c.rows) }

func (c columnOf[T]) gather(into unsafe.Pointer, order []int32, from, to int) {
	rows := *c.rows
	sorted := unsafe.Slice((*T)(into), len(rows))[from:to]
	for i, row := range order[from:to] {
		sorted[i] = rows[row]
	}
}

// rebind takes the slices again, as every structural change requires.
func (t *Table) rebind() {
	if t.Len == 0 {
		for _, c := range t.columns {
			c.bind(nil, 0)
		}
		return
	}
	query := t.world.Query(t.filter)
	query.Next()
	for i, c := range t.columns {
		c.bind(query.Get(t.ids[i]), t.Len)
	}
	query.Close()
}

// Grow appends zeroed rows, and returns the first.
func (t *Table) Grow(count int) int32 {
	first := t.Len
	if count > 0 {
		t.world.Batch().New(count, t.ids...)
		t.Len += count
		t.rebind()
	}
	return int32(first)
}

// Remove deletes rows, given in ascending order. The last rows move into the gaps.
func (t *Table) Remove(rows []int32) {
	if len(rows) == 0 {
		return
	}
	query := t.world.Query(t.filter)
	t.doomed = t.doomed[:0]
	previous := int32(-1)
	for _, row := range rows {
		query.Step(int(row - previous))
		t.doomed, previous = buffer.Pushed(t.doomed, query.Entity(), t.Len), row
	}
	query.Close()
	for i := len(t.doomed) - 1; i >= 0; i-- {
		t.world.RemoveEntity(t.doomed[i])
	}
	t.Len -= len(rows)
	t.rebind()
}

// permutation is what workers share while they reorder a column.
type permutation struct {
	order           []int32
	column          column
	spare           []uint64 // room for the column in its new order
	gather, putBack func(chunk int)
}

// Permute moves row order[i] to row i.
func (t *Table) Permute(order []int32, workers *work.Pool) {
	t.order = order
	if t.gather == nil {
		t.gather, t.putBack = t.gatherChunk, t.putChunkBack
	}
	for _, t.column = range t.columns {
		t.spare = buffer.Resized(t.spare, len(t.column.bytes())/8+1)
		workers.Run(Chunks(t.Len), t.gather)
		workers.Run(Chunks(t.Len), t.putBack)
	}
}

func (t *Table) gatherChunk(chunk int) {
	from, to := Chunk(chunk, t.Len)
	t.column.gather(unsafe.Pointer(&t.spare[0]), t.order, from, to)
}

func (t *Table) putChunkBack(chunk int) {
	from, to := Chunk(chunk, t.Len)
	bytes := t.column.bytes()
	size := len(bytes) / t.Len
	copy(bytes[from*size:to*size], buffer.Bytes(t.spare)[from*size:])
}

// Copy is the contents of a table.
type Copy struct {
	len     int
	columns [][]byte
}

// Save copies the table, reusing the memory of the copy.
func (t *Table) Save(into *Copy) {
	into.len, into.columns = t.Len, buffer.Grown(into.columns, len(t.columns))
	for i, c := range t.columns {
		bytes := c.bytes()
		if cap(into.columns[i]) < len(bytes) { // append would leave a quarter spare, which history could not afford
			into.columns[i] = make([]byte, 0, len(bytes)+len(bytes)/64)
		}
		into.columns[i] = append(into.columns[i][:0], bytes...)
	}
}

// Size returns the bytes in the columns.
func (t *Table) Size() (bytes int) {
	for _, c := range t.columns {
		bytes += len(c.bytes())
	}
	return bytes
}

// Size returns the bytes that the copy holds.
func (t *Copy) Size() (bytes int) {
	for _, column := range t.columns {
		bytes += cap(column)
	}
	return bytes
}

// Restore makes the table what it was at a Save.
func (t *Table) Restore(from *Copy) {
	t.surplus = t.surplus[:0]
	for row := from.len; row < t.Len; row++ {
		t.surplus = append(t.surplus, int32(row))
	}
	t.Remove(t.surplus)
	t.Grow(from.len - t.Len)
	for i, c := range t.columns {
		copy(c.bytes(), from.columns[i])
	}
}

// World returns the arche world that the table is in.
func (t *Table) World() *ecs.World { return t.world }

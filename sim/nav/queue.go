package nav

import (
	"math/bits"
	"slices"
)

// queue hands out cells in order of their bucket, a whole number that follows
// their cost. No step spans more buckets than its ring holds, so both pushing and
// popping take constant time.
type queue struct {
	ring    []int32 // the latest entry in each bucket; 0 for none
	entries []entry
	free    int32 // the first spent entry; 0 for none
	waiting int
	current int64
}

type entry struct {
	cell Cell
	next int32
}

// reset empties the queue, for steps of up to span buckets on a map of so many cells.
func (q *queue) reset(span float32, cells int) {
	size := 1 << bits.Len(uint(span)+2)
	q.ring = slices.Grow(q.ring[:0], size)[:size]
	clear(q.ring)
	// Only the front of the search waits at once, which is far less than this.
	q.entries = append(slices.Grow(q.entries[:0], cells+64), entry{})
	q.free, q.waiting, q.current = 0, 0, 0
}

// push adds a cell. One that belongs in a bucket already passed joins the current one.
func (q *queue) push(c Cell, bucket int64) {
	head := &q.ring[int(max(bucket, q.current))&(len(q.ring)-1)]
	at := q.free
	if at == 0 {
		at = int32(len(q.entries))
		q.entries = append(q.entries, entry{})
	}
	q.free = q.entries[at].next
	q.entries[at] = entry{c, *head}
	*head = at
	q.waiting++
}

// pop moves cells from the lowest bucket to dst, as many as fit, and returns those.
// At least one must be waiting.
func (q *queue) pop(dst []Cell) []Cell {
	for q.ring[int(q.current)&(len(q.ring)-1)] == 0 {
		q.current++
	}
	head := &q.ring[int(q.current)&(len(q.ring)-1)]
	at, free, count := *head, q.free, 0
	for ; at != 0 && count < len(dst); count++ {
		e := &q.entries[at]
		dst[count] = e.cell
		at, e.next, free = e.next, free, at
	}
	*head, q.free = at, free
	q.waiting -= count
	return dst[:count]
}

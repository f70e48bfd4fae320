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
	q.free, q.entries[at], *head = q.entries[at].next, entry{c, *head}, at
	q.waiting++
}

// pop removes a cell from the lowest bucket. One must be waiting.
func (q *queue) pop() Cell {
	for {
		head := &q.ring[int(q.current)&(len(q.ring)-1)]
		if at := *head; at != 0 {
			e := &q.entries[at]
			*head, e.next, q.free = e.next, q.free, at
			q.waiting--
			return e.cell
		}
		q.current++
	}
}

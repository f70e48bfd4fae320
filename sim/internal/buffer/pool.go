package buffer

// Pool hands out places in a slice. Place 0 is never handed out, so that it can
// mean none. A pointer into Items is stale after the next Take.
type Pool[T any] struct {
	Items []T
	Free  []uint32
}

// Take returns a place, which holds whatever was left there.
func (p *Pool[T]) Take() uint32 {
	if last := len(p.Free) - 1; last >= 0 {
		index := p.Free[last]
		p.Free = p.Free[:last]
		return index
	}
	p.Items = Grown(p.Items, max(len(p.Items), 1)+1)
	return uint32(len(p.Items) - 1)
}

// Give returns a place to the pool.
func (p *Pool[T]) Give(index uint32) { p.Free = Pushed(p.Free, index, cap(p.Items)) }

// CopyOf returns a copy of from in p's memory.
func (p *Pool[T]) CopyOf(from *Pool[T]) Pool[T] {
	return Pool[T]{Copied(p.Items, from.Items), Copied(p.Free, from.Free)}
}

// Size returns the bytes that the pool holds, with or without its spare room.
func (p *Pool[T]) Size(spare bool) int { return Size(p.Items, spare) + Size(p.Free, spare) }

package sim

// pool hands out places in a slice. Place 0 is never handed out, so that it can
// mean none. A pointer into items is stale after the next take.
type pool[T any] struct {
	items []T
	free  []uint32
}

// take returns a place, which holds whatever was left there.
func (p *pool[T]) take() uint32 {
	if last := len(p.free) - 1; last >= 0 {
		index := p.free[last]
		p.free = p.free[:last]
		return index
	}
	p.items = grown(p.items, max(len(p.items), 1)+1)
	return uint32(len(p.items) - 1)
}

func (p *pool[T]) give(index uint32) { p.free = pushed(p.free, index, cap(p.items)) }

// copyOf returns a copy of from in p's memory.
func (p *pool[T]) copyOf(from *pool[T]) pool[T] {
	return pool[T]{copied(p.items, from.items), copied(p.free, from.free)}
}

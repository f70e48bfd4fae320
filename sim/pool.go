package sim

import "slices"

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

// victimLists remember whom each wave, piercing projectile and active window has reached.
type victimLists struct{ pool[[]actorID] }

// The first roomyLists start with room for what one shot through a crowd reaches, which is 2 MiB in all.
const roomyLists, victimsOfAShot = 2048, 128

// take returns an empty list. It reuses the memory of those that a restore has cut off.
func (v *victimLists) take() uint32 {
	list := uint32(max(len(v.items), 1))
	if len(v.free) > 0 || int(list) >= cap(v.items) {
		list = v.pool.take()
	} else {
		v.items = v.items[:list+1]
	}
	if v.items[list] = v.items[list][:0]; list < roomyLists {
		v.items[list] = slices.Grow(v.items[list], victimsOfAShot)
	}
	return list
}

func (v *victimLists) release(list uint32) {
	if list != 0 {
		v.items[list] = v.items[list][:0]
		v.give(list)
	}
}

func (v *victimLists) copyOf(from *victimLists) victimLists {
	lists := grown(v.items[:cap(v.items)], len(from.items))[:len(from.items)]
	for i := range lists {
		lists[i] = copied(lists[i], from.items[i])
	}
	return victimLists{pool[[]actorID]{lists, copied(v.free, from.free)}}
}

package delivery

import (
	"slices"

	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
)

// VictimList names a list of the actors that something has already hit. 0 is none.
type VictimList = uint32

// NewVictimList returns an empty list. Give it to FreeVictimList when it is done with.
func (sys *System) NewVictimList() VictimList { return sys.victims.take() }

// FreeVictimList ends a list, which may be 0.
func (sys *System) FreeVictimList(list VictimList) { sys.victims.release(list) }

// victimLists remember whom each wave, piercing projectile and active window has reached.
type victimLists struct{ buffer.Pool[[]actors.ID] }

// The first roomyLists start with room for what one shot through a crowd reaches, which is 2 MiB in all.
const roomyLists, victimsOfAShot = 2048, 128

// take returns an empty list. It reuses the memory of those that a restore has cut off.
func (v *victimLists) take() VictimList {
	list := uint32(max(len(v.Items), 1))
	if len(v.Free) > 0 || int(list) >= cap(v.Items) {
		list = v.Take()
	} else {
		v.Items = v.Items[:list+1]
	}
	v.Items[list] = v.Items[list][:0]
	if list < roomyLists {
		v.Items[list] = slices.Grow(v.Items[list], victimsOfAShot)
	}
	return list
}

func (v *victimLists) release(list VictimList) {
	if list != 0 {
		v.Items[list] = v.Items[list][:0]
		v.Give(list)
	}
}

func (v *victimLists) copyOf(from *victimLists) victimLists {
	lists := buffer.Grown(v.Items[:cap(v.Items)], len(from.Items))[:len(from.Items)]
	for i := range lists {
		lists[i] = buffer.Copied(lists[i], from.Items[i])
	}
	return victimLists{buffer.Pool[[]actors.ID]{Items: lists, Free: buffer.Copied(v.Free, from.Free)}}
}

// newStamp starts an empty set of actors, in place of the last.
func (sys *System) newStamp() {
	sys.stamps = buffer.Grown(sys.stamps, sys.actors.Indexes())
	sys.stamp++
	if sys.stamp == 0 {
		clear(sys.stamps)
		sys.stamp = 1
	}
}

// stampAll starts a set that holds a list's living victims, and reports whether the list has any at all.
func (sys *System) stampAll(list VictimList) bool {
	sys.newStamp()
	for _, id := range sys.victims.Items[list] {
		if sys.actors.Row(id) != actors.NoRow {
			sys.stamps[id.Index] = sys.stamp
		}
	}
	return len(sys.victims.Items[list]) > 0
}

// firstTime adds an actor to the list that stampAll was given, unless it is on it.
func (sys *System) firstTime(list VictimList, row int32) bool {
	id := sys.actors.Identity[row].ID
	if sys.stamps[id.Index] == sys.stamp {
		return false
	}
	sys.victims.Items[list] = append(sys.victims.Items[list], id)
	return true
}

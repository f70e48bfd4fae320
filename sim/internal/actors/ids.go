package actors

// ID names an actor for as long as it lives. The zero value names nobody.
type ID struct{ Index, Generation uint32 }

// idStride is above every index, so that a number reads as generation and index in decimal.
const idStride = 10_000_000

// Number returns the ID as users see it.
func (id ID) Number() uint64 { return uint64(id.Generation)*idStride + uint64(id.Index) }

// Numbered returns the ID that has a number.
func Numbered(n uint64) ID { return ID{Index: uint32(n % idStride), Generation: uint32(n / idStride)} }

// NoRow is the row of an actor that is gone.
const NoRow int32 = -1

type idSlot struct {
	row        int32
	generation uint32
}

// Issue gives a new row its ID.
func (t *Table) Issue(row int32) ID {
	index := t.ids.Take()
	t.ids.Items[index].row = row
	return ID{index, t.ids.Items[index].generation}
}

// Row returns the row of an actor, or NoRow.
func (t *Table) Row(id ID) int32 {
	if id.Index == 0 || int(id.Index) >= len(t.ids.Items) || t.ids.Items[id.Index].generation != id.Generation {
		return NoRow
	}
	return t.ids.Items[id.Index].row
}

// RowAt returns the row of the living actor whose ID has an index.
func (t *Table) RowAt(index uint32) int32 { return t.ids.Items[index].row }

// Indexes returns a number above every ID's index.
func (t *Table) Indexes() int { return cap(t.ids.Items) }

// HeroRow returns the row of the hero, or NoRow.
func (t *Table) HeroRow() int32 { return t.Row(t.Hero) }

// IndexLimit returns a number above the index of every ID. It changes only when the table allocates.
func (t *Table) IndexLimit() int { return len(t.ids.Items) }

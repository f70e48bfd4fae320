package actors

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/table"
)

// State is what a Table holds beside its columns.
type State struct {
	Hero ID // zero if the scene has none
	ids  buffer.Pool[idSlot]
}

// Snapshot is the contents of a Table, row order included.
type Snapshot struct {
	columns table.Copy
	ids     buffer.Pool[idSlot]
	hero    ID
}

// Save copies the table, reusing the snapshot's memory.
func (t *Table) Save(into *Snapshot) {
	t.Table.Save(&into.columns)
	into.ids, into.hero = into.ids.CopyOf(&t.ids), t.Hero
}

// Restore makes the table what it was at a Save. It must have minds if it had them then.
func (t *Table) Restore(from *Snapshot) {
	t.Table.Restore(&from.columns)
	t.ids, t.Hero = t.ids.CopyOf(&from.ids), from.hero
}

// Size returns the bytes that a new snapshot would take.
func (t *Table) Size() int { return t.Table.Size() + t.ids.Size(false) }

// Size returns the bytes that the snapshot holds.
func (s *Snapshot) Size() int { return s.columns.Size() + s.ids.Size(true) }

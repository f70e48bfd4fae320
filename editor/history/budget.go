package history

import (
	"maps"
	"slices"
	"unsafe"

	"swarmlab/montage"
	"swarmlab/sim"
	"swarmlab/sim/rules"
)

const (
	// Snapshots are spaced so that the budget holds wantedSpan of the past, but always minInterval to maxInterval ticks apart.
	// Closer ones make a seek quicker.
	wantedSpan               = 45 * montage.Second
	minInterval, maxInterval = 30, 300

	// What an edit holds cannot be counted exactly. These are above what the examples take.
	bytesPerDefinition, bytesPerCell = 3 << 10, 32
	// These are for a definition that is shared with the rules before, and for a piece, in a table that is not shared.
	bytesPerListed, bytesPerPiece = 64, 224
	// bytesPerBakedCell is for a map that shares no tables with the one before it.
	bytesPerBakedCell = 100
	// entryBytes includes the aim and the move that an input points to.
	entryBytes = int(unsafe.Sizeof(entry{})) + 24
)

// checkpoint is a snapshot, with where in the history it was taken.
type checkpoint struct {
	snapshot *sim.Snapshot
	mark     Mark
	on       Definitions
	bytes    int
	shared   bool // another goroutine may be reading it, so its memory is not used again
}

// bytesBeyond estimates the memory that keeping some definitions adds to keeping others.
func (d Definitions) bytesBeyond(old Definitions) (bytes int) {
	if d.Rules != old.Rules {
		bytes = rulesBytesBeyond(d.Rules, old.Rules)
	}
	switch {
	case d.Surface == old.Surface || d.Surface == nil:
	case old.Surface == nil || d.Surface.Base() != old.Surface.Base():
		bytes += bytesPerBakedCell * d.Surface.Cells()
	default:
		bytes += bytesPerCell * d.Surface.Cells()
	}
	return bytes
}

func rulesBytesBeyond(set, old *rules.Set) int {
	bytes := bytesPerDefinition * (set.Kinds.Len() + set.Spawners.Len() + set.Towers.Len() + set.Targets.Len() + set.Emitters.Len())
	bytes += tableBytesBeyond(set.Effects, old.Effects) + tableBytesBeyond(set.Abilities, old.Abilities)
	bytes += tableBytesBeyond(set.Montages, old.Montages) + tableBytesBeyond(set.Cues, old.Cues)
	// The editor shares the pieces whenever they are equal.
	if pieces := set.Scene.Level.Pieces; set.Scene != old.Scene && !maps.Equal(pieces, old.Scene.Level.Pieces) {
		bytes += bytesPerPiece * len(pieces)
	}
	return bytes
}

func tableBytesBeyond[T any](table, old rules.Table[T]) (bytes int) {
	for i, definition := range table.Sorted {
		if i >= len(old.Sorted) || definition != old.Sorted[i] {
			bytes += bytesPerDefinition
		}
	}
	if bytes > 0 {
		bytes += bytesPerListed * len(table.Sorted)
	}
	return bytes
}

func (h *History) bytes() int { return h.heldBytes + cap(h.entries)*entryBytes }

func (h *History) isDue(w *sim.World) bool {
	if len(h.checkpoints) == 0 {
		return true
	}
	since := w.Tick() - h.checkpoints[len(h.checkpoints)-1].mark.Tick
	if since < minInterval {
		return false
	}
	room := max(h.budget/w.SnapshotBytes()-1, 1)
	return since >= min(int(wantedSpan/w.StepLength())/room, maxInterval)
}

func (h *History) save(w *sim.World) {
	needed := w.SnapshotBytes()
	snapshot := h.makeRoom(needed)
	h.wantedBytes = needed
	if h.bytes()+needed > h.budget {
		return
	}
	if snapshot == nil || snapshot.Bytes() > needed+needed/8 {
		snapshot = new(sim.Snapshot)
	}
	w.Save(snapshot)
	k := &checkpoint{snapshot: snapshot, mark: h.at, on: h.definitions, bytes: snapshot.Bytes()}
	h.checkpoints = append(h.checkpoints, k)
	h.heldBytes += k.bytes
	h.wantedBytes = 0
	h.makeRoom(0)
}

// makeRoom forgets the oldest past until some more bytes would fit. It returns a snapshot that is free to use again, or nil.
func (h *History) makeRoom(more int) (free *sim.Snapshot) {
	for len(h.checkpoints) > 0 && h.bytes()+more > h.budget {
		if h.InPast() && (len(h.checkpoints) == 1 || h.checkpoints[1].mark.Tick > h.at.Tick) {
			break // the way back to the present needs it
		}
		oldest := h.checkpoints[0]
		if !oldest.shared {
			free = oldest.snapshot
		}
		h.heldBytes -= oldest.bytes
		h.checkpoints = slices.Delete(h.checkpoints, 0, 1)
		h.forgetEdits(oldest.mark.entries)
	}
	if len(h.checkpoints) == 0 {
		h.forgetEdits(max(h.at.entries-1, h.dropped))
	}
	// Input from before the first snapshot serves only to record a take.
	if unreachable := h.firstNeeded() - h.dropped; unreachable*entryBytes > h.budget/4 {
		h.entries = slices.Clone(h.entries[unreachable:])
		h.dropped += unreachable
	}
	return free
}

// firstNeeded returns the number of the first entry that a seek can come to.
func (h *History) firstNeeded() int {
	if len(h.checkpoints) > 0 {
		return h.checkpoints[0].mark.entries
	}
	return h.at.entries
}

// forgetEdits lets go of the definitions that no seek can come to, from an entry on.
func (h *History) forgetEdits(from int) {
	for n := from; n < h.firstNeeded(); n++ {
		e := &h.entries[n-h.dropped]
		h.heldBytes -= e.bytes
		e.edit = nil
		e.bytes = 0
	}
}

package editor

import (
	"cmp"

	"swarmlab/editor/history"
)

// The limits of the memory that history may be given, in MiB.
const (
	MinHistoryMB = 16
	MaxHistoryMB = 65_536
)

// Seek pauses, and shows a tick of the run so far. Unpausing then resumes from there.
func (e *Editor) Seek(tick int) {
	e.transport.Paused = true
	e.runner.Seek(tick)
}

// SetHistoryMB sets the memory that history may take. 0 is the default.
func (e *Editor) SetHistoryMB(mebibytes int) {
	bytes := min(max(cmp.Or(mebibytes, history.DefaultBudget>>20), MinHistoryMB), MaxHistoryMB) << 20
	if bytes != e.historyBudget {
		e.historyBudget = bytes
		e.runner.SetHistoryBudget(bytes)
	}
}

// leaveScene ends all that belongs to a run of the open scene.
func (e *Editor) leaveScene() {
	e.StopComparing()
	if e.recording {
		e.Tell("The recording ended with its scene, and made no take.")
	}
	e.playing, e.recording = nil, false
}

package editor

import (
	"fmt"

	"swarmlab/editor/history"
	"swarmlab/editor/internal/playback"
	"swarmlab/projects/document"
	"swarmlab/sim/def"
)

// BorrowedPopulation returns the count of the spawner main that a take has put in place of the document's, if it has.
func (e *Editor) BorrowedPopulation() (int, bool) { return e.world.BorrowedPopulation(e.doc) }

// withTake opens a take's scene, and uses the take once that is ready.
func (e *Editor) withTake(name string, use func(*def.Take)) {
	take, err := e.doc.Take(name)
	if err == nil && take.Scene != "" && take.Scene != e.doc.Scene() {
		err = e.OpenScene(take.Scene)
	}
	if e.notices.Fail(err) == nil {
		e.world.WhenReady(func() { use(take) })
	}
}

// Play plays one of the project's takes, in its own scene and with its own seed and population. The document stays as it is.
func (e *Editor) Play(name string) {
	e.withTake(name, func(take *def.Take) {
		e.world.UseSetup(playback.NewSetup(take, e.doc))
		e.PlayTake(take)
		e.SetPaused(false)
	})
}

// PlayTake plays input from tick 0, whatever scene, seed and population it names. It leaves the clock as it is.
func (e *Editor) PlayTake(take *def.Take) { e.world.PlayFrom(nil, take, e.project()) }

// StopRecording adds the take to the project. If that works, Poll calls kept with its name.
func (e *Editor) StopRecording(kept func(name string)) {
	e.world.StopRecording(func(recording history.Recording) {
		if name := e.addTake(recording); name != "" {
			kept(name)
		}
	})
}

// addTake adds a recording to the project, and returns its name, or nothing if that failed.
func (e *Editor) addTake(recording history.Recording) string {
	take, err := e.world.TakeOf(recording, e.project())
	if e.notices.Fail(err) != nil {
		return ""
	}
	name := e.doc.FreeName(document.Path{document.Takes.Key, "take_1"}).Last()
	add := func(d *document.Document) (*document.Document, error) { return d.AddTake(name, take) }
	if e.Do("Record "+name, add) != nil {
		return ""
	}
	advice := "Change any value to see what it does to this fight."
	if recording.Edits > 0 {
		advice = "A take holds no edits, and this run had some, so it may play differently; reset first to avoid that."
	}
	e.Tell(fmt.Sprintf("Recorded %s, in Assets under Takes. %s", name, advice))
	return name
}

package editor

import (
	"context"
	"fmt"

	"swarmlab/projects/export"
	"swarmlab/projects/levels"
)

// Export writes the project as it is now, saved or not, to a folder for another engine. It works in the background.
func (e *Editor) Export(dir string) {
	source := export.Source{Document: e.doc, Rules: e.rules, Surface: e.Surface()}
	workers := e.workers
	// While a bake runs, or after one has failed, the world's map is not yet the document's.
	settings := e.rules.Scene.Nav
	behind := settings.Enabled && (e.jobs.current != nil || len(e.stage.problems) > 0 || source.Surface == nil || settings.AutoBake && e.Stale())
	e.startErrand("Exporting to "+dir, func(ctx context.Context, w *work) func() {
		var files []string
		err := export.Check(dir)
		if err == nil && behind {
			source.Surface, err = levels.Surface(ctx, source.Document, source.Rules, workers, w.setProgress)
		}
		if err == nil {
			files, err = export.Write(ctx, source, dir, w.setProgress)
		}
		return func() {
			if e.failGravely(err) == nil {
				e.Tell(fmt.Sprintf("Exported %d files to %s", len(files), dir))
			}
		}
	})
}

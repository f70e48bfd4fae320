package levels

import (
	"context"
	"errors"

	"swarmlab/projects/document"
	"swarmlab/sim/nav"
)

// Bake is nav.Bake, with a failure reported as a problem of the scene's nav table.
func Bake(ctx context.Context, doc *document.Document, objects []nav.Object, settings nav.Settings, workers int, progress func(float32)) (*nav.Map, error) {
	surface, err := nav.Bake(ctx, objects, settings, workers, progress)
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, document.Problems{doc.ProblemAt(document.Path{"nav"}, err.Error())}
	}
	return surface, err
}

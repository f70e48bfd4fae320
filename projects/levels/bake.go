package levels

import (
	"context"
	"errors"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
	"swarmlab/sim/nav"
)

// Bake is nav.Bake, with a failure reported as a problem of the scene's nav table.
func Bake(ctx context.Context, doc *document.Document, objects []nav.Object, settings nav.Settings, workers int, progress func(float32)) (*nav.Map, error) {
	surface, err := nav.Bake(ctx, objects, settings, workers, progress)
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, navProblem(doc, err)
	}
	return surface, err
}

// Surface reads a scene's level and bakes it. The map is nil if navigation is off.
func Surface(ctx context.Context, doc *document.Document, scene *def.Scene, workers int, progress func(float32)) (*nav.Map, error) {
	objects, err := new(Loader).Load(doc, scene.Level)
	if err != nil || !scene.Nav.Enabled {
		return nil, err
	}
	return Bake(ctx, doc, objects, scene.Nav, workers, progress)
}

// Check reads the open scene's level and estimates its bake. The project need not compile.
func (l *Loader) Check(doc *document.Document) document.Problems {
	scene := schema.Build[def.Scene](doc.Get(document.Path{document.Scenes.Key, doc.Scene()}))
	objects, problems := l.load(doc, scene.Level)
	if len(problems) == 0 && scene.Nav.Enabled {
		if _, err := nav.EstimateBake(objects, scene.Nav); err != nil {
			return navProblem(doc, err)
		}
	}
	return problems
}

func navProblem(doc *document.Document, err error) document.Problems {
	return document.Problems{doc.ProblemAt(document.Path{"nav"}, err.Error())}
}

package content

import (
	"context"

	"swarmlab/editor/internal/jobs"
	"swarmlab/projects/starter"
)

// LevelJob returns the latest job on the level, which may have ended or be nil. Only one runs at a time.
func (l *Library) LevelJob() *jobs.Job { return l.level.job }

// StartLevelJob runs a job in place of any that is reading or baking the level.
// Unless its result changes the level, it should end with ReloadLevel, to make up for the one that it cancelled.
func (l *Library) StartLevelJob(label string, run jobs.Func) {
	l.level.start(load{label: label, run: run})
}

// ReloadLevel reads the level again, and bakes it if its settings ask for that.
func (l *Library) ReloadLevel(source Source) {
	l.level.asked = l.Level.key(source)
	l.level.start(l.Level.load(source, l.level.asked))
}

// BakeNow reads and bakes the level whatever its settings say, and ends with Events.Baked.
func (l *Library) BakeNow(source Source) {
	l.level.asked = l.Level.key(source)
	l.level.start(l.Level.loadAndBake(source, l.level.asked, true))
}

// UnloadLevel forgets the level and its map, for another scene's.
func (l *Library) UnloadLevel() {
	l.level.invalidate()
	l.Level.unload()
}

// SkipMap ends a cancelled first load of a level as if it had found no map.
func (l *Library) SkipMap() { l.Level.store(levelResult{level: l.Level.level}) }

// FindPlacement looks for places on the level for the hero and the swarm, as a level job, and then calls done.
func (l *Library) FindPlacement(source Source, done func(starter.Placement, error)) {
	l.StartLevelJob("Finding a place for the hero", func(ctx context.Context, _ *jobs.Job) func() {
		var placement starter.Placement
		l.Level.loader.Looks, l.Level.loader.Context = true, ctx
		level, err := l.Level.loader.Read(source.Doc, source.Rules)
		if err == nil {
			placement, err = starter.Find(ctx, level.Baked(), source.Rules.Scene.Nav, l.Level.workers)
		}
		return func() { done(placement, err) }
	})
}

//go:build cgo

package desktop

import (
	"errors"
	"path/filepath"
	"time"

	"swarmlab/app/window"
	"swarmlab/editor"
)

// keepEvery is how often the preferences and the layout are written if they have changed, so that a crash does not lose them.
const keepEvery = 2 * time.Second

// userSettings is where the preferences and the layout are kept.
type userSettings struct {
	folder string
	keptAt time.Time
}

func (u *userSettings) preferences() string { return filepath.Join(u.folder, "preferences.toml") }
func (u *userSettings) layout() string      { return filepath.Join(u.folder, "layout.ini") }

func (u *userSettings) keep(prefs *editor.Preferences, w *window.Window) error {
	u.keptAt = time.Now()
	return errors.Join(prefs.Save(u.preferences()), w.SaveLayout(u.layout()))
}

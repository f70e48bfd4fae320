package editor

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"swarmlab/projects/staged"
)

// maxRecent is how many projects Open Recent lists.
const maxRecent = 8

// Preferences are the user's choices that belong to no project.
type Preferences struct {
	Recent       []string `toml:"recent"`
	HideHint     bool     `toml:"hide_hint"`
	ShowStats    bool     `toml:"show_stats"`
	ShowSystem   bool     `toml:"show_system"` // in the stats overlay
	Advanced     bool     `toml:"advanced"`
	AutoReplay   bool     `toml:"auto_replay"`
	Quality      string   `toml:"quality"`     // of the viewport: "light" or "full"; empty to go by the driver
	PlainLevel   bool     `toml:"plain_level"` // the level is coloured by role, and not by its materials
	Scale        float64  `toml:"scale"`       // of the interface; 0 to follow the monitor
	Muted        bool     `toml:"muted"`
	Volume       float64  `toml:"volume"`        // in decibels, 0 or less
	HistoryMB    int      `toml:"history_mb"`    // the memory that history may take; 0 for the default
	ImportFolder string   `toml:"import_folder"` // that the last file was imported from
	Workspace    string   `toml:"workspace"`
	NoSnap       bool     `toml:"no_snap"`
	SnapMetres   float64  `toml:"snap_metres"`  // 0 for the default
	SnapDegrees  float64  `toml:"snap_degrees"` // 0 for the default

	// The layout is saved in pixels, and the next window may have another size.
	PreviewShare float32    `toml:"preview_share"` // of the width that it shares with the viewport; 0 if not yet known
	Widened      [2]float32 `toml:"widened"`       // a column's width before and after the ability editor widened it; zeros if it has not

	written string // by the last Save
}

// LoadPreferences reads a file. One that is missing or damaged gives the defaults.
func LoadPreferences(path string) *Preferences {
	p := new(Preferences)
	if _, err := toml.DecodeFile(path, p); err != nil {
		return new(Preferences)
	}
	return p
}

// Save writes the preferences, making the file's folder if need be. A failure leaves the earlier file whole.
// It does nothing if they are as it last wrote them.
func (p *Preferences) Save(path string) error {
	text, err := toml.Marshal(p)
	if err != nil || string(text) == p.written {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	err = staged.Write(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
	if err == nil {
		p.written = string(text)
	}
	return err
}

// Remember puts a project's folder first among the recent ones.
func (p *Preferences) Remember(dir string) {
	if dir != "" && (len(p.Recent) == 0 || p.Recent[0] != dir) {
		p.Recent = slices.DeleteFunc(p.Recent, func(other string) bool { return other == dir })
		p.Recent = slices.Insert(p.Recent, 0, dir)
		p.Recent = p.Recent[:min(len(p.Recent), maxRecent)]
	}
}

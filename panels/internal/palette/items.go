//go:build cgo

package palette

import (
	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/entries"
	"swarmlab/panels/internal/format"
	"swarmlab/panels/internal/settings"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

// Item is something that the palette can lead to.
type Item struct {
	Name, Place string // the place is a menu or a key path
	Keys, Value string
	Icon        ui.TintedIcon
	IsCommand   bool
	Disabled    bool
	Idle        bool // a setting that another leaves without effect
	Run         func()
	// Settings lists those of an entry that is too far down a long table to have them listed from the start. It is nil for any other.
	Settings func() []Item
}

// listedEntries is how many entries of each table have their settings listed from the start.
// Thousands of entries have so many settings that listing them would take seconds.
const listedEntries = 50

// CommandItem leads to a command.
func CommandItem(c command.Command) Item {
	item := Item{
		Name: c.Name, Place: c.Menu, Keys: c.Keys, Icon: ui.TintedIcon{Icon: widget.IconRight, Tint: widget.Accent},
		IsCommand: true, Disabled: !c.IsEnabled(), Run: c.Run,
	}
	if c.Checked != nil {
		item.Value = format.OnOff(c.Checked())
	}
	return item
}

// PanelItem brings a panel forward.
func PanelItem(title string, raise func()) Item {
	icon := ui.TintedIcon{Icon: widget.IconPanel, Tint: widget.Accent}
	return Item{Name: title, Place: "Panel", Icon: icon, IsCommand: true, Run: raise}
}

// ProjectItems lead to each entry of a project, and then to each setting.
func ProjectItems(doc *document.Document, showEntry, showSetting func(document.Path)) []Item {
	var settingItems func([]settings.Setting) []Item
	later := func(entry document.Path, unlisted bool) func() []Item {
		if !unlisted {
			return nil
		}
		return func() []Item { return settingItems(settings.Under(doc, entry)) }
	}
	settingItems = func(list []settings.Setting) []Item {
		items := make([]Item, len(list))
		for i := range list {
			s := &list[i]
			items[i] = Item{
				Name: s.Label, Place: s.Path.String(), Value: s.Text(), Icon: entries.SettingIcon, Idle: s.Idle,
				Run: func() { showSetting(s.Path) }, Settings: later(s.Path, s.Unlisted),
			}
		}
		return items
	}
	index := settings.NewShortIndex(doc, listedEntries)
	items := make([]Item, len(index.Entries), len(index.Entries)+len(index.Settings))
	for i, e := range index.Entries {
		items[i] = Item{
			Name: e.Name, Place: e.Path.String(), Icon: entries.Icon(e.Path),
			Run: func() { showEntry(e.Path) }, Settings: later(e.Path, e.Unlisted),
		}
	}
	return append(items, settingItems(index.Settings)...)
}

//go:build cgo

// Package command describes what the menus, the shortcuts and the palette all run, and lays commands out as menus.
package command

import (
	"github.com/AllenDang/cimgui-go/imgui"
)

// Command is one action, or a submenu of them.
type Command struct {
	Menu, Name string // one with no Name is only a shortcut
	Keys       string // the chord, as it is shown
	Chord      imgui.KeyChord
	Run        func()
	Enabled    func() bool      // nil for always
	Checked    func() bool      // nil if it has no check mark
	Choices    func() []Command // its submenu
	Mark       string           // of a choice whose name is a user's; empty for menu/NAME
	EditOnly   bool             // in Play mode its key belongs to the hero
	Separated  bool             // it starts a new group of its menu
}

// IsEnabled reports whether the command can run now.
func (c Command) IsEnabled() bool { return c.Enabled == nil || c.Enabled() }

// IsChecked reports whether the command shows a check mark now.
func (c Command) IsChecked() bool { return c.Checked != nil && c.Checked() }

// Key returns the chord of a key with no modifier.
func Key(k imgui.Key) imgui.KeyChord { return imgui.KeyChord(k) }

// Ctrl returns the chord of a key with Ctrl.
func Ctrl(k imgui.Key) imgui.KeyChord { return imgui.KeyChord(imgui.ModCtrl | k) }

// CtrlShift returns the chord of a key with Ctrl and Shift.
func CtrlShift(k imgui.Key) imgui.KeyChord { return Ctrl(imgui.ModShift | k) }

// InMenu puts some commands in a menu of the menu bar, and returns them.
func InMenu(menu string, commands []Command) []Command {
	for i := range commands {
		commands[i].Menu = menu
	}
	return commands
}

// Flatten replaces each submenu by its choices, which are named after it.
func Flatten(commands []Command) []Command {
	var all []Command
	for _, c := range commands {
		if c.Choices == nil {
			all = append(all, c)
			continue
		}
		for _, choice := range c.Choices() {
			choice.Menu = c.Menu
			choice.Name = c.Name + ": " + choice.Name
			all = append(all, choice)
		}
	}
	return all
}

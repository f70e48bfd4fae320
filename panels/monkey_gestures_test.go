//go:build cgo

package panels

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// slowWidgets would make the world too large to be quick, or wait for seconds.
var slowWidgets = []string{
	"preset/", "Population", ".count", "import/count", ".cap", "nav.cell_size", "visuals.reserve", "sweep/Seeds", "Go CPU Profile",
}

// fileWidgets lead to files, so they need a scratch folder.
// The File menu's items are among them, because the pointer opens it in passing from another menu.
var fileWidgets = []string{
	"menu/File", "menu/New", "menu/Open…", "menu/Open Recent", "menu/Open Example", "menu/Import", "menu/Save", "menu/Export", "menu/Quit",
	"flow field/import", "palette/", "browser/", "/choose", "clip_files",
}

var monkeyKeys = [][]imgui.Key{
	{imgui.KeyEscape}, {imgui.KeyEscape}, {imgui.KeyDelete}, {imgui.KeyEnter}, {imgui.KeyF}, {imgui.KeyE}, {imgui.KeyR}, {imgui.KeyW}, {imgui.Key1},
	{imgui.KeySpace}, {imgui.KeyPeriod}, {imgui.KeyLeftArrow}, {imgui.ModCtrl, imgui.KeyC}, {imgui.ModCtrl, imgui.KeyV},
	{imgui.KeyF3}, {imgui.KeyF5}, {imgui.ModCtrl, imgui.KeyZ}, {imgui.ModCtrl, imgui.KeyY}, {imgui.ModCtrl, imgui.KeyD}, {imgui.ModCtrl, imgui.KeyR},
	{imgui.KeyF9}, {imgui.KeyComma}, {imgui.KeyEnd},
}

// monkeyWords are for every field but the browser's. As a file's name, "../x" is beside the project, and so in the scratch folder.
var monkeyWords = []string{"0", "1", "-3", "0.5", "12", "1e30", "nan", "", "%s##%n", "../x", "hero", "Größe 日本"}

func oneOf[T string | []imgui.Key](random *rand.Rand, choices []T) T {
	return choices[random.IntN(len(choices))]
}

func containsAny(name string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}

func startsWithAny(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// those returns the names that pass a test.
func those(names []string, passes func(name string) bool) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !passes(name) })
}

// act takes one random action among the widgets whose names have one of some parts. It touches no file.
func (u *user) act(random *rand.Rand, only ...string) {
	names := those(slices.Sorted(maps.Keys(u.Marks)), func(name string) bool {
		return containsAny(name, only...) && !containsAny(name, slowWidgets...) && !containsAny(name, fileWidgets...)
	})
	// A drag or a stray click can open these too, and the next one would save or open another project.
	if len(names) == 0 || u.Sees("palette/query") || u.Sees("browser/dir") {
		u.Press(imgui.KeyEscape)
		return
	}
	if name := oneOf(random, favourPopups(random, names)); random.IntN(20) < 13 {
		u.handle(random, name, u.hover(name))
	} else {
		u.fidget(random)
	}
	if random.IntN(4) == 0 {
		u.ed.Settle()
	}
	u.Frames(1)
}

// favourPopups mostly keeps to an open popup or dialog, or those would only ever be dismissed.
func favourPopups(random *rand.Rand, names []string) []string {
	open := those(names, func(name string) bool {
		return startsWithAny(name, "option/", "dialog/") || strings.HasPrefix(name, "menu/") && ui.KeyboardCaptured()
	})
	if len(open) > 0 && random.IntN(5) > 0 {
		return open
	}
	return names
}

// handle clicks on the widget that the pointer is at, types in it or drags it, and says which.
func (u *user) handle(random *rand.Rand, name string, at imgui.Vec2) string {
	switch roll := random.IntN(13); {
	case roll < 10:
		u.quickClick(imgui.MouseButtonLeft)
		// A click may have opened the palette or the browser, whose fields have their own words.
		if !u.isTyping() || u.Sees("palette/query") || u.Sees("browser/dir") {
			return "click " + name
		}
		word := oneOf(random, monkeyWords)
		u.quickType(word)
		u.Press(imgui.KeyEnter)
		return fmt.Sprintf("type %q in %s", word, name)
	case roll < 11:
		u.quickClick(imgui.MouseButtonRight)
		return "right-click " + name
	}
	by := jitter(random)
	u.Button(imgui.MouseButtonLeft, true)
	u.Point(at.Add(by.Div(2)))
	u.Point(at.Add(by))
	u.Button(imgui.MouseButtonLeft, false)
	return fmt.Sprint("drag ", name, " by ", by)
}

// fidget does something that needs no widget, and says what.
func (u *user) fidget(random *rand.Rand) string {
	switch roll := random.IntN(7); {
	case roll < 2:
		by := jitter(random)
		u.Point(u.view.Area.Min.Add(u.view.Size().Div(2)).Add(by))
		if !u.Sees("browser/dir") { // it may have opened only now
			u.quickClick(imgui.MouseButtonLeft)
		}
		return fmt.Sprint("click in the view at ", by)
	case roll < 4:
		title := u.dock.Windows[random.IntN(len(u.dock.Windows))].Title
		u.dock.Raise(title)
		return "raise " + title
	case roll < 6:
		return u.pressOneOf(random, monkeyKeys)
	}
	ticks := random.IntN(20)
	u.ed.Advance(ticks)
	return fmt.Sprint("advance ", ticks)
}

func (u *user) pressOneOf(random *rand.Rand, chords [][]imgui.Key) string {
	keys := oneOf(random, chords)
	u.Press(keys...)
	action := "press"
	for _, key := range keys {
		action += " " + imgui.KeyName(key)
	}
	return action
}

func jitter(random *rand.Rand) imgui.Vec2 {
	return widget.V(float32(random.IntN(300)-150), float32(random.IntN(200)-100))
}

// quickClick takes as few frames as it can, because frames are what a long run costs.
func (u *user) quickClick(button imgui.MouseButton) {
	u.Button(button, true)
	u.Button(button, false)
}

// quickType replaces the text of the field that has the keyboard. Unlike Write, it waits for no background work.
func (u *user) quickType(text string) {
	u.Press(imgui.ModCtrl, imgui.KeyA)
	imgui.CurrentIO().AddInputCharactersUTF8(text)
	u.Frames(1)
}

// isTyping waits the frames that a field takes to open, if the last click may have opened one.
func (u *user) isTyping() bool {
	if ui.AnyActive() || ui.Typing() {
		u.Frames(2)
	}
	return ui.Typing()
}

// hover scrolls to a widget and puts the pointer on it.
func (u *user) hover(name string) imgui.Vec2 {
	middle := func() imgui.Vec2 { return u.Marks[name].Min.Add(u.Marks[name].Max).Div(2) }
	at := middle()
	widget.Reveal(name)
	u.Point(at)
	if middle() != at {
		at = middle()
		u.Point(at)
	}
	return at
}

// undoAll returns how many steps there were.
func (u *user) undoAll() (steps int) {
	for u.ed.EndGesture(); u.ed.UndoLabel() != ""; steps++ {
		u.ed.Undo()
	}
	return steps
}

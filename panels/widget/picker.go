//go:build cgo

package widget

import (
	"cmp"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Picker offers a list of words.
type Picker struct {
	Mixed bool // it stands for several words that differ, so any pick is a change

	Options func() []string // called only while the list is open
	Label   func(string) string
	Hover   func(string) // if set, it is told of the option under the pointer
	None    string       // if not empty, the label of a first option that picks ""
	Open    bool         // a word that is not listed can be typed

	New      func(typed string) // if set, a line above the options calls it, with what was searched for
	NewLabel string
	Ticked   func(string) bool // if set, each option has a tick, and the list stays open after a pick
}

// longList is the most options that are all built, and listed again, in each frame.
const longList = 100

// openList is the state of the picker that is open.
type openList struct {
	filter      string // what has been typed
	all         []string
	found       []string // of all, in their order
	matches     []string // the same, with the closest first
	matchedWith string
}

var list openList

// Combo shows the current word, and returns another when one is picked.
func (p Picker) Combo(name, current string, width float32) (string, bool) {
	at := imgui.CursorScreenPos()
	label, color := p.label(current), imgui.ColorU32Col(imgui.ColText)
	if current == "" {
		label = cmp.Or(p.None, "choose…")
		color = imgui.ColorU32Col(imgui.ColTextDisabled)
	}
	if p.Mixed {
		label, color = MixedLabel, imgui.ColorU32Col(imgui.ColTextDisabled)
	}
	if frame(name, V(width, imgui.FrameHeight()), false) {
		imgui.OpenPopupStr(name + "/list")
	}
	Draw(at.Add(imgui.CurrentStyle().FramePadding()), color, Fit(label, width-Px(24)))
	IconDown.Draw(at.Add(V(width-Px(10), imgui.FrameHeight()/2)), Px(4), imgui.ColorU32Col(imgui.ColTextDisabled))
	// With no room below the box, the list opens by the pointer, wherever it fits.
	screen := imgui.MainViewport().Size()
	if imgui.IsPopupOpenStr(name+"/list") && at.Y < screen.Y-Px(370) {
		imgui.SetNextWindowPos(V(min(at.X, screen.X-max(width, Px(200))), at.Y+imgui.FrameHeight()))
	}
	picked, ok := p.Popup(name, current, width)
	return picked, ok && (picked != current || p.Mixed)
}

func (p Picker) label(word string) string {
	if p.Label != nil {
		return p.Label(word)
	}
	return word
}

// Show opens the Popup of a name.
func (Picker) Show(name string) { imgui.OpenPopupStr(name + "/list") }

// Popup builds the list, if it is open. Its options are marked "option/WORD".
func (p Picker) Popup(name, current string, width float32) (picked string, ok bool) {
	if !imgui.IsPopupOpenStr(name + "/list") {
		return "", false
	}
	width = max(width, Px(200))
	imgui.SetNextWindowSizeConstraints(V(width, 0), V(width, Px(340)))
	if !imgui.BeginPopup(name + "/list") {
		return "", false
	}
	defer imgui.EndPopup()
	if imgui.IsWindowAppearing() {
		list = openList{}
	}
	isShort := len(list.all) <= longList
	if isShort {
		list.all = p.Options()
	}
	entered := p.search()
	word := strings.TrimSpace(list.filter)
	if isShort || word != list.matchedWith {
		if isShort || !strings.HasPrefix(word, list.matchedWith) { // otherwise more typing only narrows the search
			list.found = list.all
		}
		list.found = p.matching(list.found, word)
		list.matches, list.matchedWith = closestFirst(list.found, word), word
	}
	if p.New != nil && (IconRow("picker/new", IconAdd, Accent, p.NewLabel, false) || entered && word != "" && len(list.matches) == 0) {
		imgui.CloseCurrentPopup()
		p.New(word)
		return "", false
	}

	picked, ok = p.options(current, word)
	switch {
	case ok || !entered:
	case p.Open && word != "", p.None != "" && word == "":
		picked, ok = word, true
	case len(list.matches) > 0:
		picked, ok = list.matches[0], true
	}
	if ok && p.Ticked == nil {
		imgui.CloseCurrentPopup()
	}
	return picked, ok
}

// search builds the field above a list that needs one, and reports Enter.
func (p Picker) search() (entered bool) {
	if !p.Open && len(list.all) <= 10 {
		return false
	}
	if imgui.IsWindowAppearing() {
		imgui.SetKeyboardFocusHere()
	}
	imgui.SetNextItemWidth(-1)
	hint := "Search"
	if p.Open {
		hint = "Search, or type a new one"
	}
	entered = imgui.InputTextWithHint("##filter", hint, &list.filter, imgui.InputTextFlagsEnterReturnsTrue, nil)
	NoteLetters(list.filter)
	return entered
}

// matching returns the options that a search finds.
func (p Picker) matching(options []string, typed string) []string {
	return slices.DeleteFunc(slices.Clone(options), func(option string) bool { return !Matches(option, typed) && !Matches(p.label(option), typed) })
}

// closestFirst orders what a search has found, because Enter takes the first.
func closestFirst(found []string, typed string) []string {
	var same, starting, others []string
	typed = strings.ToLower(typed)
	for _, option := range found {
		switch word := strings.ToLower(option); {
		case word == typed:
			same = append(same, option)
		case strings.HasPrefix(word, typed):
			starting = append(starting, option)
		default:
			others = append(others, option)
		}
	}
	return slices.Concat(same, starting, others)
}

// options builds the lines that can be picked, and returns the one that is clicked.
func (p Picker) options(current, typed string) (picked string, ok bool) {
	offer := func(word, label string) {
		if p.row(word, label, word == current) {
			picked, ok = word, true
		}
		if p.Hover != nil && imgui.IsItemHovered() {
			p.Hover(word)
		}
	}
	if p.Open && typed != "" {
		imgui.PushIDStr("typed")
		offer(typed, "Use “"+typed+"”")
		imgui.PopID()
	} else if p.None != "" && typed == "" {
		offer("", p.None)
	}
	awaited := -1
	if word, isOption := strings.CutPrefix(revealing, "option/"); isOption {
		awaited = slices.Index(list.matches, word)
	}
	Clipped(len(list.matches), awaited, func(i int) { offer(list.matches[i], p.label(list.matches[i])) })
	if len(list.matches) == 0 && !p.Open && p.New == nil {
		text := "Nothing matches."
		if len(list.all) == 0 {
			text = "There is nothing to choose from."
		}
		Wrapped(Dim, text)
		Mark("picker/nothing")
	}
	return picked, ok
}

func (p Picker) row(word, label string, current bool) bool {
	if p.Ticked == nil {
		return Row("option/"+word, label, current)
	}
	var tick Icon
	if p.Ticked(word) {
		tick = IconCheck
	}
	imgui.PushItemFlag(imgui.ItemFlagsAutoClosePopups, false)
	defer imgui.PopItemFlag()
	return IconRow("option/"+word, tick, Accent, label, false)
}

// Clipped builds lines of one height. Of a long list, it builds only those in view, and the awaited one unless that is -1.
func Clipped(lines, awaited int, line func(index int)) {
	if lines <= longList {
		for i := range lines {
			line(i)
		}
		return
	}
	clipper := imgui.NewListClipper()
	defer clipper.Destroy()
	clipper.Begin(int32(lines))
	if awaited >= 0 {
		clipper.IncludeItemByIndex(int32(awaited))
	}
	for clipper.Step() {
		for i := clipper.DisplayStart(); i < clipper.DisplayEnd(); i++ {
			line(int(i))
		}
	}
}

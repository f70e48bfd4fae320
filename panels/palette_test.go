//go:build cgo

package panels

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/projects/document"
	"swarmlab/projects/examples"
)

func (u *user) lookUp(query string) {
	u.press(imgui.ModCtrl, imgui.KeyP)
	imgui.CurrentIO().AddInputCharactersUTF8(query)
	u.frames(3)
}

func (u *user) find(query string) {
	u.lookUp(query)
	u.press(imgui.KeyEnter)
	u.settle()
}

// lit reports whether a key's row is highlighted, and on the screen.
func (u *user) lit(key string) bool {
	row, found := u.marks["spotlight/"+key]
	return found && row.Min.Y > u.marks["mode/edit"].Max.Y && row.Max.Y < imgui.MainViewport().Size().Y
}

func TestThePaletteRunsCommandsFromTheKeyboard(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.find("workspace navig")
		if !u.panel(flowFieldTitle).shown {
			t.Error("the workspace did not change")
		}
		u.find("swrm dbg")
		if !u.panel(debugTitle).shown {
			t.Error("scattered letters did not find the panel")
		}
		u.lookUp("view quality")
		u.press(imgui.KeyDownArrow)
		u.press(imgui.KeyEnter)
		if u.prefs.Quality != "light" || u.sees("palette/query") {
			t.Errorf("the second row chose %q", u.prefs.Quality)
		}
		u.find("example stealth")
		if u.ed.Document().Scene() != "manor" {
			t.Errorf("%s is open", u.ed.Title())
		}
		u.find("population 10k")
		u.expect("spawners.main.count", "10000")
	})
}

func TestThePaletteOpensByMouseAndKeepsTheFirstLetters(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.click("palette/open")
		u.press(imgui.KeyEscape)
		if u.sees("palette/query") {
			t.Error("Esc left it open")
		}
		u.openPalette()
		for _, letter := range "frost_nova" {
			imgui.CurrentIO().AddInputCharactersUTF8(string(letter))
			u.frames(1)
		}
		if u.palette.query != "frost_nova" {
			t.Errorf("the query is %q", u.palette.query)
		}
		u.click("palette/row/0")
		if u.ed.Selection().Path.String() != "abilities.frost_nova" {
			t.Errorf("%v is selected", u.ed.Selection().Path)
		}
	})
}

func TestThePaletteLeadsToAnAdvancedSettingInSimpleMode(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.lookUp("Interval Jitter")
		if first := u.palette.found[0]; first.place != "manager.retarget_interval_jitter" || first.value != u.value(first.place).String()+" s" {
			t.Errorf("the first row is %+v", first)
		}
		u.press(imgui.KeyEnter)
		u.settle()
		if !u.lit("manager.retarget_interval_jitter") || u.prefs.Advanced {
			t.Error("the row is not lit")
		}
	})
}

func TestEverySettingThatThePaletteListsCanBeReached(t *testing.T) {
	seen := map[string]bool{} // one of each kind is enough
	for _, example := range examples.Names() {
		use(t, example, nil, func(u *user) {
			for _, d := range u.destinations() {
				path := document.ParsePath(d.place)
				if kind := path[0] + "/" + path.Last(); d.value != "" && !d.isCommand && !seen[kind] {
					seen[kind] = true
					d.run()
					u.frames(7)
					if !u.lit(d.place) {
						t.Errorf("%s: %s is not lit", example, d.place)
					}
				}
			}
		})
	}
}

func TestThePaletteTreatsFormatsAsText(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		const name = "/no/such/%s##%n"
		u.prefs.Recent = []string{name}
		u.lookUp("%s##")
		if len(u.palette.found) != 1 || u.palette.found[0].name != "Open Recent: "+name || !u.sees("palette/row/0") {
			t.Errorf("found %+v", u.palette.found)
		}
		u.press(imgui.KeyEscape)
		u.find("zzzzqq")
		if !u.sees("palette/query") {
			t.Error("Enter closed the palette with nothing found")
		}
	})
}

func TestTheShortcutsAreCompleteAndFitASmallScreen(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.resize(1280, 720)
		u.press(imgui.KeyF1)
		u.frames(3)
		var listed []string
		for _, group := range slices.Concat(u.shortcutColumns()...) {
			for _, row := range group.rows {
				listed = append(listed, row.keys)
			}
		}
		for _, c := range u.runnable() {
			if c.chord != 0 && c.name != "" && !slices.Contains(listed, c.keys) {
				t.Errorf("%s is not listed", c.name)
			}
		}
		if bottom := u.marks["dialog/cancel"].Max.Y; bottom == 0 || bottom > 720*0.97 || !u.sees("shortcut/Frost Nova") {
			t.Errorf("the list ends at %v", bottom)
		}
	})
}

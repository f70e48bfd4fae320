//go:build cgo

package panels

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/command"
	"swarmlab/panels/internal/navigation"
	"swarmlab/panels/internal/swarm"
	"swarmlab/projects/document"
	"swarmlab/projects/examples"
)

func (u *user) lookUp(query string) {
	u.Press(imgui.ModCtrl, imgui.KeyP)
	imgui.CurrentIO().AddInputCharactersUTF8(query)
	u.Frames(3)
}

func (u *user) find(query string) {
	u.lookUp(query)
	u.Press(imgui.KeyEnter)
	u.Settle()
}

// lit reports whether a key's row is highlighted, and on the screen.
func (u *user) lit(key string) bool {
	row, found := u.Marks["spotlight/"+key]
	return found && row.Min.Y > u.Marks["mode/edit"].Max.Y && row.Max.Y < imgui.MainViewport().Size().Y
}

func TestThePaletteRunsCommandsFromTheKeyboard(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.find("workspace navig")
		if !u.dock.Shown(navigation.FlowFieldTitle) {
			t.Error("the workspace did not change")
		}
		u.find("swrm dbg")
		if !u.dock.Shown(swarm.DebugTitle) {
			t.Error("scattered letters did not find the panel")
		}
		u.lookUp("view quality")
		u.Press(imgui.KeyDownArrow)
		u.Press(imgui.KeyEnter)
		if u.prefs.Quality != "light" || u.Sees("palette/query") {
			t.Errorf("the second row chose %q", u.prefs.Quality)
		}
		u.find("open example stealth")
		if u.ed.Document().Scene() != "manor" {
			t.Errorf("%s is open", u.ed.Title())
		}
		u.find("population 10k")
		u.Expect("spawners.main.count", "10000")
	})
}

func TestThePaletteOpensByMouseAndKeepsTheFirstLetters(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.Click("palette/open")
		u.Press(imgui.KeyEscape)
		if u.Sees("palette/query") {
			t.Error("Esc left it open")
		}
		u.palette.Open()
		for _, letter := range "frost_nova" {
			imgui.CurrentIO().AddInputCharactersUTF8(string(letter))
			u.Frames(1)
		}
		if u.palette.Query() != "frost_nova" {
			t.Errorf("the query is %q", u.palette.Query())
		}
		u.Click("palette/row/0")
		if u.ed.Selection().Path.String() != "abilities.frost_nova" {
			t.Errorf("%v is selected", u.ed.Selection().Path)
		}
	})
}

func TestThePaletteLeadsToAnAdvancedSettingInSimpleMode(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.lookUp("Interval Jitter")
		if first := u.palette.Found()[0]; first.Place != "manager.retarget_interval_jitter" || first.Value != u.Value(first.Place).String()+" s" {
			t.Errorf("the first row is %+v", first)
		}
		u.Press(imgui.KeyEnter)
		u.Settle()
		if !u.lit("manager.retarget_interval_jitter") || u.prefs.Advanced {
			t.Error("the row is not lit")
		}
	})
}

func TestEverySettingThatThePaletteListsCanBeReached(t *testing.T) {
	seen := map[string]bool{} // one of each kind is enough
	for _, example := range examples.Names() {
		use(t, example, nil, func(u *user) {
			for _, d := range u.palette.Project() {
				path := document.ParsePath(d.Place)
				if kind := path[0] + "/" + path.Last(); d.Value != "" && !d.IsCommand && !seen[kind] {
					seen[kind] = true
					d.Run()
					u.Frames(7)
					if !u.lit(d.Place) {
						t.Errorf("%s: %s is not lit", example, d.Place)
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
		if len(u.palette.Found()) != 1 || u.palette.Found()[0].Name != "Open Recent: "+name || !u.Sees("palette/row/0") {
			t.Errorf("found %+v", u.palette.Found())
		}
		u.Press(imgui.KeyEscape)
		u.find("zzzzqq")
		if !u.Sees("palette/query") {
			t.Error("Enter closed the palette with nothing found")
		}
	})
}

func TestTheShortcutsAreCompleteAndFitASmallScreen(t *testing.T) {
	use(t, "arena", nil, func(u *user) {
		u.resize(1280, 720)
		u.Press(imgui.KeyF1)
		u.Frames(3)
		var listed []string
		for _, group := range slices.Concat(u.shortcutColumns()...) {
			for _, row := range group.Rows {
				listed = append(listed, row.Keys)
			}
		}
		for _, c := range command.Flatten(u.commands) {
			if c.Chord != 0 && c.Name != "" && !slices.Contains(listed, c.Keys) {
				t.Errorf("%s is not listed", c.Name)
			}
		}
		if bottom := u.Marks["dialog/cancel"].Max.Y; bottom == 0 || bottom > 720*0.97 || !u.Sees("shortcut/Frost Nova") {
			t.Errorf("the list ends at %v", bottom)
		}
	})
}

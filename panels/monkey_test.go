//go:build cgo

package panels

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/internal/abilityeditor"
	"swarmlab/panels/internal/ui"
	"swarmlab/projects/examples"
)

const (
	actionsPerSeed = 200
	actionsPerUndo = 70 // a project may be replaced before the end, so undo is checked on the way too
	visitsPerPanel = 3  // then the project is taken to have nothing to show there
)

// timedWidgets come and go with how long steps take, so a seed that chose among them would not repeat.
var timedWidgets = []string{"profiler/advice", "profiler/row", "profiler/part", "profiler/change", "profiler/tick", "profiler/chart"}

// dialogWidgets are all that can be clicked while a dialog is open.
var dialogWidgets = []string{"dialog/", "import/", "option/", "picker/", "template/", "delete/"}

// monkey uses the whole interface at random.
type monkey struct {
	*user
	random  *rand.Rand
	scratch scratch
	opened  opening
	reached reach
	patient bool           // it will wait for one long fight
	visits  map[string]int // by the panel's title
	using   string         // the widget of the latest action that had one, for a crash
	trace   []string       // each action, and what came of it
}

// playSeed takes some actions, and returns the monkey that took them and the files that it left.
func playSeed(t *testing.T, seed, actions int) (m *monkey, files map[string]string) {
	m = &monkey{
		random:  rand.New(rand.NewPCG(uint64(seed), 1)),
		scratch: newScratch(t),
		reached: reach{abilityeditor.Title: false, thePalette: false, theBrowser: false},
		patient: seed%patientEvery == patientEvery-1,
		visits:  map[string]int{},
	}
	defer func() {
		if files == nil || t.Failed() || os.Getenv("SWARMLAB_TRACE") != "" {
			t.Logf("seed %d:\n%s\nthe last widget was %s", seed, strings.Join(m.trace, "\n"), m.using)
		}
	}()
	use(t, exampleFor(seed), nil, func(u *user) {
		m.user = u
		m.Must(m.ed.SaveAs("project"))
		m.ed.Lockstep(ticksPerSettle, m.wants)
		m.palette.Commands = m.paletteCommands
		imgui.CurrentIO().SetMouseDoubleClickTime(0.1)
		for action := 1; action <= actions; action++ {
			m.step()
			if action%actionsPerUndo == 0 || action == actions {
				m.checkUndo()
			}
		}
		if beside, _ := os.ReadDir(filepath.Dir(string(m.scratch))); len(beside) != 1 {
			t.Errorf("something was written beside the scratch folder: %v", beside)
		}
		files = m.leftFiles()
	})
	return m, files
}

func exampleFor(seed int) string { return examples.Names()[seed%len(examples.Names())] }

// leftFiles saves the project in a new folder, as it may be an example that has none, and reads that.
func (m *monkey) leftFiles() map[string]string {
	if m.ed.Dir() == "" {
		err := m.ed.SaveAs("last")
		if errors.Is(err, fs.ErrNotExist) { // the project names a file that there is not, so no whole copy can be made
			return map[string]string{"refused": err.Error()}
		}
		m.Must(err)
	}
	return m.filesIn(m.ed.Dir())
}

func (m *monkey) step() {
	m.noteOpening()
	m.watchPanels()
	m.checkConfined()
	action := m.choose()
	// The other half of the time, the next action meets background work that has not finished.
	if m.random.IntN(2) == 0 {
		m.settle()
	}
	m.Frames(1)
	m.trace = append(m.trace, m.scratch.hide(fmt.Sprintf("%s; tick %d, undo %q", action, m.ed.World().Tick, m.ed.UndoLabel())))
}

// choose takes one action, and says what it was.
func (m *monkey) choose() string {
	if folder, open := m.browserFolder(); open {
		m.reached[theBrowser] = true
		return m.browse(folder)
	}
	if m.Sees("palette/query") {
		m.reached[thePalette] = true
		return m.usePalette()
	}
	if m.dialog.IsOpen() {
		return m.answer()
	}
	missed := m.panelsToVisit()
	switch roll := m.random.IntN(40); {
	case roll < 8 && len(missed) > 0 && !ui.KeyboardCaptured():
		return m.visit(oneOf(m.random, missed))
	case roll < 28:
		return m.use(oneOf(m.random, favourPopups(m.random, m.widgets())))
	case roll < 29:
		return m.pressOneOf(m.random, [][]imgui.Key{{imgui.ModCtrl, imgui.KeyP}})
	case roll < 30:
		return m.pressOneOf(m.random, fileChords)
	case ui.Typing(): // pasting into a word could make a path that leaves the scratch folder
		return m.pressOneOf(m.random, leavingKeys)
	}
	return m.fidget(m.random)
}

var leavingKeys = [][]imgui.Key{{imgui.KeyEscape}, {imgui.KeyEnter}}

// answer takes one action in a dialog.
func (m *monkey) answer() string {
	m.Frames(2) // it takes these to come to its size
	names := those(m.widgets(), func(name string) bool { return startsWithAny(name, dialogWidgets...) })
	if _, browsing := m.browserFolder(); browsing {
		return "wait for the browser"
	}
	if len(names) == 0 || m.random.IntN(10) == 0 {
		return m.pressOneOf(m.random, leavingKeys)
	}
	if m.Sees("dialog/accept") && m.random.IntN(4) == 0 { // or few imports would be finished
		return m.clickOn("dialog/accept")
	}
	return m.use(oneOf(m.random, names))
}

// widgets lists what may be acted on, in a fixed order.
func (m *monkey) widgets() []string {
	return those(slices.Sorted(maps.Keys(m.Marks)), func(name string) bool {
		return !containsAny(m.scratch.hide(name), slowWidgets...) && !startsWithAny(name, timedWidgets...)
	})
}

func (m *monkey) use(name string) string {
	m.using = name
	at := m.hover(name)
	// Work that ends, or the last action, may open the browser only now. The pointer could then be on any of its buttons.
	if _, browsing := m.browserFolder(); browsing {
		return "wait for the browser"
	}
	m.noteReach(name)
	return m.handle(m.random, name, at)
}

// seedRange reads SWARMLAB_SEEDS, which is a count, or a range such as 100-199. The least is a seed for each example.
func seedRange() (first, last int) {
	from, to, isRange := strings.Cut(os.Getenv("SWARMLAB_SEEDS"), "-")
	first, _ = strconv.Atoi(from)
	if !isRange {
		return 0, max(first, len(examples.Names())) - 1
	}
	last, _ = strconv.Atoi(to)
	return first, last
}

// TestRandomUseNeverCrashesAndCanBeUndone takes 200 actions for each seed. SWARMLAB_SEEDS=500 makes that 100,000 in all.
func TestRandomUseNeverCrashesAndCanBeUndone(t *testing.T) {
	reached, played := reach{}, 0
	first, last := seedRange()
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint(exampleFor(seed), "/", seed), func(t *testing.T) {
			m, _ := playSeed(t, seed, actionsPerSeed)
			reached.add(m.reached)
			played++
		})
	}
	// No one example has something to show in every panel.
	if missed := reached.missed(); played >= len(examples.Names()) && len(missed) > 0 {
		t.Errorf("no widget was used in %q; furnish may have to give a panel something to show", missed)
	}
}

// TestASeedRepeatsExactly plays the start of one seed twice, or all of each of SWARMLAB_SEEDS.
func TestASeedRepeatsExactly(t *testing.T) {
	first, last := seedRange()
	actions := actionsPerSeed
	if os.Getenv("SWARMLAB_SEEDS") == "" {
		last = first
		actions = actionsPerSeed / 2
	}
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint(exampleFor(seed), "/", seed), func(t *testing.T) {
			once, files := playSeed(t, seed, actions)
			again, filesAgain := playSeed(t, seed, actions)
			for i, action := range once.trace {
				if action != again.trace[i] {
					t.Fatalf("after\n%s\ncame\n%s\nand the second time\n%s", strings.Join(once.trace[max(i-8, 0):i], "\n"), action, again.trace[i])
				}
			}
			if !maps.Equal(files, filesAgain) {
				t.Error("the same actions left different files")
			}
		})
	}
}

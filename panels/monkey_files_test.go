//go:build cgo

package panels

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/assets/art"
	"swarmlab/editor"
)

// scratch is the one folder that the monkey may use. It is the working folder too, so relative paths stay in it.
type scratch string

const yardOBJ = "o floor\nv -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n" +
	"o wall\nv -4 0 5\nv 4 0 5\nv 4 3 5\nv -4 3 5\nf 5 6 7 8\n"

// clickWAV is 800 samples of 16 bits at 8 kHz.
func clickWAV() string {
	file := []byte("RIFF\x64\x06\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00data\x40\x06\x00\x00")
	for i := range uint16(800) {
		file = binary.LittleEndian.AppendUint16(file, i%20*800)
	}
	return string(file)
}

func newScratch(t *testing.T) scratch {
	root := filepath.Join(t.TempDir(), "scratch")
	files := map[string]string{
		"yard.obj":            yardOBJ,
		"knight.glb":          string(art.Knight),
		"click.wav":           clickWAV(),
		"more/rooms.map":      "type octile\nheight 4\nwidth 6\nmap\n......\n..@@..\n......\n......\n",
		"more/walker.glb":     string(art.Walker),
		"more/Größe %s##.obj": yardOBJ,
		"more/empty.wav":      "",
		"more/no_faces.obj":   "v 0 0 0\nf 1 2 9\n",
		"more/unclosed.gltf":  `{"asset": {"version": "2.0"}, "nodes": [`,
		"cut.glb":             string(art.Knight[:len(art.Knight)/2]),
		"cut.wav":             clickWAV()[:30],
		"broken/project.toml": "format = \n",
	}
	for name, data := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(root)
	t.Setenv("SWARMLAB_LINK", filepath.Join(root, ".link.json")) // or Link would write among the user's settings
	return scratch(root)
}

// place returns a path as seen from the scratch folder, which is ".", and whether it is inside.
func (s scratch) place(path string) (relative string, inside bool) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(string(s), path)
	}
	relative, err := filepath.Rel(string(s), path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// hide takes the folder's path, which differs in each run, out of a text.
func (s scratch) hide(text string) string { return strings.ReplaceAll(text, string(s), "SCRATCH") }

// isInProject reports whether a folder, as seen from the scratch folder, is a project's or lies in one.
func isInProject(folder string) bool {
	return folder != "." && (editor.IsProject(folder) || isInProject(filepath.Dir(folder)))
}

// browserWords lead nowhere above the folder that they are typed in.
var browserWords = []string{
	"", "new", "other", "project", "broken", "more", "more/../x", "a/b/c", "%s##%n", "Größe 日本", `"yard.obj"`, " knight.glb ", "missing.wav",
}

// fileChords open the browser, or save.
var fileChords = [][]imgui.Key{
	{imgui.ModCtrl, imgui.KeyN},
	{imgui.ModCtrl, imgui.KeyO},
	{imgui.ModCtrl, imgui.KeyI},
	{imgui.ModCtrl, imgui.KeyE},
	{imgui.ModCtrl, imgui.KeyS},
	{imgui.ModCtrl, imgui.ModShift, imgui.KeyS},
}

// browserFolder returns the folder that the browser shows, as it spells it.
func (m *monkey) browserFolder() (folder string, open bool) {
	for name := range m.Marks {
		if folder, open = strings.CutPrefix(name, "folder/"); open {
			return folder, true
		}
	}
	return "", false
}

// browse takes one action in the file browser. It clicks only on what it means to, and types only whole words,
// because a stray click could go up from the scratch folder and a stray key could change its path.
func (m *monkey) browse(folder string) string {
	folder, _ = m.scratch.place(folder)
	entries := those(m.widgets(), func(name string) bool {
		return startsWithAny(name, "browser/", "export/") && name != "browser/up" && name != "browser/dir"
	})
	switch roll := m.random.IntN(12); {
	case roll < 1:
		return m.clickOn("dialog/cancel")
	case isInProject(folder): // what was saved here would count as the project's
		return m.clickOn("browser/up")
	case roll < 2 && folder != ".":
		return m.clickOn("browser/up")
	case roll < 6 && len(entries) > 0:
		return m.clickOn(oneOf(m.random, entries))
	case roll < 10:
		return m.clickOn("dialog/accept")
	}
	field := oneOf(m.random, []string{"dialog/field", "dialog/field", "browser/dir"})
	word := oneOf(m.random, browserWords)
	if m.random.IntN(4) == 0 {
		word = filepath.Join(string(m.scratch), word)
	}
	m.clickOn(field)
	m.Frames(2)
	m.quickType(word)
	m.Press(imgui.KeyEnter)
	return fmt.Sprintf("type %q in %s", word, field)
}

// clickOn waits for a dialog to come to its size, so that the click lands on nothing else.
func (m *monkey) clickOn(name string) string {
	m.Frames(2)
	if m.Sees(name) {
		m.hover(name)
		m.quickClick(imgui.MouseButtonLeft)
	}
	return "click " + name
}

// checkConfined ends the test if any folder that the next action could use is outside the scratch folder.
func (m *monkey) checkConfined() {
	folder, _ := m.browserFolder()
	for _, path := range append([]string{folder, m.ed.Dir(), m.ed.StartFolder(), m.prefs.ImportFolder}, m.prefs.Recent...) {
		if _, inside := m.scratch.place(path); !inside {
			m.T.Fatalf("%s is outside the scratch folder", path)
		}
	}
}

package sounds

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/assets/sound"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// wav is an 8-bit file as a recorder streams it.
func wav(samples string) string {
	return "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00" +
		"data\xff\xff\xff\xff" + samples
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func project(t *testing.T, files map[string]string) (*document.Document, string) {
	t.Helper()
	dir := t.TempDir()
	files["project.toml"] = "format = 1"
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	doc, err := document.LoadWith(dir, "", nil)
	must(t, err)
	return doc, dir
}

func TestAFileThatCannotBePlayedIsAWarningAtItsKey(t *testing.T) {
	doc, dir := project(t, map[string]string{
		"scenes/main.toml":    "[visuals]\nambience = 'gone.wav'",
		"cues/bang.toml":      "\n\nsound = 'song.wav'",
		"cues/good.toml":      "sound = 'good.wav'",
		"archetypes/bat.toml": "[sounds]\nhit = 'hit'\ncrowd = 'vast.wav'",
		"song.wav":            "OggS",
		"good.wav":            wav("\xc0"),
		"vast.wav":            "",
	})
	must(t, os.Truncate(filepath.Join(dir, "vast.wav"), sound.MaxBytes+1))
	bank, problems := new(Loader).Load(doc)
	want := []string{
		"scenes/main.toml:2: visuals.ambience: cannot open gone.wav",
		"cues/bang.toml:3: cues.bang.sound: cannot read the sound song.wav: it is OGG",
		"archetypes/bat.toml:3: archetypes.bat.sounds.crowd: cannot read the sound vast.wav: it is larger than 64 MiB",
	}
	if !slices.EqualFunc(problems, want, func(p document.Problem,
		start string) bool {
		return p.Warning && strings.HasPrefix(p.String(), start)
	}) {
		t.Errorf("the problems are:\n%v", problems)
	}
	if bank.Clip("good.wav") == nil || bank.Clip("hit") == nil || bank.Clip("song.wav") != nil {
		t.Errorf("the bank is %v", bank)
	}
}

func TestOnlyAChangedFileIsReadAgain(t *testing.T) {
	doc, dir := project(t, map[string]string{"scenes/main.toml": "visuals.ambience = 'a.wav'", "a.wav": wav("\xc0")})
	var loader Loader
	first, _ := loader.Load(doc)
	second, _ := loader.Load(doc)
	must(t, os.WriteFile(filepath.Join(dir, "a.wav"), []byte(wav("\xc0\xc0")), 0o644))
	if third, _ := loader.Load(doc); first["a.wav"] != second["a.wav"] || len(third["a.wav"].Samples) != 2 {
		t.Errorf("the loads gave %v, %v and %v", first, second, third)
	}
}

func TestEverySettingThatNamesASoundIsLoaded(t *testing.T) {
	var offered []string
	var walk func(path string, f *schema.Field)
	walk = func(path string, f *schema.Field) {
		if slices.Contains(f.BuiltIn, "wind") {
			offered = append(offered, path)
		}
		if f.Elem != nil {
			walk(path+".*", f.Elem)
		}
		for _, child := range f.Fields {
			walk(path+"."+child.Key, child)
		}
	}
	for _, table := range document.Tables {
		walk(table.Key+".main", table.Schema)
	}
	doc, _ := project(t, map[string]string{
		"scenes/main.toml": "", "cues/main.toml": "",
		"archetypes/main.toml": "sounds = { attack = '', hit = '', death = '', crowd = '' }",
	})
	for _, path := range offered {
		if !slices.ContainsFunc(keys(doc), func(key document.Path) bool { return key.String() == strings.TrimPrefix(path, "scenes.main.") }) {
			t.Errorf("%s is not among %v", path, keys(doc))
		}
	}
}

package document

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func savedArena(t *testing.T) (dir string) {
	dir = t.TempDir()
	doc, err := LoadExample("arena")
	if err == nil {
		err = doc.SaveNew(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "PROJECT.toml")); err == nil {
		t.Skip("this file system ignores letter case")
	}
	return dir
}

func TestAMisspeltFolderOrFileIsNamed(t *testing.T) {
	for right, wrong := range map[string]string{
		"takes": "Takes", "scenes": "SCENES", "behaviors": "behaviours",
		"project.toml": "Project.TOML", "takes/combo.toml": "takes/combo.toml.txt",
	} {
		dir := savedArena(t)
		if err := os.Rename(filepath.Join(dir, right), filepath.Join(dir, wrong)); err != nil {
			t.Fatal(err)
		}
		doc, err := Load(dir)
		if err == nil {
			_, problems := doc.Compile()
			err = problems.Err()
		}
		if want := wrong + ": is not read under this name; rename it to " + right; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAPathMayBeInAnotherLetterCaseUnlessThatIsAmbiguous(t *testing.T) {
	dir := savedArena(t)
	doc, err := Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	if text, err := doc.ReadAsset("Takes/COMBO.toml"); err != nil || !strings.Contains(string(text), "ticks = 240") {
		t.Errorf("%s, %v", text, err)
	}
	if err := os.WriteFile(filepath.Join(dir, "takes", "Combo.toml"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := doc.ReadAsset("Takes/COMBO.toml"); err == nil || !strings.Contains(err.Error(), "Combo.toml or combo.toml") {
		t.Errorf("got %v", err)
	}
}

func TestAFileOfTooManyValuesIsRefused(t *testing.T) {
	f := parseFile(fileID{Takes, "long"}, "takes/long.toml", "\nticks = ["+strings.Repeat("0,", 1_000_001)+"]")
	if len(f.faults) != 1 || f.faults[0].line != 2 || !strings.Contains(f.faults[0].message, "1000000 values") {
		t.Errorf("%+v", f.faults)
	}
}

package export

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTwoMovesPutTheEarlierFolderBackIfTheSecondFails(t *testing.T) {
	t.Chdir(t.TempDir())
	makeFolder := func(name string) {
		if err := os.MkdirAll(filepath.Join(name, "was_"+name), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	holds := func(folder, was string) bool {
		_, err := os.Stat(filepath.Join(folder, "was_"+was))
		return err == nil
	}
	makeFolder("place")
	if err := replaceInTwoMoves("place", "fresh", "retired"); err == nil || !holds("place", "place") {
		t.Errorf("with nothing to move in: %v", err)
	}
	makeFolder("fresh")
	if err := replaceInTwoMoves("place", "fresh", "retired"); err != nil || !holds("place", "fresh") || !holds("retired", "place") {
		t.Errorf("the folders are not swapped: %v", err)
	}
}

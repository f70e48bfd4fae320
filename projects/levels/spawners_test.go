package levels

import (
	"testing"

	"swarmlab/projects/document"
)

func TestASpawnerOffTheLevelIsWarnedOf(t *testing.T) {
	for center, want := range map[string]int{"[0, 0, 0]": 0, "[500, 0, 500]": 1} {
		doc, err := document.LoadWith("ruins", "", []string{"spawners.main.center=" + center})
		if err != nil {
			t.Fatal(err)
		}
		if problems := new(Loader).Check(doc); len(problems) != want || want > 0 && problems[0].Key != "spawners.main.center" {
			t.Errorf("at %s the problems are %v", center, problems)
		}
	}
}

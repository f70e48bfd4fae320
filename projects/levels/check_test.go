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

func TestAStepHeightThatTheToleranceCapsIsWarnedOf(t *testing.T) {
	for tolerance, want := range map[string]int{"1": 1, "1.25": 0} {
		doc, err := document.LoadWith("ruins", "", []string{"nav.max_step_height=2.5", "nav.connection_tolerance=" + tolerance})
		if err != nil {
			t.Fatal(err)
		}
		if problems := new(Loader).Check(doc); len(problems) != want || want > 0 && problems[0].Key != "nav.max_step_height" {
			t.Errorf("with a tolerance of %s the problems are %v", tolerance, problems)
		}
	}
}

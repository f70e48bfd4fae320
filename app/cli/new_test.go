package cli

import (
	"testing"

	"swarmlab/projects/document"
)

func TestNewCopiesAnExample(t *testing.T) {
	inScratch(t)
	wantIn(t, succeed(t, "new games/defence --from towers --set settings.seed=5 --json").stdout, `{"project":"games/defence"}`)
	if run(t, "games/defence/project.toml --ticks 60") != run(t, "towers --ticks 60 --seed 5") {
		t.Error("the copy plays differently")
	}
}

func TestNewOnALevelUsesItsLargestFloor(t *testing.T) {
	inScratch(t)
	for dir, level := range map[string]string{"plain": "floors.obj", "nameless": ".obj", "odd": `a\b.c.OBJ`} {
		write(t, level, twoFloors)
		succeed(t, "new "+dir+" --level "+level)
		write(t, level, "") // the project has its own copy
		wantIn(t, succeed(t, "check "+dir).stdout, "0 problems, 0 warnings")
		doc, err := document.Load(dir)
		if err != nil {
			t.Fatal(err)
		}
		hero := doc.Value("hero", "position").Point()
		size := doc.Value("spawners", "main", "size").Point()
		if hero.X < 5 || hero.X > 15 || size.X < 18 || size.X > 21 || !doc.Value("nav", "enabled").Bool || run(t, dir+" --ticks 5").Agents == 0 {
			t.Errorf("%s: the hero is at %v, and the spawner measures %v", level, hero, size)
		}
	}
}

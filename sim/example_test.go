package sim_test

import (
	"context"
	"fmt"
	"log"

	"swarmlab/projects"
	"swarmlab/sim"
	"swarmlab/sim/def"
)

// Swing once in the arena, then rewind and swing again.
func Example() {
	project, err := projects.Open("arena", projects.Options{Set: []string{"spawners.main.count=200"}})
	if err != nil {
		log.Fatal(err)
	}
	world, err := project.NewWorld(context.Background(), sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	swing := func() uint64 {
		world.Step(def.Input{Press: "strike", Release: "strike"})
		for world.Tick() < 60 {
			world.Step()
			for _, event := range world.Events() {
				if event.Kind == sim.Notify {
					fmt.Println(event.Name, "in tick", event.Tick)
				}
			}
		}
		return world.Hash()
	}
	var before sim.Snapshot
	world.Save(&before)
	first := swing()
	world.Restore(&before)
	fmt.Println("the same fight:", swing() == first)
	// Output:
	// hit_start in tick 15
	// hit_start in tick 15
	// the same fight: true
}

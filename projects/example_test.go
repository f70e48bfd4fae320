package projects_test

import (
	"context"
	"fmt"
	"log"

	"swarmlab/projects"
	"swarmlab/sim"
)

// Play a take of the embedded arena, with fewer agents.
func Example() {
	project, err := projects.Open("arena", projects.Options{Set: []string{"spawners.main.count=200"}})
	if err != nil {
		log.Fatal(err)
	}
	take, err := project.Take("combo")
	if err != nil {
		log.Fatal(err)
	}
	world, err := project.NewWorld(context.Background(), sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	for tick := range take.Ticks {
		world.Step(take.At(tick)...)
		for _, event := range world.Events() {
			if event.Kind == sim.MontageStart {
				fmt.Println(event.Name)
			}
		}
	}
	// Output:
	// light_a
	// light_b
	// light_c
}

func ExampleOpen_problem() {
	_, err := projects.Open("arena", projects.Options{Set: []string{"nav.quality=smoth"}})
	fmt.Println(err)
	// Output: nav.quality: must be one of cardinal, smooth, eikonal, not "smoth"; did you mean "smooth"?
}

package level_test

import (
	"fmt"
	"strings"

	"swarmlab/assets/level"
)

func ExampleRead() {
	const file = "o Floor\nv 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nf 1 2 3 4\n"
	meshes, err := level.Read("room.obj", strings.NewReader(file))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(meshes[0].Name, "has", len(meshes[0].Indices)/3, "triangles")
	// Output: Floor has 2 triangles
}

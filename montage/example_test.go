package montage_test

import (
	"fmt"

	"swarmlab/montage"
)

func Example() {
	swing, err := montage.NewTimeline(&montage.Montage{
		Length: 0.8, Rate: 1,
		Notifies: map[string]montage.Notify{"hit_start": {Time: 0.25}},
	}, nil)
	if err != nil {
		panic(err)
	}
	player := montage.Play(swing)
	for frame := 1; player.Playing(); frame++ {
		for _, mark := range player.Advance(nil, montage.Second/60) {
			fmt.Println(mark.Event, "on frame", frame)
		}
	}
	// Output: hit_start on frame 15
}

package levels

import (
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// BenchmarkDrag is one frame of turning a group: the edit, compiling it and reading the level.
func BenchmarkDrag(b *testing.B) {
	doc, err := document.LoadExample("ruins")
	var loader Loader
	for yaw := 0; err == nil && b.Loop(); yaw++ {
		if doc, err = doc.Set(document.Path{"level", "pieces", "keep", "yaw"}, schema.Number(float64(yaw%360))); err == nil {
			set, _ := doc.Compile()
			_, err = loader.Read(doc, set)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}

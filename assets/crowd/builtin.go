package crowd

import (
	"sync"

	"swarmlab/assets/art"
	"swarmlab/assets/model"
)

// builtInFiles holds the built-in models as their files have them.
var builtInFiles = map[string]func() *model.Model{
	"bat":    readOnce(art.Bat),
	"walker": readOnce(art.Walker),
	"tower":  readOnce(art.Tower),
}

var builtIns = map[string]func() *Model{"bat": bakeOnce("bat"), "walker": bakeOnce("walker"), "tower": bakeOnce("tower")}

// BuiltIn returns the bat, the walker or the tower, and nil for any other name. Any goroutine may call it.
func BuiltIn(name string) *Model {
	if baked := builtIns[name]; baked != nil {
		return baked()
	}
	return nil
}

// BuiltInFile returns what a built-in model is baked from, or nil.
func BuiltInFile(name string) *model.Model {
	if read := builtInFiles[name]; read != nil {
		return read()
	}
	return nil
}

func readOnce(glb []byte) func() *model.Model {
	return sync.OnceValue(func() *model.Model { return must(model.Read("a built-in model", glb, nil)) })
}

func bakeOnce(name string) func() *Model {
	return sync.OnceValue(func() *Model { return must(Bake(BuiltInFile(name), Fit{Scale: 1, InRadii: true})) })
}

// must is for our own files, in which a fault is a bug.
func must[T model.Model | Model](value *T, err error) *T {
	if err != nil {
		panic(err)
	}
	return value
}

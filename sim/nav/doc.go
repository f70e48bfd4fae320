// Package nav turns level geometry into a surface map, and a goal on that map
// into a field that leads to it from everywhere.
//
// To get a map, pass triangles and [Settings] to [Bake]; [EstimateBake] says
// first what that will cost. A [Map] is a grid whose columns can each hold
// several floors. Its walkable floors are cells, joined both ways by steps and
// one way by drops.
//
// To place something, use [Map.Locate], [Map.Nearest] or [Map.Raycast]. To move
// it, keep its cell beside its position and pass both to [Map.Move].
//
// To lead agents somewhere, call [Field.Solve] and have each read
// [Field.Direction] once a step.
//
// To show a map, use [Map.VisitNear], [Map.Explain] and [Field.Trace].
//
// Every result has the same bits on every processor and at any worker count.
package nav

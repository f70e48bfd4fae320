// Package art holds the built-in models, as files that load through the same reader as a user's.
package art

import _ "embed"

//go:generate go run ./generate knight.glb

// Knight is the default hero, as a GLB file. It is shared, so nothing may write to it.
//
//go:embed knight.glb
var Knight []byte

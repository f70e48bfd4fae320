//go:build cgo && (!linux || wayland)

package window

import "github.com/go-gl/glfw/v3.3/glfw"

func contentScale(native *glfw.Window) float32 {
	scale, _ := native.GetContentScale()
	return scale
}

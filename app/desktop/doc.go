// Package desktop wires the window, the renderer, the editor and its panels together.
package desktop

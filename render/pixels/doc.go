// Package pixels reads pictures back from OpenGL, for the renderer and the window.
package pixels

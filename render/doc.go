// Package render draws a picture of the world, a level and debug shapes into an
// OpenGL texture. It needs OpenGL 3.3, and every call must come from the thread on
// which the context is current.
//
// [Renderer.Draw] reads as the list of passes. Each pass owns its buffers and a pair
// of shaders in the shaders folder, and makes a fixed number of draw calls however
// much it is given, but for the hero's, which makes one for each part of his model.
// The hero's pose comes from the caller, and is skinned on the GPU.
//
// The crowd goes to the GPU as its view.Actors, which are sorted into a few lists for
// each kind: by a compute pass that also writes the draw commands with OpenGL 4.3, and
// otherwise in plain Go. The vertex shader poses each from a texture of baked frames.
//
// An actor's shadow is its mesh laid on its own floor, or on a software driver a blot. The level's comes from a depth
// map that is drawn once. Effects are laid out in plain Go as triangles and sprites.
//
// Shaders work in positions relative to the eye, which keeps them steady far from
// the origin. Colours stay in sRGB, and are premultiplied by their opacity.
package render

// Package render draws a picture of the world, a level and debug shapes into an
// OpenGL texture. It needs OpenGL 3.3, and every call must come from the thread on
// which the context is current.
//
// [Renderer.Draw] reads as the list of passes. Each pass owns its buffers and a pair
// of shaders in the shaders folder, and makes a fixed number of draw calls however
// much it is given, but for the hero's, which makes one for each part of his model.
// The crowd's levels of detail and the effects are worked out in plain Go before any
// of them runs. The hero's pose comes from the caller, and is skinned on the GPU.
//
// Shaders work in positions relative to the eye, which keeps them steady far from
// the origin. Colours stay in sRGB, and are premultiplied by their opacity.
package render

// Package panels is the editor's user interface: a Shell that docks one panel
// for each file here. Panels read an editor.Editor and send it commands. They
// touch no files, make no OpenGL calls and never write to the world.
//
// A command's error becomes the editor's notice, which the status bar shows,
// so panels look at one only when something further depends on it.
package panels

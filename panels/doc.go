//go:build cgo

// Package panels is the editor's user interface. Each panel is a type in a package under internal, and Shell connects them:
// panels.go lists and wires the panels, viewport.go the viewport's parts, and menus.go the commands.
//
// Panels read an editor.Editor and send it commands. They touch no files, make no OpenGL calls and never write to the world.
// None imports another: what one needs of another is a function or a small interface that Shell fills in.
//
// A command's error becomes the editor's notice, which the status bar shows,
// so panels look at one only when something further depends on it.
package panels

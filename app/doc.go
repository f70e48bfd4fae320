// Package app is the top of the program. Its subpackages hold the main package, the
// command line and the window, and its test keeps the module's imports in order.
//
// Imports point only down this list: app, panels, render, editor, projects, assets,
// sim, montage. From editor down everything is pure Go. Above that, whatever needs a
// window is in files tagged cgo, so a build without cgo has every other command.
package app

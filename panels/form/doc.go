// Package form builds the widgets for any part of a project from its schema.
// It holds no code for a particular setting, and each widget is marked under its key path.
package form

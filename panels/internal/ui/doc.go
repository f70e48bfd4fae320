//go:build cgo

// Package ui offers the shared widgets as giu widgets, so that a panel is a giu.Layout.
//
// A panel makes its layout afresh in each frame. These rules keep that safe:
//
//   - Show text from users and files with this package. giu's labels and tooltips read % and ## as commands.
//   - Give every giu.Child, giu.Table and giu.ContextMenu an ID. giu numbers its automatic IDs in the order of
//     creation, so they shift when another widget comes or goes, and scroll positions are lost.
//   - A layout is made before any of it is built. Wrap a part in Lazy if it measures the room that is left,
//     or if it is costly and usually hidden.
//   - giu.Row flattens nested layouts, panics on nil, and continues the line before every widget, even a Mark.
//     Use If for an optional part, and the widgets' own Tip and Mark methods.
package ui

//go:build cgo

// Package settings puts the settings form into layouts, and lists every entry and setting of a project.
package settings

import (
	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/form"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// Form is a form.Form that several panels share.
type Form struct{ form.Form }

// All shows the settings at a path. Of a table, it shows only the given keys, if there are any.
func (f *Form) All(path document.Path, only ...string) giu.Widget { return f.show(false, path, only) }

// Basic is All without the advanced settings.
func (f *Form) Basic(path document.Path, only ...string) giu.Widget { return f.show(true, path, only) }

func (f *Form) show(simple bool, path document.Path, only []string) giu.Widget {
	return giu.Custom(func() {
		f.Simple = simple
		f.Build(path, only...)
	})
}

// Names returns what lists the sections, clips, parts or joints that a setting of some format can name.
// It returns nil if they are not known.
func Names(ed *editor.Editor, format string, key document.Path) func() []string {
	if format == schema.FormatSection {
		return func() []string { return ed.Document().Value(key[:2].Child("sections")...).Keys }
	}
	if key[0] == document.Archetypes.Key {
		return archetypeNames(ed, format, key[1])
	}
	switch character := ed.Character(); {
	case character == nil:
		return nil
	case format == schema.FormatClip:
		return character.Clips
	case format == schema.FormatPart:
		return character.Parts
	case format == schema.FormatJoint:
		return character.Joints
	}
	return nil
}

func archetypeNames(ed *editor.Editor, format, archetype string) func() []string {
	switch file := ed.ModelOf(archetype); {
	case file == nil:
		return nil
	case format == schema.FormatClip:
		return file.ClipNames
	case format == schema.FormatPart:
		return file.MeshNames
	}
	return nil
}

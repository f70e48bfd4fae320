package level

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"swarmlab/assets/internal/texture"
)

// Look is how a mesh's triangles are coloured. It never changes, and meshes may share one.
type Look struct {
	Runs    []Run    // they cover the mesh's indices, in order
	Corners []Corner // one for each index, or nil if there are neither textures nor vertex colours
}

// Run is some triangles, one after another, that have the same material.
type Run struct {
	Material *Material // nil where the file gives none
	Indices  int       // three for each triangle
}

// Corner is the surface at one corner of one triangle.
type Corner struct {
	UV    [2]float32 // v is 0 at the top of a texture
	Color [4]uint16  // linear, with alpha; it multiplies the material's
}

// plainCorner has no colour of its own.
var plainCorner = Corner{Color: [4]uint16{math.MaxUint16, math.MaxUint16, math.MaxUint16, math.MaxUint16}}

// Material is a surface. Its colours are linear, and multiply their textures, which are sRGB and may be nil.
type Material struct {
	Name            string
	Color           [4]float32
	Texture         *image.NRGBA
	Emissive        [3]float32
	EmissiveTexture *image.NRGBA
	Cutoff          float32 // where the alpha is under this, nothing is drawn; 0 if it is opaque
	Clamped         bool    // its textures do not repeat
	DoubleSided     bool
}

func (l *Look) addRun(material *Material, indices int) {
	if last := len(l.Runs) - 1; last >= 0 && l.Runs[last].Material == material {
		l.Runs[last].Indices += indices
	} else {
		l.Runs = append(l.Runs, Run{material, indices})
	}
}

// padTo gives plain corners to the indices, up to a count, that have none yet.
func (l *Look) padTo(indices int) {
	for len(l.Corners) < indices {
		l.Corners = append(l.Corners, plainCorner)
	}
}

// finished returns a look that covers so many indices, or nil if it says nothing.
func (l *Look) finished(indices int) *Look {
	if l.Corners != nil {
		l.padTo(indices)
	} else if !slices.ContainsFunc(l.Runs, func(r Run) bool { return r.Material != nil }) {
		return nil
	}
	return l
}

// Reversed returns the mesh with every triangle facing the other way. It shares the vertices.
func (m Mesh) Reversed() Mesh {
	m.Indices = reversed(m.Indices)
	if m.Look != nil && m.Look.Corners != nil {
		m.Look = &Look{m.Look.Runs, reversed(m.Look.Corners)}
	}
	return m
}

func colorChannel(linear float64) uint16 {
	if !(linear > 0) {
		return 0
	}
	return uint16(min(linear, 1)*math.MaxUint16 + 0.5)
}

// maxWarnings keeps a file with thousands of broken textures from burying the other problems.
const maxWarnings = 20

// lookReader is what reading the looks of any format needs. A fault in a look is only a warning, since the level can be used without it.
type lookReader struct {
	Options
	Contents
	decoder texture.Decoder
}

func (r *lookReader) warn(message string) {
	if len(r.Warnings) < maxWarnings && !slices.Contains(r.Warnings, message) {
		r.Warnings = append(r.Warnings, message)
	}
}

// decode returns a texture from the result of reading it, or warns and returns nil.
func (r *lookReader) decode(name string, data []byte, err error) *image.NRGBA {
	var pixels *image.NRGBA
	if err == nil {
		pixels, err = r.decoder.Decode(data)
	}
	if errors.Is(err, texture.ErrTooLarge) && r.TooLarge == nil {
		r.TooLarge = fmt.Errorf("the texture %s cannot be used: %w", name, err)
	}
	if err != nil {
		r.warn(fmt.Sprintf("the texture %s is left out: %v", name, err))
	}
	return pixels
}

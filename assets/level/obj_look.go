package level

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// objLooks gathers an OBJ file's texture coordinates, vertex colours and materials. It does nothing unless looks are wanted.
type objLooks struct {
	*lookReader
	uvs       [][2]float32
	colors    [][4]uint16 // by vertex, up to the last that has one
	libraries []string
	materials map[string]*Material // by name; empty ones until the libraries have been read
	current   *Material
	face      []Corner // of the face in hand, if it has coordinates or colours
}

// numbers reads the finite numbers at the start of a text, as many as fit, and returns their count.
func numbers(into []float64, text []byte) int {
	for i := range into {
		var word []byte
		word, text = nextWord(text)
		value, err := strconv.ParseFloat(string(word), 32)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return i
		}
		into[i] = value
	}
	return len(into)
}

func (o *objLooks) read(keyword, rest []byte) {
	if !o.Looks {
		return
	}
	switch {
	case bytes.EqualFold(keyword, []byte("vt")):
		var uv [2]float64
		numbers(uv[:], rest)
		o.uvs = append(o.uvs, [2]float32{float32(uv[0]), float32(1 - uv[1])})
	case bytes.EqualFold(keyword, []byte("mtllib")):
		if name := tidyName(rest); len(o.libraries) < maxLibraries && !slices.Contains(o.libraries, name) {
			o.libraries = append(o.libraries, name)
		}
	case bytes.EqualFold(keyword, []byte("usemtl")):
		name := tidyName(rest)
		if o.materials[name] == nil {
			o.materials[name] = new(Material)
		}
		o.current = o.materials[name]
	}
}

// readColor takes what follows a vertex's coordinates. Exporters write sRGB, from 0 to 1 or to 255.
func (o *objLooks) readColor(vertex int, text []byte) {
	var rgb [3]float64
	if !o.Looks || len(text) < len(" 0 0 0") || numbers(rgb[:], text) < len(rgb) {
		return
	}
	for len(o.colors) <= vertex {
		o.colors = append(o.colors, plainCorner.Color)
	}
	full := 1.0
	if slices.Max(rgb[:]) > 1.5 {
		full = 255
	}
	for i, channel := range rgb {
		o.colors[vertex][i] = colorChannel(math.Pow(channel/full, 2.2))
	}
}

// readCorner takes what follows the first slash in a corner of a face.
func (o *objLooks) readCorner(vertex int, text []byte) {
	if len(o.uvs)+len(o.colors) == 0 {
		return
	}
	corner := plainCorner
	if vertex < len(o.colors) {
		corner.Color = o.colors[vertex]
	}
	number, _, _ := bytes.Cut(text, []byte("/"))
	index, _ := strconv.Atoi(string(number)) // 0 if it has none
	if index < 0 {
		index += len(o.uvs) + 1
	}
	if index >= 1 && index <= len(o.uvs) {
		corner.UV = o.uvs[index-1]
	}
	o.face = append(o.face, corner)
}

// addFace gives a look to a mesh's indices from one on, which were made of a face's vertices.
func (o *objLooks) addFace(mesh *Mesh, first int, vertices []uint32) {
	if !o.Looks {
		return
	}
	if mesh.Look == nil {
		mesh.Look = new(Look)
	}
	mesh.Look.addRun(o.current, len(mesh.Indices)-first)
	if len(o.face) == 0 {
		return
	}
	mesh.Look.padTo(first)
	for _, vertex := range mesh.Indices[first:] {
		mesh.Look.Corners = append(mesh.Look.Corners, o.face[slices.Index(vertices, vertex)])
	}
}

// finish reads the materials that the meshes use.
func (o *objLooks) finish(meshes []Mesh) {
	if !o.Looks {
		return
	}
	library := readLibraries(o.libraries, o.ReadLink, o.warn)
	missing := map[*Material]bool{}
	for _, name := range slices.Sorted(maps.Keys(o.materials)) {
		if entry, found := library.entries[name]; found {
			*o.materials[name] = library.material(name, entry, o.lookReader)
			continue
		}
		missing[o.materials[name]] = true
		if len(library.entries) > 0 && !strings.HasPrefix(name, "(null)") && name != "None" {
			o.warn(fmt.Sprintf("the material %q is in none of its .mtl files", name))
		}
	}
	for i := range meshes {
		look := meshes[i].Look
		textured := false
		for n, run := range look.Runs {
			if missing[run.Material] {
				look.Runs[n].Material = nil
			}
			textured = textured || run.Material != nil && (run.Material.Texture != nil || run.Material.EmissiveTexture != nil)
		}
		if !textured && len(o.colors) == 0 {
			look.Corners = nil
		}
		meshes[i].Look = look.finished(len(meshes[i].Indices))
	}
}

package level

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"swarmlab/sim/geom"
)

// objReader gathers the statements of a Wavefront OBJ file.
type objReader struct {
	limit     int // on triangles
	triangles int
	vertices  []geom.Vec3
	meshes    []Mesh // with indices into vertices, until split

	fallback, object, group string
	byName                  map[string]int
	current                 int // the mesh that faces join; -1 until the next one needs it

	face    []uint32
	polygon polygon
	looks   objLooks

	looseEdges int // faces of fewer than three corners
}

func readOBJ(name string, r io.Reader, looks *lookReader, limit int) ([]Mesh, error) {
	base := filepath.Base(name)
	o := objReader{limit: limit, fallback: strings.TrimSuffix(base, filepath.Ext(base)), byName: map[string]int{}, current: -1}
	o.looks = objLooks{lookReader: looks, materials: map[string]*Material{}}
	if o.fallback == "" {
		o.fallback = "level"
	}
	lines := scanLines(r)
	var statement []byte
	line, start := 0, 1
	for lines.Scan() {
		text := withPlainSpaces(lines.Bytes())
		line++
		if bytes.IndexByte(text, 0) >= 0 {
			return nil, fmt.Errorf("%s:%d: %s", name, line, notText)
		}
		text, continued := bytes.CutSuffix(bytes.TrimRight(withoutComment(text), " \t"), []byte(`\`))
		statement = append(append(statement, text...), ' ')
		if len(statement) > maxLine {
			return nil, fmt.Errorf("%s:%d: the line is longer than %d bytes", name, start, maxLine)
		}
		if continued {
			continue
		}
		if err := o.read(statement); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, start, err)
		}
		statement, start = statement[:0], line+1
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: the line is longer than %d bytes", name, line+1, maxLine)
	case err != nil:
		return nil, fmt.Errorf("%s:%d: %w", name, line+1, err)
	case len(statement) > 0:
		return nil, fmt.Errorf("%s:%d: the file ends in the middle of a continued line", name, line)
	case line == 0:
		return nil, fmt.Errorf("%s: the file is empty", name)
	case o.triangles == 0:
		return nil, fmt.Errorf("%s: the file has %d vertices and no faces", name, len(o.vertices))
	}
	if o.looseEdges > 0 {
		looks.warn(fmt.Sprintf("faces with fewer than 3 corners, such as loose edges, are skipped; it has %d", o.looseEdges))
	}
	o.looks.finish(o.meshes)
	return o.split(), nil
}

// withoutComment cuts a line at its comment. Names such as Wall#2 are kept whole.
func withoutComment(line []byte) []byte {
	first := bytes.IndexByte(line, '#')
	if first < 0 {
		return line
	}
	if keyword, _ := nextWord(line); letterOf(keyword) != 'o' && letterOf(keyword) != 'g' {
		return line[:first]
	}
	for i := first; i < len(line); i++ {
		if line[i] == '#' && line[i-1] <= ' ' {
			return line[:i]
		}
	}
	return line
}

// letterOf returns a keyword of one letter in lower case, and 0 for a longer one.
func letterOf(keyword []byte) rune {
	if len(keyword) != 1 {
		return 0
	}
	return unicode.ToLower(rune(keyword[0]))
}

// read takes one statement. Normals, lines and curves are skipped.
func (o *objReader) read(statement []byte) error {
	keyword, rest := nextWord(statement)
	switch letterOf(keyword) {
	case 'v':
		return o.readVertex(rest)
	case 'f':
		return o.readFace(rest)
	case 'o':
		o.object = tidyName(rest)
		o.group = ""
		o.current = -1
	case 'g':
		o.group, o.current = tidyName(rest), -1
	default:
		o.looks.read(keyword, rest)
	}
	return nil
}

func tidyName(text []byte) string {
	return strings.ToValidUTF8(strings.Join(strings.Fields(string(text)), " "), "_")
}

// readVertex takes three coordinates. A weight or a colour may follow them.
func (o *objReader) readVertex(text []byte) error {
	var xyz [3]float32
	for i := range xyz {
		var word []byte
		word, text = nextWord(text)
		if len(word) == 0 {
			return fmt.Errorf("a vertex needs 3 coordinates, but this has %d", i)
		}
		value, err := strconv.ParseFloat(string(word), 32)
		if err != nil && bytes.ContainsRune(word, ',') {
			return fmt.Errorf("the coordinate %.40q has a comma; write decimals with a point, and only spaces between numbers",
				word)
		}
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Errorf("the coordinate %.40q is not a finite number", word)
		}
		xyz[i] = float32(value)
	}
	if len(o.vertices) == 3*o.limit {
		return fmt.Errorf("the level has more vertices than the limit of %d triangles can use", o.limit)
	}
	o.looks.readColor(len(o.vertices), text)
	o.vertices = append(o.vertices, geom.Vec3{X: xyz[0], Y: xyz[1], Z: xyz[2]})
	return nil
}

func (o *objReader) readFace(text []byte) error {
	o.face = o.face[:0]
	o.looks.face = o.looks.face[:0]
	for word, rest := nextWord(text); len(word) > 0; word, rest = nextWord(rest) {
		number, others, _ := bytes.Cut(word, []byte("/"))
		index, err := strconv.Atoi(string(number))
		switch {
		case err != nil:
			return fmt.Errorf("the corner %.40q does not start with a vertex number", word)
		case index == 0:
			return errors.New("a face uses vertex 0, but vertices are numbered from 1")
		case index > len(o.vertices) || index < -len(o.vertices):
			return fmt.Errorf("a face uses vertex %d, but only %d come before it", index, len(o.vertices))
		case index < 0:
			index += len(o.vertices) + 1
		}
		o.face = append(o.face, uint32(index-1))
		o.looks.readCorner(index-1, others)
	}
	if len(o.face) < 3 {
		o.looseEdges++
		return nil
	}
	if len(o.face) > maxCorners {
		return fmt.Errorf("a face has %d corners, over the limit of %d; export the level as triangles", len(o.face), maxCorners)
	}
	o.triangles += len(o.face) - 2
	if o.triangles > o.limit {
		return tooManyTriangles(o.limit)
	}
	mesh := o.mesh()
	before := len(mesh.Indices)
	mesh.Indices = o.polygon.triangulate(mesh.Indices, o.vertices, o.face)
	o.looks.addFace(mesh, before, o.face)
	return nil
}

// mesh returns the mesh of the current object and group. A group inside an object
// is named object/group, and a name that comes again continues its mesh.
func (o *objReader) mesh() *Mesh {
	if o.current < 0 {
		name := o.object + "/" + o.group
		switch {
		case o.object == "" && o.group == "":
			name = o.fallback
		case o.object == "":
			name = o.group
		case o.group == "" || o.group == o.object:
			name = o.object
		}
		index, known := o.byName[name]
		if !known {
			index = len(o.meshes)
			o.byName[name] = index
			o.meshes = append(o.meshes, Mesh{Name: name})
		}
		o.current = index
	}
	return &o.meshes[o.current]
}

// split gives each mesh its own copy of the vertices that it uses.
func (o *objReader) split() []Mesh {
	type use struct{ mesh, index uint32 }
	latest := make([]use, len(o.vertices))
	for i := range o.meshes {
		mesh, number := &o.meshes[i], uint32(i+1)
		for at, shared := range mesh.Indices {
			if latest[shared].mesh != number {
				latest[shared] = use{number, uint32(len(mesh.Vertices))}
				mesh.Vertices = append(mesh.Vertices, o.vertices[shared])
			}
			mesh.Indices[at] = latest[shared].index
		}
	}
	return slices.Clip(o.meshes)
}

package level

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"swarmlab/sim/geom"
)

// maxTriangles is the most that one level may have.
const maxTriangles = 20_000_000

// Mesh is one named part of a level. A triangle faces the side from which its
// corners run counter-clockwise.
type Mesh struct {
	Name     string // not empty, and unique in its file
	Vertices []geom.Vec3
	Indices  []uint32 // three for each triangle; never empty
}

// Read returns the meshes of a level file, in the order that they first appear.
// The extension of name chooses the format, and errors begin with name.
func Read(name string, r io.Reader) ([]Mesh, error) {
	switch extension := filepath.Ext(name); strings.ToLower(extension) {
	case ".obj":
		return readOBJ(name, r, maxTriangles)
	case "":
		return nil, fmt.Errorf("%s: the name has no extension to tell its format by; levels are .obj files", name)
	default:
		return nil, fmt.Errorf("%s: cannot read %s files as levels; export it as .obj", name, extension)
	}
}

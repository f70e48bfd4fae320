package level

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"swarmlab/assets/gltffile"
	"swarmlab/sim/geom"
)

// maxTriangles is the most that one level may have.
const maxTriangles = 20_000_000

// Mesh is one named part of a level. A triangle faces the side from which its
// corners run counter-clockwise.
type Mesh struct {
	Name     string // not empty, and unique in its file; a / separates it from its parents' names
	Vertices []geom.Vec3
	Indices  []uint32 // three for each triangle; never empty
	Wall     bool     // the file marks it as not to be stood on
}

// Extensions lists those of the files that can be read, in lower case.
var Extensions = []string{".obj", ".gltf", ".glb", ".map"}

// ReadLink returns a file that a level links to, such as a glTF's buffer. The
// path has slashes, starts from the level's own folder and never leaves it.
type ReadLink func(path string) ([]byte, error)

// Read returns the meshes of a level that is one file, in the order that they first appear.
// The extension of name chooses the format, and errors begin with name.
func Read(name string, r io.Reader) ([]Mesh, error) { return ReadLinked(name, r, nil) }

// ReadLinked is Read, for a level that may link to other files.
func ReadLinked(name string, r io.Reader, readLink ReadLink) ([]Mesh, error) {
	switch extension := filepath.Ext(name); strings.ToLower(extension) {
	case ".obj":
		return readOBJ(name, r, maxTriangles)
	case ".map":
		return readGrid(name, r, maxTriangles)
	case ".gltf", ".glb":
		meshes, err := readGLTF(r, readLink, maxTriangles)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return meshes, nil
	case ".fbx":
		return nil, fmt.Errorf("%s: FBX is a closed format that cannot be read; export it as glTF 2.0 (.glb) or .obj", name)
	case "":
		return nil, fmt.Errorf("%s: the name has no extension to tell its format by; levels are %s files",
			name, strings.Join(Extensions, ", "))
	default:
		return nil, fmt.Errorf("%s: cannot read %s files as levels; export it as .obj or .glb", name, extension)
	}
}

// Links lists the paths for which reading a level file would call its ReadLink.
func Links(name string, data []byte) []string {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".gltf" || extension == ".glb" {
		return gltffile.Links(data)
	}
	return nil
}

func tooManyTriangles(limit int) error {
	return fmt.Errorf("the level has more than the limit of %d triangles", limit)
}

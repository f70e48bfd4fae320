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
	Look     *Look    // nil if the file gives it none, or looks were not asked for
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
	contents, err := ReadAll(name, r, Options{ReadLink: readLink})
	return contents.Meshes, err
}

// Options says how to read a level.
type Options struct {
	ReadLink ReadLink // nil if it can link to no files
	Looks    bool     // read materials, textures and vertex colours, which only drawing needs
}

// Contents is all that a level file holds.
type Contents struct {
	Meshes   []Mesh
	Warnings []string // of what was left out
	TooLarge error    // the first texture that was left out for its size, if any
}

// ReadAll is Read, with the warnings and, if they are asked for, the looks.
func ReadAll(name string, r io.Reader, options Options) (Contents, error) {
	reader := &lookReader{Options: options}
	meshes, err := readMeshes(name, r, reader)
	if err != nil {
		return Contents{}, err
	}
	reader.Meshes = meshes
	return reader.Contents, nil
}

func readMeshes(name string, r io.Reader, looks *lookReader) ([]Mesh, error) {
	switch extension := filepath.Ext(name); strings.ToLower(extension) {
	case ".obj":
		return readOBJ(name, r, looks, maxTriangles)
	case ".map":
		return readGrid(name, r, maxTriangles)
	case ".gltf", ".glb":
		meshes, err := readGLTF(r, looks, maxTriangles)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return meshes, nil
	case ".fbx":
		return nil, fmt.Errorf("%s: this reader does not take FBX, which a project converts first; export it as glTF 2.0 (.glb) or .obj", name)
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

// LookLinks lists the further paths that reading a level file's looks would ask for. It reads an OBJ's material files.
func LookLinks(name string, data []byte, readLink ReadLink) []string {
	if strings.EqualFold(filepath.Ext(name), ".obj") {
		return objLinks(data, readLink)
	}
	return gltffile.ImageLinks(data)
}

func tooManyTriangles(limit int) error {
	return fmt.Errorf("the level has more than the limit of %d triangles", limit)
}

// Bounds returns the corners of the box round a mesh.
func (m Mesh) Bounds() (low, high geom.Vec3) {
	low, high = m.Vertices[0], m.Vertices[0]
	for _, v := range m.Vertices {
		low = geom.Vec3{X: min(low.X, v.X), Y: min(low.Y, v.Y), Z: min(low.Z, v.Z)}
		high = geom.Vec3{X: max(high.X, v.X), Y: max(high.Y, v.Y), Z: max(high.Z, v.Z)}
	}
	return low, high
}

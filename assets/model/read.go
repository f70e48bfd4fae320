package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"path"
	"strings"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/gltffile"
	"swarmlab/assets/internal/texture"
)

// Limits on one file, which keep a damaged one from taking all memory. Every use of shared data counts.
const (
	MaxBytes     = 1 << 30
	maxNodes     = 1 << 15
	maxDepth     = 256
	maxTriangles = 2_000_000
	maxNumbers   = 1 << 26 // in keys and vertices
)

// reader turns one file into a Model.
type reader struct {
	file    *gltffile.File
	open    func(uri string) ([]byte, error)
	model   *Model
	jointOf []int  // by node
	shown   []bool // by node: it is in the scene
	images  map[int]*image.NRGBA
	decoder texture.Decoder

	numbers int
}

// Read reads a glTF or GLB file. open returns a buffer or a texture by its path from the file's folder,
// and may be nil if there are none. The error starts with the name.
func Read(name string, data []byte, open func(uri string) ([]byte, error)) (*Model, error) {
	m, err := read(name, data, open)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

func read(name string, data []byte, open func(uri string) ([]byte, error)) (*Model, error) {
	if strings.EqualFold(path.Ext(name), ".fbx") || bytes.HasPrefix(data, []byte("Kaydara FBX")) ||
		bytes.HasPrefix(data, []byte("; FBX")) {
		return nil, errors.New("this reader does not take FBX, which a project converts first; export it as glTF 2.0 (.glb)")
	}
	if len(data) > MaxBytes {
		return nil, errors.New("the file is larger than the limit of 1 GiB; export it with smaller textures")
	}
	file, err := gltffile.Decode(data, open)
	if err != nil {
		return nil, err
	}
	r := reader{file: file, open: open, model: new(Model), images: map[int]*image.NRGBA{}}
	for _, stage := range []func() error{r.readSkeleton, r.countTriangles, r.readClips, r.readParts} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	if strings.HasSuffix(strings.ToLower(name), convertedSuffix) {
		r.model.tidyFBX(name)
	}
	if len(r.model.Parts)+len(r.model.Clips) == 0 {
		return nil, errors.New("it has neither triangles nor clips")
	}
	return r.model, nil
}

// floats reads a whole accessor, all of whose numbers must be finite.
func (r *reader) floats(index int, want gltf.AccessorType) ([]float32, error) {
	accessor, err := r.file.Accessor(index, want)
	if err != nil {
		return nil, err
	}
	width := want.Components()
	r.numbers += accessor.Count * width
	if r.numbers > maxNumbers {
		return nil, fmt.Errorf("its keys and vertices hold more than the limit of %d numbers", maxNumbers)
	}
	values := make([]float32, accessor.Count*width)
	for i := range values {
		values[i] = float32(accessor.At(i/width, i%width))
	}
	if !finite(values...) {
		return nil, fmt.Errorf("accessor %d holds a number that is not finite", index)
	}
	return values, nil
}

func finite(values ...float32) bool {
	for _, v := range values {
		if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
			return false
		}
	}
	return true
}

// names counts the uses of each name.
type names map[string]int

// unique returns a name, with a number after it if it has been given out before.
func (uses names) unique(name string) string {
	free := name
	for uses[free] > 0 {
		uses[name]++
		free = fmt.Sprint(name, " ", uses[name])
	}
	uses[free] = 1
	return free
}

// Package gltffile opens glTF and GLB files, and reads their accessors in place.
//
// The JSON goes into the types of github.com/qmuntal/gltf. Buffers and accessors are read
// here, because that library trusts the sizes and indices that a file claims.
package gltffile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"
)

// File is a glTF document with the data of its buffers. Any index in the document may
// still be wrong, and any element nil; At checks both. It belongs to one goroutine.
type File struct {
	gltf.Document
	accessors    map[int]*Accessor
	decoded      map[int][]byte // by buffer view
	decodedBytes int
}

type element interface {
	gltf.Accessor | gltf.AnimationSampler | gltf.Buffer | gltf.BufferView | gltf.Image | gltf.Material |
		gltf.Mesh | gltf.Node | gltf.Scene | gltf.Skin | gltf.Texture
}

// At returns an element of one of a document's lists, which noun names.
func At[T element](list []*T, index int, noun string) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, fmt.Errorf("there is no %s %d; the file has %d", noun, index, len(list))
	}
	return list[index], nil
}

// Decode reads a glTF or GLB file, which keeps using data. readLink returns another file by a
// path with slashes that stays inside the model's folder. It is nil if there can be none.
func Decode(data []byte, readLink func(path string) ([]byte, error)) (*File, error) {
	f, embedded, err := parse(data)
	if err != nil {
		return nil, err
	}
	if err := f.checkExtensions(); err != nil {
		return nil, err
	}
	linked := map[string][]byte{}
	for i, buffer := range f.Buffers {
		switch {
		case buffer == nil || isFallback(buffer):
			continue
		case buffer.URI == "" && i > 0 && f.requiresMeshopt():
			continue // it only stands for the decoded views
		case buffer.URI == "":
			buffer.Data, embedded = embedded, nil
		case isData(buffer.URI):
			buffer.Data, err = decodeData(buffer.URI)
		default:
			buffer.Data, err = readOnce(buffer.URI, linked, readLink)
		}
		if err != nil {
			return nil, fmt.Errorf("buffer %d: %w", i, err)
		}
		if len(buffer.Data) < buffer.ByteLength {
			return nil, fmt.Errorf("buffer %d is cut short: it has %d of its %d bytes", i, len(buffer.Data), buffer.ByteLength)
		}
	}
	return f, nil
}

// parse reads the JSON, and returns a GLB's binary chunk beside it.
func parse(data []byte) (f *File, embedded []byte, err error) {
	switch {
	case len(data) == 0:
		return nil, nil, errors.New("the file is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return nil, nil, errors.New("this is a Git LFS pointer; fetch the file with git lfs pull")
	case bytes.HasPrefix(data, []byte("glTF")):
		if data, embedded, err = splitGLB(data); err != nil {
			return nil, nil, err
		}
	}
	f = &File{accessors: map[int]*Accessor{}, decoded: map[int][]byte{}}
	if f.Document, err = unmarshal(bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\x00")); err != nil {
		return nil, nil, fmt.Errorf("the file is cut short, damaged or not glTF 2.0: %w", err)
	}
	if !strings.HasPrefix(f.Asset.Version, "2") {
		return nil, nil, fmt.Errorf("the file's glTF version is %.20q; export it as glTF 2.0", f.Asset.Version)
	}
	return f, embedded, nil
}

// unmarshal reads a document. The specification lets a whole number be written as 6.0 or 6e0,
// which Go refuses, so a file that has a number of the wrong type is written out plainly and read again.
func unmarshal(text []byte) (gltf.Document, error) {
	var document, again gltf.Document
	err := json.Unmarshal(text, &document)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); !mistyped {
		return document, err
	}
	var tree any
	if json.Unmarshal(text, &tree) != nil {
		return document, err
	}
	if text, err = json.Marshal(tree); err == nil {
		err = json.Unmarshal(text, &again)
	}
	return again, err
}

func splitGLB(data []byte) (text, embedded []byte, err error) {
	const header, chunkHeader = 12, 8
	if len(data) < header {
		return nil, nil, errors.New("the file is cut short in its header")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("the file's GLB version is %d; export it as glTF 2.0", version)
	}
	length := binary.LittleEndian.Uint32(data[8:])
	if uint64(length) > uint64(len(data)) {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(data), length)
	}
	for rest := data[header:max(length, header)]; len(rest) >= chunkHeader; {
		size := binary.LittleEndian.Uint32(rest)
		kind := string(rest[4:chunkHeader])
		rest = rest[chunkHeader:]
		if uint64(size) > uint64(len(rest)) {
			return nil, nil, fmt.Errorf("the chunk %q is cut short: it has %d of its %d bytes", kind, len(rest), size)
		}
		switch kind {
		case "JSON":
			text = rest[:size]
		case "BIN\x00":
			embedded = rest[:size]
		}
		rest = rest[size:]
	}
	return text, embedded, nil
}

const draco = "KHR_draco_mesh_compression"

// ErrDraco is in the error for a file whose meshes are compressed with Draco. Importing a file converts it.
var ErrDraco = errors.New("it is compressed with Draco (" + draco + "); use Assimp to convert it, or export it again with compression off")

func (f *File) requiresMeshopt() bool {
	return slices.ContainsFunc(f.ExtensionsRequired, func(name string) bool { return slices.Contains(meshoptNames, name) })
}

// checkExtensions refuses those without which the geometry would be wrong.
func (f *File) checkExtensions() error {
	for _, name := range f.ExtensionsRequired {
		_, subject, _ := strings.Cut(name, "_")
		switch kind, _, _ := strings.Cut(subject, "_"); {
		case name == draco:
			return ErrDraco
		case name == instancing || slices.Contains(meshoptNames, name):
		case subject != "mesh_quantization" && kind != "materials" && kind != "texture" && kind != "lights":
			return fmt.Errorf("it requires the extension %.60q, which cannot be read; export it again without that", name)
		}
	}
	return nil
}

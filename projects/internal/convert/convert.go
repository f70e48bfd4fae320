// Package convert turns FBX files, and glTF files that are compressed with Draco, into plain GLB files. Assimp's program does the work.
package convert

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/assets/gltffile"
)

// Suffix after a file's name makes the name of its converted copy.
const Suffix = ".glb"

// IsFBX goes by a file's name.
func IsFBX(name string) bool { return strings.EqualFold(path.Ext(name), ".fbx") }

// Source is a file to convert.
type Source struct {
	name    string
	data    []byte
	buffers map[string][]byte // by their paths from its folder
}

// NewSource checks a file and reads the buffers that it links to. readLink returns a file by its path from the same folder.
func NewSource(name string, data []byte, readLink func(string) ([]byte, error)) (*Source, error) {
	s := &Source{name, data, map[string][]byte{}}
	if bytes.HasPrefix(data, []byte("version https://git-lfs")) {
		return nil, errors.New("this is a Git LFS pointer; fetch the file with git lfs pull")
	}
	if IsFBX(name) {
		// Given any other content, Assimp would try the formats that can name files anywhere on the disk.
		if !bytes.HasPrefix(data, []byte("Kaydara FBX Binary")) && !bytes.Contains(data[:min(len(data), 4096)], []byte("FBXHeaderExtension")) {
			return nil, errors.New("it is damaged, or not an FBX file")
		}
		return s, nil
	}
	links, err := gltffile.BufferLinks(data)
	for i := 0; err == nil && i < len(links); i++ {
		s.buffers[links[i]], err = readLink(links[i])
	}
	return s, err
}

// Checksum changes with the source's contents, and not with the line endings that a version control system gives a text file.
func (s *Source) Checksum() string {
	hash, data := sha256.New(), s.data
	if bytes.IndexByte(data, 0) < 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	hash.Write(data)
	for _, link := range slices.Sorted(maps.Keys(s.buffers)) {
		hash.Write(s.buffers[link])
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Convert returns a GLB file, in metres, that carries the source's Checksum. Its textures stay in their own files.
// exists reports whether there is a file at a path from the source's folder. Any goroutine may call it.
func (s *Source) Convert(ctx context.Context, exists func(link string) bool) ([]byte, error) {
	// Assimp sees only copies, under names that are ours, so nothing in a user's path can be taken for an option.
	dir, err := os.MkdirTemp("", "swarmlab-convert")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	input, output := filepath.Join("in", "source"+strings.ToLower(path.Ext(s.name))), "out.glb"
	files := map[string][]byte{}
	for link, data := range s.buffers {
		files[filepath.Join("in", filepath.FromSlash(link))] = data
	}
	files[input] = s.data
	for name, data := range files {
		place := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(place), 0o700), os.WriteFile(place, data, 0o600)); err != nil {
			return nil, err
		}
	}
	if err := runAssimp(ctx, dir, input, output); err != nil {
		return nil, err
	}
	if info, err := os.Stat(filepath.Join(dir, output)); err != nil || info.Size() > maxBytes {
		return nil, fmt.Errorf("the converter, Assimp, wrote no file, or one over the limit of %d MiB", maxBytes>>20)
	}
	glb, err := os.ReadFile(filepath.Join(dir, output))
	if err != nil {
		return nil, err
	}
	return finish(glb, s.Checksum(), exists)
}

// maxBytes limits a converted file.
const maxBytes = 1 << 30

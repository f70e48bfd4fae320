package convert

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net/url"
	"path"
	"strings"

	"swarmlab/assets/gltffile"
)

// A GLB file starts with a header and the header of its JSON chunk.
const headerBytes, jsonLengthAt = 20, 12

// asset is the part of a converted file that says what it was made from.
type asset struct {
	Version   string `json:"version"`
	Generator string `json:"generator"`
	Extras    struct {
		Source string `json:"source_sha256"`
	} `json:"extras"`
}

var errNotGLB = errors.New("the converter, Assimp, wrote a damaged file; export it as .glb")

// split returns a GLB file's JSON and all that follows it.
func split(glb []byte) (text, rest []byte, err error) {
	if len(glb) < headerBytes || !bytes.HasPrefix(glb, []byte("glTF")) {
		return nil, nil, errNotGLB
	}
	length := binary.LittleEndian.Uint32(glb[jsonLengthAt:])
	if uint64(length) > uint64(len(glb)-headerBytes) {
		return nil, nil, errNotGLB
	}
	return glb[headerBytes:][:length], glb[headerBytes:][length:], nil
}

// ChecksumOf returns the Checksum of the source that a converted file was made from. It is empty for any other file.
func ChecksumOf(glb []byte) string {
	var document struct{ Asset asset }
	if text, _, err := split(glb); err != nil || json.Unmarshal(text, &document) != nil {
		return ""
	}
	return document.Asset.Extras.Source
}

// finish marks Assimp's file with its source, and points its textures into the source's folder.
func finish(glb []byte, checksum string, exists func(string) bool) ([]byte, error) {
	text, rest, err := split(glb)
	if err != nil {
		return nil, err
	}
	var whole map[string]json.RawMessage
	var parts struct {
		Asset  asset
		Images []map[string]json.RawMessage
	}
	if json.Unmarshal(text, &whole) != nil || json.Unmarshal(text, &parts) != nil || whole == nil {
		return nil, errNotGLB
	}
	// These values came from JSON, so they cannot fail to marshal.
	for _, image := range parts.Images {
		var uri string
		if json.Unmarshal(image["uri"], &uri) == nil && !strings.HasPrefix(uri, "data:") {
			image["uri"], _ = json.Marshal((&url.URL{Path: nearby(uri, exists)}).EscapedPath())
		}
	}
	if len(parts.Images) > 0 {
		whole["images"], _ = json.Marshal(parts.Images)
	}
	parts.Asset.Extras.Source = checksum
	whole["asset"], _ = json.Marshal(parts.Asset)
	text, _ = json.Marshal(whole)
	text = append(text, "   "[:-len(text)&3]...)

	out := bytes.Clone(glb[:headerBytes])
	binary.LittleEndian.PutUint32(out[jsonLengthAt-4:], uint32(headerBytes+len(text)+len(rest)))
	binary.LittleEndian.PutUint32(out[jsonLengthAt:], uint32(len(text)))
	return append(append(out, text...), rest...), nil
}

// nearby returns the place inside the source's folder that stands for a texture's path.
// If there is none it is the bare name, so that the texture only needs to be put beside the source.
func nearby(uri string, exists func(string) bool) string {
	spellings := []string{uri}
	if unescaped, err := url.PathUnescape(uri); err == nil && unescaped != uri { // a glTF file's are escaped, and an FBX file's are not
		spellings = append(spellings, unescaped)
	}
	for _, name := range spellings {
		for _, link := range gltffile.NearbyPaths(".", name) {
			if exists(link) {
				return link
			}
		}
	}
	return path.Base(strings.ReplaceAll(uri, `\`, "/"))
}

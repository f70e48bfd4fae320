package gltffile

import (
	"encoding/json"
	"fmt"

	"github.com/qmuntal/gltf"

	"swarmlab/assets/internal/meshopt"
)

// maxDecodedBytes limits what a file's compressed views expand to, in all.
const maxDecodedBytes = 1 << 30

var meshoptNames = []string{"EXT_meshopt_compression", "KHR_meshopt_compression"}

// meshoptOf returns the JSON of either meshopt extension, or nil.
func meshoptOf(extensions gltf.Extensions) json.RawMessage {
	for _, name := range meshoptNames {
		if raw, present := extensions[name].(json.RawMessage); present {
			return raw
		}
	}
	return nil
}

// isFallback reports whether a buffer is only for readers that cannot decode meshopt.
func isFallback(buffer *gltf.Buffer) bool {
	var marked struct{ Fallback bool }
	return json.Unmarshal(meshoptOf(buffer.Extensions), &marked) == nil && marked.Fallback
}

// viewData returns the bytes of a buffer view, decoded once if they are compressed. An error continues a sentence about the view.
func (f *File) viewData(index int, view *gltf.BufferView) ([]byte, error) {
	raw := meshoptOf(view.Extensions)
	if raw == nil {
		return f.bytesAt(view.Buffer, view.ByteOffset, view.ByteLength)
	}
	if f.decoded[index] != nil {
		return f.decoded[index], nil
	}
	var packed struct {
		Buffer, ByteOffset, ByteLength int
		meshopt.View
	}
	if err := json.Unmarshal(raw, &packed); err != nil {
		return nil, fmt.Errorf("has a damaged meshopt entry: %w", err)
	}
	compressed, err := f.bytesAt(packed.Buffer, packed.ByteOffset, packed.ByteLength)
	if err != nil {
		return nil, err
	}
	size, _ := packed.Size(len(compressed)) // Decode gives the error
	f.decodedBytes += size
	if f.decodedBytes > maxDecodedBytes {
		return nil, fmt.Errorf("takes the decoded data past the limit of %d MiB", maxDecodedBytes>>20)
	}
	data, err := packed.Decode(compressed)
	if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	f.decoded[index] = data
	return data, nil
}

func (f *File) bytesAt(index, offset, length int) ([]byte, error) {
	buffer, err := At(f.Buffers, index, "buffer")
	if err != nil {
		return nil, fmt.Errorf("has no data: %w", err)
	}
	if offset < 0 || length < 0 || offset > len(buffer.Data)-length {
		return nil, fmt.Errorf("reaches past the %d bytes of its buffer", len(buffer.Data))
	}
	return buffer.Data[offset : offset+length], nil
}

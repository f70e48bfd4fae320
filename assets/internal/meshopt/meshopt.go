// Package meshopt decodes the buffer views of the glTF extensions EXT_meshopt_compression and KHR_meshopt_compression.
package meshopt

import (
	"errors"
	"fmt"
)

// View says how some compressed bytes become a buffer view. Its fields are named as in the extensions.
type View struct {
	ByteStride, Count int
	Mode, Filter      string
}

// maxRatio is the most that any mode can expand its input.
const maxRatio = 1024

var errDamaged = errors.New("its meshopt data is cut short or damaged")

// Size returns the bytes that Decode would return for so many compressed bytes, or says why the view is not valid.
func (v View) Size(compressed int) (int, error) {
	valid := v.ByteStride == 2 || v.ByteStride == 4
	switch v.Mode {
	case "ATTRIBUTES":
		valid = v.ByteStride > 0 && v.ByteStride <= 256 && v.ByteStride%4 == 0
	case "TRIANGLES":
		valid = valid && v.Count%3 == 0
	case "INDICES":
	default:
		return 0, fmt.Errorf("its meshopt mode %.20q is unknown", v.Mode)
	}
	if !valid || v.Count < 0 || v.Count > maxRatio*compressed/v.ByteStride {
		return 0, fmt.Errorf("%d bytes of meshopt data cannot hold %d elements of %d bytes in the mode %s", compressed, v.Count, v.ByteStride, v.Mode)
	}
	return v.Count * v.ByteStride, nil
}

// Decode returns the bytes of the view.
func (v View) Decode(compressed []byte) ([]byte, error) {
	size, err := v.Size(len(compressed))
	if err != nil {
		return nil, err
	}
	out, decode := make([]byte, size), decodeAttributes
	switch v.Mode {
	case "TRIANGLES":
		decode = decodeTriangles
	case "INDICES":
		decode = decodeIndices
	}
	if !decode(out, v.ByteStride, compressed) {
		return nil, errDamaged
	}
	return out, applyFilter(out, v.ByteStride, v.Filter)
}

// input reads bytes in order. Past the end it gives zeros, and notes that it has failed.
type input struct {
	rest   []byte
	failed bool
}

var zeros [256]byte

// take returns the next bytes, at most 256 of them.
func (in *input) take(count int) []byte {
	if count > len(in.rest) {
		in.rest, in.failed = nil, true
		return zeros[:count]
	}
	taken := in.rest[:count]
	in.rest = in.rest[count:]
	return taken
}

// varint reads an unsigned LEB128 number of at most five bytes.
func (in *input) varint() (n uint32) {
	for shift := 0; shift < 35; shift += 7 {
		b := in.take(1)[0]
		n |= uint32(b&0x7f) << shift
		if b < 0x80 {
			break
		}
	}
	return n
}

// finished reports whether all of the input, and no more, has been read.
func (in *input) finished() bool { return !in.failed && len(in.rest) == 0 }

func unzigzag[T uint8 | uint16 | uint32](n T) T { return n>>1 ^ -(n & 1) }

package meshopt

import "encoding/binary"

// put writes an index of two or four bytes, and returns the room that is left.
func put(out []byte, stride int, index uint32) []byte {
	if stride == 2 {
		binary.LittleEndian.PutUint16(out, uint16(index))
	} else {
		binary.LittleEndian.PutUint32(out, index)
	}
	return out[stride:]
}

// decodeIndices reads changes from either of two earlier indices.
func decodeIndices(out []byte, stride int, data []byte) bool {
	const tail = 4
	if len(data) < 1+tail || data[0]&^1 != 0xd0 {
		return false
	}
	in := input{rest: data[1 : len(data)-tail]}
	var last [2]uint32
	for len(out) > 0 && !in.failed {
		n := in.varint()
		last[n&1] += unzigzag(n >> 1)
		out = put(out, stride, last[n&1])
	}
	return in.finished()
}

// recent keeps the last 16 of something.
type recent[T uint32 | [2]uint32] struct {
	items [16]T
	count uint8
}

func (r *recent[T]) push(item T) {
	r.items[r.count%16] = item
	r.count++
}

// back returns an item by its age. The latest is 0.
func (r *recent[T]) back(age byte) T { return r.items[(r.count-1-age)%16] }

// triangleDecoder reads triangles that mostly share an edge with a recent one.
type triangleDecoder struct {
	input
	next     uint32 // the first vertex that has not been used
	last     uint32 // the latest that was written out
	edges    recent[[2]uint32]
	vertices recent[uint32]
}

// The four-bit codes for a vertex, beside those that name a recent one.
const codeNext, codeBeforeLast, codeAfterLast, codeWritten = 0, 13, 14, 15

func decodeTriangles(out []byte, stride int, data []byte) bool {
	const tableSize = 16
	count := len(out) / stride / 3
	if len(data) < 1+count+tableSize || data[0] != 0xe1 {
		return false
	}
	codes, table := data[1:1+count], data[len(data)-tableSize:]
	d := triangleDecoder{input: input{rest: data[1+count : len(data)-tableSize]}}
	for _, code := range codes {
		var corners [3]uint32
		switch high, low := code>>4, code&15; {
		case high < 15:
			corners = d.onEdge(high, low)
		case low < 14:
			corners = d.apart(codeNext, table[low])
		default:
			others := d.take(1)[0]
			if others == 0 {
				d.next = 0
			}
			corners = d.apart((low-14)*codeWritten, others)
		}
		d.edges.push([2]uint32{corners[2], corners[1]})
		d.edges.push([2]uint32{corners[0], corners[2]})
		for _, corner := range corners {
			out = put(out, stride, corner)
		}
	}
	return d.finished()
}

// fresh returns a vertex that is not among the recent ones, for codeNext or codeWritten.
func (d *triangleDecoder) fresh(code byte) uint32 {
	if code == codeNext {
		d.next++
		return d.next - 1
	}
	d.last += unzigzag(d.varint())
	return d.last
}

// onEdge reads a triangle on a recent edge.
func (d *triangleDecoder) onEdge(age, code byte) [3]uint32 {
	edge := d.edges.back(age)
	var third uint32
	switch code {
	case codeNext, codeWritten:
		third = d.fresh(code)
	case codeBeforeLast:
		d.last--
		third = d.last
	case codeAfterLast:
		d.last++
		third = d.last
	default:
		return [3]uint32{edge[0], edge[1], d.vertices.back(code)}
	}
	d.vertices.push(third)
	return [3]uint32{edge[0], edge[1], third}
}

// apart reads a triangle that shares no recent edge. others holds the codes of its second and third corners.
func (d *triangleDecoder) apart(first, others byte) (corners [3]uint32) {
	before := d.vertices
	for i, code := range [...]byte{first, others >> 4, others & 15} {
		if code == codeNext || code == codeWritten {
			corners[i] = d.fresh(code)
			d.vertices.push(corners[i])
		} else {
			corners[i] = before.back(code - 1)
		}
	}
	d.edges.push([2]uint32{corners[1], corners[0]})
	return corners
}

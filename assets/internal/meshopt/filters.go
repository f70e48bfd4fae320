package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// Rotations feed the state hash, so every product here is wrapped, which keeps Go from fusing it with a sum.

func applyFilter(data []byte, stride int, filter string) error {
	var decode func(quad)
	switch {
	case filter == "" || filter == "NONE":
		return nil
	case filter == "EXPONENTIAL" && stride%4 == 0:
		for word := range slices.Chunk(data, 4) {
			n := int32(binary.LittleEndian.Uint32(word))
			binary.LittleEndian.PutUint32(word, math.Float32bits(float32(math.Ldexp(float64(n<<8>>8), int(n>>24)))))
		}
		return nil
	case filter == "OCTAHEDRAL" && (stride == 4 || stride == 8):
		decode = decodeOctahedral
	case filter == "QUATERNION" && stride == 8:
		decode = decodeQuaternion
	case filter == "COLOR" && (stride == 4 || stride == 8):
		decode = decodeColor
	default:
		return fmt.Errorf("its meshopt filter %.20q is unknown, or not for elements of %d bytes", filter, stride)
	}
	for element := range slices.Chunk(data, stride) {
		decode(element)
	}
	return nil
}

// quad is four whole numbers, of one byte each or of two.
type quad []byte

// top returns the largest unsigned number that fits.
func (q quad) top() int { return 1<<(2*len(q)) - 1 }

func (q quad) signed(i int) int {
	if len(q) == 4 {
		return int(int8(q[i]))
	}
	return int(int16(binary.LittleEndian.Uint16(q[2*i:])))
}

func (q quad) unsigned(i int) int { return q.signed(i) & q.top() }

// set stores a share of some whole number.
func (q quad) set(i int, share float64, of int) {
	n := int(math.Round(share * float64(of)))
	if len(q) == 4 {
		q[i] = byte(n)
	} else {
		binary.LittleEndian.PutUint16(q[2*i:], uint16(n))
	}
}

func squares(x, y, z float64) float64 { return float64(x*x) + float64(y*y) + float64(z*z) }

func decodeOctahedral(q quad) {
	one := float64(max(q.signed(2), 1))
	x, y := float64(q.signed(0))/one, float64(q.signed(1))/one
	z := 1 - math.Abs(x) - math.Abs(y)
	x -= math.Copysign(min(z, 0), x)
	y -= math.Copysign(min(z, 0), y)
	length := math.Sqrt(squares(x, y, z))
	for i, part := range [...]float64{x, y, z} {
		q.set(i, part/length, q.top()/2)
	}
}

func decodeQuaternion(q quad) {
	one, largest := float64(q.signed(3)|3)*math.Sqrt2, q.signed(3)&3
	x, y, z := float64(q.signed(0))/one, float64(q.signed(1))/one, float64(q.signed(2))/one
	for i, part := range [...]float64{math.Sqrt(max(1-squares(x, y, z), 0)), x, y, z} {
		q.set((largest+i)%4, part, math.MaxInt16)
	}
}

// decodeColor turns YCoCg into RGB. The highest bit of the alpha says how many bits each part has.
func decodeColor(q quad) {
	one := max(1<<bits.Len(uint(q.unsigned(3)))-1, 1)
	luma, orange, green, alpha := q.unsigned(0), q.signed(1), q.signed(2), q.unsigned(3)&(one>>1)
	for i, part := range [...]int{luma + orange - green, luma + green, luma - orange - green, alpha<<1 | alpha&1} {
		q.set(i, float64(part)/float64(one), q.top())
	}
}

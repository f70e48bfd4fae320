package gltffile

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/qmuntal/gltf"
)

// maxZeros limits an accessor with no buffer view, whose count no data has to back.
const maxZeros = 1 << 20

// Accessor is a run of elements that is known to lie within its buffer.
type Accessor struct {
	Count      int
	normalized bool
	dense      stridedData // with no data, all zeros

	sparseCount                 int // elements, by sparse storage
	sparseIndices, sparseValues stridedData
}

// stridedData is elements at even steps through some data.
type stridedData struct {
	data      []byte
	stride    int
	component gltf.ComponentType
}

// Accessor returns one of the file's accessors, which must be of a type.
func (f *File) Accessor(index int, want gltf.AccessorType) (*Accessor, error) {
	declared, err := At(f.Accessors, index, "accessor")
	if err != nil {
		return nil, err
	}
	if declared.Type != want {
		return nil, fmt.Errorf("accessor %d holds %v where %v is needed", index, declared.Type, want)
	}
	if f.accessors[index] == nil {
		if f.accessors[index], err = f.open(declared); err != nil {
			return nil, fmt.Errorf("accessor %d: %w", index, err)
		}
	}
	return f.accessors[index], nil
}

func (f *File) open(declared *gltf.Accessor) (a *Accessor, err error) {
	a = &Accessor{Count: declared.Count, normalized: declared.Normalized}
	width := declared.Type.Components()
	switch {
	case declared.BufferView != nil:
		a.dense, err = f.readView(*declared.BufferView, declared.ByteOffset, a.Count, width, declared.ComponentType)
	case declared.Sparse == nil && slices.Contains(f.ExtensionsUsed, draco):
		err = ErrDraco
	case a.Count < 0 || a.Count > maxZeros:
		err = fmt.Errorf("it has no buffer view for its %d elements", a.Count)
	}
	if err != nil {
		return nil, err
	}
	a.dense.component = declared.ComponentType
	if declared.Sparse == nil {
		return a, nil
	}
	sparse := declared.Sparse
	a.sparseCount = sparse.Count
	if a.sparseIndices, err = f.readView(sparse.Indices.BufferView, sparse.Indices.ByteOffset,
		sparse.Count, 1, sparse.Indices.ComponentType); err != nil {
		return nil, err
	}
	if a.sparseValues, err = f.readView(sparse.Values.BufferView, sparse.Values.ByteOffset,
		sparse.Count, width, declared.ComponentType); err != nil {
		return nil, err
	}
	last := -1.0
	for i := range sparse.Count {
		place := a.sparseIndices.at(i, 0)
		if !(place > last && place < float64(a.Count)) {
			return nil, fmt.Errorf("its sparse index %v is out of order, or past its %d elements", place, a.Count)
		}
		last = place
	}
	return a, nil
}

// readView checks that count elements of width components fit in a buffer view. No sum here can overflow.
func (f *File) readView(viewIndex, offset, count, width int, component gltf.ComponentType) (stridedData, error) {
	view, err := At(f.BufferViews, viewIndex, "buffer view")
	if err != nil {
		return stridedData{}, err
	}
	data, err := f.viewData(viewIndex, view)
	if err != nil {
		return stridedData{}, fmt.Errorf("buffer view %d %w", viewIndex, err)
	}
	size := width * component.ByteSize()
	stride := view.ByteStride
	if stride == 0 {
		stride = size
	}
	if stride < size {
		return stridedData{}, fmt.Errorf("buffer view %d has a stride of %d bytes for elements of %d", viewIndex, stride, size)
	}
	if count < 0 || offset < 0 || offset > len(data) ||
		count > 0 && (len(data)-offset < size || count-1 > (len(data)-offset-size)/stride) {
		return stridedData{}, fmt.Errorf("its %d elements reach past the %d bytes of buffer view %d",
			count, len(data), viewIndex)
	}
	return stridedData{data[offset:], stride, component}, nil
}

func (r *stridedData) at(element, component int) float64 {
	if len(r.data) == 0 {
		return 0
	}
	data := r.data[element*r.stride+component*r.component.ByteSize():]
	switch r.component {
	case gltf.ComponentByte:
		return float64(int8(data[0]))
	case gltf.ComponentUbyte:
		return float64(data[0])
	case gltf.ComponentShort:
		return float64(int16(binary.LittleEndian.Uint16(data)))
	case gltf.ComponentUshort:
		return float64(binary.LittleEndian.Uint16(data))
	case gltf.ComponentUint:
		return float64(binary.LittleEndian.Uint32(data))
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
}

// At returns one component of an element. It may be NaN or infinite.
func (a *Accessor) At(element, component int) float64 {
	value := a.dense.at(element, component)
	if a.sparseCount > 0 {
		i := sort.Search(a.sparseCount, func(i int) bool { return a.sparseIndices.at(i, 0) >= float64(element) })
		if i < a.sparseCount && a.sparseIndices.at(i, 0) == float64(element) {
			value = a.sparseValues.at(i, component)
		}
	}
	if !a.normalized {
		return value
	}
	switch a.dense.component {
	case gltf.ComponentByte:
		return max(value/math.MaxInt8, -1)
	case gltf.ComponentUbyte:
		return value / math.MaxUint8
	case gltf.ComponentShort:
		return max(value/math.MaxInt16, -1)
	case gltf.ComponentUshort:
		return value / math.MaxUint16
	}
	return value
}

package meshopt

import (
	"bytes"
	"slices"
	"testing"
)

// Package model compares whole files from gltfpack with their uncompressed twins. These cover what it did not write.

type example struct {
	View
	data, want []byte
}

var examples = map[string]example{
	"indices from two baselines": {View{2, 4, "INDICES", ""}, []byte{0xd1, 5 << 3, 1 | 9<<2, 1 << 1, 1 | 1<<2, 0, 0, 0, 0}, []byte{10, 0, 9, 0, 9, 0, 10, 0}},
	"triangles, one new and one on its edge": {
		View{2, 6, "TRIANGLES", ""}, slices.Concat([]byte{0xe1, 0xf0, 0x10}, zeros[:16]), []byte{0, 0, 1, 0, 2, 0, 2, 0, 1, 0, 3, 0},
	},
	"version 1, with literal changes turned by 8 bits": {
		View{4, 2, "ATTRIBUTES", ""},
		slices.Concat([]byte{0xa1, 0b10_10_11_10, 1, 3}, zeros[:19], []byte{0x10, 0, 0, 7, 0x82}), []byte{0x11, 0, 0, 7, 0x12, 0, 0, 7},
	},
	"version 1, with changes of two bytes": {
		View{4, 1, "ATTRIBUTES", ""}, slices.Concat([]byte{0xa1, 0b10_10_10_11, 1}, zeros[:19], []byte{0, 1, 5, 0, 1}), []byte{0xff, 0, 5, 0},
	},
}

func TestExamples(t *testing.T) {
	for name, e := range examples {
		if got, err := e.Decode(e.data); err != nil || !bytes.Equal(got, e.want) {
			t.Errorf("%s: got %v, %v, want %v", name, got, err, e.want)
		}
		for _, damaged := range [][]byte{e.data[:len(e.data)/2], e.data[1:], nil} {
			if _, err := e.Decode(damaged); err == nil {
				t.Errorf("%s: %v was decoded", name, damaged)
			}
		}
	}
}

func TestACountThatNoDataBacksIsRefusedAtOnce(t *testing.T) {
	if _, err := (View{4, 1 << 60, "ATTRIBUTES", ""}).Decode(zeros[:]); err == nil {
		t.Error("it was decoded")
	}
}

func FuzzDecode(f *testing.F) {
	for _, e := range examples {
		for _, filter := range []string{"", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"} {
			f.Add(e.ByteStride, e.Count, e.Mode, filter, e.data)
		}
	}
	f.Fuzz(func(t *testing.T, stride, count int, mode, filter string, data []byte) {
		if got, err := (View{stride, count, mode, filter}).Decode(data); err == nil && len(got) != stride*count {
			t.Errorf("got %d bytes for %d of %d", len(got), count, stride)
		}
	})
}

// Package buffer has the slice helpers with which a step reuses its memory.
package buffer

import (
	"slices"
	"unsafe"
)

// Resized returns s with length n and unspecified contents, reusing its memory if it can.
func Resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}

// Copied returns a copy of from, in the memory of into if it fits.
func Copied[T any](into, from []T) []T { return append(into[:0], from...) }

// Pushed is append for a list that a rare burst, such as a blast, fills up to some size.
// It makes that room at once, or the list would allocate again at each new record.
func Pushed[T any](s []T, item T, size int) []T {
	const mostAtOnce = 1 << 16
	if len(s) == cap(s) {
		s = append(make([]T, 0, max(min(size, mostAtOnce), len(s)+len(s)/2+1)), s...)
	}
	return append(s, item)
}

// Grown returns s with at least n elements, the new ones zero.
func Grown[T any](s []T, n int) []T {
	if len(s) >= n {
		return s
	}
	longer := slices.Grow(s, n-len(s))[:n]
	clear(longer[len(s):])
	return longer
}

// Rolled is append for a list that keeps only its latest items, up to a limit.
func Rolled[T any](s []T, item T, limit int) []T {
	return append(slices.Delete(s, 0, max(len(s)+1-limit, 0)), item)
}

// DropWhile removes the items at the front of a list that are over.
func DropWhile[T any](list []T, over func(T) bool) []T {
	count := 0
	for count < len(list) && over(list[count]) {
		count++
	}
	return slices.Delete(list, 0, count)
}

// Bytes returns the memory of a slice, whose elements must be free of pointers.
func Bytes[T any](rows []T) []byte {
	var row T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(rows))), len(rows)*int(unsafe.Sizeof(row)))
}

// Size returns the bytes that a slice holds, with or without its spare room.
func Size[T any](s []T, spare bool) int {
	if spare {
		s = s[:cap(s)]
	}
	return len(Bytes(s))
}

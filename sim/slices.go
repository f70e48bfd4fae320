package sim

import "slices"

// resized returns s with length n and unspecified contents, reusing its memory if it can.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}

// copied returns a copy of from, in the memory of into if it fits.
func copied[T any](into, from []T) []T { return append(into[:0], from...) }

// pushed is append for a list that a rare burst, such as a blast, fills up to some size.
// It makes that room at once, or the list would allocate again at each new record.
func pushed[T any](s []T, item T, size int) []T {
	const mostAtOnce = 1 << 16
	if len(s) == cap(s) {
		s = append(make([]T, 0, max(min(size, mostAtOnce), len(s)+len(s)/2+1)), s...)
	}
	return append(s, item)
}

// grown returns s with at least n elements, the new ones zero.
func grown[T any](s []T, n int) []T {
	if len(s) >= n {
		return s
	}
	longer := slices.Grow(s, n-len(s))[:n]
	clear(longer[len(s):])
	return longer
}

// rolled is append for a list that keeps only its latest items, up to a limit.
func rolled[T any](s []T, item T, limit int) []T {
	return append(slices.Delete(s, 0, max(len(s)+1-limit, 0)), item)
}

func dropWhile[T any](list []T, over func(T) bool) []T {
	count := 0
	for count < len(list) && over(list[count]) {
		count++
	}
	return slices.Delete(list, 0, count)
}

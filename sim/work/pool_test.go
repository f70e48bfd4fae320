package work

import "testing"

func TestEveryChunkRunsOnce(t *testing.T) {
	for _, workers := range []int{1, 2, 7} {
		pool := NewPool(workers)
		for _, chunks := range []int{0, 1, 3, 100} {
			runs := make([]int, chunks)
			pool.Run(chunks, func(chunk int) { runs[chunk]++ })
			for chunk, count := range runs {
				if count != 1 {
					t.Errorf("%d workers ran chunk %d of %d %d times", workers, chunk, chunks, count)
				}
			}
		}
		pool.Close()
	}
}

package work

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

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

func TestAHelpersPanicReachesTheOwnerWithItsStack(t *testing.T) {
	pool := NewPool(2)
	defer pool.Close()
	defer func() {
		if caught := fmt.Sprint(recover()); !strings.HasPrefix(caught, "on purpose") || !strings.Contains(caught, "pool_test.go") {
			t.Errorf("the owner saw %s", caught)
		}
	}()
	var both sync.WaitGroup
	both.Add(2)
	pool.Run(2, func(int) {
		both.Done()
		both.Wait() // so that one of the two is on the helper
		panic("on purpose")
	})
}

package table

import (
	"testing"
	"unsafe"

	"github.com/mlange-42/arche/ecs"

	"swarmlab/sim/geom"
)

func TestColumnsAreArchesOwnStorage(t *testing.T) {
	entities := ecs.NewWorld()
	var (
		first, second Table
		positions     []geom.Vec3
		flags         []uint8
		times         []int64
	)
	first.Open(&entities)
	AddColumn(&first, &positions)
	AddColumn(&first, &flags)
	second.Open(&entities)
	AddColumn(&second, &times)
	for _, count := range []int{1, 127, 1, 5000} {
		for _, table := range []*Table{&first, &second} {
			table.Grow(count + 2)
			table.Remove([]int32{0, int32(table.Len / 2)})
			query, row := entities.Query(table.filter), 0
			for ; query.Next(); row++ {
				for i, column := range table.columns {
					bytes := column.bytes()
					if unsafe.Pointer(&bytes[row*len(bytes)/table.Len]) != query.Get(table.ids[i]) {
						t.Fatalf("row %d of column %d is not where arche keeps it", row, i)
					}
				}
			}
			if row != table.Len {
				t.Fatalf("arche has %d rows, and the table %d", row, table.Len)
			}
		}
	}
}

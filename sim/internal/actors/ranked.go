package actors

import "cmp"

// Ranked is an actor or a target with the number that it is sorted by.
type Ranked struct {
	Rank  float32
	Order uint32 // settles ties
	Row   int32
}

// CompareRanks orders by rank, then by order.
func CompareRanks(a, b Ranked) int {
	return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Order, b.Order))
}

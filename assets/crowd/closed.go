package crowd

import "slices"

// isClosed reports whether the surface is the outside of some solids, so that none of its triangles can be seen from behind.
func (s *surface) isClosed() bool {
	balance := map[[2]int32]int{} // how much more often an edge is run along one way than the other
	solids := make(disjointSets, len(s.points))
	for i := range solids {
		solids[i] = int32(i)
	}
	for i := range s.faces {
		f := &s.faces[i]
		if f.material.Cutoff > 0 {
			return false
		}
		for side, c := range f.corners {
			edge := f.edge(side)
			solids.join(edge[0], edge[1])
			if c.point == edge[0] {
				balance[edge]++
			} else {
				balance[edge]--
			}
		}
	}
	for _, count := range balance {
		if count != 0 {
			return false
		}
	}
	volumes := make([]float32, len(s.points))
	for i := range s.faces {
		solid := solids.find(s.faces[i].corners[0].point)
		t := s.triangle(&s.faces[i])
		volumes[solid] += t.normal().Dot(t[0].Sub(s.points[solid].at)) / 6
	}
	const roundingError = 1e-6 // cubic radii
	return slices.Min(volumes) > -roundingError
}

// disjointSets holds a parent for each member. A set is named by the member that is its own parent.
type disjointSets []int32

func (d disjointSets) find(member int32) int32 {
	for d[member] != member {
		d[member] = d[d[member]]
		member = d[member]
	}
	return member
}

func (d disjointSets) join(a, b int32) { d[d.find(a)] = d.find(b) }

package nav

import (
	"cmp"
	"slices"
)

// floor is the top of something solid in one column, walkable or not.
type floor struct {
	y, ceiling   float32
	riseX, riseZ float32 // metres a cell
	object       int32   // the one stood on, or the one in the way
	reason       Reason
	sides        uint8 // a bit for each side of the column that it reaches
}

// rise returns the height that the floor gains in one cell towards a side.
func (f *floor) rise(side int) float32 {
	switch side {
	case east:
		return f.riseX
	case south:
		return f.riseZ
	case west:
		return -f.riseX
	}
	return -f.riseZ
}

// resolve merges the fragments of one column into solids, and adds the top of
// each to found, lowest first.
func (r *rasteriser) resolve(stack []fragment) {
	if len(stack) > 1 {
		sortByLow(stack)
		fillSolids(stack)
	}
	for first := 0; first < len(stack); {
		end, top := first+1, stack[first].high
		for ; end < len(stack) && stack[end].low <= top+flush; end++ {
			top = greater(top, stack[end].high)
		}
		f, ok := r.topOf(stack[first:end], top)
		if ok && f.y >= r.bounds.low.Y-flush && f.y <= r.bounds.high.Y+flush {
			f.ceiling = far
			if end < len(stack) {
				f.ceiling = stack[end].low
				if f.reason == Walkable && f.ceiling-f.y < r.settings.AgentHeight-flush {
					f.reason, f.object = NoHeadroom, stack[end].object
				}
			}
			r.found = append(r.found, f)
		}
		first = end
	}
}

func sortByLow(stack []fragment) {
	if len(stack) > 16 {
		slices.SortStableFunc(stack, func(a, b fragment) int { return cmp.Compare(a.low, b.low) })
		return
	}
	for i := 1; i < len(stack); i++ {
		for j := i; j > 0 && stack[j].low < stack[j-1].low; j-- {
			stack[j], stack[j-1] = stack[j-1], stack[j]
		}
	}
}

// fillSolids stretches each underside up to its object's next top, so that the
// ground inside a closed box is not taken for a room.
func fillSolids(stack []fragment) {
	for i := range stack {
		under := &stack[i]
		if under.facing != facesDown || !under.central {
			continue
		}
		nextTop, nextUnder := far, far
		for j := range stack {
			f := &stack[j]
			if !f.central || f.object != under.object || f.y <= under.y+flush {
				continue
			}
			if f.facing == facesDown {
				nextUnder = lesser(nextUnder, f.y)
			} else {
				nextTop = lesser(nextTop, f.y)
			}
		}
		// A top and an underside together are a two-sided sheet, which encloses nothing.
		if nextTop < far && nextTop+flush < nextUnder {
			under.high = greater(under.high, nextTop)
		}
	}
}

// topOf returns the floor on a solid made of touching fragments. A solid with
// nothing that faces up has none.
func (r *rasteriser) topOf(solid []fragment, top float32) (floor, bool) {
	var ground, upper, highest, forbidden *fragment
	for i := range solid {
		f := &solid[i]
		highest = higher(highest, f)
		if f.facing <= facesUpSteep {
			upper = higher(upper, f)
		}
		if f.facing == facesUp && !f.forbidden {
			ground = higher(ground, f)
		}
	}
	if upper == nil {
		return floor{}, false
	}
	if ground == nil || top-ground.high > r.settings.MaxStepHeight+flush {
		f := upper.floor(TooSteep)
		if upper.forbidden {
			f.reason = UnwalkableLayer
		} else if upper.facing == facesUp {
			f.reason, f.object = Obstructed, highest.object
		}
		return f, true
	}

	result, sides := ground, uint8(0)
	for i := range solid {
		f := &solid[i]
		// An unwalkable sheet laid on the ground covers it; a wall that ends just under it does not.
		if f.forbidden && (f.high > ground.high+flush || f.facing <= facesUpSteep && f.y >= ground.y-flush) {
			forbidden = higher(forbidden, f)
		}
		if f.high >= ground.low-r.settings.MaxStepHeight-flush {
			sides |= f.sides
		}
		// Of the triangles that make up one surface, the one in the middle has the true height.
		if f.facing == facesUp && !f.forbidden && f.central && f.high >= ground.low-flush && (!result.central || f.y > result.y) {
			result = f
		}
	}
	f := result.floor(Walkable)
	f.sides = sides
	if forbidden != nil {
		f.reason, f.object = UnwalkableLayer, forbidden.object
	}
	return f, true
}

func higher(best, f *fragment) *fragment {
	if best == nil || f.high > best.high {
		return f
	}
	return best
}

func (f *fragment) floor(reason Reason) floor {
	return floor{y: f.y, riseX: f.riseX, riseZ: f.riseZ, object: f.object, reason: reason}
}

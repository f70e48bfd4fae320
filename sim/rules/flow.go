package rules

// doorFlow is how many agents pass a door in the time that one takes to walk the radius of its
// personal space, for each such radius of the door's width. A test holds the crowd to it.
const doorFlow = 0.72

// Flow returns about how many agents of a kind pass a gap of some metres in a second, while a queue stands behind it.
func (k *Kind) Flow(width float32) float32 {
	speed, space := (k.Movement.Speed.Min+k.Movement.Speed.Max)/2, k.Body.Space
	return doorFlow * speed / space * max(width/space, 1)
}

package rules

// doorFlow is the capacity of a door, with the radius of personal space as the unit of length: the agents that pass,
// per unit of width, in the time that one agent takes to walk one unit. A test checks it against the simulated crowd.
const doorFlow = 0.72

// Flow estimates how many agents of this kind pass through a gap in a second
// while a queue stands behind it. The width is in metres.
func (k *Kind) Flow(width float32) float32 {
	speed, space := (k.Movement.Speed.Min+k.Movement.Speed.Max)/2, k.Body.Space
	return doorFlow * speed / space * max(width/space, 1)
}

package main

// key sets some controls at a moment. Each control moves between the keys that name it,
// so parts of the body can lead and lag.
type key struct {
	seconds float32
	set     controls
}

type controls map[control]float32

// with returns the pose with some controls replaced.
func (p pose) with(set controls) pose {
	for c, value := range set {
		p[c] = value
	}
	return p
}

// keyed returns a clip that runs from one pose, through keys in order of time, to another.
func keyed(name string, seconds float32, first, last pose, keys ...key) clip {
	var curves [controlCount]curve
	for c := range controlCount {
		curves[c] = curve{{0, first[c]}}
		for _, k := range keys {
			if value, ok := k.set[c]; ok {
				curves[c] = append(curves[c], knot{k.seconds, value})
			}
		}
		curves[c] = append(curves[c], knot{seconds, last[c]})
	}
	const samplesPerSecond = 60 // a cut turns the blade up to 30° in that time
	return clip{name, seconds, int(seconds*samplesPerSecond + 0.5), func(at float32) (p pose) {
		for c := range curves {
			p[c] = curves[c].at(at)
		}
		return p
	}}
}

type knot struct{ seconds, value float32 }

// curve is a cubic through knots. It never overshoots them, and comes to rest at its ends and where it turns back.
type curve []knot

func (c curve) at(seconds float32) float32 {
	i := 0
	for i < len(c)-2 && seconds > c[i+1].seconds {
		i++
	}
	span := c[i+1].seconds - c[i].seconds
	t := (seconds - c[i].seconds) / span
	eased := c[i].value + (c[i+1].value-c[i].value)*t*t*(3-2*t)
	return eased + span*t*(1-t)*((1-t)*c.slope(i)-t*c.slope(i+1))
}

func (c curve) slope(i int) float32 {
	if i == 0 || i == len(c)-1 {
		return 0
	}
	before := (c[i].value - c[i-1].value) / (c[i].seconds - c[i-1].seconds)
	after := (c[i+1].value - c[i].value) / (c[i+1].seconds - c[i].seconds)
	if before*after <= 0 {
		return 0
	}
	return 2 * before * after / (before + after)
}

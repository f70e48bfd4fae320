package audio

const (
	knee           = 0.7 // under which nothing is changed
	limiterAttack  = 1 / (0.001 * Rate)
	limiterRelease = 1 / (0.2 * Rate)
)

// limiter turns loud passages down, and rounds off the peaks that come too fast for that.
type limiter struct{ excess float32 } // the recent level over the knee

func (l *limiter) pass(in stereo) stereo {
	if over := max(in.left, -in.left, in.right, -in.right) - knee; over > l.excess {
		l.excess += (over - l.excess) * limiterAttack
	} else if l.excess > inaudible {
		l.excess -= l.excess * limiterRelease
	}
	in = in.scaled(knee / (knee + l.excess))
	return stereo{softClip(in.left), softClip(in.right)}
}

// softClip keeps its slope through the knee, and never reaches ±1.
func softClip(sample float32) float32 {
	switch {
	case sample > knee:
		over := (sample - knee) / (1 - knee)
		return knee + (1-knee)*over/(1+over)
	case sample < -knee:
		return -softClip(-sample)
	}
	return sample
}

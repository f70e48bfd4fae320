package montage

// SegmentAt returns the segment that poses a moment, in seconds of montage time: of those that cover it, the last
// to start; in a gap, the last to have ended; before them all, the first. It is nil if the library has none of their clips.
func (m *Montage) SegmentAt(seconds float64, clips Library) *Segment {
	var covering, ended, coming *Segment
	var lastEnd float64
	for i := range m.Segments {
		s := &m.Segments[i]
		clip, known := clips[s.Clip]
		end := s.Start + s.Length(clip.Duration)
		switch {
		case !known:
		case seconds < s.Start:
			if coming == nil || s.Start <= coming.Start {
				coming = s
			}
		case seconds < end:
			if covering == nil || s.Start >= covering.Start {
				covering = s
			}
		case end >= lastEnd:
			ended, lastEnd = s, end
		}
	}
	switch {
	case covering != nil:
		return covering
	case ended != nil:
		return ended
	}
	return coming
}

// ClipTime returns the time in its clip, which lasts so many seconds, that the segment shows at a montage time.
func (s Segment) ClipTime(seconds, clip float64) float64 {
	into := float64(max(seconds-s.Start, 0) * s.Speed)
	return min(s.TrimStart+into, max(clip-s.TrimEnd, s.TrimStart), clip)
}

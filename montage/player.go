package montage

import (
	"encoding/binary"
	"iter"
	"math"
)

// Player is a place in a timeline. It is a plain value: a copy plays on by
// itself. The zero Player is not playing.
//
// Methods that can fire marks append them to dst and return the result.
type Player struct {
	timeline  *Timeline
	now       Time
	landed    Time // where the last jump led; now may be just short of it
	remainder Time // millionths of a unit that now has not yet counted
	hold      Time
	released  bool
	stride    Stride
	passed    [maxMarks / 64]uint64 // the marks that have fired in this pass
}

// Play returns a player at time 0. Advance it by 0 to fire the marks there.
func Play(t *Timeline) Player { return Player{timeline: t} }

// Playing reports whether the montage has neither ended nor been stopped.
func (p *Player) Playing() bool { return p.timeline != nil }

// Time returns the playhead, in montage time.
func (p *Player) Time() Time { return max(p.now, p.landed) }

// Hold keeps the playhead still for a while, as hit-stop does.
func (p *Player) Hold(d Time) { p.hold = max(p.hold, d) }

// Advance lets d pass, and fires every mark that is reached, in time order.
func (p *Player) Advance(dst []*Mark, d Time) []*Mark {
	t := p.timeline
	if t == nil {
		return dst
	}
	held := min(p.hold, d)
	p.hold -= held
	place := p.Time()
	p.run(d - held)
	for {
		j, end := t.jumpAfter(place, p.released), t.length
		if j != nil {
			end = j.from
		}
		for i := 0; i < len(t.marks) && t.marks[i].Time <= p.now+reach; i++ {
			if !p.hasPassed(i) && t.precedes(&t.marks[i], j) {
				p.pass(i)
				dst = append(dst, &t.marks[i])
			}
		}
		if p.now+reach < end {
			p.travel(place, p.Time())
			return dst
		}
		p.travel(place, end)
		if j == nil {
			p.timeline, p.now, p.landed = nil, end, 0
			return dst
		}
		dst, place = p.follow(dst, j), j.to
	}
}

// run moves the playhead by a span of real time. It keeps the remainder, so that no split of the span rounds differently.
func (p *Player) run(d Time) {
	const parts = 1_000_000
	rate := Time(math.Round(p.timeline.rate * parts))
	p.remainder += d % parts * rate
	p.now += d/parts*rate + p.remainder/parts
	p.remainder %= parts
}

func (p *Player) travel(from, to Time) {
	if t := p.timeline; len(t.path) > 0 {
		start, end := t.Travel(from), t.Travel(to)
		p.stride = p.stride.Add(Stride{end.side - start.side, end.ahead - start.ahead})
	}
}

// follow ends the open windows, and begins a new pass where a jump lands.
func (p *Player) follow(dst []*Mark, j *jump) []*Mark {
	dst = p.endWindows(dst)
	p.now, p.landed = p.now-j.from+j.to, j.to
	clear(p.passed[:])
	for i := range p.timeline.marks {
		if p.timeline.behind(&p.timeline.marks[i], j.to) {
			p.pass(i)
		}
	}
	return dst
}

// Release says that the key is up: from now on, sections that jump until release go straight on.
func (p *Player) Release() { p.released = true }

// TakeStride returns the root motion since it was last taken, even once the montage has ended.
func (p *Player) TakeStride() Stride {
	stride := p.stride
	p.stride = Stride{}
	return stride
}

// Stop interrupts the montage, and ends the windows that are open.
func (p *Player) Stop(dst []*Mark) []*Mark {
	dst = p.endWindows(dst)
	p.timeline = nil
	return dst
}

func (p *Player) endWindows(dst []*Mark) []*Mark {
	for start := range p.Open() {
		dst = append(dst, &p.timeline.marks[start.partner])
	}
	return dst
}

// Retarget continues on an edited timeline, matching marks by name. What has
// fired in this pass does not fire again, and what is now behind the playhead
// fires at the next Advance. Open windows that the edit removed end here.
func (p *Player) Retarget(dst []*Mark, edited *Timeline) []*Mark {
	old := *p
	if old.timeline == nil || old.timeline == edited {
		return dst
	}
	p.timeline = edited
	clear(p.passed[:])
	for i, mark := range old.timeline.marks {
		if !old.hasPassed(i) {
			continue
		}
		if same := edited.find(mark.Kind, mark.Name); same >= 0 {
			p.pass(same)
		} else if mark.Kind == WindowStarted && !old.hasPassed(mark.partner) {
			dst = append(dst, &old.timeline.marks[mark.partner])
		}
	}
	return dst
}

// Open yields the start mark of each window that is open.
func (p *Player) Open() iter.Seq[*Mark] {
	return func(yield func(*Mark) bool) {
		if p.timeline == nil {
			return
		}
		for i := range p.timeline.marks {
			mark := &p.timeline.marks[i]
			if mark.Kind == WindowStarted && p.hasPassed(i) && !p.hasPassed(mark.partner) && !yield(mark) {
				return
			}
		}
	}
}

// Until returns how much real time is left before a window opens: 0 while it
// is open, and once it has closed, minus the time since then. It reports false
// if the montage has no such window, or if its sections never lead there.
func (p *Player) Until(window string) (Time, bool) {
	if p.timeline == nil {
		return 0, false
	}
	start := p.timeline.find(WindowStarted, window)
	if start < 0 {
		return 0, false
	}
	marks, end := p.timeline.marks, p.timeline.marks[start].partner
	switch {
	case p.hasPassed(end):
		return min(Time(float64(marks[end].Time-reach-p.now)/p.timeline.rate), -1), true
	case p.hasPassed(start):
		return 0, true
	}
	left, opens := p.timeline.timeToOpen(&marks[start], p.Time())
	return max(Time(float64(left-reach+p.Time()-p.now)/p.timeline.rate), 1), opens
}

// AppendState appends all that the player holds but its timeline, for a checksum. The layout may change between releases.
func (p *Player) AppendState(dst []byte) []byte {
	var flags Time
	if p.Playing() {
		flags |= 1
	}
	if p.released {
		flags |= 2
	}
	for _, n := range [...]Time{flags, p.now, p.landed, p.remainder, p.hold, Time(p.stride.side), Time(p.stride.ahead)} {
		dst = binary.LittleEndian.AppendUint64(dst, uint64(n))
	}
	for _, bits := range p.passed {
		dst = binary.LittleEndian.AppendUint64(dst, bits)
	}
	return dst
}

func (p *Player) hasPassed(mark int) bool { return p.passed[mark/64]>>(mark%64)&1 != 0 }
func (p *Player) pass(mark int)           { p.passed[mark/64] |= 1 << (mark % 64) }

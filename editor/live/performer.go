package live

import (
	"time"

	"swarmlab/sim"
	"swarmlab/sim/view"
)

// searchShare limits the search for a performer, which visits every actor, to one part in this many of the time while the world runs.
const searchShare = 50

// performer follows whoever plays the watched montage.
type performer struct {
	latest      map[string]view.Performance // that was seen of each montage, since the world began
	searchAfter time.Time
}

// fill keeps to one actor for as long as that plays, and puts the watched actor before any other.
func (p *performer) fill(u *Update, l *loop) {
	montage, probe := l.watch.Agents.Montage, l.world.Probe()
	u.Performance = probe.Performance(l.watch.Actor, montage)
	if u.Performance.Actor == 0 {
		u.Performance = probe.Performance(sim.ID(p.latest[montage].Actor), montage)
	}
	if start := time.Now(); u.Performance.Actor == 0 && (l.offTheClock() || start.After(p.searchAfter)) {
		u.Performance = probe.Performance(probe.Performer(montage), montage)
		p.searchAfter = start.Add(time.Since(start) * searchShare)
	}
	if u.Performance.Actor != 0 {
		p.latest[montage] = u.Performance
	}
	u.LastPerformance = p.latest[montage]
}

//go:build cgo

package panels

const (
	ticksPerSettle  = 3
	shortFightTicks = 300
	smallMapCells   = 100_000
	// One seed in this many waits for a long fight. It is one more than the examples, so that each gets its turn.
	patientEvery = 9
)

// fightLabels are those of the background work that plays whole fights.
var fightLabels = []string{"Forecasting", "Sweeping", "Tuning", "Playing"}

// wants lets background work run. It mostly cancels whole fights, because each can take many seconds.
func (m *monkey) wants(label string) bool {
	return !startsWithAny(label, fightLabels...) || m.waitsForFight()
}

// settle waits for background work. A comparison's has no label, and comes again with each edit, so a long one is stopped here.
func (m *monkey) settle() {
	if c := m.ed.Comparison(); c.Working() && (c.Bot != "" || c.To-c.From > shortFightTicks) && !m.waitsForFight() {
		m.ed.StopComparing()
	}
	m.ed.Settle()
}

func (m *monkey) waitsForFight() bool {
	if surface := m.ed.Surface(); surface != nil && surface.Cells() > smallMapCells {
		return false // a fight there takes minutes
	}
	if m.patient {
		m.patient = false
		return true
	}
	return len(m.ed.Rules().Waves.Sorted) == 0 && m.random.IntN(8) == 0
}

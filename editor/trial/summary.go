package trial

import (
	"cmp"
	"fmt"
	"slices"

	"swarmlab/sim/view"
)

// Summary is how the fights of one value, or one pair of values, came out.
type Summary struct {
	Value     float64  `json:"value"`
	Value2    float64  `json:"value2"`
	Fights    int      `json:"fights"`
	Wins      int      `json:"wins"`
	Undecided int      `json:"undecided"` // neither won nor lost when their time ran out
	WinRate   Estimate `json:"win_rate"`  // in percent of all the fights
	Losses    []Loss   `json:"losses"`    // the commonest first
}

// Loss counts the fights that were lost in one way.
type Loss struct {
	KilledBy string `json:"killed_by"` // empty if the hero did not die, or no archetype hurt it
	KilledIn string `json:"killed_in"`
	Fights   int    `json:"fights"`
}

// String words the loss, such as "dies to archer in the wave volley".
func (l Loss) String() string {
	text := "loses to no enemy's blow"
	if l.KilledBy != "" {
		text = "dies to " + l.KilledBy
	}
	if l.KilledIn != "" {
		text += " in the wave " + l.KilledIn
	}
	return text
}

// Groups splits a sweep's rows into those of each value, or pair of values.
func Groups(rows []Row) (groups [][]Row) {
	from := 0
	for i := range rows {
		if i+1 == len(rows) || rows[i+1].Value != rows[i].Value || rows[i+1].Value2 != rows[i].Value2 {
			groups = append(groups, rows[from:i+1])
			from = i + 1
		}
	}
	return groups
}

// Summaries has a Summary for each of the Groups.
func Summaries(rows []Row) []Summary {
	summaries := []Summary{}
	for _, group := range Groups(rows) {
		summaries = append(summaries, SummaryOf(group))
	}
	return summaries
}

// SummaryOf sums up some fights, of which there must be one.
func SummaryOf(rows []Row) Summary {
	s := Summary{Value: rows[0].Value, Value2: rows[0].Value2, Fights: len(rows), Losses: []Loss{}}
	losses := map[Loss]int{}
	for i := range rows {
		switch row := &rows[i]; row.Outcome {
		case view.OutcomeWon:
			s.Wins++
		case view.OutcomeLost:
			losses[Loss{KilledBy: row.KilledBy, KilledIn: row.KilledIn}]++
		default:
			s.Undecided++
		}
	}
	for loss, fights := range losses {
		loss.Fights = fights
		s.Losses = append(s.Losses, loss)
	}
	slices.SortFunc(s.Losses, func(a, b Loss) int {
		return cmp.Or(b.Fights-a.Fights, cmp.Compare(a.KilledBy, b.KilledBy), cmp.Compare(a.KilledIn, b.KilledIn))
	})
	s.WinRate = Wilson(s.Wins, s.Fights)
	return s
}

// Decided reports whether any of the fights was won or lost.
func (s Summary) Decided() bool { return s.Undecided < s.Fights }

// String words the summary, such as "wins 38% (22 to 57%), and mostly dies to archer in the wave volley (11 of 15 losses)".
func (s Summary) String() string {
	if !s.Decided() {
		return "neither wins nor loses in the time that it has"
	}
	text := "wins " + WinRate().SpellEstimate(s.WinRate)
	switch lost := s.Fights - s.Wins - s.Undecided; {
	case lost == 0:
	case lost == 1:
		text += fmt.Sprintf(", and once %s", s.Losses[0])
	case len(s.Losses) == 1:
		text += fmt.Sprintf(", and %s (all %d losses)", s.Losses[0], lost)
	case 2*s.Losses[0].Fights > lost:
		text += fmt.Sprintf(", and mostly %s (%d of %d losses)", s.Losses[0], s.Losses[0].Fights, lost)
	default:
		text += fmt.Sprintf(", and often %s (%d of %d losses)", s.Losses[0], s.Losses[0].Fights, lost)
	}
	if s.Undecided > 0 {
		text += fmt.Sprintf("; time runs out in %d of %d fights", s.Undecided, s.Fights)
	}
	return text
}

package tuning

import (
	"fmt"
	"strings"

	"swarmlab/projects/schema"
)

// Sentences word the result, the finding first.
func (r *Result) Sentences() []string {
	m, from, to := r.Measure, r.Tried[0], r.Tried[1]
	name, goal := strings.ToLower(m.MeanName()), m.Spell(r.Goal)
	if r.Answer != nil {
		return r.answerSentences(name, goal)
	}
	sentences := []string{
		fmt.Sprintf("This range cannot reach the goal of %s for %s.", goal, name),
		fmt.Sprintf("Its ends gave %s at %s, and %s at %s.",
			m.SpellEstimate(from.Estimate), schema.Number(from.Value), m.SpellEstimate(to.Estimate), schema.Number(to.Value)),
	}
	near := func(p Probe) bool { return r.Goal >= p.Low && r.Goal <= p.High }
	switch {
	case m.IsWinRate() && !from.Summary.Decided() && !to.Summary.Decided():
		return append(sentences, "No fight was won or lost. The scene needs a way to win, and the fight needs the time to get there.")
	case near(from) || near(to):
		return append(sentences, "The goal is inside an end's interval, so a slightly wider range or more seeds may reach it.")
	}
	return append(sentences, "Widen the range, or sweep it to see what lies between its ends.")
}

func (r *Result) answerSentences(name, goal string) []string {
	answer := r.Answer
	sentences := []string{fmt.Sprintf("At %s, %s is %s on %d fresh seeds. The goal was %s.",
		schema.Number(answer.Value), name, r.Measure.SpellEstimate(answer.Estimate), answer.Summary.Fights, goal)}
	if missed := r.Tried[len(r.Tried)-1]; missed.FirstSeed != r.Tried[0].FirstSeed {
		sentences = append(sentences, fmt.Sprintf("The search first found %s, but fresh seeds gave %s there, so it corrected its answer.",
			schema.Number(missed.Value), r.Measure.SpellEstimate(missed.Estimate)))
	}
	if answer.Summary.Decided() {
		sentences = append(sentences, "The hero "+answer.Summary.String()+".")
	}
	if !r.Holds {
		sentences = append(sentences,
			"The goal is outside that interval. Tune again with more seeds, or sweep near this value to see whether the measure jumps there.")
	}
	return sentences
}

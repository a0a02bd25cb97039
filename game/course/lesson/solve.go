package lesson

import (
	"math"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A tweak is one thing that a student might do before running to the end of the budget.
type tweak struct {
	// key is what has to be unlocked, and words say what is done.
	key, words string
	apply      func(*document.Document) error
}

// A solution is some tweaks, each to a different key.
type solution []tweak

func (s solution) with(t tweak) solution {
	return append(slices.DeleteFunc(slices.Clone(s), func(old tweak) bool { return old.key == t.key }), t)
}

func (s solution) String() string {
	if len(s) == 0 {
		return "with the settings as they are"
	}
	var words []string
	for _, t := range s {
		words = append(words, t.words)
	}
	return "with " + strings.Join(words, " and ")
}

const statesSolvedInAMillisecond = 100

// A solver looks for work that passes a step, doing only what a student may.
type solver struct {
	step   *Step
	tweaks []tweak
	pause  func() bool
	// effort is about the milliseconds of work so far. It is counted and
	// not timed, so that the same form makes the same task on every computer.
	effort int64
	// shortfall says how the latest attempt failed, or for a search the first.
	shortfall string
}

// attempt is how far a solution leaves the goals: 0 if it passes, and ∞ if there is no telling.
func (s *solver) attempt(setup document.Document, way solution) (gap float64) {
	s.effort += int64(1 + setup.World.States()/statesSolvedInAMillisecond)
	work := setup
	for _, t := range way {
		if t.apply(&work) != nil {
			return math.Inf(1)
		}
	}
	if !s.pause() || s.step.breach(setup, work) != "" {
		return math.Inf(1)
	}
	work.Step = s.step.Budget
	result := s.step.subject(setup, work, s.pause)
	for i := range s.step.Reach {
		goal := &s.step.Reach[i]
		if left, right := result.measure(&goal.Left), result.measure(&goal.Right); !goal.holds(left, right, s.step.Within) {
			gap += max(math.Abs(left-right), math.SmallestNonzeroFloat64)
			s.shortfall = goal.shortfall(left, right)
		}
	}
	if result.replayed != nil {
		s.effort += work.Step / result.replayed.Slice()
	}
	if math.IsNaN(gap) {
		return math.Inf(1)
	}
	return gap
}

// search adds whichever tweak brings the goals nearest, until one passes. It is
// a modest search, so finding nothing does not prove that there is nothing.
func (s *solver) search(setup document.Document) (way solution, found bool) {
	const mostTweaks = 3
	gap := s.attempt(setup, nil)
	first, began := s.shortfall, s.effort
	for range mostTweaks {
		base, before := way, gap
		for _, t := range s.tweaks {
			if gap == 0 || s.effort-began > stageEffort {
				break
			}
			if next := s.attempt(setup, base.with(t)); next < gap {
				way, gap = base.with(t), next
			}
		}
		if gap == before {
			break
		}
	}
	s.shortfall = first
	return way, gap == 0
}

// tweaks lists what is worth trying among the things that the homework unlocks.
func (h Homework) tweaks(step *Step, pause func() bool) (tweaks []tweak) {
	if !step.Locks("grid") {
		tweaks = append(tweaks, tweak{"grid", "a new drawing", h.redraw})
	}
	if !step.Locks("inspector") && h.Goal.Learned {
		tweaks = append(tweaks, tweak{"inspector", "Q* typed in", func(doc *document.Document) error { return typeExactValues(doc, pause) }})
	}
	for _, p := range param.All {
		if !slices.Contains(step.Unlock, p.Key) {
			continue
		}
		for _, value := range valuesToTry(p) {
			tweaks = append(tweaks, tweak{p.Key, p.Label + " = " + value, func(doc *document.Document) error { return doc.Override(p.Key, value) }})
		}
	}
	return tweaks
}

// valuesToTry may include some that the key refuses.
func valuesToTry(p *param.Param) (values []string) {
	switch {
	case p.Key == "algorithm":
		return []string{"q-learning", "dyna-q", "expected-sarsa"} // a network would take minutes
	case p.Choices != nil:
		for _, choice := range p.Choices {
			values = append(values, choice.Value)
		}
		return values
	case p.Kind == param.Flag:
		return []string{"true", "false"}
	}
	return strings.Fields("0.5 1 0.1 0.01 0 0.9 0.99 0.999 10 50 -1 -10")
}

func typeExactValues(doc *document.Document, pause func() bool) error {
	exact := &subject{doc: *doc, pause: pause}
	var typed []document.Change
	for state := range doc.World.States() {
		name := doc.World.StateName(state)
		for action, actionName := range doc.World.ActionNames() {
			value := exact.measure(&Measure{gauge: gaugeNamed("best_q"), state: name, action: actionName})
			if exact.solution != nil && exact.run().MDP().Permitted(state).Has(action) {
				typed = append(typed, document.Change{Kind: document.TypeValue, State: name, Action: actionName, Value: value, Agent: document.AllAgents})
			}
		}
	}
	doc.Changes = append(typed, doc.Changes...)
	return doc.CheckSize()
}

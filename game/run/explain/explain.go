// Package explain puts the tape of a step into words and rounded numbers, for
// the inspector and the lecture view. It computes nothing, and knows neither
// the kind of learner nor the kind of world.
package explain

import (
	"fmt"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/rl"
)

// Sweep is the rule of value iteration.
const Sweep = "Each sweep sets V(s) to the best action's expected r + γ V(s′). It uses the world's model, and no agent."

// Awaited stands in for the arithmetic while there is none to read.
func Awaited(canStep bool) string {
	if canStep {
		return "Pause or step to see one update with its real numbers."
	}
	return "Its real numbers appear here after a move."
}

var reasonWords = map[rl.Reason]string{rl.Greedy: "chose", rl.Explored: "explored by choosing", rl.Forced: "was driven"}

// Story tells an agent's latest move, which must be on its tape.
func Story(r *run.Run, agent *run.Agent) string {
	m, names := agent.Tape.Move, r.World()
	story := fmt.Sprintf("From %s it %s %s%s, for %s.",
		names.StateName(m.State), reasonWords[m.Reason], names.ActionNames()[m.Action], r.DescribeMove(agent), numeral.Reward(m.Reward))
	switch {
	case m.Ended && m.Discount != 0:
		return story + " The episode ended, yet by mistake the target looks on to " + names.StateName(m.Next) + "."
	case m.Ended:
		return story + " The episode ended, so nothing follows."
	case m.Cut && m.Discount == 0:
		return story + " The time limit cut the episode off, and no future value is counted."
	case m.Cut:
		return story + " The time limit cut the episode off; the future still counts."
	}
	return story
}

// Taker names the learner that took the latest step, or is "" if that is still the agent's own.
func Taker(agent *run.Agent) string {
	if agent.Tape.Algorithm == agent.Settings().Algorithm {
		return ""
	}
	taker, _ := rl.AlgorithmNamed(agent.Tape.Algorithm)
	return "This step was taken by " + taker.Title + "."
}

// A Line is an equation of the formula, written out.
type Line struct {
	Result Part
	// Parts are the terms. The first one's Sign is "=", or "≈" if a number was rounded.
	Parts []Part
}

// A Part is a term, written out.
type Part struct {
	Term                 rl.Term
	Sign, Symbol, Number string
}

// Lines writes a tape's formula with that many significant digits.
func Lines(tape *rl.Tape, names rl.Names, digits int) (lines []Line) {
	w := writer{tape, names, digits}
	for _, equation := range tape.Formula {
		line := Line{Result: w.part(equation.Result)}
		equals := "="
		if w.rounds(equation.Result) {
			equals = "≈"
		}
		for _, term := range equation.Terms {
			line.Parts = append(line.Parts, w.part(term))
			if w.rounds(term) {
				equals = "≈"
			}
		}
		line.Parts[0].Sign = equals
		lines = append(lines, line)
	}
	return lines
}

// Working is the right-hand side in symbols, and then in numbers.
func (l Line) Working() string {
	var symbols, numbers string
	for i, part := range l.Parts {
		switch {
		case i == 0:
			symbols = part.Symbol
		case part.Term.Operator == '×':
			symbols += " " + part.Symbol
		default:
			symbols += " " + part.Sign + " " + part.Symbol
		}
		numbers += " " + part.Sign + " " + part.Number
	}
	return symbols + numbers
}

type writer struct {
	tape   *rl.Tape
	names  rl.Names
	digits int
}

func (w writer) number(value float64) string { return numeral.Digits(value, w.digits) }

func (w writer) rounds(term rl.Term) bool {
	return w.number(term.Value) != numeral.Digits(term.Value, 12)
}

func (w writer) part(term rl.Term) Part {
	value := w.shownValue(term)
	part := Part{Term: term, Symbol: term.Symbol.Text(w.names), Number: w.number(value)}
	if term.Operator == 0 {
		return part
	}
	part.Sign = string(term.Operator)
	if value < 0 {
		part.Number = "(" + part.Number + ")"
	}
	return part
}

// shownValue is 0 for an error too small to show in the values that it is the
// difference of, which would only puzzle.
func (w writer) shownValue(term rl.Term) float64 {
	if u := w.tape.Main(); u != nil && term.Role == rl.ErrorTerm && w.number(u.Target) == w.number(u.Old) {
		return 0
	}
	return term.Value
}

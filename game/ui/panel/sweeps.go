package panel

import (
	"qplayground/game/run/explain"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/rl/exact"
)

// sweepCard stands in for the agent's numbers while the board shows value iteration.
func (b builder) sweepCard(sweeps *exact.Sweeps, change float64) *node {
	starts, total := b.Run.MDP().Starts(), 0.0
	for _, start := range starts {
		total += sweeps.V(int(start))
	}
	return card("Value iteration",
		text(control.Soft, explain.Sweep),
		fact("Discount γ", numeral.Value(sweeps.Gamma()), "that of the chosen agent"),
		fact("Sweeps", numeral.Count(sweeps.Count()), "the last changed a value by at most "+numeral.Digits(change, 3)),
		fact("Value of the start", numeral.Value(total/float64(len(starts))), ""))
}

// sweptValues are a state's Q-values after the latest sweep.
func (b builder) sweptValues(sweeps *exact.Sweeps, state int) (nodes []*node) {
	for action := range b.Run.MDP().Permitted(state).All() {
		nodes = append(nodes, fact("Q "+b.Run.World().ActionNames()[action], numeral.Digits(sweeps.Q(state, action), 6), ""))
	}
	return nodes
}

package lab

import (
	"math"

	"qplayground/rl"
	"qplayground/rl/exact"
)

// A Grader finds what agents' policies are really worth. It keeps its memory
// from one call to the next, and the zero value is ready.
type Grader struct {
	solver exact.Solver
	policy []rl.ActionSet
}

// Greedy gives the exact values, at a discount, of always taking the agent's
// best learned action with ties split evenly. Only the states that this reaches
// from a start have values, and the solution lasts until the next call. The
// agent may go on learning during a pause. See [exact.Problem] for pause.
func (g *Grader) Greedy(agent *rl.Agent, gamma float64, pause func() bool) (*exact.Solution, error) {
	mdp, q := agent.MDP(), agent.Q()
	g.policy = g.policy[:0]
	for state := range mdp.States() {
		g.policy = append(g.policy, q.Best(state))
	}
	return g.solver.Solve(exact.Problem{
		MDP: mdp, Gamma: gamma, FromStarts: true, Pause: pause,
		Policy: func(state int) rl.ActionSet { return g.policy[state] },
	})
}

// A Comparison sets an agent's table beside the exact answer, over the states
// where that is bounded.
type Comparison struct {
	// Error is the root mean square of Q − Q*, or NaN if no Q* is bounded.
	Error float64
	// States counts those that the agent can reach and in which some action is
	// worse than another. Right counts those of them in which every action that
	// looks best really is.
	Right, States int
}

// Compare scores an agent against a solution of its MDP. It calls pause now and
// then, as the solver does, and gives up if that returns false.
func Compare(agent *rl.Agent, truth *exact.Solution, pause func() bool) Comparison {
	c := Comparison{Error: rootMeanSquareError(agent, truth, pause)}
	q, mdp := agent.Q(), agent.MDP()
	reachable, _ := Reach(mdp, mdp.Starts(), pause)
	for i, reached := range reachable {
		if i%512 == 511 && !pause() {
			break
		}
		state := int(reached)
		best := truth.Best(state)
		if !finite(truth.V(state)) || best == mdp.Permitted(state) {
			continue
		}
		c.States++
		if q.Best(state)&^best == 0 {
			c.Right++
		}
	}
	return c
}

func rootMeanSquareError(agent *rl.Agent, truth *exact.Solution, pause func() bool) float64 {
	q, mdp := agent.Q(), agent.MDP()
	squares, pairs := 0.0, 0
	counts := countedStates(mdp, pause)
	for state := range mdp.States() {
		if state%512 == 511 && !pause() {
			break
		}
		if !finite(truth.V(state)) || !counts(state) {
			continue
		}
		for action := range mdp.Permitted(state).All() {
			if gap := q.Value(state, action) - truth.Q(state, action); finite(gap) {
				squares += float64(gap * gap)
				pairs++
			}
		}
	}
	return math.Sqrt(squares / float64(pairs))
}

// countedStates leaves out of a world with items the states that cannot be reached, such as those
// behind a door without its key. Every such world has some, and they would keep the error from falling to 0.
func countedStates(mdp *rl.MDP, pause func() bool) func(state int) bool {
	if mdp.Items() == 0 {
		return func(int) bool { return true }
	}
	reachable, _ := Reach(mdp, mdp.Starts(), pause)
	reached := make([]bool, mdp.States())
	for _, state := range reachable {
		reached[state] = true
	}
	return func(state int) bool { return reached[state] }
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

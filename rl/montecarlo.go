package rl

import "slices"

// On-policy first-visit Monte Carlo control (Sutton and Barto, section 5.4).
// When the episode finishes, for the first visit to each state and action,
//
//	Q(s,a) ← Q(s,a) + α[r₁ + γ r₂ + γ² r₃ + … − Q(s,a)]
//
// With α = 1/visits that is the book's average of returns.
//
// Departure: a policy that does not change within an episode can circle for
// millions of steps. So there is a time limit by default, and a return that is
// cut off ends with the estimate Σ π(a′|s′) Q(s′,a′) for what would have followed.
// Whatever the limit, the same happens once longestMemory moves are waiting.
type monteCarlo struct {
	moves      []pastMove
	firstVisit []int32 // for each state and action, its place in moves counting from 1, or 0
}

const longestMemory = 100_000

func (c *monteCarlo) run(a *Agent) {
	for m := &a.last; a.move(); {
		c.moves = append(c.moves, pastMove{m.State, m.Action, m.Reward, m.Discount})
		if first := &c.firstVisit[m.State*a.q.actions+m.Action]; *first == 0 {
			*first = int32(len(c.moves))
		}
		if m.Last() || len(c.moves) == longestMemory {
			c.interrupt(a)
		}
	}
}

// interrupt learns from the waiting moves, last first, and forgets them.
func (c *monteCarlo) interrupt(a *Agent) {
	if len(c.moves) == 0 {
		return
	}
	rewards, discount, future := 0.0, 1.0, a.expected(a.last.Next)
	for i, m := range slices.Backward(c.moves) {
		rewards, discount = target(m.reward, m.discount, rewards), discount*m.discount
		if discount < 1e-300 {
			discount = 0 // subnormal numbers are very slow
		}
		if first := &c.firstVisit[m.state*a.q.actions+m.action]; int(*first) == i+1 {
			*first = 0
			a.learn(&a.q, m.state, m.action, rewards, discount, future)
			if a.tape != nil {
				a.cite(Source{Cause: Returned, Next: a.last.Next, NextAction: AllActions, Rewards: len(c.moves) - i})
			}
		}
	}
	c.moves = c.moves[:0]
}

func monteCarloDefaults(s *Settings) { s.TimeLimit, s.Alpha = 1000, 0.1 }

func newMonteCarlo(a *Agent) learner { return &monteCarlo{firstVisit: make([]int32, len(a.q.entries))} }
func (c *monteCarlo) bytes() int     { return bytesOf(c.moves) + bytesOf(c.firstVisit) }
func (c *monteCarlo) clone() learner {
	return &monteCarlo{slices.Clone(c.moves), slices.Clone(c.firstVisit)}
}

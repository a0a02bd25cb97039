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
// Whatever the limit, the same happens once longestReturn moves are waiting.
type monteCarlo struct {
	moves      []pastMove
	next       int     // the state after the last of the moves
	firstVisit []int32 // for each state and action, its place in moves counting from 1, or 0
}

const longestReturn = 100_000

func (c *monteCarlo) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		c.moves, c.next = append(c.moves, pastMove{s, a, r, gamma}), next
		if first := c.firstVisitOf(agent, s, a); *first == 0 {
			*first = int32(len(c.moves))
		}
		if agent.episodeOver() || len(c.moves) == longestReturn {
			c.learn(agent)
		}
	}
}

// learn goes through the waiting moves, last first, and forgets them.
func (c *monteCarlo) learn(agent *Agent) {
	G, discount := 0.0, 1.0
	future := agent.expectedQ(c.next) // counts only if the episode was cut off
	for t := len(c.moves) - 1; t >= 0; t-- {
		move := &c.moves[t]
		G = move.r + float64(move.gamma*G)
		discount *= move.gamma
		if discount < 1e-300 {
			discount = 0 // subnormal numbers are very slow
		}
		if first := c.firstVisitOf(agent, move.s, move.a); int(*first) == t+1 {
			*first = 0
			agent.noteReturn(G, discount, len(c.moves)-t)
			target := G + float64(discount*future)
			agent.update(move.s, move.a, target) // Q(s,a) += α × (target − Q(s,a))
		}
	}
	c.moves = c.moves[:0]
}

func (c *monteCarlo) firstVisitOf(agent *Agent, s, a int) *int32 {
	return &c.firstVisit[s*agent.q.actions+a]
}

func (c *monteCarlo) explain(_ *Agent, tape *Tape) {
	if len(tape.Updates) == 0 {
		tape.NoUpdate = Phrase{pattern: "No update yet: it waits for the episode to finish."}
	}
}

func monteCarloDefaults(s *Settings) { s.TimeLimit, s.Alpha = 1000, 0.1 }

func newMonteCarlo(agent *Agent) learner {
	return &monteCarlo{firstVisit: make([]int32, len(agent.q.entries))}
}

func (c *monteCarlo) interrupt(agent *Agent) { c.learn(agent) }
func (c *monteCarlo) bytes() int             { return bytesOf(c.moves) + bytesOf(c.firstVisit) }
func (c *monteCarlo) clone() learner {
	return &monteCarlo{slices.Clone(c.moves), c.next, slices.Clone(c.firstVisit)}
}

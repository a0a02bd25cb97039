package rl

import "slices"

// n-step SARSA (Sutton and Barto, section 7.2). Once n moves have followed a
// state and action,
//
//	Q(s,a) ← Q(s,a) + α[r₁ + γ r₂ + … + γⁿ⁻¹ rₙ + γⁿ Q(sₙ,aₙ) − Q(s,a)]
//
// When the episode finishes, the moves still waiting use the rewards there are.
type nStepSarsa struct {
	moves      []pastMove
	oldest     int // moves before this one are done with
	nextAction int
}

type pastMove struct {
	state, action    int
	reward, discount float64
}

func (n *nStepSarsa) run(a *Agent) {
	for m := &a.last; a.move(); {
		n.moves = append(n.moves, pastMove{m.State, m.Action, m.Reward, m.Discount})
		n.nextAction = a.commit(a.choose(m.Next))
		if m.Last() {
			n.updateUntil(a, 0)
		} else {
			n.updateUntil(a, int(a.settings.N)-1)
		}
	}
}

// updateUntil updates the oldest moves until no more than that many are waiting.
func (n *nStepSarsa) updateUntil(a *Agent, waiting int) {
	for ; len(n.moves)-n.oldest > waiting; n.oldest++ {
		since := n.moves[n.oldest:]
		rewards, discount := since[0].reward, since[0].discount
		for i := 1; i < len(since); i++ {
			rewards, discount = target(rewards, discount, since[i].reward), discount*since[i].discount
		}
		a.learn(&a.q, since[0].state, since[0].action, rewards, discount, a.q.Value(a.last.Next, n.nextAction))
		if a.tape != nil {
			a.cite(Source{Cause: Returned, Next: a.last.Next, NextAction: n.nextAction, Rewards: len(since)})
		}
	}
	if n.oldest > 4*waiting {
		n.moves, n.oldest = append(n.moves[:0], n.moves[n.oldest:]...), 0
	}
}

func newNStepSarsa(*Agent) learner       { return &nStepSarsa{} }
func (n *nStepSarsa) interrupt(a *Agent) { n.updateUntil(a, 0) }
func (n *nStepSarsa) bytes() int         { return bytesOf(n.moves) }
func (n *nStepSarsa) clone() learner {
	return &nStepSarsa{slices.Clone(n.moves), n.oldest, n.nextAction}
}

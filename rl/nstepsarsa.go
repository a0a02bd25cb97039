package rl

import "slices"

// n-step SARSA (Sutton and Barto, section 7.2). Once n moves have followed a
// state and action,
//
//	Q(s,a) ← Q(s,a) + α[r₁ + γ r₂ + … + γⁿ⁻¹ rₙ + γⁿ Q(sₙ,aₙ) − Q(s,a)]
//
// When the episode finishes, the moves still waiting use the rewards there are.
type nStepSarsa struct {
	moves            []pastMove
	oldest           int // moves before this one have been learned from
	next, nextAction int // sₙ and aₙ
}

type pastMove struct {
	s, a     int
	r, gamma float64
}

var nKnob = Knob{
	Key: "n", Label: "Steps ahead n", Help: "How many real rewards go into each target.",
	Default: int64(4), Min: 1, Max: 1000, Field: func(s *Settings) any { return &s.N },
}

func (n *nStepSarsa) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.chosen(s)           // the last step's a′
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		n.moves = append(n.moves, pastMove{s, a, r, gamma})
		n.next, n.nextAction = next, agent.chooseNext(next)
		waiting := int(agent.settings.N) - 1
		if agent.episodeOver() {
			waiting = 0
		}
		n.learn(agent, waiting)
	}
}

// learn updates the oldest moves until no more than that many are waiting.
func (n *nStepSarsa) learn(agent *Agent, waiting int) {
	for ; len(n.moves)-n.oldest > waiting; n.oldest++ {
		moves := n.moves[n.oldest:]
		G, discount := moves[0].r, moves[0].gamma
		for t := 1; t < len(moves); t++ {
			G += float64(discount * moves[t].r)
			discount *= moves[t].gamma
		}
		agent.noteReturn(G, discount, len(moves))
		target := G + float64(discount*agent.valueQ(n.next, n.nextAction))
		agent.update(moves[0].s, moves[0].a, target) // Q(s,a) += α × (target − Q(s,a))
	}
	if n.oldest > 4*waiting {
		n.moves = append(n.moves[:0], n.moves[n.oldest:]...)
		n.oldest = 0
	}
}

func (n *nStepSarsa) explain(agent *Agent, tape *Tape) {
	if len(tape.Updates) == 0 {
		tape.NoUpdate = Phrase{pattern: "No update yet: each move waits for {count} rewards, or the end of the episode.", count: int(agent.settings.N)}
	}
}

func newNStepSarsa(*Agent) learner           { return &nStepSarsa{} }
func (n *nStepSarsa) interrupt(agent *Agent) { n.learn(agent, 0) }
func (n *nStepSarsa) bytes() int             { return bytesOf(n.moves) }
func (n *nStepSarsa) clone() learner {
	return &nStepSarsa{slices.Clone(n.moves), n.oldest, n.next, n.nextAction}
}

package rl

// Watkins's Q(λ) with replacing traces z (Watkins, 1989; Sutton and Barto, section 12.10):
//
//	δ = r + γ max Q(s′,·) − Q(s,a)
//	Q ← Q + α z δ   for every state and action
//
// An action that is not among the best clears the traces, since what follows it
// says nothing about acting greedily. As in Q-learning, the next action is
// chosen after the update, so λ = 0 is Q-learning exactly.
type qLambda struct{ traces }

func (l *qLambda) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		if !agent.q.Best(s).Has(a) {
			l.clear() // z = 0
		}
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		target := r + float64(gamma*agent.maxQ(next))
		l.update(agent, s, a, target) // δ = target − Q(s,a); z(s,a) = 1; Q += α z δ; z *= γ λ
		if agent.episodeOver() {
			l.clear()
		}
	}
}

func newQLambda(*Agent) learner   { return &qLambda{} }
func (l *qLambda) clone() learner { return &qLambda{l.copied()} }

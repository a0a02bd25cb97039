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

func (l *qLambda) run(a *Agent) {
	for m := &a.last; a.move(); {
		if !a.q.Best(m.State).Has(m.Action) {
			l.interrupt(a)
		}
		l.learn(a, a.q.Max(m.Next), BestAction)
		if m.Last() {
			l.interrupt(a)
		}
	}
}

func newQLambda(*Agent) learner   { return &qLambda{} }
func (l *qLambda) clone() learner { return &qLambda{l.copied()} }

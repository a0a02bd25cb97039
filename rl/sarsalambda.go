package rl

// SARSA(λ) with replacing traces z (Sutton and Barto, section 12.7):
//
//	δ = r + γ Q(s′,a′) − Q(s,a)
//	Q ← Q + α z δ   for every state and action
//
// Traces are cleared when an episode finishes, after its last reward is credited.
type sarsaLambda struct{ traces }

func (l *sarsaLambda) run(a *Agent) {
	for m := &a.last; a.move(); {
		next := a.commit(a.choose(m.Next))
		l.learn(a, a.q.Value(m.Next, next), next)
		if m.Last() {
			l.interrupt(a)
		}
	}
}

func newSarsaLambda(*Agent) learner   { return &sarsaLambda{} }
func (l *sarsaLambda) clone() learner { return &sarsaLambda{l.copied()} }

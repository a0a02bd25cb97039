package rl

// SARSA(λ) with replacing traces z (Sutton and Barto, section 12.7):
//
//	δ = r + γ Q(s′,a′) − Q(s,a)
//	Q ← Q + α z δ   for every state and action
//
// Traces are cleared when an episode finishes, after its last reward is credited.
type sarsaLambda struct{ traces }

func (l *sarsaLambda) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.chosen(s)           // the last step's a′
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		nextAction := agent.chooseNext(next)
		target := r + float64(gamma*agent.valueQ(next, nextAction))
		l.update(agent, s, a, target) // δ = target − Q(s,a); z(s,a) = 1; Q += α z δ; z *= γ λ
		if agent.episodeOver() {
			l.clear() // z = 0
		}
	}
}

func newSarsaLambda(*Agent) learner   { return &sarsaLambda{} }
func (l *sarsaLambda) clone() learner { return &sarsaLambda{l.copied()} }

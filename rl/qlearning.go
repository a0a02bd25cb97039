package rl

// Q-learning (Watkins, 1989; Sutton and Barto, section 6.5):
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// The next action is chosen after the update. Here and in the other rules,
// float64(…) only rounds a product, so that every processor gets the same bits.
func qLearning(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		target := r + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	}
}

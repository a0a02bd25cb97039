package rl

// SARSA (Rummery and Niranjan, 1994; Sutton and Barto, section 6.4):
//
//	Q(s,a) ← Q(s,a) + α[r + γ Q(s′,a′) − Q(s,a)]
//
// The next action a′ is chosen before the update, and is then really taken.
func sarsa(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.chosen(s)           // the last step's a′
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		nextAction := agent.chooseNext(next)
		target := r + float64(gamma*agent.valueQ(next, nextAction))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	}
}

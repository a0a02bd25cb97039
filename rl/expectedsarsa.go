package rl

// Expected SARSA (Sutton and Barto, section 6.6):
//
//	Q(s,a) ← Q(s,a) + α[r + γ Σ π(a′|s′) Q(s′,a′) − Q(s,a)]
//
// As in SARSA, the next action is chosen before the update, so it is drawn
// from the same π that the target averages over.
func expectedSarsa(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.chosen(s)           // the last step's a′
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		agent.chooseNext(next)
		target := r + float64(gamma*agent.expectedQ(next))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	}
}

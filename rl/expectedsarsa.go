package rl

// Expected SARSA (Sutton and Barto, section 6.6):
//
//	Q(s,a) ← Q(s,a) + α[r + γ Σ π(a′|s′) Q(s′,a′) − Q(s,a)]
//
// As in SARSA, the next action is chosen before the update, so it is drawn
// from the same π that the target averages over.
func expectedSarsa(a *Agent) {
	for m := &a.last; a.move(); {
		a.commit(a.choose(m.Next))
		a.learn(&a.q, m.State, m.Action, m.Reward, m.Discount, a.expected(m.Next))
		if a.tape != nil {
			a.cite(Source{Next: m.Next, NextAction: AllActions})
		}
	}
}

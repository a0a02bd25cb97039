package rl

// SARSA (Rummery and Niranjan, 1994; Sutton and Barto, section 6.4):
//
//	Q(s,a) ← Q(s,a) + α[r + γ Q(s′,a′) − Q(s,a)]
//
// The next action a′ is chosen before the update, and is then really taken.
func sarsa(a *Agent) {
	for m := &a.last; a.move(); {
		next := a.commit(a.choose(m.Next))
		a.learn(&a.q, m.State, m.Action, m.Reward, m.Discount, a.q.Value(m.Next, next))
		if a.tape != nil {
			a.cite(Source{Next: m.Next, NextAction: next})
		}
	}
}

package rl

// Q-learning (Watkins, 1989; Sutton and Barto, section 6.5):
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// The next action is chosen after the update.
func qLearning(a *Agent) {
	for m := &a.last; a.move(); {
		a.learn(&a.q, m.State, m.Action, m.Reward, m.Discount, a.q.Max(m.Next))
	}
}

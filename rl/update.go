package rl

// huge is a size that no real value reaches, and that is still safe to compute with.
const huge = 1e100

// target is the one formula behind every rule: r + γ × what follows.
func target(reward, discount, future float64) float64 { return reward + float64(discount*future) }

// learn moves a value a share α of the way to reward + discount × future.
func (a *Agent) learn(q *Table, state, action int, reward, discount, future float64) {
	func() {
		e := q.entry(state, action)
		alpha, old := a.stepSize(e), e.value
		goal := target(reward, discount, future)
		if q.rows[state].store(e, action, old+float64(alpha*(goal-old))) {
			q.rank(state)
		}
		if a.tape != nil {
			a.record(q, Update{
				State: state, Action: action, Reward: reward, Discount: discount, Future: future,
				Target: goal, Error: goal - old, Alpha: alpha, Trace: 1, Old: old,
			})
		}
	}()
}

// stepSize counts one more update of the entry and returns its α.
func (a *Agent) stepSize(e *entry) float64 {
	e.updates++
	if a.shrinkingAlpha {
		return shrink(e.updates, a.settings.AlphaPower)
	}
	return a.settings.Alpha
}

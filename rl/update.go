package rl

// huge is a size that no real value reaches, and that is still safe to compute with.
const huge = 1e100

// maxQ is max Q(state,·), for a target.
func (agent *Agent) maxQ(state int) float64 {
	return agent.noteFuture(0, state, BestAction, agent.q.Max(state))
}

// valueQ is Q(state,action), for a target.
func (agent *Agent) valueQ(state, action int) float64 {
	return agent.noteFuture(0, state, action, agent.q.Value(state, action))
}

// valueIn is valueQ for any table.
func (agent *Agent) valueIn(table *Table, state, action int) float64 {
	return agent.noteFuture(table.letter, state, action, table.Value(state, action))
}

// expectedQ is Σ π(a|state) Q(state,a) under the agent's own way of choosing, for a target.
func (agent *Agent) expectedQ(state int) float64 {
	return inlined(func() float64 {
		var value float64
		if agent.byChances || agent.power != 0 || agent.q.rows[state].permitted != firstFour {
			value = agent.expectedInGeneral(state)
		} else {
			value = epsilonGreedyValue(agent.epsilon, agent.q.Max(state), agent.q.meanOfFour(state))
		}
		return agent.noteFuture(0, state, AllActions, value)
	})
}

func (agent *Agent) expectedInGeneral(state int) float64 {
	if !agent.byChances {
		return epsilonGreedyValue(agent.Epsilon(state), agent.q.Max(state), agent.q.mean(state))
	}
	sum := 0.0
	for action, chance := range agent.chancesIn(state) {
		sum += float64(chance * agent.q.Value(state, action))
	}
	return sum
}

// epsilonGreedyValue is (1 − ε) × the best value + ε × the mean value.
func epsilonGreedyValue(epsilon, best, mean float64) float64 {
	return best + float64(epsilon*(mean-best))
}

// update moves Q(state,action) a share α of the way to the target.
func (agent *Agent) update(state, action int, target float64) {
	agent.updateIn(&agent.q, state, action, target)
}

// updateIn is update for any table.
func (agent *Agent) updateIn(table *Table, state, action int, target float64) {
	inline(func() {
		if !agent.plainUpdates {
			agent.updateInGeneral(table, state, action, target)
			return
		}
		e := table.entry(state, action)
		e.updates++
		table.store(e, state, action, towards(e.value, target, agent.settings.Alpha))
	})
}

// updateInGeneral is updateIn for any step size, and records on the tape if there is one.
func (agent *Agent) updateInGeneral(table *Table, state, action int, target float64) {
	e := table.entry(state, action)
	alpha := agent.stepSize(e)
	value := towards(e.value, target, alpha)
	if agent.tape != nil {
		agent.record(table, state, action, target, alpha, value)
	}
	table.store(e, state, action, value)
}

// towards is the update that the tabular rules share.
func towards(old, target, alpha float64) float64 { return old + float64(alpha*(target-old)) }

// stepSize counts one more update of the entry and returns its α.
func (agent *Agent) stepSize(e *entry) float64 {
	return inlined(func() float64 {
		e.updates++
		if agent.shrinkingAlpha {
			return shrink(e.updates, agent.settings.AlphaPower)
		}
		return agent.settings.Alpha
	})
}

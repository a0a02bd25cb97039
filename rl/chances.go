package rl

// Chances fills in how likely the agent is to take each action in a state.
func (agent *Agent) Chances(state int, chances []float64) {
	agent.valuesOf(state)
	agent.fillChances(state, chances[:agent.q.actions])
}

// chancesIn is [Agent.Chances] for a rule, whose values are up to date. The next
// call overwrites the result.
func (agent *Agent) chancesIn(state int) []float64 {
	chances := agent.scratch[:agent.q.actions]
	agent.fillChances(state, chances)
	return chances
}

func (agent *Agent) fillChances(state int, chances []float64) {
	clear(chances)
	if agent.ownPolicy {
		agent.learner.(policyHolder).chances(agent, state, chances)
		return
	}
	r, total := &agent.q.rows[state], 0.0
	for rest := r.permitted; rest != 0; rest &= rest - 1 {
		action := rest.First()
		if agent.byChances {
			chances[action] = exp((agent.q.Value(state, action) - r.max) / agent.settings.Temperature)
		} else {
			chances[action] = r.epsilonGreedyChance(action, agent.Epsilon(state))
		}
		total += chances[action]
	}
	for action := range chances {
		chances[action] /= total
	}
}

func (r *row) epsilonGreedyChance(action int, epsilon float64) float64 {
	chance := epsilon / float64(r.permitted.Len())
	if r.best.Has(action) {
		chance += (1 - epsilon) / float64(r.best.Len())
	}
	return chance
}

// likeliest is the set of actions with the highest chance.
func likeliest(chances []float64) (actions ActionSet) {
	highest := 0.0
	for action, chance := range chances {
		if chance > highest {
			actions, highest = 0, chance
		}
		actions = actions.with(action, chance == highest)
	}
	return actions
}

package rl

// Double DQN (van Hasselt, Guez and Silver, 2016) is DQN with the target
//
//	r + γ Q⁻(s′, argmax Q(s′,·))
//
// The network picks the next action and its older copy judges it. Among equals
// it picks the first.
func (d *deep) doubleDQNFuture(agent *Agent, next int) (action int, value float64) {
	action = d.onlineQ(agent, next).Best(next).First()
	return action, d.targetQ(agent, next).Value(next, action)
}

const doubleDQN = "double-dqn"

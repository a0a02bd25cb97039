package rl

// Deep Q-learning (Mnih and others, 2015). Each move goes into a [replay]
// buffer. Then a batch is drawn from the buffer, and the [network] takes one
// step of [adam] down the mean of
//
//	huber(Q(s,a) − [r + γ max Q⁻(s′,·)])
//
// where Q⁻ is a copy of the network, refreshed every so many steps. With no
// buffer the batch is the latest move, and with no copy Q⁻ is Q itself.
//
// Departures: learning starts with the first move, and rewards are not clipped,
// which would change the values. Errors are measured in the largest reward seen.
func (d *deep) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := d.choose(agent, s)
		r, next, _ := agent.act(a)
		if d.stopped != "" {
			continue
		}
		d.remember(agent.transition(s, a, r, next))

		batch := d.drawBatch(agent)
		for i := range batch {
			sample := &batch[i]
			r, gamma := sample.Reward, sample.Discount // gamma is 0 after a terminal state
			sample.Target = r + float64(gamma*d.future(agent, sample))
		}
		d.descend(agent) // one step of Adam down the mean of huber(Q(s,a) − target)
		if d.refreshIsDue(agent) {
			d.refreshTarget(agent) // Q⁻ = Q
		}
	}
}

// dqnFuture is max Q⁻(s′,·).
func (d *deep) dqnFuture(agent *Agent, next int) (action int, value float64) {
	return BestAction, d.targetQ(agent, next).Max(next)
}

var networkKnobs = []*Knob{
	{
		Key: "input", Label: "Network input", Help: "What the network is shown. Coordinates and the image let one cell teach its neighbours.",
		Default: OneHot, Choices: []string{OneHot, Coordinates, Image}, ChoiceLabels: []string{"One-hot cell", "Coordinates", "Image of the grid"},
		Field: func(s *Settings) any { return &s.Input },
	},
	{
		Key: "hidden", Label: "Hidden units", Help: "The width of the network. Changing it starts a new one.",
		Default: int64(64), Min: 1, Max: maxHidden, Field: func(s *Settings) any { return &s.Hidden },
	},
	{
		Key: "network_rate", Label: "Network rate", Help: "Adam's step size. A network ignores α.",
		Default: 0.001, Max: 1, Field: func(s *Settings) any { return &s.NetworkRate },
	},
	{
		Key: "batch", Label: "Batch", Help: "Replayed moves behind each gradient step.",
		Default: int64(32), Min: 1, Max: 256, Field: func(s *Settings) any { return &s.Batch },
		when: func(s *Settings) bool { return s.Replay > 0 },
	},
	{
		Key: "replay", Label: "Replay buffer", Help: "How many of the latest moves are kept; 0 to learn from the last alone.",
		Default: int64(10_000), Max: 100_000, Field: func(s *Settings) any { return &s.Replay },
	},
	{
		Key: "target_every", Label: "Target refresh", Help: "Steps between copies to the target network; 0 for no target network.",
		Default: int64(100), Max: 100_000, Field: func(s *Settings) any { return &s.TargetEvery },
	},
}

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
func (d *deep) run(a *Agent) {
	for d.now(a, a.state); a.move(); d.now(a, a.state) {
		if a.tape != nil {
			a.tape.keepValues(d.now(a, a.last.Next), a.last.Next)
		}
		if d.stopped == "" {
			d.learn(a)
		}
	}
}

func (d *deep) learn(a *Agent) {
	s := &a.settings
	d.replay.add(store(a.last.Transition()))
	d.notice(a.last.Reward)

	future := dqnFuture
	if s.Algorithm == doubleDQN {
		future = doubleDQNFuture
	}
	d.batch = d.batch[:0]
	for range s.batchSize() {
		sample := Sample{Transition: d.replay.draw(&a.random)}
		if !s.stops(sample.Ends, sample.Cut) {
			sample.Discount = s.Gamma
		}
		sample.NextAction, sample.Future = future(d, a, sample.Next)
		sample.Target = target(sample.Reward, sample.Discount, sample.Future)
		d.batch = append(d.batch, sample)
	}
	if d.descend(a) && s.TargetEvery > 0 && a.steps-d.lastRefresh >= s.TargetEvery {
		d.refreshTarget(a)
	}
}

func dqnFuture(d *deep, a *Agent, next int) (action int, value float64) {
	return BestAction, d.earlier(a, next).Max(next)
}

func (s *Settings) batchSize() int64 {
	if s.Replay == 0 {
		return 1
	}
	return s.Batch
}

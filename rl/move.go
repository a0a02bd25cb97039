package rl

// A Move is one action and what came of it.
type Move struct {
	State, Action int
	Reward        float64
	// Next is the state whose value the target looks at.
	Next int
	// Discount weighs that value: γ, or 0 when nothing follows.
	Discount float64
	Reason   Reason
	Label    uint8 // of the outcome
	Ended    bool  // by true termination
	Cut      bool  // by the time limit
}

// Last reports whether the move finished its episode, either way.
func (m *Move) Last() bool { return m.Ended || m.Cut }

// move takes the next action and leaves the result in a.last. It does nothing
// and reports false once the agent has run as far as it was asked to.
func (a *Agent) move() bool {
	return func() bool {
		if a.steps >= a.stopAtStep {
			return false
		}
		state, chosen := a.state, a.pending
		if chosen.reason == undecided {
			chosen = a.choose(state)
		}
		a.pending.reason = undecided
		if a.steps == a.episodeBegan {
			a.firstAction = chosen.action
		}
		a.steps++
		a.q.rows[state].visits++
		a.q.entry(state, chosen.action).tries++

		outcomes, slot := a.mdp.outcomes, (state*a.q.actions+chosen.action)*a.mdp.width
		outcome := &outcomes[slot]
		if outcome.more {
			for draw := a.random.Float(); outcome.more && draw >= outcome.Chance; outcome = &outcomes[slot] {
				draw -= outcome.Chance
				slot++
			}
		}
		reward, next := outcome.Reward, int(outcome.Next)
		if outcome.Noise != 0 {
			reward += a.noise(outcome)
		}
		if next == Restart {
			next = a.drawStart()
		}
		a.state = next
		a.episodeReturn += reward

		m := &a.last
		m.State, m.Action, m.Reward, m.Next, m.Discount = state, chosen.action, reward, next, a.settings.Gamma
		m.Reason, m.Label, m.Ended, m.Cut = chosen.reason, outcome.Label, outcome.Ends, false
		if outcome.Ends || a.steps >= a.cutAt {
			a.finishEpisode()
		}
		return true
	}()
}

func (a *Agent) noise(outcome *Outcome) float64 {
	switch {
	case outcome.Normal:
		return float64(outcome.Noise * a.random.normal())
	case a.random.Below(2) == 0:
		return -outcome.Noise
	}
	return outcome.Noise
}

// stops is the one place that decides whether a move's target goes without a future.
func (s *Settings) stops(ended, cut bool) bool {
	return ended && s.AtEnd == Stop || cut && s.AtLimit == Stop
}

func (a *Agent) finishEpisode() {
	m := &a.last
	a.placeOnStart()
	if m.Cut = !m.Ended; m.Cut {
		a.cutOff++
	}
	if a.settings.stops(m.Ended, m.Cut) {
		m.Discount = 0
	} else if m.Ended && a.settings.AtEnd == BootstrapReset {
		m.Next = a.state
	}

	a.lastEpisode = Episode{a.episodeReturn, a.EpisodeSteps(), m.Cut, a.firstAction}
	a.rewarded = a.Rewarded()
	a.episodeReturn = 0
	a.episodes++
	a.beginEpisodeAt(a.steps)
	if a.episodes >= a.stopAtEpisode {
		a.stopAtStep = a.steps
	}
	if a.OnEpisode != nil {
		a.OnEpisode(a.lastEpisode)
	}
}

func (a *Agent) beginEpisodeAt(step int64) {
	a.episodeBegan, a.cutAt = step, step+a.timeLimit
	if a.decaying {
		a.decay(&a.settings, a.episodes)
	}
}

func (a *Agent) placeOnStart() { a.state, a.pending = a.drawStart(), choice{} }

func (a *Agent) drawStart() int {
	starts := a.mdp.starts
	if len(starts) == 1 {
		return int(starts[0])
	}
	return int(starts[a.random.Below(len(starts))])
}

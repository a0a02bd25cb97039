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

// act takes an action. It returns the reward, the state whose value the target
// looks at, and the weight of that value: γ, or 0 when nothing follows.
func (agent *Agent) act(action int) (reward float64, next int, gamma float64) {
	inline(func() {
		state, first := agent.state, agent.firstAction // a local lets the if compile without a branch
		if agent.steps == agent.episodeBegan {
			first = action
		}
		agent.firstAction = first
		agent.steps++
		agent.q.rows[state].visits++
		agent.q.entry(state, action).tries++

		outcomes, slot := agent.mdp.outcomes, (state*agent.q.actions+action)*agent.mdp.width
		outcome := &outcomes[slot]
		// The usual outcome is the only one, and needs no draw.
		if !outcome.more && outcome.simple() && agent.steps < agent.attendAt {
			reward, next, gamma = agent.arrive(outcome)
			return
		}
		if outcome.more {
			if agent.mdp.spills != nil {
				slot = int(outcome.Next)
				outcome = &outcomes[slot]
			}
			draw := agent.random.Float()
			for draw >= outcome.Chance && outcome.more {
				draw -= outcome.Chance
				slot++
				outcome = &outcomes[slot]
			}
		}
		if outcome.simple() && agent.steps < agent.attendAt {
			reward, next, gamma = agent.arrive(outcome)
			return
		}
		reward, next, gamma = agent.arriveInGeneral(action, outcome)
	})
	return reward, next, gamma
}

// arrive is the end of act for a simple outcome in mid-episode.
func (agent *Agent) arrive(outcome *Outcome) (reward float64, next int, gamma float64) {
	reward, next = outcome.Reward, int(outcome.Next)
	agent.episodeReturn += reward
	agent.state = next
	return reward, next, agent.settings.Gamma
}

func (agent *Agent) noise(outcome *Outcome) float64 {
	switch {
	case outcome.Normal:
		return float64(outcome.Noise * agent.random.normal())
	case agent.random.Below(2) == 0:
		return -outcome.Noise
	}
	return outcome.Noise
}

// arriveInGeneral is the end of act for any outcome. It adds noise, goes back to
// a start, finishes the episode and records on the tape.
func (agent *Agent) arriveInGeneral(action int, outcome *Outcome) (reward float64, next int, gamma float64) {
	state, reward := agent.state, outcome.Reward
	if outcome.Noise != 0 {
		reward += agent.noise(outcome)
	}
	agent.episodeReturn += reward
	agent.state = int(outcome.Next)
	if agent.state == Restart {
		agent.state = agent.drawStart()
	}
	if !outcome.Ends && agent.steps < agent.attendAt {
		return reward, agent.state, agent.settings.Gamma
	}

	ended, cut := outcome.Ends, !outcome.Ends && agent.steps >= agent.cutAt
	next, gamma = agent.state, agent.settings.discount(ended, cut)
	if ended || cut {
		agent.finishEpisode(cut)
	}
	if ended && agent.settings.AtEnd == BootstrapReset {
		next = agent.state
	}
	if agent.tape != nil {
		agent.recordMove(Move{state, action, reward, next, gamma, agent.reason, outcome.Label, ended, cut})
	}
	return reward, next, gamma
}

func (agent *Agent) finishEpisode(cut bool) {
	agent.placeOnStart()
	if cut {
		agent.cutOff++
	}
	episode := Episode{agent.episodeReturn, agent.EpisodeSteps(), cut, agent.firstAction}
	agent.lastEpisode = episode
	agent.rewarded = agent.Rewarded()
	agent.episodeReturn = 0
	agent.episodes++
	agent.beginEpisodeAt(agent.steps)
	if agent.episodes >= agent.stopAtEpisode {
		agent.stopAtStep = agent.steps
	}
	if agent.OnEpisode != nil {
		agent.OnEpisode(episode)
	}
}

// episodeOver reports whether the move just made finished its episode.
func (agent *Agent) episodeOver() bool { return agent.steps == agent.episodeBegan }

// lastMoveEnded says whether the move just made reached a terminal state, or the time limit.
func (agent *Agent) lastMoveEnded() (ended, cut bool) {
	over := agent.episodeOver()
	return over && !agent.lastEpisode.Cut, over && agent.lastEpisode.Cut
}

// transition is the move just made, for a log or a buffer.
func (agent *Agent) transition(state, action int, reward float64, next int) Transition {
	ended, cut := agent.lastMoveEnded()
	return Transition{state, action, reward, next, ended, cut}
}

func (agent *Agent) beginEpisodeAt(step int64) {
	agent.episodeBegan, agent.cutAt = step, step+agent.timeLimit
	agent.attendAt = agent.cutAt
	if agent.decaying {
		agent.decay(&agent.settings, agent.episodes)
	}
}

func (agent *Agent) placeOnStart() { agent.state, agent.pending = agent.drawStart(), choice{} }

func (agent *Agent) drawStart() int {
	starts := agent.mdp.starts
	if len(starts) == 1 {
		return int(starts[0])
	}
	return int(starts[agent.random.Below(len(starts))])
}

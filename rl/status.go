package rl

// A NetworkStatus says how a network's training is going. It is valid until the agent next changes.
type NetworkStatus struct {
	// Loss is the mean Huber loss of about the last 100 batches, with errors
	// measured in Unit: the largest reward seen, or initial or typed value,
	// and 0 until there is one.
	Loss, Unit float64
	// Updates counts gradient steps, and Refreshes copies to the target
	// network, since the network was built.
	Updates, Refreshes int64
	// LastRefresh is the step of the latest copy, or of building the network.
	LastRefresh int64
	// Buffered is the number of transitions in the replay buffer.
	Buffered int
	// Stopped says why learning has stopped, or is empty. The agent goes on
	// moving, and learns again after a reset or with a new network.
	Stopped string
	// Diverged is false if it stopped because [Check] refuses the world it was reshaped to.
	Diverged bool

	replay *replay
}

func (d *deep) status(agent *Agent) NetworkStatus {
	status := NetworkStatus{
		Loss: d.loss, Updates: d.updates, Refreshes: d.refreshes, LastRefresh: d.lastRefresh,
		Stopped: d.stopped, Diverged: d.built && d.stopped != "", replay: &d.replay,
	}
	if d.online.unit > smallestUnit {
		status.Unit = d.online.unit
	}
	if agent.settings.Replay > 0 {
		status.Buffered = len(d.replay.ring)
	}
	return status
}

// Samples counts the buffered transitions that took an action in a state.
func (s *NetworkStatus) Samples(state, action int) int {
	if s.Buffered == 0 {
		return 0
	}
	return int(s.replay.counts[state*s.replay.actions+action])
}

// recordTarget writes out one sample's target, before the network learns from it.
func (d *deep) recordTarget(agent *Agent, sample *Sample) {
	judge := d.targetQ(agent, sample.Next)
	plain, double := "max Q_target(s′,·)", "Q_target(s′, {action})"
	if agent.settings.TargetEvery == 0 {
		plain, double = maxSymbol, valueSymbol
	}
	agent.noteReward(Replayed, sample.Reward, sample.Discount)
	agent.noteFuture(0, sample.Next, sample.NextAction, sample.Future)
	if d.double {
		agent.tape.describeFuture(double, only(sample.NextAction))
	} else {
		agent.tape.describeFuture(plain, only(judge.Best(sample.Next).First()))
	}
	u := agent.draft(sample.State, sample.Action, sample.Before, sample.Target)
	agent.tape.writeTarget(&u)
	agent.tape.writeError(&u)
}

func (d *deep) recordBatch(agent *Agent, loss float64) {
	agent.tape.Loss = loss
	for _, sample := range d.batch {
		sample.After = d.onlineQ(agent, sample.State).Value(sample.State, sample.Action)
		sample.sameState = 0
		agent.tape.Batch = append(agent.tape.Batch, sample)
	}
}

func (d *deep) explain(agent *Agent, tape *Tape) {
	if d.stopped != "" {
		tape.NoUpdate = Phrase{pattern: "No update: the network has stopped learning."}
		return
	}
	status := d.status(agent)
	tape.Unit, tape.Buffered, tape.Refreshes = status.Unit, status.Buffered, status.Refreshes
	tape.Remark = Phrase{
		pattern: "One gradient step pulled the network towards the targets of {count} replayed moves, such as {state} {action}. " + sharedWeights,
		state:   tape.Batch[0].State, action: tape.Batch[0].Action, count: len(tape.Batch),
	}
	if len(tape.Batch) == 1 {
		tape.Remark.pattern = "One gradient step pulled the network towards the target of {state} {action}. " + sharedWeights
	}
}

const sharedWeights = "Weights are shared, so values need not move by α δ, and others move too."

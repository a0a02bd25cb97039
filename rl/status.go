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

// Network describes the agent's network, or is nil if it learns a table.
func (a *Agent) Network() *NetworkStatus {
	d, ok := a.learner.(*deep)
	if !ok {
		return nil
	}
	status := &NetworkStatus{
		Loss: d.loss, Updates: d.updates, Refreshes: d.refreshes, LastRefresh: d.lastRefresh,
		Stopped: d.stopped, Diverged: d.built && d.stopped != "", replay: &d.replay,
	}
	if d.online.unit > smallestUnit {
		status.Unit = d.online.unit
	}
	if a.settings.Replay > 0 {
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

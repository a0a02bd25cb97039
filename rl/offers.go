package rl

// An Offer is something that a learner may have to show.
type Offer uint8

// What a learner may offer.
const (
	ActionValues      Offer = iota // [Agent.Q] holds what it has learned
	StateValues                    // [Agent.V] is its own, and not max Q
	Policy                         // [Agent.Chances] are its own, and do not follow from Q
	Approximation                  // its values share weights, so one update moves many
	EligibilityTraces              // see [Agent.Traces]
	Loss                           // see [NetworkStatus]
	ReplayBuffer                   // see [NetworkStatus.Samples]
)

// Offers reports whether the agent's present learner has something to show.
func (agent *Agent) Offers(offer Offer) bool {
	switch offer {
	case ActionValues:
		return !is[actionValueless](agent.learner)
	case StateValues:
		return is[stateValuer](agent.learner)
	case Policy:
		return is[policyHolder](agent.learner)
	case Approximation:
		return is[approximator](agent.learner)
	case EligibilityTraces:
		return is[tracer](agent.learner)
	case Loss, ReplayBuffer:
		return is[networkHolder](agent.learner)
	}
	return false
}

func is[Kind any](l learner) bool {
	_, ok := l.(Kind)
	return ok
}

// Q is the table of action values and counts. A network's is worked out on demand,
// so ask again once the agent has changed, and from one goroutine at a time.
func (agent *Agent) Q() *Table {
	if l, ok := agent.learner.(approximator); ok {
		for state := range agent.q.rows {
			l.refresh(agent, state)
		}
	}
	return &agent.q
}

// valuesOf is [Agent.Q] for reading a single state.
func (agent *Agent) valuesOf(state int) *Table {
	if l, ok := agent.learner.(approximator); ok {
		l.refresh(agent, state)
	}
	return &agent.q
}

// V is the agent's estimate of what a state is worth: the learner's own, or else max Q.
func (agent *Agent) V(state int) float64 {
	if l, ok := agent.learner.(stateValuer); ok {
		return l.stateValue(agent, state)
	}
	return agent.valuesOf(state).Max(state)
}

// Greedy is what the agent would do in a state without exploring: the likeliest
// actions of the learner's own policy, or else those with the best value.
func (agent *Agent) Greedy(state int) ActionSet {
	if !agent.ownPolicy {
		return agent.valuesOf(state).Best(state)
	}
	chances := make([]float64, agent.q.actions)
	agent.Chances(state, chances)
	return likeliest(chances)
}

// Tables lists the learner's tables other than [Agent.Q], such as Double Q's A and B.
func (agent *Agent) Tables() []*Table {
	if l, ok := agent.learner.(tableHolder); ok {
		return l.tables()
	}
	return nil
}

// Table is the one of [Agent.Tables] with a name, or nil.
func (agent *Agent) Table(name string) *Table {
	for _, table := range agent.Tables() {
		if table.Name() == name {
			return table
		}
	}
	return nil
}

// Traces lists the live eligibility traces, oldest first. The caller must not change it.
func (agent *Agent) Traces() []Trace {
	if l, ok := agent.learner.(tracer); ok {
		return l.list()
	}
	return nil
}

// Network describes the agent's network, or is nil if it has none.
func (agent *Agent) Network() *NetworkStatus {
	if l, ok := agent.learner.(networkHolder); ok {
		return new(l.status(agent))
	}
	return nil
}

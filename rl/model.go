package rl

import "slices"

// A model remembers what has followed each state and action, and how often.
//
// In a deterministic world that is the book's last outcome. In a stochastic one,
// planning on the last outcome alone would learn wrong values, so all are kept,
// each with its mean reward. When the world is edited, the next real outcome
// replaces what was remembered there; until then the old belief stands.
type model struct {
	actions  int
	pairs    []modelPair
	memories []memory // 0 is unused, so that 0 can end a list
	spare    int32    // a list of forgotten memories
	tried    []ActionSet
	inOrder  []uint8 // for each state, its tried actions in rising order
	visited  []int32 // the states where an action has been tried
}

// A modelPair is what is remembered of one state and action.
type modelPair struct {
	count    int64
	lastStep int64
	first    int32 // of its memories
	outdated bool  // the world has changed here since the last try
}

// A memory is one outcome that has been seen.
type memory struct {
	reward  float64
	goesOn  float64 // 0 if nothing follows, or else 1, so that γ × goesOn is the discount
	count   int64
	next    int32
	another int32 // the next memory of the same state and action
}

func newModel(agent *Agent) model {
	return model{
		actions:  agent.q.actions,
		pairs:    make([]modelPair, len(agent.q.entries)),
		memories: make([]memory, 1),
		inOrder:  make([]uint8, len(agent.q.entries)),
		tried:    make([]ActionSet, len(agent.q.rows)),
	}
}

func (m *model) pair(state, action int) *modelPair { return &m.pairs[state*m.actions+action] }

// remember adds the move just made, and reports whether its outcome is a new one.
func (m *model) remember(agent *Agent, s, a int, r float64, next int) (novel bool) {
	if !m.tried[s].Has(a) {
		m.addTried(s, a)
	}
	pair := m.pair(s, a)
	if pair.outdated {
		m.forget(pair)
	}
	pair.count++
	pair.lastStep = agent.steps

	goesOn := 1.0
	if agent.settings.stops(agent.lastMoveEnded()) {
		goesOn = 0
	}
	for i := pair.first; i != 0; i = m.memories[i].another {
		if seen := &m.memories[i]; int(seen.next) == next && seen.goesOn == goesOn {
			seen.count++
			seen.reward += (r - seen.reward) / float64(seen.count)
			return false
		}
	}
	slot := m.spare
	if slot == 0 {
		slot = int32(len(m.memories))
		m.memories = append(m.memories, memory{})
	}
	m.spare = m.memories[slot].another
	m.memories[slot] = memory{reward: r, goesOn: goesOn, count: 1, next: int32(next), another: pair.first}
	pair.first = slot
	return true
}

func (m *model) addTried(s, a int) {
	if m.tried[s] == 0 {
		m.visited = append(m.visited, int32(s))
	}
	m.tried[s] |= only(a)
	at := s * m.actions
	for action := range m.tried[s].All() {
		m.inOrder[at] = uint8(action)
		at++
	}
}

func (m *model) forget(pair *modelPair) {
	for i := pair.first; i != 0; {
		following := m.memories[i].another
		m.memories[i].another, m.spare = m.spare, i
		i = following
	}
	*pair = modelPair{}
}

func (m *model) follow(_ *Agent, edited []int) {
	for _, state := range edited {
		m.markOutdated(state)
	}
}

// reconfigure outdates every memory if the settings change which moves have a future.
func (m *model) reconfigure(agent *Agent, old *Settings) {
	if agent.settings.AtEnd == old.AtEnd && agent.settings.AtLimit == old.AtLimit {
		return
	}
	for state := range m.tried {
		m.markOutdated(state)
	}
}

// markOutdated lets the next real outcome of each action replace what is remembered of it.
func (m *model) markOutdated(state int) {
	for action := range m.tried[state].All() {
		m.pair(state, action).outdated = true
	}
}

// anyVisited draws a visited state from the high half of some random bits.
func (m *model) anyVisited(bits uint64) int {
	return int(m.visited[bits>>32*uint64(len(m.visited))>>32])
}

// anyTried draws an action tried in a visited state from the low half of the same bits.
func (m *model) anyTried(s int, bits uint64) int {
	return int(m.inOrder[s*m.actions+int(m.tried[s].place(bits))])
}

// recall draws an outcome of a tried action, as often as it was seen. Its gamma
// is 0 after a terminal state.
func (m *model) recall(agent *Agent, s, a int) (r float64, next int, gamma float64) {
	inlineWithin(func() {
		pair := m.pair(s, a)
		seen := &m.memories[pair.first]
		if seen.another != 0 {
			draw := int64(agent.random.Bits() % uint64(pair.count))
			for draw >= seen.count {
				draw -= seen.count
				seen = &m.memories[seen.another]
			}
		}
		r, next, gamma = seen.reward, int(seen.next), agent.settings.Gamma*seen.goesOn
		agent.noteReward(Planned, r, gamma)
	})
	return r, next, gamma
}

// recallOrStay is recall for any action. One never tried stays in place for a reward of 0.
func (m *model) recallOrStay(agent *Agent, s, a int) (r float64, next int, gamma float64) {
	inline(func() {
		if m.pair(s, a).count > 0 {
			r, next, gamma = m.recall(agent, s, a)
			return
		}
		r, next, gamma = 0, s, agent.settings.Gamma
		agent.noteReward(Planned, r, gamma)
	})
	return r, next, gamma
}

func (m *model) copied() model {
	twin := *m
	twin.pairs, twin.memories = slices.Clone(m.pairs), slices.Clone(m.memories)
	twin.tried, twin.inOrder, twin.visited = slices.Clone(m.tried), slices.Clone(m.inOrder), slices.Clone(m.visited)
	return twin
}

func (m *model) bytes() int {
	return bytesOf(m.pairs) + bytesOf(m.memories) + bytesOf(m.tried) + bytesOf(m.inOrder) + bytesOf(m.visited)
}

func plannedUpdates(s Settings) int64 { return 1 + s.PlanningSteps }

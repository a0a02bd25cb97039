package rl

import "slices"

// A model remembers what has followed each state and action, and how often.
//
// In a certain world that is the book's last outcome. In a random one,
// planning on the last outcome alone would learn wrong values, so all are kept,
// each with its mean reward. When the world is edited, the next real outcome
// replaces what was remembered there; until then the old belief stands.
type model struct {
	actions  int
	pairs    []modelPair
	memories []memory // 0 is unused, so that 0 can end a list
	spare    int32    // a list of forgotten memories
	known    []ActionSet
	visited  []int32 // the states with a known action
}

type modelPair struct {
	count    int64
	lastStep int64
	first    int32
	doubted  bool
}

type memory struct {
	reward  float64
	count   int64
	next    int32
	another int32
	ends    bool
}

func newModel(a *Agent) model {
	return model{
		actions:  a.q.actions,
		pairs:    make([]modelPair, len(a.q.entries)),
		memories: make([]memory, 1),
		known:    make([]ActionSet, len(a.q.rows)),
	}
}

func (m *model) pair(state, action int) *modelPair { return &m.pairs[state*m.actions+action] }

// remember adds the agent's last move, and reports whether its outcome is a new one.
func (m *model) remember(a *Agent) (novel bool) {
	move := &a.last
	if m.known[move.State] == 0 {
		m.visited = append(m.visited, int32(move.State))
	}
	m.known[move.State] |= only(move.Action)
	pair := m.pair(move.State, move.Action)
	if pair.doubted {
		m.forget(pair)
	}
	pair.count++
	pair.lastStep = a.steps

	ends := a.settings.stops(move.Ended, move.Cut)
	for i := pair.first; i != 0; i = m.memories[i].another {
		if seen := &m.memories[i]; int(seen.next) == move.Next && seen.ends == ends {
			seen.count++
			seen.reward += (move.Reward - seen.reward) / float64(seen.count)
			return false
		}
	}
	slot := m.spare
	if slot == 0 {
		slot = int32(len(m.memories))
		m.memories = append(m.memories, memory{})
	}
	m.spare = m.memories[slot].another
	m.memories[slot] = memory{move.Reward, 1, int32(move.Next), pair.first, ends}
	pair.first = slot
	return true
}

func (m *model) forget(pair *modelPair) {
	for i := pair.first; i != 0; {
		following := m.memories[i].another
		m.memories[i].another, m.spare = m.spare, i
		i = following
	}
	*pair = modelPair{}
}

func (m *model) doubt(state int) {
	for action := range m.known[state].All() {
		m.pair(state, action).doubted = true
	}
}

// anyVisited draws a visited state from the high half of some random bits.
func (m *model) anyVisited(bits uint64) int {
	return int(m.visited[bits>>32*uint64(len(m.visited))>>32])
}

// recall draws one remembered outcome, as often as it was seen.
func (m *model) recall(pair *modelPair, random *Random) *memory {
	seen := &m.memories[pair.first]
	if seen.another != 0 {
		for draw := int64(random.Bits() % uint64(pair.count)); draw >= seen.count; seen = &m.memories[seen.another] {
			draw -= seen.count
		}
	}
	return seen
}

func (seen *memory) discount(gamma float64) float64 {
	if seen.ends {
		return 0
	}
	return gamma
}

func (m *model) copied() model {
	return model{m.actions, slices.Clone(m.pairs), slices.Clone(m.memories), m.spare, slices.Clone(m.known), slices.Clone(m.visited)}
}

func (m *model) bytes() int {
	return bytesOf(m.pairs) + bytesOf(m.memories) + bytesOf(m.known) + bytesOf(m.visited)
}

func plannedUpdates(s Settings) int64 { return 1 + s.PlanningSteps }

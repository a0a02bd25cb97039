package rl

import "math"

// A Reason says why an action was taken.
type Reason uint8

// The reasons for an action.
const (
	undecided Reason = iota
	Greedy           // it looked best, or tied for best
	Explored         // it was drawn at random, and may happen to be the best
	Forced           // see [Agent.Force]
)

type choice struct {
	action int
	reason Reason
}

// An explorer holds the exploration settings in the form that choosing wants.
type explorer struct {
	epsilon   float64
	threshold uint64  // a 32-bit draw from here up never explores
	power     float64 // if not 0, ε is 1/visits^power, and epsilon is its most, 1
	decaying  bool
	byChances bool // it draws by [Agent.Chances], and not ε-greedily
	ownPolicy bool // those are the learner's, and not a softmax

	scratch [MaxActions]float64 // see chancesIn
}

func newExplorer(agent *Agent) (e explorer) {
	switch s := &agent.settings; {
	case agent.Offers(Policy):
		e.byChances, e.ownPolicy = true, true
	case agent.algorithm.Baseline:
		e.setEpsilon(1)
	case agent.algorithm.Offline:
		e.setEpsilon(0)
	case s.Exploration == Softmax:
		e.byChances = true
	case s.EpsilonSchedule == Visits:
		e.setEpsilon(1)
		e.power = s.EpsilonPower
	default:
		e.setEpsilon(s.Epsilon)
		e.decaying = s.EpsilonSchedule == Decay
	}
	return e
}

func (e *explorer) setEpsilon(epsilon float64) {
	e.epsilon, e.threshold = epsilon, uint64(math.Ceil(epsilon*(1<<32)))
}

// decay multiplies ε by its factor once for each episode, down to the floor.
func (e *explorer) decay(s *Settings, episodes int64) {
	e.setEpsilon(max(float64(s.Epsilon*raise(s.EpsilonDecay, episodes)), min(s.EpsilonMin, s.Epsilon)))
}

// Epsilon is the chance of exploring on the next visit to a state. Softmax has none.
func (agent *Agent) Epsilon(state int) float64 {
	if agent.power == 0 {
		return agent.epsilon
	}
	return shrink(agent.q.rows[state].visits+1, agent.power)
}

// choose picks the action to take now, unless one has been decided already. One
// draw serves twice: its high half decides whether to explore, and its low half
// picks among the actions.
func (agent *Agent) choose(state int) int {
	return inlined(func() int {
		if agent.pending.reason != undecided || agent.byChances {
			return agent.chooseOtherwise(state)
		}
		bits, row := agent.random.Bits(), &agent.q.rows[state]
		if bits>>32 >= agent.threshold && row.best.single() {
			agent.reason = Greedy
			return row.best.First()
		}
		epsilon := agent.epsilon
		if agent.power != 0 {
			epsilon = shrink(row.visits+1, agent.power)
		}
		among := row.best
		agent.reason = Greedy
		if float64(int64(bits>>32)) < epsilon*(1<<32) {
			among, agent.reason = row.permitted, Explored
		}
		if !among.narrow() {
			return among.pickWide(bits)
		}
		return among.pickNarrow(bits)
	})
}

// chooseOutOfLine is choose as a call, for a loop that seldom needs it.
//
//go:noinline
func (agent *Agent) chooseOutOfLine(state int) int { return agent.choose(state) }

// chooseAtRandom is choose for an ε of 1.
func (agent *Agent) chooseAtRandom(state int) int {
	return inlined(func() int {
		permitted := agent.q.rows[state].permitted
		if agent.pending.reason != undecided || !permitted.narrow() {
			return agent.chooseOutOfLine(state)
		}
		agent.reason = Explored
		return permitted.pickNarrow(agent.random.Bits())
	})
}

// chosen is choose for a rule that has usually decided already, by chooseNext.
func (agent *Agent) chosen(state int) int {
	return inlined(func() int {
		if agent.pending.reason == undecided {
			return agent.chooseOutOfLine(state)
		}
		return agent.takePending()
	})
}

// chooseNext decides the action after the move just made, and returns it. After
// an episode's last move it is only what the agent would have done.
func (agent *Agent) chooseNext(state int) (action int) {
	inline(func() {
		action = agent.choose(state)
		reason := agent.reason
		if agent.episodeOver() {
			reason = undecided
		}
		agent.pending = choice{action, reason}
	})
	return action
}

// chooseOtherwise takes an action that has been decided, or else draws one by its chance.
func (agent *Agent) chooseOtherwise(state int) int {
	if agent.pending.reason != undecided {
		return agent.takePending()
	}
	chances, best := agent.chancesIn(state), agent.q.Best(state)
	if agent.ownPolicy {
		best = likeliest(chances)
	}
	drawn, draw := best.First(), agent.random.Float()
	for action, chance := range chances {
		draw -= chance
		if draw < 0 {
			drawn = action
			break
		}
	}
	agent.reason = Explored
	if best.Has(drawn) {
		agent.reason = Greedy
	}
	return drawn
}

func (agent *Agent) takePending() int {
	agent.reason, agent.pending.reason = agent.pending.reason, undecided
	return agent.pending.action
}

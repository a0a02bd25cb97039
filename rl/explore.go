package rl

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

// An explorer holds the exploration settings in the form that choose wants.
type explorer struct {
	epsilon           float64
	power             float64 // if not 0, ε is 1/visits^power
	softmax, decaying bool
}

func newExplorer(s *Settings, algorithm Algorithm) explorer {
	switch {
	case algorithm.Baseline:
		return explorer{epsilon: 1}
	case algorithm.Offline:
		return explorer{epsilon: 0}
	case s.Exploration == Softmax:
		return explorer{softmax: true}
	case s.EpsilonSchedule == Visits:
		return explorer{epsilon: 1, power: s.EpsilonPower}
	}
	return explorer{epsilon: s.Epsilon, decaying: s.EpsilonSchedule == Decay}
}

// decay multiplies ε by its factor once for each episode, down to the floor.
func (e *explorer) decay(s *Settings, episodes int64) {
	e.epsilon = max(float64(s.Epsilon*raise(s.EpsilonDecay, episodes)), min(s.EpsilonMin, s.Epsilon))
}

// Epsilon is the chance of exploring on the next visit to a state. Softmax has none.
func (a *Agent) Epsilon(state int) float64 { return a.epsilonIn(&a.q.rows[state]) }

func (e *explorer) epsilonIn(r *row) float64 {
	if e.power == 0 {
		return e.epsilon
	}
	return shrink(r.visits+1, e.power)
}

func (a *Agent) choose(state int) choice {
	return func() choice {
		if a.softmax {
			return a.chooseBySoftmax(state)
		}
		r := &a.q.rows[state]
		epsilon := a.epsilonIn(r)
		// One draw serves twice: its high half decides whether to explore, its low half among what.
		bits := a.random.Bits()
		if float64(int64(bits>>32)) < epsilon*(1<<32) {
			return choice{r.permitted.pick(bits), Explored}
		}
		return choice{r.best.pickBest(bits), Greedy}
	}()
}

// commit makes a choice the agent's next action, and returns that action. After
// an episode's last move it is only what the agent would have done.
func (a *Agent) commit(next choice) int {
	if !a.last.Last() {
		a.pending = next
	}
	return next.action
}

func (a *Agent) chooseBySoftmax(state int) choice {
	var chances [MaxActions]float64
	a.Chances(state, chances[:])
	chosen, draw := a.q.Best(state).First(), a.random.Float()
	for action, chance := range chances[:a.q.actions] {
		if draw -= chance; draw < 0 {
			chosen = action
			break
		}
	}
	if a.q.Best(state).Has(chosen) {
		return choice{chosen, Greedy}
	}
	return choice{chosen, Explored}
}

// Chances fills in how likely the agent is to take each action in a state.
func (a *Agent) Chances(state int, chances []float64) {
	r, epsilon, total := &a.valuesOf(state).rows[state], a.Epsilon(state), 0.0
	clear(chances[:a.q.actions])
	for action := range r.permitted.All() {
		if a.softmax {
			chances[action] = exp((a.q.Value(state, action) - r.max) / a.settings.Temperature)
		} else {
			chances[action] = epsilon / float64(r.permitted.Len())
			if r.best.Has(action) {
				chances[action] += (1 - epsilon) / float64(r.best.Len())
			}
		}
		total += chances[action]
	}
	for action := range r.permitted.All() {
		chances[action] /= total
	}
}

// expected is Σ π(a|state) Q(state,a) under the agent's own way of choosing.
func (a *Agent) expected(state int) float64 {
	return func() float64 {
		if a.softmax {
			return a.expectedBySoftmax(state)
		}
		best := a.q.Max(state)
		return best + float64(a.epsilonIn(&a.q.rows[state])*(a.q.mean(state)-best))
	}()
}

func (a *Agent) expectedBySoftmax(state int) float64 {
	var chances [MaxActions]float64
	a.Chances(state, chances[:])
	sum := 0.0
	for action, chance := range chances[:a.q.actions] {
		sum += float64(chance * a.q.Value(state, action))
	}
	return sum
}

package exact

import (
	"math"

	"qplayground/rl"
)

// Sweeps is synchronous value iteration (Sutton and Barto, section 4.4, with
// two arrays). Values begin at 0, and each sweep computes
//
//	V'(s) = max over a of Σ chance × (reward + γ V(next))
//
// for every state, so after k sweeps V is the best that k steps can earn.
// It reads the MDP as it goes.
type Sweeps struct {
	mdp   *rl.MDP
	gamma float64
	count int
	// The sweep under way has a table of its own, so that V and Q stay whole.
	before, now, next table
	done              int     // states of next that are filled in
	change            float64 // the largest among them
}

type table struct {
	value []float64
	start float64
}

// NewSweeps returns value iteration before its first sweep.
func NewSweeps(mdp *rl.MDP, gamma float64) *Sweeps {
	blank := func() table { return table{value: make([]float64, mdp.States())} }
	return &Sweeps{mdp: mdp, gamma: gamma, before: blank(), now: blank(), next: blank()}
}

// Sweep updates every state once and returns the largest change.
func (s *Sweeps) Sweep() float64 {
	change, _ := s.Advance(s.mdp.States())
	return change
}

// Advance does part of a sweep, for a world too large to sweep in one frame:
// at most the given number of states. If that finishes the sweep, V and Q move
// on and it returns the largest change and true.
func (s *Sweeps) Advance(states int) (change float64, finished bool) {
	for ; states > 0 && s.done < s.mdp.States(); states-- {
		best := s.bestQ(s.done)
		s.next.value[s.done] = best
		s.change = max(s.change, math.Abs(best-s.now.value[s.done]))
		s.done++
	}
	if s.done < s.mdp.States() {
		return 0, false
	}
	total := 0.0
	for _, start := range s.mdp.Starts() {
		total += s.next.value[start]
	}
	s.next.start = total / float64(max(1, len(s.mdp.Starts())))
	s.before, s.now, s.next = s.now, s.next, s.before
	change, s.change, s.done = s.change, 0, 0
	s.count++
	return change, true
}

// Gamma is the discount.
func (s *Sweeps) Gamma() float64 { return s.gamma }

// Count is the number of finished sweeps.
func (s *Sweeps) Count() int { return s.count }

// V is the value of a state so far, or NaN if it permits no action.
func (s *Sweeps) V(state int) float64 {
	if s.mdp.Permitted(state) == 0 {
		return math.NaN()
	}
	return s.now.value[state]
}

// Q is the value that the last sweep gave an action, so V is the largest Q.
// It is 0 before the first sweep, and NaN if the action is not permitted.
func (s *Sweeps) Q(state, action int) float64 {
	switch {
	case !s.mdp.Permitted(state).Has(action):
		return math.NaN()
	case s.count == 0:
		return 0
	}
	return s.lookAhead(state, action, &s.before)
}

func (s *Sweeps) bestQ(state int) float64 {
	permitted := s.mdp.Permitted(state)
	if permitted == 0 {
		return 0
	}
	best := math.Inf(-1)
	for action := range permitted.All() {
		if q := s.lookAhead(state, action, &s.now); q > best {
			best = q
		}
	}
	return best
}

func (s *Sweeps) lookAhead(state, action int, t *table) float64 {
	total := 0.0
	outcomes := s.mdp.Outcomes(state, action)
	for i := range outcomes {
		o := &outcomes[i]
		future := 0.0
		switch {
		case o.Ends:
		case o.Next == rl.Restart:
			future = t.start
		default:
			future = t.value[o.Next]
		}
		total += float64(o.Chance * (o.Reward + float64(s.gamma*future)))
	}
	return total
}

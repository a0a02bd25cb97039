package exact

import (
	"math"

	"qplayground/rl"
)

// tieTolerance is how close to the best an action must be to share the title:
// absolutely for values up to 1,000, and in proportion above that.
const tieTolerance = 1e-9

// A Solution holds the answer to a [Problem]. Q and Best read the MDP, so they
// are right only while it is unchanged. Any number of goroutines may read one.
type Solution struct {
	mdp   *rl.MDP
	gamma float64
	numbering
	value  []float64
	canEnd []bool
	start  float64
}

// V is the value of a state. It is ±Inf where unbounded, and NaN where the
// total is undefined, no action is permitted, or FromStarts left the state out.
func (s *Solution) V(state int) float64 {
	node, ok := s.find(int32(state))
	if !ok {
		return math.NaN()
	}
	return canonical(s.value[node])
}

// Q is the value of taking an action once and then behaving as the problem
// says. It is NaN if the action is not permitted or may lead to a state whose
// V is NaN.
func (s *Solution) Q(state, action int) float64 {
	outcomes := s.mdp.Outcomes(state, action)
	if len(outcomes) == 0 {
		return math.NaN()
	}
	total := 0.0
	for i := range outcomes {
		o := &outcomes[i]
		future := 0.0
		switch {
		case o.Ends || s.gamma == 0:
		case o.Next == rl.Restart:
			future = s.start
		default:
			future = s.V(int(o.Next))
		}
		total += float64(o.Chance * (o.Reward + float64(s.gamma*future)))
	}
	return canonical(total)
}

// Start is the mean value of the start states, or NaN if there are none.
func (s *Solution) Start() float64 { return s.start }

// Best is the set of actions whose Q is within 1e-9 of the highest, or within
// 1e-12 of its size if that is more. It is empty where V is NaN.
//
// At γ = 1 wasting a step may cost nothing, so following any best action for
// ever need not earn V.
func (s *Solution) Best(state int) rl.ActionSet {
	if math.IsNaN(s.V(state)) {
		return 0
	}
	var q [rl.MaxActions]float64
	top := math.Inf(-1)
	permitted := s.mdp.Permitted(state)
	for action := range permitted.All() {
		if q[action] = s.Q(state, action); q[action] > top {
			top = q[action]
		}
	}
	if finite(top) {
		top -= float64(tieTolerance * max(1, math.Abs(top)/1000))
	}
	var best rl.ActionSet
	for action := range permitted.All() {
		if q[action] >= top {
			best |= 1 << action
		}
	}
	return best
}

// Why explains a value that is not finite. A state that has no value because
// it permits no action, or was left out, is [Bounded].
func (s *Solution) Why(state int) Reason {
	node, ok := s.find(int32(state))
	switch {
	case !ok || finite(s.value[node]):
		return Bounded
	case s.value[node] > 0:
		return RewardLoop
	case s.value[node] < 0:
		return NoEscape
	}
	return Undefined
}

// CanEnd reports whether there is any chance that an episode ends after this
// state, under the policy if there is one. It does not depend on γ. It is false
// for a state that permits no action or was left out.
func (s *Solution) CanEnd(state int) bool {
	node, ok := s.find(int32(state))
	return ok && s.canEnd[node]
}

// A Reason says whether a value is finite, and if not, why. Only γ = 1 gives
// anything but Bounded.
type Reason uint8

// The reasons.
const (
	Bounded    Reason = iota // finite
	RewardLoop               // +Inf
	NoEscape                 // −Inf
	Undefined                // NaN
)

// String gives the reason in plain words.
func (r Reason) String() string {
	switch r {
	case Bounded:
		return "the total reward is finite"
	case RewardLoop:
		return "the agent can reach a loop that earns reward for ever"
	case NoEscape:
		return "the agent can be trapped, paying for ever"
	default:
		return "the agent may earn for ever or pay for ever, so the total is undefined"
	}
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// canonical replaces a computed NaN, whose bits depend on the processor.
func canonical(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	return x
}

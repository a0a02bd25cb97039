package exact

import (
	"math"

	"qplayground/rl"
)

// An action ties with the best if it falls short by at most tieShare of the
// terms that their values add up. The gap is also never more than tieGap or, if
// that is finer than rounding allows, roundingShare of the value.
const (
	tieShare      = 1e-9
	tieGap        = 1e-9
	roundingShare = 1e-12
)

// A Solution holds the answer to a [Problem]. Q and Best read the MDP, so they
// are right only while it is unchanged. Any number of goroutines may read one.
type Solution struct {
	mdp   *rl.MDP
	gamma float64
	numbering
	value  []float64
	canEnd []bool
	vast   search // the nodes that are TooLarge
	start  float64
}

// V is the value of a state. It is ±Inf where unbounded, and NaN where the
// total is undefined or [TooLarge], no action is permitted, or FromStarts left the state out.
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
	total, _ := s.lookAhead(state, action)
	return total
}

// lookAhead gives Q, and the same sum with no signs, which is the scale of its rounding.
func (s *Solution) lookAhead(state, action int) (total, size float64) {
	outcomes := s.mdp.Outcomes(state, action)
	if len(outcomes) == 0 {
		return math.NaN(), 0
	}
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
		size += float64(o.Chance * (math.Abs(o.Reward) + float64(s.gamma*math.Abs(future))))
	}
	return canonical(total), size
}

// Start is the mean value of the start states, or NaN if there are none.
func (s *Solution) Start() float64 { return s.start }

// Best is the set of actions whose Q is the highest, to within rounding. Tiny
// values, as far from the goal of a maze, are told apart as finely as any
// others. It is empty where V is NaN.
//
// At γ = 1 wasting a step may cost nothing, so following any best action for
// ever need not earn V.
func (s *Solution) Best(state int) rl.ActionSet {
	if math.IsNaN(s.V(state)) {
		return 0
	}
	var q, sizes [rl.MaxActions]float64
	top, scale := math.Inf(-1), 0.0
	permitted := s.mdp.Permitted(state)
	for action := range permitted.All() {
		value, size := s.lookAhead(state, action)
		q[action], sizes[action] = value, size
		if value > top {
			top, scale = value, size
		}
	}
	var best rl.ActionSet
	for action := range permitted.All() {
		tolerance := min(tieShare*max(scale, sizes[action]), max(tieGap, roundingShare*math.Abs(top)))
		if q[action] == top || finite(top) && top-q[action] <= tolerance {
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
	case s.vast.has(node):
		return TooLarge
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
	TooLarge                 // NaN, for a finite total that cannot be computed
)

// String gives the reason in plain words.
func (r Reason) String() string {
	switch r {
	case Bounded:
		return "the total reward is finite"
	case RewardLoop:
		return "the agent can reach a loop that earns reward for ever"
	case NoEscape:
		return "the agent can be trapped, losing reward for ever"
	case TooLarge:
		return "an episode can last so long that the total passes 1e100, which is too large to compute"
	default:
		return "the agent may earn reward for ever or lose it for ever, so the total is undefined"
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

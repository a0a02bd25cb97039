package exact

import "math"

const (
	// roundingError is the share of a sum that may be noise: 16 units in the last place.
	roundingError = 0x1p-48
	// eliminationNoise is how many times noisier than one sum a large elimination is.
	eliminationNoise = 16
	// negligible is a gain too small to chase, even from a value of 0.
	negligible = 1e-100
)

// optimise finds the best value of every node.
func (s *Solver) optimise(gamma float64) {
	nodes := len(s.states)
	s.stay, s.highest = resize(s.stay, nodes), resize(s.highest, nodes)
	s.finder.reset(&s.graph)
	fill(&s.pacer, s.stay, math.Inf(-1))
	if gamma == 1 {
		s.valueLoops()
		s.markUnbounded()
	} else {
		fill(&s.pacer, s.value, 0)
	}
	bounded := s.firstPolicy()
	s.evaluate(bounded, func([]int32) {}) // the first policy has no loops
	for _, node := range bounded {
		s.spend(nodeWork)
		if s.stay[node] > s.value[node] {
			s.policy[node], s.value[node] = none, s.stay[node]
		}
	}
	s.improve(bounded, false)
	if gamma == 1 {
		s.crossFreeRooms(bounded)
	}
}

// improve is policy iteration over some nodes, whose values must be ones that
// the agent can achieve. Values only rise, so they never overshoot.
//
// A choice is adopted only for a strict gain, so the policy can close a loop
// only if the loop earns. With seekLoop, improve returns the average reward of
// such a loop as soon as it has one. Otherwise it returns 0.
func (s *Solver) improve(nodes []int32, seekLoop bool) (average float64) {
	fillAt(&s.pacer, s.highest, nodes, math.Inf(-1))
	tolerance := roundingError
	var budget int64
	for s.sweepFor(budget, nodes, tolerance) {
		began, fooled := s.spent(), false
		s.evaluate(nodes, func(loop []int32) {
			if seekLoop {
				average = max(average, s.average(loop))
			}
			fooled = true
			fillAt(&s.pacer, s.policy, loop, none)
		})
		if average > 0 || !s.recordHighest(nodes, eliminationNoise*tolerance) {
			break
		}
		if fooled {
			// Rounding passed for a gain round a loop, and could do so for ever.
			tolerance *= 2
		}
		// Sharing the time evenly is never far from the better of the two methods.
		budget = s.spent() - began
	}
	return average
}

// sweepFor sweeps there and back until the policy settles or the budget of
// work is spent, and reports whether any value rose.
func (s *Solver) sweepFor(budget int64, nodes []int32, tolerance float64) (rose bool) {
	for deadline := s.spent() + budget; ; {
		switched := false
		for i := range 2 * len(nodes) {
			node := nodes[min(i, 2*len(nodes)-1-i)]
			before := s.policy[node]
			if s.raise(node, tolerance) {
				rose, switched = true, switched || s.policy[node] != before
			}
		}
		if !switched || s.spent() >= deadline {
			return rose
		}
	}
}

// raise moves a node to its best choice, if that beats its value.
func (s *Solver) raise(node int32, tolerance float64) bool {
	choices := s.choicesOf(node)
	s.spend(nodeWork + edgeWork*int(choices[len(choices)-1].last-choices[0].first))
	best, top := none, s.value[node]
	for i := range choices {
		if c := &choices[i]; c.allowed {
			if q := s.backup(c, s.value); q > top {
				best, top = i, q
			}
		}
	}
	if best == none {
		return false
	}
	if c := &choices[best]; c.leave > 0 {
		if !exceeds(top, s.value[node], tolerance) {
			return false
		}
		s.value[node] = top
	} // else it earns by standing still: a loop, for evaluate to report
	s.policy[node] = s.firstChoice[node] + int32(best)
	return true
}

// recordHighest reports whether any node is worth more than ever before. If
// none is, rounding is only shuffling policies that are equally good.
func (s *Solver) recordHighest(nodes []int32, tolerance float64) (progress bool) {
	for _, node := range nodes {
		s.spend(nodeWork)
		if exceeds(s.value[node], s.highest[node], tolerance) {
			s.highest[node], progress = s.value[node], true
		}
	}
	return progress
}

func exceeds(a, b, tolerance float64) bool {
	return a-b > float64(tolerance*math.Abs(a))+negligible
}

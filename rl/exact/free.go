package exact

import "math"

// crossFreeRooms finishes policy iteration at γ = 1. In a room where moving
// costs nothing, every node is worth as much as the best way out, however long
// the walk. Against a strong wind each step of that walk gains less than
// rounding can show, so the policy is sent there outright.
func (s *Solver) crossFreeRooms(bounded []int32) {
	value := func(node int) float64 { return s.value[node] }
	for before := math.Inf(-1); s.routeToBestExits(); {
		s.allowAll()
		s.evaluate(bounded, func([]int32) {})
		s.improve(bounded, false)
		after := s.meanOver(bounded, value)
		if after <= before {
			return // the unevenness is only rounding
		}
		before = after
	}
}

// routeToBestExits changes the policy in each free room whose values are
// uneven, and reports whether there was one.
func (s *Solver) routeToBestExits() bool {
	for i := range s.choices {
		s.spend(edgeWork)
		c := &s.choices[i]
		c.allowed = c.stop == 0 && c.reward == 0 && finite(s.value[c.node])
	}
	s.findRooms()
	s.search.reset(&s.graph)
	for i := range s.rooms.count() {
		room := s.rooms.component(i)
		lowest, _ := s.valueRange(room)
		if !finite(lowest) {
			continue
		}
		exit, best := int32(none), lowest
		for _, node := range room {
			s.spend(nodeWork)
			leaves := s.policy[node] == none || !s.choices[s.policy[node]].allowed
			if leaves && s.value[node] > best {
				exit, best = node, s.value[node]
			}
		}
		if exceeds(best, lowest, cancelTolerance) {
			s.search.add(exit)
		}
	}
	s.route()
	return len(s.search.found) > 0
}

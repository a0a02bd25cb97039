package exact

import "math"

// markUnbounded follows valueLoops. It gives each node its value if that is
// not finite and 0 otherwise, and allows only the choices that keep a finite
// value finite. This depends on what can happen, not on how likely it is.
func (s *Solver) markUnbounded() {
	fill(&s.pacer, s.value, 0)
	s.allowAll()
	// A node that can reach an earning loop is undefined, unless it can do so
	// without the risk of a trap.
	s.markReachingEarners(math.NaN())
	s.avoidTraps()
	s.markReachingEarners(math.Inf(1))
	s.eachAllowed(s.everyNode, func(c *choice) { c.allowed = finite(s.value[c.node]) })
}

func (s *Solver) markReachingEarners(value float64) {
	s.search.reset(&s.graph)
	for node, stay := range s.stay {
		s.spend(edgeWork)
		if math.IsInf(stay, 1) {
			s.search.add(int32(node))
		}
	}
	s.search.spread(&s.graph)
	fillAt(&s.pacer, s.value, s.search.found, value)
}

// avoidTraps forbids every choice that risks paying for ever, and gives −Inf
// to the nodes that cannot avoid it and have no other mark.
func (s *Solver) avoidTraps() {
	content := func(node int32) bool { return !math.IsInf(s.stay[node], -1) }
	for trapped := 0; ; trapped = len(s.traps.found) {
		s.search.reset(&s.graph)
		for _, node := range s.everyNode {
			s.spend(edgeWork)
			if content(node) {
				s.search.add(node)
			}
		}
		s.eachAllowed(s.everyNode, func(c *choice) {
			if c.stop > 0 {
				s.search.add(c.node)
			}
		})
		s.search.spread(&s.graph)

		s.traps.reset(&s.graph)
		for _, node := range s.everyNode {
			s.spend(edgeWork)
			if !s.search.has(node) {
				s.traps.add(node)
			}
		}
		if len(s.traps.found) == trapped {
			break
		}
		// Forbidding the risky choices may cut other nodes off from safety.
		s.traps.shun(&s.graph, content)
	}
	for _, node := range s.traps.found {
		s.spend(edgeWork)
		if finite(s.value[node]) {
			s.value[node] = math.Inf(-1)
		}
	}
}

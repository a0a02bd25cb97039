package exact

import "math"

// firstPolicy gives each node with a finite value a policy that is sure to
// stop, and lists those nodes, nearest to stopping first. Any such policy would
// do, but heading for the best prize saves many rounds of improvement.
func (s *Solver) firstPolicy() []int32 {
	top := math.Inf(-1)
	for i := range s.choices {
		s.spend(2 * edgeWork)
		if c := &s.choices[i]; s.canStop(c) {
			top = max(top, prize(c))
		}
	}
	s.search.reset(&s.graph)
	s.headFor(top)
	s.headFor(math.Inf(-1))
	for node, stay := range s.stay {
		s.spend(edgeWork)
		if node := int32(node); finite(stay) && finite(s.value[node]) && !s.search.has(node) {
			s.policy[node], s.value[node] = none, stay
			s.search.add(node)
		}
	}
	s.route()
	s.bounded = resize(s.bounded, len(s.search.found))
	copy(s.bounded, s.search.found)
	return s.bounded
}

func (s *Solver) canStop(c *choice) bool {
	return c.allowed && c.stop > 0 && finite(s.value[c.node])
}

// prize is what a choice would be worth if it could be repeated until it stops.
func prize(c *choice) float64 { return c.reward / c.stop }

// headFor routes to the choices whose prize is at least the given one.
func (s *Solver) headFor(least float64) {
	for i := range s.choices {
		s.spend(2 * edgeWork)
		if c := &s.choices[i]; s.canStop(c) && !s.search.has(c.node) && prize(c) >= least {
			s.policy[c.node] = int32(i)
			s.search.add(c.node)
		}
	}
	s.route()
}

// route spreads the search, and gives each new node the choice that is
// likeliest to bring it nearer.
func (s *Solver) route() {
	routed := len(s.search.found)
	s.search.spread(&s.graph)
	for _, node := range s.search.found[routed:] {
		likeliest := -1.0
		for i := s.firstChoice[node]; i < s.firstChoice[node+1]; i++ {
			c := &s.choices[i]
			s.spend(nodeWork)
			nearer := 0.0
			for _, e := range s.edgesOf(c) {
				s.spend(edgeWork)
				if s.search.has(e.to) && s.search.rank[e.to] < s.search.rank[node] {
					nearer += e.chance
				}
			}
			if c.allowed && nearer > likeliest {
				s.policy[node], likeliest = i, nearer
			}
		}
	}
}

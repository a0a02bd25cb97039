package exact

// A search walks backwards, breadth first, to find the nodes from which the
// allowed choices have a chance of reaching the nodes it was given.
type search struct {
	found    []int32 // nearest first
	rank     []int32 // by node: its place in found, if it is there
	expanded int
}

func (s *search) reset(g *graph) {
	s.found = resize(s.found, len(g.states))[:0]
	s.rank = resize(s.rank, len(g.states))
	s.expanded = 0
}

func (s *search) has(node int32) bool {
	rank := s.rank[node]
	return int(rank) < len(s.found) && s.found[rank] == node
}

func (s *search) add(node int32) {
	if !s.has(node) {
		s.rank[node] = int32(len(s.found))
		s.found = append(s.found, node)
	}
}

// next takes the oldest node that has not been expanded.
func (s *search) next() (node int32, ok bool) {
	if s.expanded == len(s.found) {
		return none, false
	}
	s.expanded++
	return s.found[s.expanded-1], true
}

func (s *search) spread(g *graph) {
	for node, ok := s.next(); ok; node, ok = s.next() {
		g.spend(nodeWork)
		for _, entry := range g.entriesOf(node) {
			g.spend(2 * edgeWork)
			if c := &g.choices[entry]; c.allowed {
				s.add(c.node)
			}
		}
	}
}

// shun forbids every choice that risks a node of the search. A node left with
// no way to leave joins the search, unless it is content to stay.
func (s *search) shun(g *graph, content func(node int32) bool) {
	for node, ok := s.next(); ok; node, ok = s.next() {
		g.spend(nodeWork)
		for _, entry := range g.entriesOf(node) {
			g.spend(nodeWork)
			if c := &g.choices[entry]; c.allowed {
				c.allowed = false
				if !g.canLeave(c.node) && !content(c.node) {
					s.add(c.node)
				}
			}
		}
	}
}

func (g *graph) canLeave(node int32) bool {
	choices := g.choicesOf(node)
	for i := range choices {
		if choices[i].allowed && choices[i].leave > 0 {
			return true
		}
	}
	return false
}

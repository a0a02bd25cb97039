package exact

import "math"

// cancelTolerance is how nearly the rewards of a loop must cancel, as a share
// of their size, for its average to count as zero.
const cancelTolerance = 1e-12

// valueLoops works out what never ending is worth at γ = 1, as s.stay.
//
// An agent that never ends settles in a room: a set of nodes that it can keep
// to, and move about in, for ever (an end component). If the room holds a loop
// that earns, staying is worth +Inf. Otherwise the loops that break even form
// havens, where staying has a finite worth. Everywhere else it is worth −Inf.
func (s *Solver) valueLoops() {
	s.everyNode = resize(s.everyNode, len(s.states))
	for node := range s.everyNode {
		s.spend(1)
		s.everyNode[node] = int32(node)
	}
	for i := range s.choices {
		s.spend(edgeWork)
		s.choices[i].allowed = s.choices[i].stop == 0
	}
	s.findRooms()
	for i := range s.rooms.count() {
		room := s.rooms.component(i)
		if s.onlyEarns(room) || s.findEarningLoop(room) > 0 {
			fillAt(&s.pacer, s.stay, room, math.Inf(1))
			s.eachAllowed(room, func(c *choice) { c.allowed = false })
		} else {
			s.forbidLosses(room)
		}
	}
	s.findRooms()
	for i := range s.rooms.count() {
		s.valueHaven(s.rooms.component(i))
	}
}

// findRooms forbids every choice that cannot be repeated for ever. It leaves in
// s.rooms the rooms, and the lone nodes that have no allowed choice.
func (s *Solver) findRooms() {
	for changed := true; changed; {
		// Clearing away dead ends first saves a split for each layer of them.
		s.search.reset(&s.graph)
		for _, node := range s.everyNode {
			s.spend(nodeWork)
			if !s.canLeave(node) {
				s.search.add(node)
			}
		}
		s.search.shun(&s.graph, func(int32) bool { return false })

		s.finder.split(&s.graph, s.everyNode, nil, &s.rooms)
		changed = false
		s.eachAllowed(s.everyNode, func(c *choice) {
			for _, e := range s.edgesOf(c) {
				if s.finder.label[e.to] != s.finder.label[c.node] {
					c.allowed, changed = false, true
				}
			}
		})
	}
}

// onlyEarns reports whether a room has rewards and no costs. Wandering at
// random then earns for ever, however rarely.
func (s *Solver) onlyEarns(room []int32) bool {
	earns, pays := false, false
	s.eachAllowed(room, func(c *choice) { earns, pays = earns || c.reward > 0, pays || c.reward < 0 })
	return earns && !pays
}

// findEarningLoop returns the average reward of a loop in the room that earns,
// or 0 if there is none. It asks how much the agent could collect if free to
// quit at any moment, and when that is finite it leaves the answer in s.value.
func (s *Solver) findEarningLoop(room []int32) float64 {
	fillAt(&s.pacer, s.policy, room, none)
	fillAt(&s.pacer, s.value, room, 0)
	return s.improve(room, true)
}

// forbidLosses follows a fruitless findEarningLoop. No choice then beats its
// node's value, so a loop breaks even just when none of its choices falls short.
func (s *Solver) forbidLosses(room []int32) {
	_, highest := s.valueRange(room)
	slack := float64(cancelTolerance * highest)
	s.eachAllowed(room, func(c *choice) {
		if c.leave == 0 {
			c.allowed = c.reward == 0
		} else {
			c.allowed = s.backup(c, s.value) >= s.value[c.node]-slack
		}
	})
}

// valueHaven sets the worth of staying in a room whose loops all break even.
// Going from a to b there earns value[a] − value[b], so the running total has
// the highest mean in the loop where the mean of value is lowest.
func (s *Solver) valueHaven(haven []int32) {
	habitable := false
	s.eachAllowed(haven, func(*choice) { habitable = true })
	if !habitable {
		return
	}
	lowest, mean := s.valueRange(haven)
	for _, node := range haven {
		s.spend(edgeWork)
		s.stay[node] = s.value[node]
	}
	if lowest < mean {
		mean = s.lowestMean(haven, s.stay, mean)
	}
	for _, node := range haven {
		s.spend(edgeWork)
		s.stay[node] -= mean
	}
}

// lowestMean is the least long-run mean of height over the loops of a room. It
// pays the agent for being below the best mean so far, until no loop earns.
func (s *Solver) lowestMean(room []int32, height []float64, highest float64) float64 {
	s.savedRewards = resize(s.savedRewards, len(s.choices))[:0]
	s.eachAllowed(room, func(c *choice) { s.savedRewards = append(s.savedRewards, c.reward) })
	mean := highest
	for {
		// The margin keeps rounding from finding the same loop again.
		bar := mean - float64(roundingError*highest)
		s.eachAllowed(room, func(c *choice) { c.reward = float64((bar - height[c.node]) * s.steps(c.node)) })
		average := s.findEarningLoop(room)
		if average == 0 {
			break
		}
		mean = bar - average
	}
	saved := s.savedRewards
	s.eachAllowed(room, func(c *choice) { c.reward, saved = saved[0], saved[1:] })
	return mean
}

func (s *Solver) valueRange(nodes []int32) (lowest, highest float64) {
	lowest, highest = math.Inf(1), math.Inf(-1)
	for _, node := range nodes {
		s.spend(edgeWork)
		lowest, highest = min(lowest, s.value[node]), max(highest, s.value[node])
	}
	return lowest, highest
}

func (g *graph) eachAllowed(nodes []int32, visit func(c *choice)) {
	for _, node := range nodes {
		choices := g.choicesOf(node)
		for i := range choices {
			c := &choices[i]
			g.spend(nodeWork + edgeWork*int(c.last-c.first))
			if c.allowed {
				visit(c)
			}
		}
	}
}

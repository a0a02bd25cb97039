package exact

import "math"

// evaluate gives some nodes the exact values of following the policy, one
// component at a time so that whatever lies beyond each is already known. A
// node whose policy is none keeps its value. A component that the agent never
// leaves has no equations to solve, and is passed to onLoop.
func (s *Solver) evaluate(nodes []int32, onLoop func(loop []int32)) {
	s.finder.split(&s.graph, nodes, s.policy, &s.components)
	for i := range s.components.count() {
		component := s.components.component(i)
		if len(component) > 1 {
			s.evaluateComponent(component, onLoop)
			continue
		}
		node := component[0]
		if s.policy[node] == none {
			continue
		}
		c := &s.choices[s.policy[node]]
		s.spend(2*nodeWork + edgeWork*int(c.last-c.first))
		if c.leave == 0 {
			onLoop(component)
		} else {
			s.value[node] = s.backup(c, s.value)
		}
	}
}

func (s *Solver) evaluateComponent(nodes []int32, onLoop func(loop []int32)) {
	s.eliminator.enlist(&s.graph, nodes)
	closed := true
	unbounded := 0.0 // the sum of the values beyond that are not finite
	for _, node := range nodes {
		c := &s.choices[s.policy[node]]
		s.spend(nodeWork)
		closed = closed && c.stop == 0
		for _, e := range s.edgesOf(c) {
			s.spend(edgeWork)
			if _, inside := s.eliminator.members.find(e.to); !inside {
				closed = false
				if !finite(s.value[e.to]) {
					unbounded += s.value[e.to]
				}
			}
		}
	}
	switch {
	case closed:
		onLoop(nodes)
	case unbounded != 0:
		fillAt(&s.pacer, s.value, nodes, unbounded)
	default:
		s.eliminator.reduce(&s.graph, s.policy, s.value)
		s.eliminator.substitute(&s.graph, s.value)
	}
}

// evaluateFixed solves a graph that has one choice at each node. It reports
// false if a loop's rewards cancel, which needs the full analysis.
func (s *Solver) evaluateFixed() bool {
	s.finder.reset(&s.graph)
	for node := range s.policy {
		s.spend(1)
		s.policy[node] = int32(node)
	}
	solved := true
	// Node i has choice i, so the policy is also a list of all the nodes.
	s.evaluate(s.policy, func(loop []int32) {
		earns, pays := s.signs(loop)
		if earns && pays {
			average := s.average(loop)
			earns, pays = average > 0, average < 0
			solved = solved && average != 0
		}
		switch {
		case earns:
			fillAt(&s.pacer, s.value, loop, math.Inf(1))
		case pays:
			fillAt(&s.pacer, s.value, loop, math.Inf(-1))
		default:
			fillAt(&s.pacer, s.value, loop, 0)
		}
	})
	return solved
}

// signs reports whether the policy has rewards above and below zero in a loop.
func (s *Solver) signs(loop []int32) (earns, pays bool) {
	for _, node := range loop {
		s.spend(nodeWork)
		reward := s.choices[s.policy[node]].reward
		earns, pays = earns || reward > 0, pays || reward < 0
	}
	return earns, pays
}

// average is the long-run reward per step of a loop that the policy never
// leaves. It is exactly 0 if the rewards cancel.
func (s *Solver) average(loop []int32) float64 {
	s.eliminator.enlist(&s.graph, loop)
	lap := s.eliminator.reduce(&s.graph, s.policy, s.value)
	if math.Abs(lap.reward) <= cancelTolerance*lap.stake {
		return 0
	}
	return lap.reward / lap.steps
}

package exact

import (
	"errors"
	"fmt"
	"math"

	"qplayground/rl"
)

// ErrStopped is returned when [Problem.Pause] abandons a solve.
var ErrStopped = errors.New("the solve was stopped")

// A Problem says which values are wanted. With only MDP and Gamma set, they
// are the optimal ones.
type Problem struct {
	// MDP must not change during the solve, even inside Pause.
	MDP *rl.MDP
	// Gamma is the discount, from 0 to 1 inclusive.
	Gamma float64
	// Epsilon is the chance, at each step, of choosing evenly among all the
	// permitted actions. Without a Policy it asks for the best ε-greedy values.
	Epsilon float64
	// Policy, if set, asks for the values of choosing evenly among the actions
	// it returns. Those not permitted are ignored, and if that leaves none, all
	// the permitted ones are used. It is called at most once for each state.
	Policy func(state int) rl.ActionSet
	// FromStarts gives values only to the states that can be reached from the
	// starts, under the Policy if there is one. The others cost no time.
	FromStarts bool
	// Pause, if set, is called after roughly every 0.2 ms of work. Returning
	// false abandons the solve.
	Pause func() bool
}

func (p *Problem) validate() error {
	switch {
	case p.MDP == nil:
		return errors.New("there is no MDP to solve")
	case !(p.Gamma >= 0 && p.Gamma <= 1):
		return fmt.Errorf("gamma must be from 0 to 1, not %v", p.Gamma)
	case !(p.Epsilon >= 0 && p.Epsilon <= 1):
		return fmt.Errorf("epsilon must be from 0 to 1, not %v", p.Epsilon)
	}
	return nil
}

// fixed reports whether the agent has nothing to decide.
func (p *Problem) fixed() bool { return p.Policy != nil || p.Epsilon == 1 }

// Solve answers one problem. It fails if γ or ε is out of range, if an episode
// can go on in a state with no permitted action, or with [ErrStopped].
func Solve(p Problem) (*Solution, error) {
	solution, err := new(Solver).Solve(p)
	if err != nil {
		return nil, err
	}
	detached := *solution // lets the solver's working memory be freed
	return &detached, nil
}

// A Solver keeps its memory from one problem to the next, and allocates only
// for a problem larger than any before. The zero value is ready. It serves one
// goroutine at a time.
type Solver struct {
	graph
	solution Solution

	// By node.
	value   []float64
	policy  []int32   // a choice, or none to settle for the present value
	stay    []float64 // what never ending is worth, where that is not −Inf
	highest []float64 // the best value so far in a policy iteration
	canEnd  []bool

	bounded    []int32 // the nodes with finite values, in the order of a sweep
	search     search
	finder     componentFinder
	components partition // of the policy being evaluated
	eliminator eliminator

	// Only for γ = 1.
	everyNode    []int32
	rooms        partition
	traps        search
	savedRewards []float64
}

// Solve is like the function [Solve], but the solution is valid only until the
// next call.
func (s *Solver) Solve(p Problem) (solution *Solution, err error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	s.pacer = pacer{pause: p.Pause}
	defer s.catchStop(&err)

	if err := s.build(&p); err != nil {
		return nil, err
	}
	nodes := len(s.states)
	s.value = resize(s.value, nodes)
	s.policy = resize(s.policy, nodes)
	s.findEndings()
	if !p.fixed() || !s.evaluateFixed() {
		s.optimise(p.Gamma)
	}
	s.withholdVastValues()
	s.solution = Solution{mdp: p.MDP, gamma: p.Gamma, numbering: s.numbering, value: s.value, canEnd: s.canEnd, vast: s.search}
	s.solution.start = s.meanOver(p.MDP.Starts(), s.solution.V)
	return &s.solution, nil
}

// findEndings marks the nodes from which the episode can end.
func (s *Solver) findEndings() {
	s.search.reset(&s.graph)
	for i := range s.choices {
		s.spend(1)
		if c := &s.choices[i]; c.ends {
			s.search.add(c.node)
		}
	}
	s.search.spread(&s.graph)
	s.canEnd = resize(s.canEnd, len(s.states))
	for node := range s.canEnd {
		s.spend(1)
		s.canEnd[node] = s.search.has(int32(node))
	}
}

// withholdVastValues replaces by NaN each value that may have met the limits of
// elimination, and those that depend on one. It leaves their nodes in s.search.
func (s *Solver) withholdVastValues() {
	s.search.reset(&s.graph)
	for node, value := range s.value {
		s.spend(1)
		if finite(value) && math.Abs(value) > greatestValue {
			s.search.add(int32(node))
		}
	}
	if len(s.search.found) == 0 {
		return
	}
	for i := range s.choices {
		s.spend(edgeWork)
		c := &s.choices[i]
		c.allowed = finite(s.value[c.node]) && s.policy[c.node] == int32(i)
	}
	s.search.spread(&s.graph)
	fillAt(&s.pacer, s.value, s.search.found, math.NaN())
}

// resize returns a slice of the given length whose contents are arbitrary.
func resize[T any](old []T, length int) []T {
	if length <= cap(old) {
		return old[:length]
	}
	return make([]T, length, max(length, cap(old)+cap(old)/2))
}

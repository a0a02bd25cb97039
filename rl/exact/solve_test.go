package exact_test

import (
	"errors"
	"math"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
)

func TestBadProblemsAreRefused(t *testing.T) {
	m, startless := cliff(), process(state{to(rl.Restart, 0)})
	startless.SetStarts()
	for name, p := range map[string]exact.Problem{
		"no MDP":                 {Gamma: 1},
		"γ below 0":              {MDP: m, Gamma: -0.1},
		"γ above 1":              {MDP: m, Gamma: 1.1},
		"γ NaN":                  {MDP: m, Gamma: nan},
		"ε below 0":              {MDP: m, Epsilon: -1},
		"ε above 1":              {MDP: m, Epsilon: 2},
		"ε NaN":                  {MDP: m, Epsilon: nan},
		"a dead end":             {MDP: process(state{to(1, 0)}, state{})},
		"no start to go back to": {MDP: startless},
	} {
		if solution, err := exact.Solve(p); err == nil || solution != nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestAnEmptyWorldHasNoValues(t *testing.T) {
	for _, epsilon := range []float64{0, 1} {
		solution := solve(t, exact.Problem{MDP: rl.NewMDP(2, 4), Gamma: 1, Epsilon: epsilon})
		check(t, "Start", solution.Start(), nan)
		check(t, "V", solution.V(1), nan)
		check(t, "Q", solution.Q(1, 0), nan)
		if solution.Best(1) != 0 || solution.CanEnd(1) || solution.Why(1) != exact.Bounded {
			t.Error("a state with no action has a best action, an ending or a reason")
		}
	}
}

func TestQAndBest(t *testing.T) {
	m := process(
		state{end(1), end(1 - 1e-10), end(1 - 1e-8)},
		state{end(1e9), end(1e9 - 1e-6), end(1e9 - 0.01)},
		state{to(rl.Restart, -3), to(2, 1)},
		state{to(3, -1), to(3, -2)},
	)
	m.SetStarts(0, 1)
	solution := solve(t, exact.Problem{MDP: m, Gamma: 1})
	check(t, "Q of a restart", solution.Q(2, 0), -3+(1+1e9)/2)
	check(t, "Q of a loop", solution.Q(2, 1), inf)
	check(t, "Q of a forbidden action", solution.Q(2, 2), nan)
	for state, want := range []rl.ActionSet{0b11, 0b11, 0b10, 0b11} {
		if got := solution.Best(state); got != want {
			t.Errorf("Best(%d) = %b, want %b", state, got, want)
		}
	}
}

func TestCanEndFollowsThePolicyAtAnyDiscount(t *testing.T) {
	m := process(state{to(0, 0), to(1, 0)}, state{end(0)})
	first := func(int) rl.ActionSet { return 1 }
	for _, gamma := range []float64{0, 0.9, 1} {
		canEnd := func(policy func(int) rl.ActionSet, epsilon float64) bool {
			return solve(t, exact.Problem{MDP: m, Gamma: gamma, Policy: policy, Epsilon: epsilon}).CanEnd(0)
		}
		if !canEnd(nil, 0) || canEnd(first, 0) || !canEnd(first, 0.1) {
			t.Errorf("γ = %v: only the policy that stands still and never explores should fail to end", gamma)
		}
	}
}

func TestAPolicyWithNoPermittedActionUsesThemAll(t *testing.T) {
	p := exact.Problem{MDP: process(state{end(2), end(4)}), Policy: func(int) rl.ActionSet { return 0b100 }}
	check(t, "V", solve(t, p).V(0), 3)
}

// cliffEdge is the best policy for the cliff: up, along the edge, and down.
func cliffEdge(state int) rl.ActionSet {
	const up, right, down = 1, 2, 4
	switch {
	case state == 36:
		return up
	case state%12 == 11:
		return down
	}
	return right
}

func TestFromStartsVisitsOnlyThePath(t *testing.T) {
	asked := 0
	solution := solve(t, exact.Problem{MDP: cliff(), Gamma: 1, FromStarts: true, Policy: func(state int) rl.ActionSet {
		asked++
		return cliffEdge(state)
	}})
	check(t, "Start", solution.Start(), -12+10)
	check(t, "V off the path", solution.V(0), nan)
	if asked != 13 {
		t.Errorf("the policy was asked about %d states, want 13", asked)
	}
}

// variedProblems between them reach every phase of the solver.
func variedProblems(size int) []exact.Problem {
	slippery := grid{rows: scatter(room(size), '.', 'C', 0.05), step: -1, slip: 0.2}.mdp()
	lake := grid{rows: scatter(room(size), '.', 'X', 0.05), slip: 0.2}.mdp()
	loops := grid{rows: scatter(scatter(room(size), '.', '#', 0.3), '.', '+', 0.02), step: -1, bonus: 1}.mdp()
	return []exact.Problem{
		{MDP: slippery, Gamma: 0.99, Epsilon: 0.1},
		{MDP: slippery, Gamma: 1, Policy: anyAction, FromStarts: true},
		{MDP: lake, Gamma: 1},
		{MDP: loops, Gamma: 1},
	}
}

func TestAReusedSolverDoesNotAllocate(t *testing.T) {
	greedy := exact.Problem{MDP: cliff(), Gamma: 1, Policy: cliffEdge, FromStarts: true}
	for i, p := range append(variedProblems(16), greedy) {
		var solver exact.Solver
		allocations := testing.AllocsPerRun(3, func() {
			if _, err := solver.Solve(p); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("problem %d: %v allocations", i, allocations)
		}
	}
}

func TestStoppingAtAnyPauseLeavesTheSolverUsable(t *testing.T) {
	var solver exact.Solver
	for i, p := range variedProblems(28) {
		want := solve(t, p)
		for limit := 1; ; limit++ {
			calls := 0
			p.Pause = func() bool { calls++; return calls < limit }
			got, err := solver.Solve(p)
			if calls == limit && errors.Is(err, exact.ErrStopped) && got == nil {
				continue
			}
			if err != nil || calls >= limit || calls == 0 {
				t.Fatalf("problem %d, told to stop at pause %d: %d pauses, error %v", i, limit, calls, err)
			}
			for state := range p.MDP.States() {
				if math.Float64bits(got.V(state)) != math.Float64bits(want.V(state)) {
					t.Fatalf("problem %d: V(%d) = %v after pauses, %v without", i, state, got.V(state), want.V(state))
				}
			}
			break
		}
	}
}

func TestPauseIsCalledDuringSetUp(t *testing.T) {
	asked := 0
	_, err := exact.Solve(exact.Problem{
		MDP: grid{rows: room(128)}.mdp(), FromStarts: true,
		Policy: func(state int) rl.ActionSet { asked++; return anyAction(state) },
		Pause:  func() bool { return false },
	})
	if !errors.Is(err, exact.ErrStopped) || asked > 2000 {
		t.Errorf("error %v after reading %d states", err, asked)
	}
}

func TestTheCallersPanicIsNotSwallowed(t *testing.T) {
	defer func() {
		if got := recover(); got != "mine" {
			t.Errorf("recovered %v", got)
		}
	}()
	solve(t, exact.Problem{MDP: cliff(), Policy: func(int) rl.ActionSet { panic("mine") }})
}

func TestBestTellsTinyValuesApartButNotRounding(t *testing.T) {
	m := process(state{end(1e-40), end(0.9e-40), end(0)}, state{end(0), to(2, 0.1+0.2)}, state{to(3, -0.1)}, state{end(-0.2)})
	solution := solve(t, exact.Problem{MDP: m, Gamma: 1})
	for state, want := range []rl.ActionSet{0b1, 0b11} {
		if got := solution.Best(state); got != want {
			t.Errorf("Best(%d) = %b, want %b", state, got, want)
		}
	}
}

package exact_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"qplayground/rl"
	"qplayground/rl/exact"
)

var inf, nan = math.Inf(1), math.NaN()

type (
	action []rl.Outcome
	state  []action
)

func to(next int32, reward float64) action { return action{{Chance: 1, Next: next, Reward: reward}} }

func end(reward float64) action { return action{{Chance: 1, Ends: true, Reward: reward}} }

// either does a with the given chance, and otherwise b.
func either(chance float64, a, b action) action {
	both := action{a[0], b[0]}
	both[0].Chance, both[1].Chance = chance, 1-chance
	return both
}

// process builds an MDP that starts in state 0.
func process(states ...state) *rl.MDP {
	m := rl.NewMDP(len(states), 3)
	for i, actions := range states {
		for j, outcomes := range actions {
			m.Set(i, j, outcomes...)
		}
	}
	m.SetStarts(0)
	return m
}

func solve(t rapid.TB, p exact.Problem) *exact.Solution {
	t.Helper()
	solution, err := exact.Solve(p)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func check(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !near(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func reasonFor(value float64) exact.Reason {
	switch {
	case math.IsNaN(value):
		return exact.Undefined
	case value == inf:
		return exact.RewardLoop
	case value == -inf:
		return exact.NoEscape
	}
	return exact.Bounded
}

func TestUndiscountedValues(t *testing.T) {
	earner, trap := state{to(1, 1)}, state{to(2, -1)} // as states 1 and 2
	gamble := either(0.5, to(1, 0), to(2, 0))
	for _, c := range []struct {
		name   string
		states []state
		want   []float64
	}{
		{"a reward loop, and a state beyond its reach", []state{{to(1, -5), end(1)}, earner, {end(3)}}, []float64{inf, inf, 3}},
		{"a loop that earns on average", []state{{to(1, 3), end(10)}, {to(0, -2)}}, []float64{inf, inf}},
		{"a loop that barely earns", []state{{to(1, 1e9), end(0)}, {to(0, 0.01-1e9)}}, []float64{inf, inf}},
		{"a loop that loses on average", []state{{to(1, 2)}, {to(0, -3), end(10)}}, []float64{12, 10}},
		{"a sealed loop that loses on average", []state{{to(1, 2)}, {to(0, -3)}}, []float64{-inf, -inf}},
		{"a sealed loop that cancels", []state{{to(1, 1)}, {to(0, -1)}}, []float64{0.5, -0.5}},
		{"a cancelling loop worth leaving", []state{{to(1, 1)}, {to(0, -1), end(10)}}, []float64{11, 10}},
		{"a cancelling loop worth staying in", []state{{to(1, 1)}, {to(0, -1), end(-10)}}, []float64{0.5, -0.5}},
		{"resting at the top of a cancelling loop", []state{{to(1, 1)}, {to(0, -1), to(1, 0)}}, []float64{1, 0}},
		{"tenths that cancel", []state{{to(1, 0.1)}, {to(2, 0.2)}, {to(0, -0.3)}}, []float64{0.4 / 3, 0.1 / 3, -0.5 / 3}},
		{"a fair bet for ever", []state{{either(0.1, to(0, 9), to(0, -1))}}, []float64{0}},
		{"a room that pays nothing", []state{{to(1, 0), end(-1)}, {to(0, 0)}}, []float64{0, 0}},
		{"paying once to reach rest", []state{{to(0, -1), to(1, -4)}, {to(1, 0)}}, []float64{-4, 0}},
		{"a lake", []state{{to(0, 0), either(0.5, to(1, 0), end(0))}, {either(0.5, end(1), to(0, 0))}}, []float64{1. / 3, 2. / 3}},
		{"a slight risk of a sealed room", []state{{either(1e-9, to(2, 0), end(100))}, {end(1)}, trap}, []float64{-inf, 1, -inf}},
		{"a risk that can be avoided", []state{{either(1e-9, to(2, 0), end(100)), end(-7)}, {to(0, 1)}, trap}, []float64{-7, -6, -inf}},
		{"a chance of both", []state{{gamble}, earner, trap}, []float64{nan, inf, -inf}},
		{"a chance of both, or a number", []state{{gamble, end(5)}, earner, trap}, []float64{nan, inf, -inf}},
		{"a chance of both, or a sure loop", []state{{gamble, to(1, 0)}, earner, trap}, []float64{inf, inf, -inf}},
		{"a reward that cannot be repeated for ever", []state{{either(0.75, to(0, 1), end(1))}}, []float64{4}},
		{"a reward loop through the restart", []state{{to(1, -1)}, {to(rl.Restart, 2), end(0)}}, []float64{inf, inf}},
		{"a restart takes no step of its own", []state{{to(1, 1)}, {to(rl.Restart, -1)}}, []float64{0.5, -0.5}},
	} {
		t.Run(c.name, func(t *testing.T) {
			solution := solve(t, exact.Problem{MDP: process(c.states...), Gamma: 1})
			for state, want := range c.want {
				check(t, "V", solution.V(state), want)
				if got := solution.Why(state); got != reasonFor(want) {
					t.Errorf("state %d: %v, want %v", state, got, reasonFor(want))
				}
			}
		})
	}
}

// gale is a corridor in which the only move goes on with chance 0.1 and back
// with chance 0.9. Its far end is left for the caller to fill in.
func gale(length int32, step float64) []state {
	states := make([]state, length)
	for i := range length - 1 {
		states[i] = state{either(0.1, to(i+1, step), to(max(i-1, 0), step))}
	}
	return states
}

func TestRareEventsStillHappen(t *testing.T) {
	t.Run("the better of two exits", func(t *testing.T) {
		states := append(gale(60, 0), state{end(100)}) // out of reach
		states[0] = append(states[0], end(1))
		states[59] = state{to(58, 0), end(10)}
		check(t, "V", solve(t, exact.Problem{MDP: process(states...), Gamma: 1}).Start(), 10)
	})
	t.Run("a reward loop", func(t *testing.T) {
		states := gale(500, 0)
		states[499] = state{to(498, 1)}
		check(t, "V", solve(t, exact.Problem{MDP: process(states...), Gamma: 1}).Start(), inf)
	})
	t.Run("a very long walk", func(t *testing.T) {
		states := gale(100, -1)
		states[99] = state{end(0)}
		want, crossing := 0.0, 0.0
		for range 99 {
			crossing = (1 + 0.9*crossing) / 0.1
			want -= crossing
		}
		check(t, "V", solve(t, exact.Problem{MDP: process(states...), Gamma: 1}).Start(), want)
	})
	t.Run("a walk too long for float64", func(t *testing.T) {
		states := gale(2000, -1)
		states[1999] = state{end(0)}
		solution := solve(t, exact.Problem{MDP: process(states...), Gamma: 1})
		if solution.Why(0) != exact.TooLarge || !math.IsNaN(solution.V(0)) {
			t.Errorf("V = %v, want it withheld as too large", solution.V(0))
		}
	})
	t.Run("only what depends on such a walk is withheld", func(t *testing.T) {
		states := gale(2000, -1)
		states[1999] = state{end(0)}
		states = append(states, state{either(1e-120, to(0, 0), end(0))}, state{to(0, 0), end(-7)})
		solution := solve(t, exact.Problem{MDP: process(states...), Gamma: 1})
		check(t, "V with a slight risk of it", solution.V(2000), nan)
		check(t, "V with a way round", solution.V(2001), -7)
	})
}

func TestNeverEndingWorldWithSlightDiscount(t *testing.T) {
	gamma := 0.999999
	// The far loop pays 1.5 a step against 1, which is worth a toll of 1,000.
	m := process(state{to(0, 1), to(1, -1000)}, state{to(2, 3)}, state{to(1, 0)})
	solution := solve(t, exact.Problem{MDP: m, Gamma: gamma})
	check(t, "V", solution.V(0), -1000+gamma*3/((1-gamma)*(1+gamma)))
	if solution.CanEnd(0) {
		t.Error("a discount is not an ending")
	}
}

func TestEpsilonGreedyKeepsAwayFromDanger(t *testing.T) {
	m := process(state{to(1, 0), end(5)}, state{end(10), end(-100)})
	solution := solve(t, exact.Problem{MDP: m, Gamma: 1, Epsilon: 0.2})
	check(t, "V(1)", solution.V(1), 0.9*10+0.1*-100)
	check(t, "V(0)", solution.V(0), 0.9*5+0.1*-1)
	check(t, "Q(0,0)", solution.Q(0, 0), -1)
	if best := solution.Best(0); best != 0b10 {
		t.Errorf("Best = %b, want the sure 5", best)
	}
}

func TestRandomPolicyMatchesSuttonAndBartoFigure41(t *testing.T) {
	m := grid{step: -1, rows: drawn("G...", "....", "....", "...G")}.mdp()
	solution := solve(t, exact.Problem{MDP: m, Gamma: 1, Policy: anyAction})
	for state, want := range []float64{nan, -14, -20, -22, -14, -18, -20, -20} {
		check(t, "V", solution.V(state), want+11) // this goal pays 10, not −1
	}
}

package exact_test

import (
	"flag"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"qplayground/rl"
	"qplayground/rl/exact"
)

// TestMain makes the property tests repeatable. Flags still override it.
func TestMain(m *testing.M) {
	for _, setting := range [][2]string{{"rapid.seed", "1"}, {"rapid.checks", "1000"}, {"rapid.nofailfile", "true"}} {
		if err := flag.Set(setting[0], setting[1]); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// tinyProblem favours γ = 1, and rewards that tie and cancel.
func tinyProblem(t *rapid.T) exact.Problem {
	states, actions := rapid.IntRange(1, 5).Draw(t, "states"), rapid.IntRange(1, 3).Draw(t, "actions")
	anyState := rapid.Int32Range(0, int32(states-1))
	rewards := rapid.SampledFrom([][]float64{{0, 1, -1}, {0, -1}, {0.1, 0.2, -0.3, 0}, {-1, -2, 1, 3}, {0}}).Draw(t, "rewards")
	// Paying the drop in height makes every loop cancel.
	height := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1, 0.3, -2}), states, states).Draw(t, "height")
	sloping := rapid.Bool().Draw(t, "sloping")

	m := rl.NewMDP(states, actions)
	m.SetStarts(rapid.SliceOfN(anyState, 1, 3).Draw(t, "starts")...)
	policy := make([]rl.ActionSet, states)
	for state := range states {
		for action := range rapid.IntRange(1, actions).Draw(t, "permitted") {
			var outcomes []rl.Outcome
			for _, chance := range rapid.SampledFrom([][]float64{{1}, {0.5, 0.5}, {1}, {0.8, 0.1, 0.1}}).Draw(t, "chances") {
				o := rl.Outcome{Chance: chance, Reward: rapid.SampledFrom(rewards).Draw(t, "reward"), Next: anyState.Draw(t, "next")}
				switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
				case kind == 4:
					o.Ends = true
				case kind == 5:
					o.Next = rl.Restart
				case sloping && kind != 6:
					o.Reward = height[state] - height[o.Next]
				}
				outcomes = append(outcomes, o)
			}
			m.Set(state, action, outcomes...)
		}
		policy[state] = rl.ActionSet(rapid.Uint64Range(1, uint64(m.Permitted(state))).Draw(t, "policy"))
	}
	p := exact.Problem{
		MDP:     m,
		Gamma:   rapid.SampledFrom([]float64{1, 1, 1, 1, 0.9, 0.999, 0}).Draw(t, "gamma"),
		Epsilon: rapid.SampledFrom([]float64{0, 0, 0, 0.1, 1}).Draw(t, "epsilon"),
	}
	if rapid.IntRange(0, 2).Draw(t, "fixed") == 2 {
		p.Policy = func(state int) rl.ActionSet { return policy[state] }
	}
	return p
}

func near(got, want float64) bool {
	if math.IsNaN(want) || math.IsInf(want, 0) {
		return got == want || math.IsNaN(got) && math.IsNaN(want)
	}
	return math.Abs(got-want) <= 1e-11*max(1, math.Abs(want))
}

func TestValuesMatchTryingEveryPolicy(t *testing.T) {
	var solver exact.Solver // shared, so that anything left over from a solve would show
	rapid.Check(t, func(t *rapid.T) {
		p := tinyProblem(t)
		want := oracle(p)
		solution, err := solver.Solve(p)
		if err != nil {
			t.Fatal(err)
		}
		for state := range want {
			if got := solution.V(state); !near(got, want[state]) {
				t.Fatalf("V(%d) = %v, want %v", state, got, want[state])
			}
		}

		p.FromStarts = true
		if solution, err = solver.Solve(p); err != nil {
			t.Fatal(err)
		}
		mean := 0.0
		for _, start := range p.MDP.Starts() {
			mean += want[start] / float64(len(p.MDP.Starts()))
		}
		if got := solution.Start(); !near(got, mean) {
			t.Fatalf("Start() = %v from the starts alone, want %v", got, mean)
		}
	})
}

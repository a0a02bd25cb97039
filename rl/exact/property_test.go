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

// Gridworlds are too large for the oracle, but the analysis of loops can be
// checked against a slight discount, which uses none of it.
func TestUndiscountedValuesAreTheLimitOfDiscountedOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := filled(rapid.IntRange(2, 7).Draw(t, "size"), '.')
		tiles := rapid.SampledFrom([]string{"..#+", ".....#+GX", "...##G", "....#+C"}).Draw(t, "tiles")
		for _, row := range rows {
			for col := range row {
				row[col] = rapid.SampledFrom([]byte(tiles)).Draw(t, "tile")
			}
		}
		rows[0][0] = 'S'
		m := grid{
			rows:  rows,
			step:  rapid.SampledFrom([]float64{-1, 0}).Draw(t, "step"),
			bonus: rapid.SampledFrom([]float64{1, -1, 3}).Draw(t, "bonus"),
			slip:  rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "slip"),
		}.mdp()
		p := exact.Problem{MDP: m, Gamma: 1, Epsilon: rapid.SampledFrom([]float64{0, 1}).Draw(t, "epsilon")}
		undiscounted := solve(t, p)
		p.Gamma = 1 - 1e-11
		discounted := solve(t, p)
		for state := range m.States() {
			got, limit := undiscounted.V(state), discounted.V(state)
			if math.Abs(limit) > 1e7 {
				limit *= inf
			}
			if !math.IsNaN(got) && got != limit && !(math.Abs(got-limit) <= 1e-3*max(1, math.Abs(limit)) && !math.IsInf(limit, 0)) {
				t.Fatalf("V(%d) = %v, but the limit is %v in\n%s", state, got, limit, rows)
			}
		}
	})
}

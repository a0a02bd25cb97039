package exact_test

import (
	"fmt"
	"log"

	"qplayground/rl"
	"qplayground/rl/exact"
)

func Example() {
	const hall, cellar = 0, 1
	const leave, descend = 0, 1
	m := rl.NewMDP(2, 2)
	m.SetStarts(hall)
	// The door sticks half the time, and the cellar has no way out.
	m.Set(hall, leave, rl.Outcome{Chance: 0.5, Reward: 10, Ends: true}, rl.Outcome{Chance: 0.5, Reward: -1, Next: hall})
	m.Set(hall, descend, rl.Outcome{Chance: 1, Reward: 50, Next: cellar})
	m.Set(cellar, leave, rl.Outcome{Chance: 1, Reward: -1, Next: cellar})

	for _, gamma := range []float64{0.9, 1} {
		solution, err := exact.Solve(exact.Problem{MDP: m, Gamma: gamma})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("γ = %v: hall %.4g by action %d, cellar %.4g (%v)\n",
			gamma, solution.V(hall), solution.Best(hall).First(), solution.V(cellar), solution.Why(cellar))
	}
	// Output:
	// γ = 0.9: hall 41 by action 1, cellar -10 (the total reward is finite)
	// γ = 1: hall 9 by action 0, cellar -Inf (the agent can be trapped, losing reward for ever)
}

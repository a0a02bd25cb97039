package rl_test

import (
	"fmt"
	"log"

	"qplayground/rl"
	"qplayground/rl/exact"
)

// One update, with every operand on the tape.
func ExampleAgent_Step() {
	mdp := rl.NewMDP(2, 1)
	mdp.Set(0, 0, rl.Outcome{Chance: 1, Reward: 10, Next: 1, Ends: true})
	mdp.SetStarts(0)
	agent, err := rl.NewAgent(mdp, rl.Defaults("q-learning"), 1)
	if err != nil {
		log.Fatal(err)
	}
	var tape rl.Tape
	for range 3 {
		agent.Step(&tape)
		u := tape.Updates[0]
		fmt.Printf("%v + %v × (%v − %v) = %v\n", u.Old, u.Alpha, u.Target, u.Old, u.New)
	}
	// Output:
	// 0 + 0.5 × (10 − 0) = 5
	// 5 + 0.5 × (10 − 5) = 7.5
	// 7.5 + 0.5 × (10 − 7.5) = 8.75
}

// A shop has room for three crates. Each morning it may order more, at 2 a
// crate and 3 for the delivery. Then 0, 1 or 2 customers come and pay 8 each,
// and every crate left overnight costs 1. The state is the stock.
func Example_stockKeeping() {
	const room = 3
	shop := rl.NewMDP(room+1, room+1)
	for stock := range room + 1 {
		for order := range room + 1 - stock {
			var days []rl.Outcome
			for customers, chance := range []float64{0.25, 0.5, 0.25} {
				sold := min(customers, stock+order)
				left := stock + order - sold
				profit := 8*sold - 2*order - 3*min(order, 1) - left
				days = append(days, rl.Outcome{Chance: chance, Reward: float64(profit), Next: int32(left)})
			}
			shop.Set(stock, order, days...)
		}
	}
	shop.SetStarts(0)

	settings := rl.Defaults("q-learning")
	settings.Epsilon, settings.AlphaSchedule = 0.5, rl.Visits
	agent, err := rl.NewAgent(shop, settings, 1)
	if err != nil {
		log.Fatal(err)
	}
	agent.Train(1_000_000)

	truth, err := exact.Solve(exact.Problem{MDP: shop, Gamma: settings.Gamma})
	if err != nil {
		log.Fatal(err)
	}
	for stock := range room + 1 {
		fmt.Printf("stock %d: learned to order %d; best is %d, worth %.2f\n",
			stock, agent.Q().Best(stock).First(), truth.Best(stock).First(), truth.V(stock))
	}
	// Output:
	// stock 0: learned to order 2; best is 2, worth 31.09
	// stock 1: learned to order 0; best is 0, worth 34.49
	// stock 2: learned to order 0; best is 0, worth 38.09
	// stock 3: learned to order 0; best is 0, worth 39.87
}

// Two learners get the same log, which only ever takes action 0.
func ExampleMDP_SetLog() {
	mdp := rl.NewMDP(2, 2)
	mdp.Set(0, 0, rl.Outcome{Chance: 1, Reward: -1, Next: 1, Ends: true})
	mdp.Set(0, 1, rl.Outcome{Chance: 1, Reward: -100, Next: 1, Ends: true})
	mdp.SetStarts(0)
	dataset, err := rl.NewDataset(2, 2, []rl.Transition{{State: 0, Action: 0, Reward: -1, Next: 1, Ends: true}})
	if err != nil {
		log.Fatal(err)
	}
	if err := mdp.SetLog(dataset); err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"offline-q", "iql"} {
		agent, err := rl.NewAgent(mdp, rl.Defaults(name), 1)
		if err != nil {
			log.Fatal(err)
		}
		agent.Train(100)
		fmt.Println(name, "earns", agent.LastEpisode().Return)
	}
	// Output:
	// offline-q earns -100
	// iql earns -1
}

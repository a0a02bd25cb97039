package rl_test

import (
	"math"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
)

func to(next int, reward float64) rl.Outcome {
	return rl.Outcome{Chance: 1, Reward: reward, Next: int32(next)}
}

func ending(next int, reward float64) rl.Outcome {
	return rl.Outcome{Chance: 1, Reward: reward, Next: int32(next), Ends: true}
}

// corridor has one action, which gives each of the rewards in turn and then ends.
func corridor(rewards ...float64) *rl.MDP {
	mdp := rl.NewMDP(len(rewards)+1, 1)
	for state, reward := range rewards {
		outcome := to(state+1, reward)
		outcome.Ends = state == len(rewards)-1
		mdp.Set(state, 0, outcome)
	}
	mdp.SetStarts(0)
	return mdp
}

// treadmill is one state that gives 1 for ever.
func treadmill() *rl.MDP {
	mdp := rl.NewMDP(1, 1)
	mdp.Set(0, 0, to(0, 1))
	mdp.SetStarts(0)
	return mdp
}

// tangle is a random world with forbidden actions, self-loops and up to that
// many outcomes an action; with more than one it has noise and restarts too.
// The last state is terminal, every other is a start, and each can end the episode.
func tangle(seed int64, states, actions, outcomes int) *rl.MDP {
	random, mdp, terminal := rl.NewRandom(seed), rl.NewMDP(states, actions), states-1
	var starts []int32
	for state := range terminal {
		starts = append(starts, int32(state))
		exit := random.Below(actions)
		for action := range actions {
			if action != exit && random.Below(4) == 0 {
				continue
			}
			list := make([]rl.Outcome, 1+random.Below(outcomes))
			for i := range list {
				list[i] = to(random.Below(terminal), float64(random.Below(9)-5)/4)
				list[i].Chance = float64(2*(i+1)) / float64(len(list)*(len(list)+1))
				if outcomes > 1 {
					list[i].Next = int32(random.Below(states) - 1)
					list[i].Noise, list[i].Normal = float64(random.Below(2))/2, random.Below(2) == 0
				}
			}
			if action == exit {
				list[0].Next, list[0].Ends = int32(terminal), true
			}
			mdp.Set(state, action, list...)
		}
	}
	mdp.SetStarts(starts...)
	mdp.TakeEdits()
	return mdp
}

// withLog gives the world a log of random play, for the learners that need one.
func withLog(t testing.TB, mdp *rl.MDP) *rl.MDP {
	t.Helper()
	settings := rl.Defaults("random")
	settings.TimeLimit = 7
	log, err := newAgent(t, mdp, settings, 1).Record(300, 1, 1)
	check(t, err)
	check(t, mdp.SetLog(log))
	return mdp
}

func newAgent(t testing.TB, mdp *rl.MDP, settings rl.Settings, seed int64) *rl.Agent {
	t.Helper()
	agent, err := rl.NewAgent(mdp, settings, seed)
	check(t, err)
	return agent
}

func solve(t testing.TB, problem exact.Problem) *exact.Solution {
	t.Helper()
	solution, err := exact.Solve(problem)
	check(t, err)
	return solution
}

func step(agent *rl.Agent) *rl.Tape {
	var tape rl.Tape
	agent.Step(&tape)
	return &tape
}

// values copies the agent's table.
func values(agent *rl.Agent) [][]float64 {
	q, rows := agent.Q(), make([][]float64, agent.MDP().States())
	for state := range rows {
		for action := range agent.MDP().Actions() {
			rows[state] = append(rows[state], q.Value(state, action))
		}
	}
	return rows
}

// largestGap is the furthest that a permitted action's value is from the truth.
func largestGap(agent *rl.Agent, truth func(state, action int) float64) (gap float64) {
	for state := range agent.MDP().States() {
		for action := range agent.MDP().Permitted(state).All() {
			gap = max(gap, math.Abs(agent.Q().Value(state, action)-truth(state, action)))
		}
	}
	return gap
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func within(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

// near allows for rounding alone.
func near(t testing.TB, what string, got, want float64) {
	t.Helper()
	within(t, what, got, want, 1e-12*max(1, math.Abs(want)))
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %+v, want %+v", what, got, want)
	}
}

func eachAlgorithm(t *testing.T, test func(*testing.T, rl.Algorithm)) {
	t.Parallel()
	for _, algorithm := range rl.Algorithms {
		t.Run(algorithm.Name, func(t *testing.T) { test(t, algorithm) })
	}
}

// eachLearner leaves out the baseline.
func eachLearner(t *testing.T, test func(*testing.T, rl.Algorithm)) {
	t.Parallel()
	for _, algorithm := range rl.Algorithms {
		if !algorithm.Baseline {
			t.Run(algorithm.Name, func(t *testing.T) { test(t, algorithm) })
		}
	}
}

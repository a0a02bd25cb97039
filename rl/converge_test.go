package rl_test

import (
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
)

var planners = []string{"dyna-q", "dyna-q-plus", "prioritized-sweeping"}

func shrinking(algorithm string, epsilon float64) rl.Settings {
	s := rl.Defaults(algorithm)
	s.Gamma, s.Epsilon, s.TimeLimit, s.AlphaSchedule, s.AlphaPower = 0.8, epsilon, 10, rl.Visits, 0.8
	s.Kappa, s.PlanningSteps, s.Lambda = 0, 3, 0.5
	return s
}

// approach checks the distance from the solver in random worlds, whose values span about 5.
func approach(t *testing.T, settings rl.Settings, problem exact.Problem, worlds, steps int64) {
	t.Helper()
	for seed := range worlds {
		problem.MDP, problem.Gamma = tangle(seed, 6, 3, 3), settings.Gamma
		agent := newAgent(t, problem.MDP, settings, seed)
		agent.Train(steps)
		within(t, settings.Algorithm+"'s largest error", largestGap(agent, solve(t, problem).Q), 0, 0.1)
	}
}

func TestOffPolicyLearnersApproachTheOptimum(t *testing.T) {
	t.Parallel()
	approach(t, shrinking("q-learning", 1), exact.Problem{}, 20, 400_000)
	approach(t, shrinking("q-learning", 0.4), exact.Problem{}, 5, 400_000)
	approach(t, shrinking("double-q", 1), exact.Problem{}, 5, 400_000)
	approach(t, shrinking("q-lambda", 1), exact.Problem{}, 5, 400_000)
}

func TestOnPolicyLearnersApproachTheValueOfExploring(t *testing.T) {
	t.Parallel()
	for _, algorithm := range rl.Algorithms {
		if algorithm.OnPolicy {
			approach(t, shrinking(algorithm.Name, 0.6), exact.Problem{Epsilon: 0.6}, 3, 800_000)
		}
	}
}

func TestPlannersLearnRightValuesInRandomWorlds(t *testing.T) {
	t.Parallel()
	for _, name := range planners {
		approach(t, shrinking(name, 1), exact.Problem{}, 5, 200_000)
	}
}

// A model of only the last outcome would swing between 0 and 10 here.
func TestPlannersUseEveryOutcomeSeen(t *testing.T) {
	t.Parallel()
	mdp := rl.NewMDP(3, 1)
	mdp.Set(0, 0, rl.Outcome{Chance: 0.2, Reward: 10, Next: 1, Ends: true}, rl.Outcome{Chance: 0.8, Next: 2, Ends: true})
	mdp.SetStarts(0)
	for _, name := range planners {
		settings := rl.Defaults(name)
		settings.Alpha, settings.PlanningSteps, settings.Kappa = 0.005, 500, 0
		agent := newAgent(t, mdp, settings, 1)
		agent.Train(2000)
		for range 20 {
			agent.Train(1)
			within(t, name, agent.Q().Value(0, 0), 2, 0.9)
		}
	}
}

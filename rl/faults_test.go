package rl_test

import (
	"math"
	"testing"

	"qplayground/rl"
)

// These are faults that tools of this kind have really had. Those that need a
// drawn world are in package proof, and the rest in the conformance suite.

// settled is how close an algorithm comes to a value of about 10 in a deterministic world.
func settled(algorithm rl.Algorithm) float64 {
	if algorithm.Network {
		return 0.1
	}
	return 1e-6
}

func trained(t *testing.T, mdp *rl.MDP, settings rl.Settings) *rl.Agent {
	settings.Kappa, settings.Theta = 0, 0
	agent := newAgent(t, withLog(t, mdp), settings, 1)
	agent.Train(6000)
	return agent
}

func TestATerminalsRewardCountsOnce(t *testing.T) {
	eachLearner(t, func(t *testing.T, algorithm rl.Algorithm) {
		settings := small(algorithm.Name)
		settings.InitialQ = 6
		within(t, "the move to the goal", trained(t, corridor(10), settings).Q().Value(0, 0), 10, settled(algorithm))
	})
}

func TestNoStaleValueLeaksThroughANewTerminal(t *testing.T) {
	eachLearner(t, func(t *testing.T, algorithm rl.Algorithm) {
		mdp := corridor(0, 0, 8)
		agent := trained(t, mdp, small(algorithm.Name))
		mdp.Set(0, 0, ending(1, 10))
		mdp.Set(1, 0)
		agent.Adapt(withLog(t, mdp), mdp.TakeEdits())
		agent.Train(6000)
		within(t, "the move to the new goal", agent.Q().Value(0, 0), 10, settled(algorithm))
	})
}

func TestATimeLimitIsNotAnEnding(t *testing.T) {
	eachLearner(t, func(t *testing.T, algorithm rl.Algorithm) {
		settings := small(algorithm.Name)
		settings.TimeLimit = 1
		agent := trained(t, treadmill(), settings)
		within(t, "the value", agent.Q().Value(0, 0), 10, settled(algorithm))
		equal(t, "the episodes cut off", agent.CutOff(), agent.Steps())
	})
}

func TestAGoalOnTheLimitsLastStepIsAnEnding(t *testing.T) {
	eachLearner(t, func(t *testing.T, algorithm rl.Algorithm) {
		settings := small(algorithm.Name)
		settings.TimeLimit, settings.InitialQ = 3, 6
		agent := trained(t, corridor(0, 0, 10), settings)
		within(t, "the last move", agent.Q().Value(2, 0), 10, settled(algorithm))
		equal(t, "the episodes cut off", agent.CutOff(), 0)
	})
}

func TestSarsaTakesTheActionItLearnedFrom(t *testing.T) {
	for _, name := range []string{"sarsa", "n-step-sarsa", "sarsa-lambda"} {
		settings := rl.Defaults(name)
		settings.Epsilon, settings.N = 1, 1
		agent := newAgent(t, tangle(1, 9, 4, 3), settings, 1)
		last := step(agent)
		for range 1000 {
			tape := step(agent)
			if !last.Move.Last() {
				equal(t, name+"'s next action", tape.Move.Action, last.Updates[0].NextAction)
			}
			last = tape
		}
	}
}

func TestTiesAreBrokenEvenly(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		mdp := rl.NewMDP(1, 4)
		for action := range 4 {
			mdp.Set(0, action, to(0, 0))
		}
		mdp.SetStarts(0)
		settings := small(algorithm.Name)
		settings.Epsilon = 0
		const seeds = 4000
		var shares [4]float64
		for seed := range int64(seeds) {
			shares[step(newAgent(t, mdp, settings, seed)).Move.Action] += 1.0 / seeds
		}
		for _, share := range shares {
			within(t, "a first move's share", share, 0.25, 4*math.Sqrt(0.25*0.75/seeds))
		}
	})
}

func TestTracesCreditTheLastRewardAndThenGo(t *testing.T) {
	for _, name := range []string{"sarsa-lambda", "q-lambda"} {
		settings := rl.Defaults(name)
		settings.Lambda, settings.Gamma, settings.Alpha = 1, 0.9, 0.1
		agent := newAgent(t, corridor(0, 1), settings, 1)
		agent.Train(1)
		equal(t, "traces after one step", len(agent.Traces()), 1)
		agent.Train(1)
		near(t, "the first move", agent.Q().Value(0, 0), 0.09)
		near(t, "the second move", agent.Q().Value(1, 0), 0.1)
		equal(t, "traces at the next start", len(agent.Traces()), 0)
	}
}

func TestAnAgentKnowsWhetherItHasSeenAReward(t *testing.T) {
	agent := newAgent(t, corridor(0, 0, 1), rl.Defaults("q-learning"), 1)
	for _, want := range []bool{false, false, true, true} {
		agent.Train(1)
		equal(t, "Rewarded", agent.Rewarded(), want)
	}
}

func TestMonteCarloNeverFillsMemory(t *testing.T) {
	settings := rl.Defaults("monte-carlo")
	settings.TimeLimit, settings.Alpha = 0, 1
	agent := newAgent(t, treadmill(), settings, 1)
	agent.Train(999_999)
	if agent.Bytes() > 4<<20 {
		t.Errorf("an endless episode took %d bytes", agent.Bytes())
	}
	within(t, "the value", agent.Q().Value(0, 0), 10, 1e-9)
}

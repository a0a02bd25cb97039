package rl_test

import (
	"testing"

	"qplayground/rl"
)

// fork is about to move, from a value of 3 and for −1, to a state whose actions are worth 6 and 2.
func fork(t *testing.T, algorithm string, seed int64) *rl.Agent {
	mdp := rl.NewMDP(2, 2)
	mdp.Set(0, 0, to(1, -1))
	mdp.Set(1, 0, to(0, 0))
	mdp.Set(1, 1, to(0, 0))
	mdp.SetStarts(0)
	settings := rl.Defaults(algorithm)
	settings.Alpha, settings.Gamma, settings.Epsilon = 0.25, 0.9, 0.5
	agent := newAgent(t, mdp, settings, seed)
	check(t, agent.SetValue(0, 0, 3))
	check(t, agent.SetValue(1, 0, 6))
	check(t, agent.SetValue(1, 1, 2))
	return agent
}

func TestQLearningByHand(t *testing.T) {
	for atEnd, want := range map[string]float64{rl.Stop: 5.0125, rl.BootstrapTerminal: 6.3625} {
		agent := fork(t, "q-learning", 1)
		update := step(agent).Updates[0]
		near(t, "the target", update.Target, 4.4)
		near(t, "the error", update.Error, 1.4)
		near(t, "the new value", agent.Q().Value(0, 0), 3.35)

		// The same move now gives 10 and ends. Only the deliberate mistake still counts the 6.
		settings, mdp := agent.Settings(), agent.MDP()
		settings.AtEnd, settings.Alpha = atEnd, 0
		check(t, agent.Configure(settings))
		agent.Train(1)
		settings.Alpha = 0.25
		check(t, agent.Configure(settings))
		mdp.Set(0, 0, ending(1, 10))
		agent.Adapt(mdp, mdp.TakeEdits())
		agent.Train(1)
		near(t, "the value with at_end = "+atEnd, agent.Q().Value(0, 0), want)
	}
}

func TestSmallStepByHand(t *testing.T) {
	settings := rl.Defaults("q-learning")
	settings.Alpha, settings.Gamma = 0.1, 0.9
	agent := newAgent(t, corridor(2, 0), settings, 1)
	check(t, agent.SetValue(0, 0, 5))
	check(t, agent.SetValue(1, 0, 10))
	agent.Train(1)
	near(t, "the new value", agent.Q().Value(0, 0), 5.6)
}

func TestSarsaByHand(t *testing.T) {
	seen := map[int]bool{}
	for seed := range int64(40) {
		agent := fork(t, "sarsa", seed)
		agent.Train(1)
		learned, next := agent.Q().Value(0, 0), step(agent).Move.Action
		near(t, "the new value", learned, []float64{3.35, 2.45}[next])
		seen[next] = true
	}
	equal(t, "the number of next actions seen", len(seen), 2)
}

func TestExpectedSarsaByHand(t *testing.T) {
	agent := fork(t, "expected-sarsa", 1)
	near(t, "¾ of 6 and ¼ of 2", step(agent).Updates[0].Future, 5)
	near(t, "the new value", agent.Q().Value(0, 0), 3.125)
}

func TestSchedulesByHand(t *testing.T) {
	settings := rl.Defaults("q-learning")
	settings.Epsilon, settings.EpsilonSchedule, settings.EpsilonDecay, settings.EpsilonMin = 0.8, rl.Decay, 0.5, 0.15
	settings.AlphaSchedule, settings.AlphaPower = rl.Visits, 1
	agent := newAgent(t, corridor(1), settings, 1)
	for i, epsilon := range []float64{0.8, 0.4, 0.2, 0.15, 0.15} {
		near(t, "decaying ε", agent.Epsilon(0), epsilon)
		near(t, "α", step(agent).Updates[0].Alpha, 1/float64(i+1))
	}
	settings.EpsilonSchedule, settings.EpsilonPower = rl.Visits, 2
	check(t, agent.Configure(settings))
	near(t, "ε on the sixth visit", agent.Epsilon(0), 1.0/36)
}

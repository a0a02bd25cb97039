package rl_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"qplayground/rl"
)

// anySettings draws each setting from the ends of its range, or leaves it alone.
func anySettings(t *rapid.T, algorithm string) rl.Settings {
	s := small(algorithm)
	for _, knob := range rl.Knobs[1:] {
		numbers := rapid.SampledFrom([]float64{knob.Min, knob.Max, min(knob.Min+3, knob.Max)})
		if rapid.Bool().Draw(t, "keep "+knob.Key) {
			continue
		}
		switch field := knob.Field(&s).(type) {
		case *string:
			*field = rapid.SampledFrom(knob.Choices).Draw(t, knob.Key)
		case *int64:
			*field = int64(numbers.Draw(t, knob.Key))
		case *float64:
			*field = numbers.Draw(t, knob.Key)
		}
	}
	return s
}

// rapidTB lets the helpers fail a property.
type rapidTB struct {
	testing.TB
	property *rapid.T
}

func (r rapidTB) Fatal(args ...any)                 { r.property.Fatal(args...) }
func (r rapidTB) Fatalf(format string, args ...any) { r.property.Fatalf(format, args...) }

func TestAnySettingsAndInterventionsKeepTheAgentSound(t *testing.T) {
	eachAlgorithm(t, func(outer *testing.T, algorithm rl.Algorithm) {
		rapid.Check(outer, func(r *rapid.T) {
			t := rapidTB{outer, r}
			world := func(states, actions int) *rl.MDP {
				return withLog(t, tangle(rapid.Int64().Draw(r, "world"), states, actions, 3))
			}
			agent := newAgent(t, world(6, 3), anySettings(r, algorithm.Name), 1)
			for range 5 {
				behave(t, agent, int(min(30, 1+3000/agent.Settings().StepCost())))
				states, actions := agent.MDP().States(), agent.MDP().Actions()
				switch rapid.IntRange(0, 4).Draw(r, "intervention") {
				case 0:
					check(t, agent.Configure(anySettings(r, algorithm.Name)))
				case 1:
					check(t, agent.Configure(anySettings(r, rapid.SampledFrom(rl.Algorithms).Draw(r, "other").Name)))
				case 2:
					everywhere := make([]int, states)
					for state := range everywhere {
						everywhere[state] = state
					}
					agent.Adapt(world(states, actions), everywhere)
				case 3:
					agent.Reshape(world(rapid.IntRange(2, 8).Draw(r, "states"), rapid.IntRange(1, 5).Draw(r, "actions")),
						func(state int) int { return min(state, states) - 1 })
				case 4:
					check(t, agent.SetValue(agent.State(), 0, -rl.MaxReward))
					check(t, agent.Force(agent.MDP().Permitted(agent.State()).First()))
				}
				soundTable(t, agent)
			}
		})
	})
}

func TestRewardLoopsStayFinite(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		mdp := rl.NewMDP(3, 2)
		for state := range 3 {
			mdp.Set(state, 0, to((state+1)%3, rl.MaxReward))
			mdp.Set(state, 1, to(state, -rl.MaxReward))
		}
		mdp.SetStarts(0)
		s := small(algorithm.Name)
		s.Alpha, s.Gamma, s.Lambda, s.Kappa, s.Epsilon = 1, 1, 1, 1000, 0.5
		agent := newAgent(t, withLog(t, mdp), s, 1)
		agent.Train(50_000)
		behave(t, agent, 10)
	})
}

func TestAdaptMovesAnAgentOffANewWall(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		mdp := withLog(t, corridor(1, 1, 1))
		agent := newAgent(t, mdp, small(algorithm.Name), 1)
		agent.Train(1)
		mdp.Set(0, 0, to(2, 1))
		mdp.Set(1, 0)
		agent.Adapt(mdp, mdp.TakeEdits())
		equal(t, "the state", agent.State(), 0)
		equal(t, "the episode's length", agent.EpisodeSteps(), 1)
		behave(t, agent, 20)
	})
}

func TestEditsThatChangeNothingDisturbNothing(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent, control := fresh(), fresh()
		for range 30 {
			agent.Train(7)
			agent.Adapt(agent.MDP(), nil)
			check(t, agent.Configure(agent.Settings()))
		}
		control.Train(agent.Steps())
		sameRun(t, agent, control)
	})
}

func TestTablesOutliveReshapingAndAnotherAlgorithm(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		agent := newAgent(t, withLog(t, tangle(1, 6, 3, 3)), small(algorithm.Name), 1)
		agent.Run(math.MaxInt64, 30)
		before := values(agent.Clone())

		tabular := agent.Clone()
		check(t, tabular.Configure(rl.Defaults("double-q")))
		equal(t, "keeping the values", slices.EqualFunc(values(tabular), before, slices.Equal), true)

		agent.Reshape(tangle(2, 7, 4, 3), func(state int) int { return state - 1 })
		if algorithm.Network {
			before = values(newAgent(t, tangle(1, 6, 3, 3), agent.Settings(), 1)) // it starts again
		}
		for state, row := range values(agent)[1:] {
			equal(t, "moving the values", slices.Equal(row, append(before[state], 0)), true)
		}
	})
}

func TestNewInitialValueKeepsDoubleQsMean(t *testing.T) {
	settings := rl.Defaults("double-q")
	agent := newAgent(t, corridor(4, 0), settings, 1)
	agent.Train(1) // one table now holds 2, and the other is untouched
	settings.InitialQ = 10
	check(t, agent.Configure(settings))
	near(t, "the mean", agent.Q().Value(0, 0), 6)
	near(t, "an untouched value", agent.Q().Value(1, 0), 10)
}

func TestPlannersDoNotRememberALimitAsAnEnding(t *testing.T) {
	for _, name := range planners {
		settings := rl.Defaults(name)
		settings.Gamma, settings.TimeLimit, settings.Kappa, settings.Theta = 0, 1, 0, 0
		agent := newAgent(t, treadmill(), settings, 1)
		agent.Train(1000)
		settings.Gamma = 0.9
		check(t, agent.Configure(settings))
		agent.Train(1000)
		within(t, name, agent.Q().Value(0, 0), 10, 1e-6)
	}
}

func TestPlannersDropAMistakeOnceItIsSwitchedOff(t *testing.T) {
	for _, name := range planners {
		settings := rl.Defaults(name)
		settings.AtEnd, settings.Kappa, settings.Theta = rl.BootstrapReset, 0, 0
		agent := newAgent(t, corridor(10), settings, 1)
		agent.Train(1000)
		settings.AtEnd = rl.Stop
		check(t, agent.Configure(settings))
		agent.Train(100)
		within(t, name, agent.Q().Value(0, 0), 10, 1e-6)
	}
}

func TestBadRequestsAreRefusedAndChangeNothing(t *testing.T) {
	agent := newAgent(t, corridor(1, 1), rl.Defaults("q-learning"), 1)
	hash, bad := agent.Hash(), agent.Settings()
	bad.Alpha = math.NaN()
	_, noStart := rl.NewAgent(rl.NewMDP(1, 1), agent.Settings(), 1)
	for what, err := range map[string]error{
		"α of NaN":              agent.Configure(bad),
		"an unknown algorithm":  agent.ResetWith(rl.Defaults("guessing"), 1),
		"forcing no action":     agent.Force(1),
		"an infinite value":     agent.SetValue(0, 0, math.Inf(1)),
		"a value to overflow":   agent.SetValue(0, 0, math.MaxFloat64),
		"a value of no action":  agent.SetValue(0, 1, 5),
		"a value of no state":   agent.SetValue(-1, 0, 5),
		"a world with no start": noStart,
	} {
		if err == nil {
			t.Errorf("%s was accepted", what)
		}
	}
	equal(t, "the hash", agent.Hash(), hash)
	equal(t, "the settings", agent.Settings(), rl.Defaults("q-learning"))
}

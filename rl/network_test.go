package rl_test

import (
	"slices"
	"strings"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
)

func TestTargetsComeFromTheTargetNetwork(t *testing.T) {
	for _, name := range []string{"dqn", "double-dqn"} {
		for _, every := range []int64{0, 7} {
			settings := small(name)
			settings.TargetEvery, settings.TimeLimit, settings.NetworkRate = every, 4, 0.01
			agent := newAgent(t, tangle(1, 9, 4, 3), settings, 1)
			copied, refreshes := agent.Clone().Q(), int64(0)
			for range 300 {
				online := agent.Clone().Q()
				if every == 0 {
					copied = online
				}
				tape := step(agent)
				equal(t, "the batch's size", int64(len(tape.Batch)), settings.Batch)
				for _, sample := range tape.Batch {
					want := copied.Max(sample.Next)
					if name == "double-dqn" {
						want = copied.Value(sample.Next, online.Best(sample.Next).First())
					}
					near(t, name+"'s future", sample.Future, want)
					equal(t, "having no future", sample.Discount == 0, sample.Ends)
				}
				equal(t, "refreshing", tape.Refreshed, every > 0 && agent.Steps()%every == 0)
				if tape.Refreshed {
					copied, refreshes = agent.Clone().Q(), refreshes+1
					equal(t, "the last refresh", agent.Network().LastRefresh, agent.Steps())
				}
			}
			equal(t, "the refreshes", agent.Network().Refreshes, refreshes)
		}
	}
}

func TestTheBufferHoldsTheLatestMoves(t *testing.T) {
	settings := small("dqn")
	agent := newAgent(t, tangle(1, 9, 4, 3), settings, 1)
	var held []rl.Transition
	for _, size := range []int64{50, 20, 70, 0} {
		settings.Replay = size
		check(t, agent.Configure(settings))
		for range 130 {
			tape := step(agent)
			held = append(held, tape.Move.Transition())
			held = held[max(0, len(held)-int(max(size, 1))):]
			for _, sample := range tape.Batch {
				equal(t, "a sample being recent", slices.Contains(held, sample.Transition), true)
			}
			var counts [9][4]int
			for _, transition := range held[:min(len(held), int(size))] {
				counts[transition.State][transition.Action]++
			}
			for i := range 9 * 4 {
				equal(t, "the samples", agent.Network().Samples(i/4, i%4), counts[i/4][i%4])
			}
		}
		equal(t, "the buffer's length", int64(agent.Network().Buffered), size)
	}
}

func TestNetworksLearnValuesInRandomWorlds(t *testing.T) {
	t.Parallel()
	for _, input := range []string{rl.OneHot, rl.Image} {
		settings := rl.Defaults("double-dqn")
		settings.Input, settings.Epsilon, settings.Gamma = input, 1, 0.8
		agent := newAgent(t, tangle(1, 6, 3, 3), settings, 1)
		agent.Train(10_000)
		within(t, input+"'s largest error", largestGap(agent, solve(t, exact.Problem{MDP: agent.MDP(), Gamma: 0.8}).Q), 0, 0.3)
	}
}

func TestRewardScaleChangesOnlyTheUnit(t *testing.T) {
	run := func(scale float64) *rl.Agent {
		agent := newAgent(t, corridor(-scale, 0, 5*scale), small("dqn"), 1)
		agent.Train(500)
		return agent
	}
	plain := run(1)
	for _, scale := range []float64{0x1p-30, 0x1p20} {
		scaled := run(scale)
		equal(t, "the unit", scaled.Network().Unit, 5*scale)
		equal(t, "the loss", scaled.Network().Loss, plain.Network().Loss)
		equal(t, "the start's value", scaled.StartValue(), scale*plain.StartValue())
	}
}

func TestDivergenceStopsLearningButNotMoving(t *testing.T) {
	settings := small("dqn")
	networkVariants["diverging"](&settings)
	for seed := range int64(10) {
		agent := newAgent(t, treadmill(), settings, seed) // one state, so no overshoot goes unsampled
		behave(t, agent, 300)
		status, hash := agent.Network(), agent.Hash()
		if !status.Diverged || !strings.Contains(status.Stopped, "diverged at step") {
			t.Fatalf("the status is %+v", status)
		}
		behave(t, agent, 100)
		equal(t, "the steps", agent.Steps(), 400)
		equal(t, "the hash", agent.Hash(), hash)

		check(t, agent.Configure(small("dqn")))
		agent.Train(100)
		equal(t, "a new network's updates", agent.Network().Updates, 100)
	}
}

func TestOnlyStructuralSettingsRebuildTheNetwork(t *testing.T) {
	for key, change := range map[string]func(*rl.Settings){
		"hidden":       func(s *rl.Settings) { s.Hidden++ },
		"input":        func(s *rl.Settings) { s.Input = rl.Image },
		"algorithm":    func(s *rl.Settings) { s.Algorithm = "double-dqn" },
		"batch":        func(s *rl.Settings) { s.Batch++ },
		"replay":       func(s *rl.Settings) { s.Replay++ },
		"target_every": func(s *rl.Settings) { s.TargetEvery = 0 },
		"network_rate": func(s *rl.Settings) { s.NetworkRate *= 2 },
		"initial_q":    func(s *rl.Settings) { s.InitialQ = 3 },
	} {
		settings := small("dqn")
		agent := newAgent(t, tangle(1, 9, 4, 3), settings, 1)
		agent.Train(90)
		unseen, hash := agent.Clone(), agent.Hash()
		change(&settings)
		check(t, agent.Configure(settings))
		equal(t, key+" starting afresh", agent.Hash() != hash, key == "hidden" || key == "input")
		equal(t, "the buffer's length", agent.Network().Buffered, 90)
		check(t, unseen.Configure(settings))
		agent.Train(50)
		unseen.Train(50)
		sameRun(t, agent, unseen)
	}
}

func TestATypedValueReachesTheNetwork(t *testing.T) {
	agent := newAgent(t, tangle(1, 9, 4, 3), small("dqn"), 1)
	for _, value := range []float64{5, -3e6} {
		check(t, agent.SetValue(2, 1, value))
		near(t, "the value", agent.Q().Value(2, 1), value)
		agent.Train(50)
		equal(t, "the reason to stop", agent.Network().Stopped, "")
	}
}

func TestNetworksRefuseWorldsThatAreTooLarge(t *testing.T) {
	settings := rl.Defaults("dqn")
	check(t, rl.Check(512*512, 8, rl.Defaults("dyna-q")))
	for _, limit := range []struct {
		input          string
		hidden, states int
	}{{rl.OneHot, 64, 4096}, {rl.Coordinates, 8, 4096}, {rl.OneHot, 256, 1024}, {rl.Image, 64, 1024}} {
		settings.Input, settings.Hidden = limit.input, int64(limit.hidden)
		agent := newAgent(t, tangle(1, limit.states, 4, 1), settings, 1)
		if agent.Bytes() > 12<<20 {
			t.Errorf("%+v takes %d bytes", limit, agent.Bytes())
		}
		larger := tangle(1, limit.states+1, 4, 1)
		if _, err := rl.NewAgent(larger, settings, 1); err == nil {
			t.Errorf("%+v took one state more", limit)
		}
		agent.Reshape(larger, func(int) int { return -1 })
		behave(t, agent.Clone(), 10)
		equal(t, "the reason to stop", agent.Network().Stopped, rl.Check(larger.States(), 4, settings).Error())
		equal(t, "diverging", agent.Network().Diverged, false)
	}
}

func TestAnUnusedSettingHasNoEffect(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		control := fresh()
		control.Train(200)
		settings := control.Settings()
		for _, knob := range rl.Knobs {
			if control.Settings().Uses(knob.Key) || knob.Key == "initial_q" { // the baseline's table still starts there
				continue
			}
			switch field := knob.Field(&settings).(type) {
			case *string:
				*field = knob.Choices[(slices.Index(knob.Choices, *field)+1)%len(knob.Choices)]
			case *int64:
				*field++
			case *float64:
				*field = (*field + knob.Min) / 2
			}
		}
		agent := fresh()
		check(t, agent.ResetWith(settings, 7))
		agent.Train(200)
		sameRun(t, agent, control)
	})
}

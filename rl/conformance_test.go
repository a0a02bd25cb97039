package rl_test

import (
	"maps"
	"math"
	"runtime"
	"slices"
	"testing"

	"qplayground/rl"
)

// variants between them reach every branch that a learner's settings choose.
var variants = map[string]func(*rl.Settings){
	"defaults": func(*rl.Settings) {},
	"softmax":  func(s *rl.Settings) { s.Exploration, s.AlphaSchedule, s.InitialQ = rl.Softmax, rl.Visits, 2 },
	"decay":    func(s *rl.Settings) { s.Epsilon, s.EpsilonSchedule, s.TimeLimit = 0.8, rl.Decay, 5 },
	"mistakes": func(s *rl.Settings) {
		s.EpsilonSchedule, s.TimeLimit, s.AtEnd, s.AtLimit = rl.Visits, 4, rl.BootstrapReset, rl.Stop
	},
}

// networkVariants do the same for the settings that only networks have.
var networkVariants = map[string]func(*rl.Settings){
	"image":       func(s *rl.Settings) { s.Input = rl.Image },
	"coordinates": func(s *rl.Settings) { s.Input, s.TargetEvery = rl.Coordinates, 0 },
	"no replay":   func(s *rl.Settings) { s.Replay = 0 },
	"diverging":   func(s *rl.Settings) { s.NetworkRate, s.Hidden, s.Gamma, s.Input = 1, 256, 0.5, rl.Coordinates },
}

func settingsOf(algorithm rl.Algorithm) map[string]rl.Settings {
	all, changes := map[string]rl.Settings{}, maps.Clone(variants)
	if algorithm.Network {
		maps.Copy(changes, networkVariants)
	}
	for name, vary := range changes {
		settings := small(algorithm.Name)
		vary(&settings)
		all[name] = settings
	}
	return all
}

// conform runs a test for every algorithm and variant. Each call of fresh
// gives an identical agent in a world of its own.
func conform(t *testing.T, test func(t *testing.T, fresh func() *rl.Agent)) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		for name, settings := range settingsOf(algorithm) {
			t.Run(name, func(t *testing.T) {
				test(t, func() *rl.Agent { return newAgent(t, withLog(t, tangle(1, 9, 4, 3)), settings, 7) })
			})
		}
	})
}

// small is an algorithm's defaults, with any network cut down to test quickly.
func small(algorithm string) rl.Settings {
	s := rl.Defaults(algorithm)
	s.Hidden, s.Batch, s.Replay, s.TargetEvery = 12, 6, 100, 10
	return s
}

func sameRun(t *testing.T, got, want *rl.Agent) {
	t.Helper()
	equal(t, "the hash", got.Hash(), want.Hash())
	equal(t, "the state", got.State(), want.State())
	equal(t, "the step", got.Steps(), want.Steps())
	equal(t, "the episode", got.Episodes(), want.Episodes())
	equal(t, "the last episode", got.LastEpisode(), want.LastEpisode())
}

func TestTapingAndLookingChangeNothing(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		watched, alone := fresh(), fresh()
		watched.OnEpisode = func(rl.Episode) { watched.Q() }
		for i := range 600 {
			step(watched)
			if i%3 == 0 {
				watched.Hash()
				watched.StartValue()
				watched.Chances(i%8, make([]float64, 4))
			}
		}
		alone.Train(600)
		sameRun(t, watched, alone)
	})
}

func TestOneLongAdvanceEqualsManyShort(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		long, short := fresh(), fresh()
		for i := range int64(200) {
			short.Run(i%11, i%3)
		}
		long.Train(short.Steps())
		sameRun(t, short, long)
	})
}

func TestCloneContinuesIdentically(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent, control := fresh(), fresh()
		for range 12 {
			agent.Train(13)
			shelved := agent.CloneOnto(nil)
			hash := shelved.Hash()
			agent.Train(40)
			equal(t, "a shelved clone's hash", shelved.Hash(), hash)
			agent = shelved.CloneOnto(agent.MDP())
			shelved.CloneOnto(agent.MDP()).Train(20)
		}
		control.Train(agent.Steps())
		sameRun(t, agent, control)
	})
}

func TestResetReplays(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent, control := fresh(), fresh()
		agent.Train(500)
		agent.Reset(7)
		agent.Train(500)
		control.Train(500)
		sameRun(t, agent, control)

		agent.Reset(8)
		agent.Train(500)
		if agent.Hash() == control.Hash() && agent.LastEpisode() == control.LastEpisode() {
			t.Error("another seed gave the same run")
		}
	})
}

func TestNoSteadyStateAllocation(t *testing.T) {
	for _, algorithm := range rl.Algorithms {
		for name, settings := range settingsOf(algorithm) {
			agent := newAgent(t, withLog(t, tangle(1, 9, 4, 3)), settings, 7)
			agent.Train(5000)
			var tape rl.Tape
			if allocations := testing.AllocsPerRun(20, func() { agent.Train(100); agent.Step(&tape); agent.Q() }); allocations != 0 {
				t.Errorf("%s, %s: %v allocations in 100 steps", algorithm.Name, name, allocations)
			}
		}
	}
}

func TestBytesIsWhatACloneTakes(t *testing.T) {
	mdp := withLog(t, tangle(1, 1000, 4, 3))
	for _, algorithm := range rl.Algorithms {
		agent := newAgent(t, mdp, rl.Defaults(algorithm.Name), 1)
		agent.Train(2000)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		twin := agent.Clone()
		runtime.ReadMemStats(&after)
		within(t, algorithm.Name+"'s bytes over those allocated", float64(twin.Bytes())/float64(after.TotalAlloc-before.TotalAlloc), 1, 0.15)
	}
}

func TestTapeExplainsEveryChange(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent := fresh()
		q := values(agent)
		halves := map[rune][][]float64{0: q, 'A': values(agent), 'B': values(agent)}
		for range 400 {
			tape := step(agent)
			for _, u := range tape.Updates {
				equal(t, "the old value", u.Old, halves[u.Table][u.State][u.Action])
				near(t, "the target", u.Target, u.Reward+u.Discount*u.Future)
				near(t, "the new value", u.New, u.Old+u.Alpha*u.Trace*u.Error)
				if u.Cause != rl.Traced {
					near(t, "the error", u.Error, u.Target-u.Old)
				}
				halves[u.Table][u.State][u.Action] = u.New
				if u.Table != 0 {
					q[u.State][u.Action] = (halves['A'][u.State][u.Action] + halves['B'][u.State][u.Action]) / 2
				}
			}
			if agent.Network() != nil {
				equal(t, "a network's tabular updates", len(tape.Updates), 0)
				after := values(agent)
				for _, sample := range tape.Batch {
					near(t, "the value before", sample.Before, q[sample.State][sample.Action])
					near(t, "the target", sample.Target, sample.Reward+sample.Discount*sample.Future)
					equal(t, "the value after", sample.After, after[sample.State][sample.Action])
				}
				if len(tape.Batch) > 0 {
					q = after
				}
			}
			if !slices.EqualFunc(q, values(agent), slices.Equal) {
				t.Fatalf("step %d changed a value that is not on the tape", agent.Steps())
			}
		}
	})
}

func TestTapeNamesTheNextActionAndBothTargets(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent, last := fresh(), &rl.Tape{Move: rl.Move{Ended: true}}
		for range 400 {
			before := agent.Clone().Q()
			tape := step(agent)
			m := tape.Move
			if !last.Move.Last() {
				equal(t, "the state", m.State, last.Move.Next)
				equal(t, "the action", m.Action, last.NextAction)
			}
			near(t, "the max target", tape.MaxTarget, m.Reward+m.Discount*before.Max(m.Next))
			near(t, "SARSA's target", tape.SarsaTarget, m.Reward+m.Discount*before.Value(m.Next, tape.NextAction))
			last = tape
		}
	})
}

// behave takes some steps, and checks each against the world and the settings.
func behave(t testing.TB, agent *rl.Agent, steps int) {
	t.Helper()
	mdp, s := agent.MDP(), agent.Settings()
	for range steps {
		length := agent.EpisodeSteps() + 1
		tape := step(agent)
		m := tape.Move
		if !slices.ContainsFunc(mdp.Outcomes(m.State, m.Action), func(o rl.Outcome) bool {
			return o.Ends == m.Ended && (m.Ended || o.Next == rl.Restart || int(o.Next) == m.Next)
		}) {
			t.Fatalf("the world does not allow %+v", m)
		}
		equal(t, "being cut off", m.Cut, !m.Ended && s.TimeLimit > 0 && length >= s.TimeLimit)
		discount := s.Gamma
		if m.Ended && s.AtEnd == rl.Stop || m.Cut && s.AtLimit == rl.Stop {
			discount = 0
		}
		equal(t, "the discount", m.Discount, discount)
		if sum := tape.MaxTarget + tape.SarsaTarget; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("the tape holds %v", sum)
		}
	}
	soundTable(t, agent)
}

// soundTable checks that all values are finite, and that each max ranges over the right actions.
func soundTable(t testing.TB, agent *rl.Agent) {
	t.Helper()
	for state, row := range values(agent) {
		if sum := slices.Max(row) + slices.Min(row); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("state %d has the values %v", state, row)
		}
		choices, highest, best := agent.MDP().Permitted(state), math.Inf(-1), rl.ActionSet(0)
		if logged := agent.MDP().Log().Logged(state) & choices; agent.Settings().Algorithm == "iql" && logged != 0 {
			choices = logged
		}
		for action := range choices.All() {
			if row[action] > highest {
				highest, best = row[action], 0
			}
			if row[action] == highest {
				best |= 1 << action
			}
		}
		if choices != 0 {
			equal(t, "the max", agent.Q().Max(state), highest)
			equal(t, "the best actions", agent.Q().Best(state), best)
		}
	}
}

func TestMovesObeyTheWorld(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent := fresh()
		for state := range agent.MDP().States() {
			for action := range (15 &^ agent.MDP().Permitted(state)).All() {
				check(t, agent.SetValue(state, action, 20)) // bait
			}
		}
		behave(t, agent, 500)
	})
}

func TestActionsFollowTheStatedChances(t *testing.T) {
	t.Parallel()
	for _, exploration := range []string{rl.EpsilonGreedy, rl.Softmax} {
		mdp := rl.NewMDP(1, 5)
		settings := rl.Defaults("q-learning")
		settings.Alpha, settings.Epsilon, settings.Exploration, settings.Temperature = 0, 0.4, exploration, 1/math.Ln2
		for _, action := range []int{0, 1, 3, 4} {
			mdp.Set(0, action, to(0, 0))
		}
		mdp.SetStarts(0)
		agent := newAgent(t, mdp, settings, 1)
		for action, value := range []float64{2, 0, 9, 2, 1} {
			check(t, agent.SetValue(0, action, value))
		}
		want := []float64{0.4, 0.1, 0, 0.4, 0.1}
		if exploration == rl.Softmax {
			want = []float64{4.0 / 11, 1.0 / 11, 0, 4.0 / 11, 2.0 / 11}
		}
		const draws = 200_000
		agent.Train(draws)
		stated := make([]float64, 5)
		agent.Chances(0, stated)
		for action, chance := range want {
			near(t, "the stated chance", stated[action], chance)
			within(t, "the share", float64(agent.Q().Tries(0, action))/draws, chance, 4*math.Sqrt(chance*(1-chance)/draws))
		}
	}
}

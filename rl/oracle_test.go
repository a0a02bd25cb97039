package rl_test

import (
	"math"
	"testing"

	"qplayground/rl"
)

// A textbook learns from an agent's moves in the slowest and plainest way.
type textbook struct {
	rl.Settings
	mdp     *rl.MDP
	q, z, b [][]float64 // the values, the traces and Double Q's second table
	episode []rl.Move
	model   map[[2]int]rl.Move
	tried   map[[2]int]int64
	now     int64
}

func (b *textbook) max(q [][]float64, state int) float64 {
	best := math.Inf(-1)
	for action := range b.mdp.Permitted(state).All() {
		best = max(best, q[state][action])
	}
	return best
}

func (b *textbook) expected(state int) (sum float64) {
	permitted := b.mdp.Permitted(state)
	for action := range permitted.All() {
		sum += b.Epsilon / float64(permitted.Len()) * b.q[state][action]
	}
	return sum + (1-b.Epsilon)*b.max(b.q, state)
}

// goal is the discounted rewards of some moves and, unless they ended, what follows.
func (b *textbook) goal(future float64, moves ...rl.Move) (sum float64) {
	for i, m := range moves {
		sum += math.Pow(b.Gamma, float64(i)) * m.Reward
	}
	if moves[len(moves)-1].Ended {
		return sum
	}
	return sum + math.Pow(b.Gamma, float64(len(moves)))*future
}

func (b *textbook) update(q [][]float64, future float64, moves ...rl.Move) {
	value := &q[moves[0].State][moves[0].Action]
	*value += b.Alpha * (b.goal(future, moves...) - *value)
}

func (b *textbook) trace(m rl.Move, future float64) {
	delta := b.goal(future, m) - b.q[m.State][m.Action]
	b.z[m.State][m.Action] = 1
	for state := range b.z {
		for action := range b.z[state] {
			b.q[state][action] += b.Alpha * delta * b.z[state][action]
			b.z[state][action] *= b.Gamma * b.Lambda
		}
	}
}

func (b *textbook) clearTraces() {
	for _, row := range b.z {
		clear(row)
	}
}

// plan takes only the choice of state and action from the tape.
func (b *textbook) plan(updates []rl.Update, kappa float64) {
	for _, u := range updates {
		pair := [2]int{u.State, u.Action}
		m, known := b.model[pair]
		if !known {
			m = rl.Move{State: u.State, Action: u.Action, Next: u.State}
		}
		m.Reward += kappa * math.Sqrt(float64(b.now-b.tried[pair]))
		b.update(b.q, b.max(b.q, m.Next), m)
	}
}

var boxes = map[string]func(b *textbook, m rl.Move, tape *rl.Tape){
	"q-learning":     func(b *textbook, m rl.Move, _ *rl.Tape) { b.update(b.q, b.max(b.q, m.Next), m) },
	"sarsa":          func(b *textbook, m rl.Move, tape *rl.Tape) { b.update(b.q, b.q[m.Next][tape.NextAction], m) },
	"expected-sarsa": func(b *textbook, m rl.Move, _ *rl.Tape) { b.update(b.q, b.expected(m.Next), m) },
	"sarsa-lambda":   func(b *textbook, m rl.Move, tape *rl.Tape) { b.trace(m, b.q[m.Next][tape.NextAction]) },
	"q-lambda": func(b *textbook, m rl.Move, _ *rl.Tape) {
		if b.q[m.State][m.Action] < b.max(b.q, m.State)-1e-12 {
			b.clearTraces()
		}
		b.trace(m, b.max(b.q, m.Next))
	},
	"double-q": func(b *textbook, m rl.Move, tape *rl.Tape) {
		chooser, judge, u := b.q, b.b, tape.Updates[0]
		if u.Table == 'B' {
			chooser, judge = judge, chooser
		}
		future := judge[m.Next][u.NextAction]
		if chooser[m.Next][u.NextAction] < b.max(chooser, m.Next)-1e-12 {
			future = math.NaN() // not an argmax
		}
		b.update(chooser, future, m)
	},
	"n-step-sarsa": func(b *textbook, m rl.Move, tape *rl.Tape) {
		first := len(b.episode) - int(b.N)
		for tau := range b.episode {
			if tau == first || tau > first && m.Last() {
				b.update(b.q, b.q[m.Next][tape.NextAction], b.episode[tau:]...)
			}
		}
	},
	"monte-carlo": func(b *textbook, m rl.Move, _ *rl.Tape) {
		future, seen := b.expected(m.Next), map[[2]int]bool{}
		for i, visit := range b.episode {
			if pair := [2]int{visit.State, visit.Action}; m.Last() && !seen[pair] {
				seen[pair] = true
				b.update(b.q, future, b.episode[i:]...)
			}
		}
	},
	"dyna-q":               func(b *textbook, _ rl.Move, tape *rl.Tape) { b.plan(tape.Updates, 0) },
	"prioritized-sweeping": func(b *textbook, _ rl.Move, tape *rl.Tape) { b.plan(tape.Updates, 0) },
	"dyna-q-plus": func(b *textbook, m rl.Move, tape *rl.Tape) {
		b.update(b.q, b.max(b.q, m.Next), m)
		b.plan(tape.Updates[1:], b.Kappa)
	},
}

func TestLearnersMatchTheTextbook(t *testing.T) {
	t.Parallel()
	for name, box := range boxes {
		for seed := range int64(10) {
			settings := rl.Defaults(name)
			// Episodes are too short for any trace to fade away.
			settings.Epsilon, settings.TimeLimit, settings.InitialQ, settings.Alpha = 0.3, 9, 1, 0.3
			outcomes := 3
			if settings.Uses("planning_steps") {
				outcomes = 1 // the book's model is of a deterministic world
			}
			agent := newAgent(t, tangle(seed, 8, 4, outcomes), settings, seed)
			b := &textbook{
				Settings: settings, mdp: agent.MDP(), q: values(agent), z: values(agent), b: values(agent),
				model: map[[2]int]rl.Move{}, tried: map[[2]int]int64{},
			}
			b.clearTraces()
			for range 500 {
				tape := step(agent)
				m, pair := tape.Move, [2]int{tape.Move.State, tape.Move.Action}
				b.now++
				b.episode, b.model[pair], b.tried[pair] = append(b.episode, m), m, b.now
				box(b, m, tape)
				if m.Last() {
					b.episode = nil
					b.clearTraces()
				}
				within(t, name+"'s distance from the book", largestGap(agent, func(state, action int) float64 {
					if name == "double-q" {
						return (b.q[state][action] + b.b[state][action]) / 2
					}
					return b.q[state][action]
				}), 0, 1e-11)
			}
		}
	}
}

func TestIdentities(t *testing.T) {
	t.Parallel()
	for _, identity := range []struct {
		special, general string
		narrow           func(*rl.Settings)
	}{
		{"sarsa", "n-step-sarsa", func(s *rl.Settings) { s.N = 1 }},
		{"sarsa", "sarsa-lambda", func(s *rl.Settings) { s.Lambda = 0 }},
		{"q-learning", "q-lambda", func(s *rl.Settings) { s.Lambda = 0 }},
		{"q-learning", "dyna-q", func(s *rl.Settings) { s.PlanningSteps = 0 }},
		{"q-learning", "dyna-q-plus", func(s *rl.Settings) { s.PlanningSteps = 0 }},
		{"dqn", "double-dqn", func(s *rl.Settings) { s.TargetEvery, s.Batch = 0, 4 }},
		{"sarsa", "expected-sarsa", func(s *rl.Settings) {
			s.Exploration, s.EpsilonSchedule, s.Epsilon = rl.EpsilonGreedy, rl.Constant, 0
		}},
	} {
		for variant, vary := range variants {
			t.Run(identity.general+"/"+variant, func(t *testing.T) {
				run := func(name string) *rl.Agent {
					settings := rl.Defaults(name)
					vary(&settings)
					identity.narrow(&settings)
					agent := newAgent(t, tangle(3, 9, 4, 3), settings, 1)
					agent.Train(5000)
					return agent
				}
				sameRun(t, run(identity.general), run(identity.special))
			})
		}
	}
}

func TestSweepingCarriesARewardBackInOneStep(t *testing.T) {
	settings := rl.Defaults("prioritized-sweeping")
	settings.Alpha = 1
	agent := newAgent(t, corridor(0, 0, 0, 1), settings, 1)
	agent.Train(3)
	updates := step(agent).Updates
	equal(t, "the number of updates", len(updates), 4)
	for i, u := range updates {
		equal(t, "the state updated", u.State, 3-i)
		near(t, "its value", u.New, math.Pow(0.9, float64(i)))
	}
}

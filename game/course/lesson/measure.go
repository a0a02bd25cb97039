package lesson

import (
	"math"

	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// A gauge is a named way of measuring a document's world or its first agent.
type gauge struct {
	name, label string
	args        int
	learned     bool
	read        func(*subject) float64
}

// What a gauge can be of, besides the whole world or agent.
const (
	ofState = iota + 1
	ofAction
)

var gauges = []gauge{
	{"answer", "The answer", 0, false, func(s *subject) float64 { return s.answer }},

	{"reward", "The reward at STATE", ofState, false, func(s *subject) float64 {
		return s.run().World().Describe(s.state).Reward
	}},
	{"best_value", "The optimal value of the start", 0, false, func(s *subject) float64 { return s.optimal().Start() }},
	{"best_q", "The exact value of ACTION in STATE", ofAction, false, func(s *subject) float64 {
		return s.optimal().Q(s.state, s.action)
	}},
	{"best_steps", "The number of steps that the optimal policy takes", 0, false, func(s *subject) float64 {
		return s.moves(s.optimal().Best)
	}},
	{"best_chance", "The chance that the optimal policy reaches STATE", ofState, false, func(s *subject) float64 {
		return s.chance(s.optimal().Best, s.state)
	}},

	{"greedy_value", "The greedy policy's value", 0, true, func(s *subject) float64 {
		greedy, err := new(lab.Grader).Greedy(s.agent().Agent, s.gamma(), s.pause)
		if err != nil {
			panic(abandoned{})
		}
		return greedy.Start()
	}},
	{"greedy_steps", "The number of steps that the greedy policy takes", 0, true, func(s *subject) float64 {
		return s.moves(s.agent().Q().Best)
	}},
	{"greedy_chance", "The chance that the greedy policy reaches STATE", ofState, true, func(s *subject) float64 {
		return s.chance(s.agent().Q().Best, s.state)
	}},
	{"q", "The Q-value of ACTION in STATE", ofAction, true, func(s *subject) float64 {
		return s.agent().Q().Value(s.state, s.action)
	}},
	{"estimate", "The agent's estimate of the start", 0, true, func(s *subject) float64 { return s.agent().StartValue() }},
	{"error", "The error against Q*", 0, true, func(s *subject) float64 {
		return lab.Compare(s.agent().Agent, s.optimal(), s.pause).Error
	}},
	{"return", "The mean return of recent episodes", 0, true, func(s *subject) float64 {
		if mean, episodes := s.agent().History.Recent(); episodes > 0 {
			return mean
		}
		return math.NaN()
	}},
	{"finished", "The number of finished episodes", 0, true, func(s *subject) float64 { return float64(s.agent().Episodes()) }},
}

// gaugeNamed is nil for an unknown name.
func gaugeNamed(name string) *gauge {
	for i := range gauges {
		if gauges[i].name == name {
			return &gauges[i]
		}
	}
	return nil
}

// MeasureNames lists what a task can measure, besides document keys.
func MeasureNames() (names []string) {
	for i := range gauges {
		names = append(names, gauges[i].name)
	}
	return names
}

// A subject is a document being measured. It is replayed and solved only when first needed.
type subject struct {
	doc    document.Document
	answer float64
	pause  func() bool
	// discount, if not nil, takes the place of the agent's γ in exact values.
	discount *float64

	// state and action are those of the measure being read.
	state, action int
	replayed      *run.Run
	solution      *exact.Solution
}

// abandoned unwinds a measurement that was stopped, as far as [subject.measure].
type abandoned struct{}

// measure is NaN where there is no such value, or once pause has returned false.
func (s *subject) measure(m *Measure) (value float64) {
	if m.key != nil {
		present := s.doc
		present.Setup = s.doc.Present()
		values, _ := holder(&present, m.key)
		return values.Number(m.key.Key)
	}
	if m.gauge == nil {
		return m.constant
	}
	defer func() {
		if cause := recover(); cause == (abandoned{}) {
			value = math.NaN()
		} else if cause != nil {
			panic(cause)
		}
	}()
	if !s.aimAt(m) {
		return math.NaN()
	}
	return m.gauge.read(s)
}

// aimAt finds a measure's state and action, and reports whether the world still has them.
func (s *subject) aimAt(m *Measure) bool {
	var stateErr, actionErr error
	if m.gauge.args >= ofState {
		s.state, stateErr = s.run().World().StateNamed(m.state)
	}
	if m.gauge.args == ofAction {
		s.action, actionErr = maps.ActionNamed(s.run().World(), m.action)
	}
	return stateErr == nil && actionErr == nil
}

func (s *subject) run() *run.Run {
	if s.replayed == nil {
		r := run.New(s.doc)
		for !r.Approach(s.doc.Step, r.Slice()) {
			if !s.pause() {
				panic(abandoned{})
			}
		}
		s.replayed = r
	}
	return s.replayed
}

func (s *subject) agent() *run.Agent { return s.run().Agents[0] }

func (s *subject) gamma() float64 {
	if s.discount != nil {
		return *s.discount
	}
	return s.agent().Settings().Gamma
}

func (s *subject) solve(problem exact.Problem) *exact.Solution {
	problem.Pause = s.pause
	solution, err := exact.Solve(problem)
	if err != nil {
		panic(abandoned{})
	}
	return solution
}

func (s *subject) optimal() *exact.Solution {
	if s.solution == nil {
		s.solution = s.solve(exact.Problem{MDP: s.run().MDP(), Gamma: s.gamma()})
	}
	return s.solution
}

// moves is the expected length of an episode, which is ∞ if the policy can loop for ever.
func (s *subject) moves(policy func(state int) rl.ActionSet) float64 {
	return s.total(policy, func(_ int, outcome *rl.Outcome) { outcome.Reward = 1 })
}

func (s *subject) chance(policy func(state int) rl.ActionSet, target int) float64 {
	model, world := s.run().Model, s.run().World()
	arrived := func(state int) bool { return maps.CountsAs(world, state, target) }
	return s.total(policy, func(state int, outcome *rl.Outcome) {
		if arrived(state) || arrived(int(outcome.Next)) || arrived(model.Reached(state, *outcome)) {
			outcome.Reward, outcome.Ends = 1, true
		}
	})
}

// total follows a policy, with ties split evenly, through a copy of the world
// that pays only what pay sets. That makes chances and lengths exact.
func (s *subject) total(policy func(state int) rl.ActionSet, pay func(state int, outcome *rl.Outcome)) float64 {
	mdp := s.run().MDP()
	repaid := rl.NewSparseMDP(mdp.States(), mdp.Actions())
	repaid.SetStarts(mdp.Starts()...)
	var outcomes []rl.Outcome
	for state := range mdp.States() {
		if state%512 == 511 && !s.pause() {
			panic(abandoned{})
		}
		for action := range mdp.Permitted(state).All() {
			outcomes = append(outcomes[:0], mdp.Outcomes(state, action)...)
			for i := range outcomes {
				outcomes[i].Reward, outcomes[i].Noise = 0, 0
				pay(state, &outcomes[i])
			}
			repaid.Set(state, action, outcomes...)
		}
	}
	return s.solve(exact.Problem{MDP: repaid, Gamma: 1, Policy: policy, FromStarts: true}).Start()
}

package rl

import "slices"

// An Algorithm is one way of learning.
type Algorithm struct {
	Name    string
	Title   string
	Summary string
	// Rule is its update in symbols, for showing before there are numbers.
	Rule string
	// OnPolicy algorithms learn the value of behaving as they do, exploring included.
	OnPolicy bool
	// A Baseline learns nothing.
	Baseline bool
	// A Network algorithm learns weights in place of a table. See [Agent.Network].
	Network bool
	// An Offline algorithm learns only from [MDP.Log], and always moves greedily.
	Offline bool
	// Rival names the algorithm that it is best compared with, if there is a usual one.
	Rival string

	create func(*Agent) learner
	knobs  []*Knob                             // its settings, beside γ and the time limit
	adjust func(*Settings)                     // its own defaults, where the common ones would break it
	cost   func(Settings) int64                // of a step, in Q-learning steps, if more than one
	fits   func(s *Settings, states int) error // refuses a world that is too large for it
}

const (
	tableRule   = "Q(s,a) ← Q(s,a) + α [target − Q(s,a)]"
	traceRule   = "Q ← Q + α z [target − Q(s,a)]"
	networkRule = "Move the weights to shrink [target − Q(s,a)]"
)

// Algorithms lists every learner. Adding one takes a file and a row here.
var Algorithms = []Algorithm{
	{
		Name: "q-learning", Title: "Q-learning", Rule: tableRule,
		Summary: "Off-policy: learns the value of the optimal policy, whatever it does next.",
		create:  stateless(qLearning), knobs: tableKnobs(),
	},
	{
		Name: "sarsa", Title: "SARSA", Rule: tableRule, OnPolicy: true,
		Summary: "On-policy: learns the value of what it really does next, exploring included.",
		create:  stateless(sarsa), knobs: tableKnobs(),
	},
	{
		Name: "expected-sarsa", Title: "Expected SARSA", Rule: tableRule, OnPolicy: true,
		Summary: "SARSA, averaged over what it might do next.",
		create:  stateless(expectedSarsa), knobs: tableKnobs(),
	},
	{
		Name: "double-q", Title: "Double Q", Rule: tableRule,
		Summary: "One table picks the next action and another judges it, so noise is not taken for value.",
		create:  newDoubleQ, knobs: tableKnobs(),
	},
	{
		Name: "n-step-sarsa", Title: "n-step SARSA", Rule: tableRule, OnPolicy: true,
		Summary: "Adds up n real rewards before it trusts an estimate.",
		create:  newNStepSarsa, knobs: tableKnobs(&nKnob), cost: func(s Settings) int64 { return 2 + s.N/8 },
	},
	{
		Name: "sarsa-lambda", Title: "SARSA(λ)", Rule: traceRule, OnPolicy: true,
		Summary: "Shares each TD error with the recent steps that led to it.",
		create:  newSarsaLambda, knobs: tableKnobs(&lambdaKnob), cost: traceLength,
	},
	{
		Name: "q-lambda", Title: "Watkins's Q(λ)", Rule: traceRule,
		Summary: "Shares each TD error with recent steps, back to the last exploring move.",
		create:  newQLambda, knobs: tableKnobs(&lambdaKnob), cost: func(s Settings) int64 { return 1 + traceLength(s)/3 },
	},
	{
		Name: "monte-carlo", Title: "Monte Carlo", Rule: tableRule, OnPolicy: true,
		Summary: "Waits for the episode to end, then learns from what it really earned.",
		create:  newMonteCarlo, knobs: tableKnobs(), adjust: monteCarloDefaults, cost: always(2),
	},
	{
		Name: "dyna-q", Title: "Dyna-Q", Rule: tableRule,
		Summary: "Q-learning that also plans, with a model of the moves it has seen.",
		create:  newDynaQ, knobs: tableKnobs(&planningStepsKnob), cost: plannedUpdates,
	},
	{
		Name: "dyna-q-plus", Title: "Dyna-Q+", Rule: tableRule,
		Summary: "Dyna-Q that grows curious about actions it has not tried lately.",
		create:  newDynaQPlus, knobs: tableKnobs(&planningStepsKnob, &kappaKnob), cost: plannedUpdates,
	},
	{
		Name: "prioritized-sweeping", Title: "Prioritized sweeping", Rule: tableRule,
		Summary: "Plans with the largest errors first, working backwards.",
		create:  newPrioritizedSweeping, knobs: tableKnobs(&planningStepsKnob, &thetaKnob),
		cost: func(s Settings) int64 { return 4 * plannedUpdates(s) },
	},
	{
		Name: "random", Title: "Random", Baseline: true,
		Summary: "Moves at random and learns nothing: the score to beat.",
		create:  newBaseline,
	},
	{
		Name: "dqn", Title: "DQN", Rule: networkRule, Network: true, Rival: doubleDQN,
		Summary: "Q-learning with a small network for a table, trained on replayed moves.",
		create:  newDeep, knobs: deepKnobs, cost: networkCost, fits: (*Settings).checkNetworkSize,
	},
	{
		Name: doubleDQN, Title: "Double DQN", Rule: networkRule, Network: true, Rival: "dqn",
		Summary: "DQN in which the network picks the next action and its older copy judges it.",
		create:  newDeep, knobs: deepKnobs, cost: networkCost, fits: (*Settings).checkNetworkSize,
	},
	{
		Name: "offline-q", Title: "Offline Q-learning", Rule: tableRule, Offline: true, Rival: "iql",
		Summary: "Learns from a fixed log, and trusts actions that the log never tried.",
		create:  newOfflineQ, knobs: valueKnobs(stepSizeKnobs), adjust: offlineDefaults, cost: always(2),
	},
	{
		Name: "iql", Title: "Implicit Q-learning", Rule: tableRule, Offline: true, Rival: "offline-q",
		Summary: "Learns from a fixed log, and keeps to the actions in it.",
		create:  newIQL, knobs: append(valueKnobs(stepSizeKnobs), &expectileKnob), adjust: offlineDefaults, cost: always(6),
	},
}

var deepKnobs = valueKnobs(explorationKnobs, networkKnobs)

// valueKnobs are the settings of any learner of action values, and then some more.
func valueKnobs(more ...[]*Knob) []*Knob {
	return slices.Concat([]*Knob{&initialQKnob}, mistakeKnobs, slices.Concat(more...))
}

// tableKnobs are the settings of a learner that explores and fills in a table, and then its own.
func tableKnobs(own ...*Knob) []*Knob { return valueKnobs(stepSizeKnobs, explorationKnobs, own) }

func always(cost int64) func(Settings) int64 { return func(Settings) int64 { return cost } }

// AlgorithmNamed finds one of the [Algorithms].
func AlgorithmNamed(name string) (Algorithm, bool) {
	if found := findAlgorithm(name); found != nil {
		return *found, true
	}
	return Algorithm{}, false
}

func findAlgorithm(name string) *Algorithm {
	for i := range Algorithms {
		if Algorithms[i].Name == name {
			return &Algorithms[i]
		}
	}
	return nil
}

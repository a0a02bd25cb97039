package rl

// An Algorithm is one way of learning.
type Algorithm struct {
	Name    string
	Title   string
	Summary string
	// OnPolicy algorithms learn the value of behaving as they do, exploring included.
	OnPolicy bool
	// A Baseline learns nothing.
	Baseline bool
	// A Network algorithm learns weights in place of a table. See [Agent.Network].
	Network bool
	// An Offline algorithm learns only from [MDP.Log], and always moves greedily.
	Offline bool

	create  func(*Agent) learner
	ownKeys []string             // settings that most algorithms lack
	adjust  func(*Settings)      // its own defaults, where the common ones would break it
	updates func(Settings) int64 // typical updates in a step, if more than one
}

// Algorithms lists every learner. Adding one takes a file and a row here.
var Algorithms = []Algorithm{
	{Name: "q-learning", Title: "Q-learning", create: stateless(qLearning),
		Summary: "Learns the value of acting at its best, whatever it does next."},
	{Name: "sarsa", Title: "SARSA", create: stateless(sarsa), OnPolicy: true,
		Summary: "Learns the value of what it really does next, exploring included."},
	{Name: "expected-sarsa", Title: "Expected SARSA", create: stateless(expectedSarsa), OnPolicy: true,
		Summary: "SARSA, averaged over what it might do next."},
	{Name: "double-q", Title: "Double Q", create: newDoubleQ,
		Summary: "One table picks the next action and another judges it, so luck is not taken for value."},
	{Name: "n-step-sarsa", Title: "n-step SARSA", create: newNStepSarsa, OnPolicy: true,
		ownKeys: []string{"n"}, updates: func(s Settings) int64 { return 2 + s.N/8 },
		Summary: "Adds up n real rewards before it trusts an estimate."},
	{Name: "sarsa-lambda", Title: "SARSA(λ)", create: newSarsaLambda, OnPolicy: true,
		ownKeys: []string{"lambda"}, updates: traceLength,
		Summary: "Shares each surprise with the recent steps that led to it."},
	{Name: "q-lambda", Title: "Watkins's Q(λ)", create: newQLambda,
		ownKeys: []string{"lambda"}, updates: func(s Settings) int64 { return 1 + traceLength(s)/3 },
		Summary: "Shares each surprise with recent steps, back to the last exploring move."},
	{Name: "monte-carlo", Title: "Monte Carlo", create: newMonteCarlo, OnPolicy: true,
		adjust: monteCarloDefaults, updates: func(Settings) int64 { return 2 },
		Summary: "Waits for the episode to end, then learns from what it really earned."},
	{Name: "dyna-q", Title: "Dyna-Q", create: newDynaQ,
		ownKeys: []string{"planning_steps"}, updates: plannedUpdates,
		Summary: "Q-learning that also rehearses remembered moves."},
	{Name: "dyna-q-plus", Title: "Dyna-Q+", create: newDynaQPlus,
		ownKeys: []string{"planning_steps", "kappa"}, updates: plannedUpdates,
		Summary: "Dyna-Q that grows curious about moves it has not tried lately."},
	{Name: "prioritized-sweeping", Title: "Prioritized sweeping", create: newPrioritizedSweeping,
		ownKeys: []string{"planning_steps", "theta"}, updates: func(s Settings) int64 { return 4 * plannedUpdates(s) },
		Summary: "Rehearses the most surprising moves first, working backwards."},
	{Name: "random", Title: "Random", create: stateless(wander), Baseline: true,
		Summary: "Moves at random and learns nothing: the score to beat."},
	{Name: "dqn", Title: "DQN", create: newDeep, Network: true, ownKeys: networkKeys, updates: networkCost,
		Summary: "Q-learning with a small network for a table, trained on replayed moves."},
	{Name: doubleDQN, Title: "Double DQN", create: newDeep, Network: true, ownKeys: networkKeys, updates: networkCost,
		Summary: "DQN in which the network picks the next action and its older copy judges it."},
	{Name: "offline-q", Title: "Offline Q-learning", create: newOfflineQ, Offline: true,
		adjust: offlineDefaults, updates: func(Settings) int64 { return 2 },
		Summary: "Learns from a fixed log, and trusts actions that the log never tried."},
	{Name: "iql", Title: "Implicit Q-learning", create: newIQL, Offline: true,
		ownKeys: []string{"expectile"}, adjust: offlineDefaults, updates: func(Settings) int64 { return 6 },
		Summary: "Learns from a fixed log, and keeps to the actions in it."},
}

var networkKeys = []string{"input", "hidden", "network_rate", "batch", "replay", "target_every"}

// AlgorithmNamed finds one of the [Algorithms].
func AlgorithmNamed(name string) (Algorithm, bool) {
	for i := range Algorithms {
		if Algorithms[i].Name == name {
			return Algorithms[i], true
		}
	}
	return Algorithm{}, false
}

func algorithmNames() (names []string) {
	for _, algorithm := range Algorithms {
		names = append(names, algorithm.Name)
	}
	return names
}

// A learner is an algorithm with whatever it remembers beside the agent's table.
type learner interface {
	// run acts and learns for as long as the agent's move allows.
	run(*Agent)
	clone() learner
	bytes() int
}

// Learners implement the following only if they need to.
type (
	// An interruptible has updates pending, and settles them when the chain
	// of moves is broken from outside.
	interruptible interface{ interrupt(*Agent) }
	// A modeller remembers the world, and is told where it has changed.
	modeller interface{ doubt(state int) }
	// A follower keeps something of the MDP's, and catches up after an edit.
	follower interface{ follow(a *Agent, edited []int) }
	// A retiree puts the agent's table in order for the next algorithm.
	retiree interface{ retire(*Agent) }
	// A multitable learns in tables of its own, and the agent's is their mean.
	multitable interface{ tables() []*Table }
)

// A rule is a learner that needs nothing but the table.
type rule func(*Agent)

func stateless(r rule) func(*Agent) learner { return func(*Agent) learner { return r } }

func (r rule) run(a *Agent)   { r(a) }
func (r rule) clone() learner { return r }
func (r rule) bytes() int     { return 0 }

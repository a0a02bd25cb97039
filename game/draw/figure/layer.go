// Package figure draws boards and plots on an ink.Canvas. It keeps no state
// between frames beyond buffers, so the screen and exported figures agree.
package figure

import (
	"math"
	"slices"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/rl"
	"qplayground/rl/exact"
)

// A Layer is what a board shows in the states where the agent acts.
type Layer struct {
	// Symbol is short for the quantity, and title names it on the legend.
	Symbol, title string
	// Cells holds each state's value, or NaN where it has nothing to show.
	Cells []float64
	// Note says why the layer is empty, if it is.
	Note string

	arrow   func(state, action int) arrow // nil for colour and a number alone
	best    func(state int) rl.ActionSet
	label   func(float64) string // nil for the decimals that the whole board shares
	kind    scaleKind
	learned bool // the values are the agent's own
	// hollow and grey say what such arrows mean, where there are any.
	hollow, grey string
}

type arrow struct {
	value            float64
	untried, neutral bool
	wrong            bool
}

// Truth is exact or estimated values from the solver.
type Truth interface {
	V(state int) float64
	Q(state, action int) float64
}

// Sources is what the layers are read from. Optimal and Sweeps may be nil while they are computed.
type Sources struct {
	Agent   *run.Agent
	Optimal *exact.Solution
	Sweeps  *exact.Sweeps
	Dataset *rl.Dataset
}

var layerTitles = map[string]string{
	"q": "Q-value", "v": "State value", "policy": "Probability", "visits": "Visits", "traces": "Trace", "exact": "Exact Q*",
	"error": "Q − Q*", "sweeps": "Q-value", "buffer": "Times in buffer", "coverage": "Times in dataset",
	"table-a": "Table A", "table-b": "Table B",
}

// furtherTables gives the name of the learner's table that a layer shows.
var furtherTables = map[string]string{"table-a": "A", "table-b": "B"}

// Applies reports whether a layer has anything to show of an agent.
func Applies(layer string, agent *run.Agent) bool {
	switch {
	case layer == "q" || layer == "error":
		return agent.Offers(rl.ActionValues)
	case layer == "traces":
		return agent.Offers(rl.EligibilityTraces)
	case layer == "buffer":
		return agent.Offers(rl.ReplayBuffer)
	case layer == "coverage":
		return agent.Settings().NeedsDataset()
	case furtherTables[layer] != "":
		return agent.Table(furtherTables[layer]) != nil
	}
	return true
}

// Load points the layer at one of the document's layer names.
func (l *Layer) Load(name string, from Sources) {
	agent, q := from.Agent, from.Agent.Q()
	states := agent.MDP().States()
	*l = Layer{Symbol: "Q", title: layerTitles[name], Cells: slices.Grow(l.Cells[:0], states)[:states], best: agent.Greedy}
	switch {
	case name == "q":
		l.loadLearned(agent, q)
	case name == "v":
		l.loadStateValues(agent)
	case furtherTables[name] != "":
		l.loadFurtherTable(agent, furtherTables[name])
	case name == "policy":
		l.loadPolicy(agent)
	case name == "visits":
		l.Symbol, l.kind = "Visits", counts
		l.fill(agent, func(state int) float64 { return unlessZero(float64(q.Visits(state))) })
	case name == "coverage":
		l.loadCounts(agent, "Logged", from.Dataset.Count)
	case name == "buffer" && agent.Offers(rl.ReplayBuffer):
		l.loadCounts(agent, "Buffered", agent.Network().Samples)
	case name == "buffer":
		l.loadCounts(agent, "Buffered", func(int, int) int { return 0 })
		l.Note = "Only DQN and Double DQN keep a replay buffer."
	case name == "traces":
		l.loadTraces(agent)
	case name == "sweeps" && from.Sweeps != nil:
		l.loadTruth(agent, from.Sweeps)
	case name == "sweeps" || from.Optimal == nil:
		l.Note = "Solving…"
		l.fill(agent, func(int) float64 { return math.NaN() })
	case name == "exact":
		l.loadTruth(agent, from.Optimal)
		l.Symbol, l.best = "Q*", from.Optimal.Best
	default:
		l.loadError(agent, from.Optimal)
	}
}

func (l *Layer) fill(agent *run.Agent, value func(state int) float64) {
	mdp := agent.MDP()
	for state := range l.Cells {
		l.Cells[state] = math.NaN()
		if mdp.Permitted(state) != 0 {
			l.Cells[state] = value(state)
		}
	}
}

func unlessZero(value float64) float64 {
	if value == 0 {
		return math.NaN()
	}
	return value
}

// loadLearned leaves grey whatever still holds its initial value, so that learning stands out.
func (l *Layer) loadLearned(agent *run.Agent, q *rl.Table) {
	mdp, initial, nothing := agent.MDP(), agent.Settings().InitialQ, math.NaN()
	l.best = q.Best
	l.learned, l.hollow, l.grey = true, "untried", "initial value"
	for state, cells := 0, l.Cells; state < len(cells); state++ {
		value := q.Max(state)
		if value == initial || mdp.Permitted(state) == 0 {
			value = nothing
		}
		cells[state] = value
	}
	needsDataset, tried := agent.Settings().NeedsDataset(), agent.Q()
	l.arrow = func(state, action int) arrow {
		value, untried := q.Value(state, action), tried.Tries(state, action) == 0
		if needsDataset {
			untried = mdp.Log().Count(state, action) == 0 // its own moves teach it nothing
		}
		return arrow{value: value, untried: untried, neutral: value == initial}
	}
}

func (l *Layer) loadStateValues(agent *run.Agent) {
	l.Symbol, l.grey = "V", "initial value"
	initial := agent.Settings().InitialQ
	l.fill(agent, func(state int) float64 {
		if value := agent.V(state); value != initial {
			return value
		}
		return math.NaN()
	})
}

func (l *Layer) loadFurtherTable(agent *run.Agent, name string) {
	table := agent.Table(name)
	if table == nil {
		l.Note = "This learner keeps no table " + name + "."
		l.best = func(int) rl.ActionSet { return 0 }
		l.fill(agent, func(int) float64 { return math.NaN() })
		return
	}
	l.Symbol = name
	l.loadLearned(agent, table)
}

func (l *Layer) loadPolicy(agent *run.Agent) {
	l.Symbol, l.kind, l.label, l.grey = "Probability", shares, numeral.Percent, "all tied"
	chances := make([]float64, agent.MDP().Actions())
	loaded := -1
	chance := func(state, action int) float64 {
		if state != loaded {
			agent.Chances(state, chances)
			loaded = state
		}
		return chances[action]
	}
	l.fill(agent, func(state int) float64 {
		if agent.Greedy(state) == agent.MDP().Permitted(state) {
			return math.NaN()
		}
		return chance(state, agent.Greedy(state).First())
	})
	l.arrow = func(state, action int) arrow {
		value := chance(state, action)
		return arrow{value: value, neutral: math.IsNaN(l.Cells[state])}
	}
}

func (l *Layer) loadTraces(agent *run.Agent) {
	l.Symbol, l.kind, l.hollow = "Trace", shares, "no trace"
	l.best = func(int) rl.ActionSet { return 0 }
	l.fill(agent, func(int) float64 { return math.NaN() })
	if !agent.Offers(rl.EligibilityTraces) {
		l.Note = "Only SARSA(λ) and Q(λ) keep traces."
	}
	strengths := map[[2]int]float64{}
	for _, trace := range agent.Traces() {
		strengths[[2]int{trace.State, trace.Action}] = trace.Strength
		l.Cells[trace.State] = trace.Strength // the newest, so the strongest, comes last
	}
	l.arrow = func(state, action int) arrow {
		strength := strengths[[2]int{state, action}]
		return arrow{value: strength, untried: strength == 0, neutral: strength == 0}
	}
}

func (l *Layer) loadCounts(agent *run.Agent, symbol string, count func(state, action int) int) {
	l.Symbol, l.kind, l.best = symbol, counts, func(int) rl.ActionSet { return 0 }
	l.hollow = "none"
	l.fill(agent, func(state int) float64 {
		total := 0
		for action := range agent.MDP().Actions() {
			total += count(state, action)
		}
		return unlessZero(float64(total))
	})
	l.arrow = func(state, action int) arrow {
		n := count(state, action)
		return arrow{value: float64(n), untried: n == 0, neutral: n == 0}
	}
}

func (l *Layer) loadTruth(agent *run.Agent, truth Truth) {
	l.fill(agent, truth.V)
	l.arrow = func(state, action int) arrow {
		value := truth.Q(state, action)
		return arrow{value: value, neutral: math.IsNaN(value)}
	}
	l.best = func(state int) (best rl.ActionSet) {
		for action := range agent.MDP().Permitted(state).All() {
			if truth.Q(state, action) >= truth.V(state)-1e-12 {
				best |= 1 << action
			}
		}
		return best
	}
}

func (l *Layer) loadError(agent *run.Agent, truth *exact.Solution) {
	q := agent.Q()
	l.Symbol, l.kind, l.hollow = "Q − Q*", errors, "untried"
	l.fill(agent, func(state int) float64 { return q.Max(state) - truth.V(state) })
	l.arrow = func(state, action int) arrow {
		gap, best := q.Value(state, action)-truth.Q(state, action), q.Best(state)
		decided := best != agent.MDP().Permitted(state)
		return arrow{
			value: gap, untried: q.Tries(state, action) == 0, neutral: math.IsNaN(gap),
			wrong: decided && best.Has(action) && !truth.Best(state).Has(action),
		}
	}
}

// Package figure draws boards and plots on an ink.Canvas. It keeps no state
// between frames beyond buffers, so the screen and exported figures agree.
package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/rl"
	"qplayground/rl/exact"
)

// A Layer is what a board shows in the cells where the agent acts.
type Layer struct {
	// Symbol names the quantity on the legend.
	Symbol string
	// Cells holds each cell's value, or NaN where it has nothing to show.
	Cells []float64
	// Note says why the layer is empty, if it is.
	Note string

	arrow    func(state, action int) arrow // nil for colour and a number alone
	best     func(state int) rl.ActionSet
	label    func(float64) string
	kind     scaleKind
	learned  bool // hollow and grey arrows need explaining
	unmarked bool // the corner number would say nothing
}

type arrow struct {
	value            float64
	untried, neutral bool
	wrong            bool
	length           float64 // relative to the usual; 0 for that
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

// Load points the layer at one of the document's layer names.
func (l *Layer) Load(name string, from Sources) {
	agent, q := from.Agent, from.Agent.Q()
	states := agent.MDP().States()
	*l = Layer{Symbol: "Q", Cells: slices.Grow(l.Cells[:0], states)[:states], best: q.Best, label: numeral.Short}
	switch {
	case name == "q" || name == "v":
		l.loadLearned(agent)
		if name == "v" {
			l.Symbol, l.arrow, l.learned = "V", nil, false
		}
	case name == "policy":
		l.loadPolicy(agent)
	case name == "visits":
		l.Symbol, l.kind = "Visits", counts
		l.fill(agent, func(state int) float64 { return unlessZero(float64(q.Visits(state))) })
	case name == "coverage":
		l.loadCounts(agent, "Logged", from.Dataset.Count)
	case name == "buffer" && agent.Network() != nil:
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
		if l.Cells[state] = math.NaN(); mdp.Permitted(state) != 0 {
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
func (l *Layer) loadLearned(agent *run.Agent) {
	q, mdp, initial, nothing := agent.Q(), agent.MDP(), agent.Settings().InitialQ, math.NaN()
	l.learned = true
	for state, cells := 0, l.Cells; state < len(cells); state++ {
		value := q.Max(state)
		if value == initial || mdp.Permitted(state) == 0 {
			value = nothing
		}
		cells[state] = value
	}
	algorithm, _ := rl.AlgorithmNamed(agent.Settings().Algorithm)
	offline := algorithm.Offline
	l.arrow = func(state, action int) arrow {
		value, untried := q.Value(state, action), q.Tries(state, action) == 0
		if offline {
			untried = mdp.Log().Count(state, action) == 0 // its own moves teach it nothing
		}
		return arrow{value: value, untried: untried, neutral: value == initial}
	}
}

func (l *Layer) loadPolicy(agent *run.Agent) {
	l.Symbol, l.kind, l.label = "Chance", shares, numeral.Percent
	var chances [8]float64
	loaded := -1
	chance := func(state, action int) float64 {
		if state != loaded {
			agent.Chances(state, chances[:])
			loaded = state
		}
		return chances[action]
	}
	l.fill(agent, func(state int) float64 {
		if agent.Q().Best(state) == agent.MDP().Permitted(state) {
			return math.NaN()
		}
		return chance(state, agent.Q().Best(state).First())
	})
	l.arrow = func(state, action int) arrow {
		value := chance(state, action)
		return arrow{value: value, neutral: math.IsNaN(l.Cells[state]), length: 0.6 + 0.4*math.Round(4*math.Sqrt(value))/4}
	}
}

func (l *Layer) loadTraces(agent *run.Agent) {
	l.Symbol, l.kind, l.unmarked = "Trace", shares, true
	l.best = func(int) rl.ActionSet { return 0 }
	l.fill(agent, func(int) float64 { return math.NaN() })
	if !agent.Settings().Uses("lambda") {
		l.Note = "Only SARSA(λ) and Q(λ) keep traces."
	}
	strengths := map[int]float64{}
	for _, trace := range agent.Traces() {
		strengths[trace.State*8+trace.Action] = trace.Strength
		l.Cells[trace.State] = trace.Strength // the newest, so the strongest, comes last
	}
	l.arrow = func(state, action int) arrow {
		strength := strengths[state*8+action]
		return arrow{value: strength, untried: strength == 0, neutral: strength == 0}
	}
}

func (l *Layer) loadCounts(agent *run.Agent, symbol string, count func(state, action int) int) {
	l.Symbol, l.kind, l.best = symbol, counts, func(int) rl.ActionSet { return 0 }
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
	l.Symbol, l.kind = "Q − Q*", errors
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

// A Scale is the range of values that a ramp spans. Values beyond it are clamped.
type Scale struct {
	Low, High float64
	kind      scaleKind
}

type scaleKind uint8

const (
	values scaleKind = iota
	errors           // about 0
	shares           // 0 to 1
	counts           // logarithmic
)

// ScaleOf spans the cells' values in layers of one kind. Spanning every Q-value
// instead would let one cliff flatten everything else to a single colour.
func ScaleOf(layers []*Layer) Scale {
	s := Scale{Low: math.MaxFloat64, High: -math.MaxFloat64, kind: layers[0].kind}
	for _, layer := range layers {
		for _, value := range layer.Cells {
			if value < s.Low && value >= -math.MaxFloat64 {
				s.Low = value
			}
			if value > s.High && value <= math.MaxFloat64 {
				s.High = value
			}
		}
	}
	switch {
	case s.kind == shares || s.Low > s.High && s.kind == values:
		s.Low, s.High = 0, 1
	case s.kind == counts:
		s.Low, s.High = 1, max(s.High, 10)
	case s.kind == errors:
		s.High = max(s.High, -s.Low, 0.01)
		s.Low = -s.High
	case s.High-s.Low <= 1e-9*math.Abs(s.High):
		s.Low, s.High = min(s.Low, 0), max(s.High, 0)
		if s.Low == s.High {
			s.High = 1
		}
	}
	return s
}

// Toward eases a share of the way to another scale, and lands on it when close.
func (s Scale) Toward(goal Scale, share float64) Scale {
	gap, span := math.Abs(goal.Low-s.Low)+math.Abs(goal.High-s.High), goal.High-goal.Low
	if share >= 1 || s.kind != goal.kind || s.Low >= s.High || gap < span/200 || gap > span*100 {
		return goal
	}
	return Scale{s.Low + share*(goal.Low-s.Low), s.High + share*(goal.High-s.High), s.kind}
}

func (s Scale) ramp(theme *ink.Theme) *ink.Ramp {
	if s.kind == errors {
		return theme.Errors
	}
	return theme.Values
}

func (s Scale) share(value float64) float64 {
	if s.kind == counts {
		return math.Log(value) / math.Log(s.High)
	}
	return (value - s.Low) / (s.High - s.Low)
}

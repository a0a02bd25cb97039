package figure

import (
	"math"
	"slices"
)

// A Scale is the range of values that a ramp spans.
type Scale struct {
	Low, High float64
	// Disaster is the value below which an action has a colour of its own.
	// Values between it and Low take the ramp's first colour.
	Disaster float64

	kind    scaleKind
	clipped bool // some value lies between Disaster and Low
}

type scaleKind uint8

const (
	values scaleKind = iota
	errors           // about 0
	shares           // 0 to 1
	counts           // logarithmic
)

// scaleOf finds one scale for boards with layers of one kind.
func scaleOf(boards []*Board) Scale {
	s := Scale{Disaster: math.Inf(-1), kind: boards[0].Layer.kind}
	s.Low, s.High = stateRange(boards)
	switch s.kind {
	case shares:
		s.Low, s.High = 0, 1
	case counts:
		s.Low, s.High = 1, max(s.High, 10)
	case errors:
		s.High = max(s.High, -s.Low, 0.01)
		s.Low = -s.High
	case values:
		s.fitOrdinary(sampleOf(boards))
	}
	return s
}

// stateRange spans the states' finite values, leaving out exits. With none, low is above high.
func stateRange(boards []*Board) (low, high float64) {
	low, high = math.MaxFloat64, -math.MaxFloat64
	for _, board := range boards {
		cells := board.Layer.Cells
		// Few worlds have exits with values, so the quick pass usually stands.
		least, most := extremes(cells, nil)
		if least >= 0 && (!board.Diagram.hasArrows(least) || !board.Diagram.hasArrows(most)) {
			least, most = extremes(cells, board.Diagram.hasArrows)
		}
		if least >= 0 {
			low, high = min(low, cells[least]), max(high, cells[most])
		}
	}
	return low, high
}

// extremes finds the states with the least and the most finite value, or −1,
// among those that count. With no test, all count.
func extremes(cells []float64, counts func(state int) bool) (least, most int) {
	low, high := math.MaxFloat64, -math.MaxFloat64
	least, most = -1, -1
	for state, value := range cells {
		if (value < low || value > high) && finite(value) && (counts == nil || counts(state)) {
			if value < low {
				low, least = value, state
			}
			if value > high {
				high, most = value, state
			}
		}
	}
	return least, most
}

// A sample is the finite values of some states and of their actions.
type sample struct{ states, actions []float64 }

// mostSampled states stand for a large world, which is read again in every frame.
const mostSampled = 160

func sampleOf(boards []*Board) sample {
	s := sample{make([]float64, 0, mostSampled), make([]float64, 0, 4*mostSampled)}
	for _, board := range boards {
		layer := &board.Layer
		stride := len(layer.Cells)/mostSampled | 1 // odd, so that it does not keep to a maze's walls
		for state := 0; state < len(layer.Cells); state += stride {
			if !board.Diagram.hasArrows(state) {
				continue
			}
			if finite(layer.Cells[state]) {
				s.states = append(s.states, layer.Cells[state])
			}
			if layer.arrow == nil {
				continue
			}
			for action := range board.mdp.Permitted(state).All() {
				if a := layer.arrow(state, action); !a.neutral && finite(a.value) {
					s.actions = append(s.actions, a.value)
				}
			}
		}
	}
	return s
}

// fitOrdinary turns the range of the states' values into one for the ordinary
// actions. Spanning every action would let one cliff flatten all the rest.
func (s *Scale) fitOrdinary(from sample) {
	lowestState, ordinary := s.Low, s.Low
	if tenth := len(from.states) / 10; tenth > 0 {
		slices.Sort(from.states)
		ordinary = from.states[tenth]
	}
	// Early on, few states have a value yet, so the actions say what is ordinary.
	if len(from.actions) > 0 {
		s.High = max(s.High, slices.Max(from.actions))
		if len(from.states) < len(from.actions)/2 && len(from.states) < 10 {
			slices.Sort(from.actions)
			ordinary = min(ordinary, from.actions[len(from.actions)/2])
		}
	}
	if ordinary > s.High {
		s.Low, s.High = 0, 1
		return
	}
	span := max(s.High-ordinary, math.Abs(s.High)/2)
	s.Low, s.Disaster = ordinary, min(ordinary-span, 2.5*ordinary, 0)
	reach, lowest := ordinary-span/2, ordinary
	for _, group := range [][]float64{from.states, from.actions, {lowestState}} {
		for _, value := range group {
			if value >= reach && value < s.Low && value >= s.Disaster {
				s.Low = value
			}
			if value >= s.Disaster && value < lowest {
				lowest = value
			}
		}
	}
	if s.High-s.Low <= 1e-9*math.Abs(s.High) {
		s.Low, s.High = min(s.Low, 0), max(s.High, 0)
	}
	if s.Low == s.High {
		s.High = 1
	}
	s.clipped = lowest < s.Low
}

// Toward eases a share of the way to another scale, and lands on it when close.
func (s Scale) Toward(goal Scale, share float64) Scale {
	gap, span := math.Abs(goal.Low-s.Low)+math.Abs(goal.High-s.High), goal.High-goal.Low
	if share >= 1 || s.kind != goal.kind || s.Low >= s.High || gap < span/200 || gap > span*100 {
		return goal
	}
	goal.Low, goal.High = s.Low+share*(goal.Low-s.Low), s.High+share*(goal.High-s.High)
	return goal
}

func (s Scale) share(value float64) float64 {
	if s.kind == counts {
		return math.Log(value) / math.Log(s.High)
	}
	return (value - s.Low) / (s.High - s.Low)
}

// decimals is how many suit the ordinary values.
func (s Scale) decimals() int {
	switch size := s.size(); {
	case s.kind == counts || size > 100:
		return 0
	case size > 3:
		return 1
	case size > 0.1:
		return 2
	case size > 0.01:
		return 3
	}
	return 4
}

// size is that of the largest ordinary value.
func (s Scale) size() float64 { return max(math.Abs(s.Low), math.Abs(s.High)) }

// longest is the value that the type is sized for. Where signs are mixed, the minus is left to squeeze in.
func (s Scale) longest() float64 {
	if s.High > 0 {
		return s.size()
	}
	return s.Low
}

// Package graph is any small MDP, given as a list of transitions between named states.
package graph

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// MaxStates is the most states that a graph can have. The most actions is [rl.MaxActions].
const MaxStates = 10_000

// An Outcome is one thing that can follow an action.
type Outcome struct {
	Chance float64
	Next   string
	Reward float64
	// Noise is the standard deviation of normal noise on the reward.
	Noise float64
}

// A Transition is an outcome of one state's action.
type Transition struct {
	State, Action string
	Outcome
}

// A Position is where a drawing puts a state. X runs right and Y down, and neighbours are about 1 apart.
type Position struct{ X, Y float64 }

// A Spec is a graph as it is written. Only the transitions are required.
type Spec struct {
	Transitions []Transition
	// States are numbered first, in this order, and may have no transition at all.
	// The other states that have actions follow, and then the terminal ones.
	States []string
	// Actions are numbered first, in this order, if any state has them.
	Actions []string
	// Starts are equally likely. The default is the first state that has an action.
	Starts    []string
	Positions map[string]Position
}

// A World is a valid graph. It never changes, and callers must not change the slices that it returns.
type World struct {
	states, actions numbering
	// transitions are in order of state and then action. A state's begin at first[state].
	transitions []Transition
	first       []int
	permitted   []rl.ActionSet
	starts      []int
	positions   map[string]Position
}

// Of is a world as a graph, or nil if it is of another kind.
func Of(world maps.World) *World {
	w, _ := world.(*World)
	return w
}

// New checks a spec and builds its world.
func New(spec Spec) (*World, error) {
	if len(spec.Transitions) == 0 {
		return nil, errors.New("an MDP needs at least one transition")
	}
	w := &World{}
	w.states, w.actions = numberStates(&spec), numberActions(&spec)
	if err := cmp.Or(w.states.check("state", MaxStates), w.actions.check("action", rl.MaxActions)); err != nil {
		return nil, err
	}
	w.arrange(spec.Transitions)
	if err := w.checkOutcomes(); err != nil {
		return nil, err
	}
	if err := w.setStarts(spec.Starts); err != nil {
		return nil, keyError{"start", err}
	}
	if err := w.setPositions(spec.Positions); err != nil {
		return nil, keyError{"positions", err}
	}
	return w, nil
}

// A keyError is a fault outside the transitions, with the key of the document to point at.
type keyError struct {
	key string
	error
}

// arrange groups the transitions by state and action. Outcomes keep their order.
func (w *World) arrange(transitions []Transition) {
	type place struct{ state, action, index int }
	places := make([]place, len(transitions))
	for i := range transitions {
		places[i] = place{w.states.numbers[transitions[i].State], w.actions.numbers[transitions[i].Action], i}
	}
	slices.SortFunc(places, func(a, b place) int { return cmp.Or(a.state-b.state, a.action-b.action, a.index-b.index) })

	w.transitions = make([]Transition, len(transitions))
	w.first, w.permitted = make([]int, w.States()+1), make([]rl.ActionSet, w.States())
	for i, p := range places {
		w.transitions[i] = transitions[p.index]
		w.permitted[p.state] |= 1 << p.action
		w.first[p.state+1]++
	}
	for state := range w.States() {
		w.first[state+1] += w.first[state]
	}
}

func (w *World) checkOutcomes() error {
	for state, permitted := range w.permitted {
		for action := range permitted.All() {
			if err := CheckOutcomes(w.Outcomes(state, action)); err != nil {
				return &PairError{w.StateName(state), w.actions.names[action], err}
			}
		}
	}
	return nil
}

func (w *World) setStarts(names []string) error {
	if len(names) == 0 {
		names = []string{w.transitions[0].State}
	}
	listed := make([]bool, w.States())
	for _, name := range names {
		state, err := w.StateNamed(name)
		switch {
		case err != nil:
			return fmt.Errorf("start: %w", err)
		case w.Terminal(state):
			return fmt.Errorf("the start %s needs an action; a state with none is terminal", param.Quote(name))
		case listed[state]:
			return fmt.Errorf("the start %s is listed twice", param.Quote(name))
		}
		listed[state] = true
		w.starts = append(w.starts, state)
	}
	return nil
}

func (w *World) setPositions(positions map[string]Position) error {
	w.positions = make(map[string]Position, len(positions))
	for _, name := range sortedNames(positions) {
		state, err := w.StateNamed(name)
		if err := cmp.Or(err, positions[name].check()); err != nil {
			return fmt.Errorf("positions: %w", err)
		}
		w.positions[w.StateName(state)] = positions[name]
	}
	return nil
}

// Spec writes the world out in full, as a copy that the caller may change.
func (w *World) Spec() Spec {
	return Spec{
		Transitions: slices.Clone(w.transitions),
		States:      slices.Clone(w.states.names),
		Actions:     slices.Clone(w.actions.names),
		Starts:      w.startNames(),
		Positions:   w.copyOfPositions(),
	}
}

func (w *World) startNames() (names []string) {
	for _, state := range w.starts {
		names = append(names, w.StateName(state))
	}
	return names
}

// Transitions lists them all, in order of state and then action. Chances are as they were written.
func (w *World) Transitions() []Transition { return w.transitions }

// From lists a state's transitions, in order of action.
func (w *World) From(state int) []Transition { return w.transitions[w.first[state]:w.first[state+1]] }

// Outcomes lists what can follow an action, or nothing if the state lacks it.
func (w *World) Outcomes(state, action int) (outcomes []Outcome) {
	for _, t := range w.From(state) {
		if t.Action == w.actions.names[action] {
			outcomes = append(outcomes, t.Outcome)
		}
	}
	return outcomes
}

// Number is the state with exactly this name, such as an outcome's Next, or −1.
func (w *World) Number(name string) int { return w.states.find(name) }

// Permitted is the set of a state's actions.
func (w *World) Permitted(state int) rl.ActionSet { return w.permitted[state] }

// Terminal reports whether the state has no action.
func (w *World) Terminal(state int) bool { return w.permitted[state] == 0 }

// Starts lists the states on which an episode begins, each equally likely.
func (w *World) Starts() []int { return w.starts }

// Position is where the state was put, if it was.
func (w *World) Position(state int) (position Position, placed bool) {
	position, placed = w.positions[w.StateName(state)]
	return position, placed
}

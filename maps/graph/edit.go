package graph

import (
	"errors"
	"fmt"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
)

// AddState is the edit that adds a state. It is terminal until it is given an action.
type AddState struct {
	Name string
	At   *Position // optional
}

// RemoveState is the edit that removes a state, with its actions and the outcomes that lead to it.
// An action's other outcomes share the lost chance, and an action with no others goes too.
// If that leaves no start, the first state with an action becomes it.
type RemoveState struct{ Name string }

// RenameState is the edit that renames a state. Nothing learned is lost.
type RenameState struct{ From, To string }

// RenameAction is the edit that renames an action in every state. Nothing learned is lost.
type RenameAction struct{ From, To string }

// SetOutcomes is the edit that says what follows a state's action. It adds the
// action and any next state that is new. With no outcomes, it removes the action.
type SetOutcomes struct {
	State, Action string
	Outcomes      []Outcome
}

// SetStarts is the edit that chooses the starts.
type SetStarts []string

// Move is the edit that puts states in the drawing. A nil position leaves a state to the automatic layout.
type Move map[string]*Position

// Replace is the edit that swaps in another graph. What was learned follows the names of states and actions.
type Replace struct{ World *World }

var errNotAGraph = errors.New("only an [mdp] has its states and transitions edited by name")

// rebuildCost is the work of building one transition, in the units of [maps.Edit].
const rebuildCost = 30

// edited builds a world from a changed spec.
func edited(world maps.World, change func(w *World, spec *Spec) error) (maps.World, int, error) {
	w := Of(world)
	if w == nil {
		return nil, 0, errNotAGraph
	}
	spec := w.Spec()
	if err := change(w, &spec); err != nil {
		return nil, 0, err
	}
	next, err := New(spec)
	if err != nil {
		return nil, 0, err
	}
	return next, rebuildCost * (len(next.transitions) + next.States()), nil
}

func (n *numbering) mustHave(what, name string) error {
	if n.find(name) < 0 {
		return fmt.Errorf("there is no %s %s%s", what, param.Quote(name), param.Suggest(name, n.names))
	}
	return nil
}

func (n *numbering) mustLack(what, name string) error {
	if n.find(name) >= 0 {
		return fmt.Errorf("the %s %s exists already", what, param.Quote(name))
	}
	return nil
}

func (n *numbering) checkRename(what, from, to string) error {
	if err := n.mustHave(what, from); err != nil || from == to {
		return err
	}
	return n.mustLack(what, to)
}

// Apply implements [maps.Edit].
func (e AddState) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(w *World, spec *Spec) error {
		spec.States = append(spec.States, e.Name)
		if e.At != nil {
			spec.Positions[e.Name] = *e.At
		}
		return w.states.mustLack("state", e.Name)
	})
}

// Apply implements [maps.Edit].
func (e RemoveState) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(w *World, spec *Spec) error {
		spec.Transitions = w.transitionsWithout(e.Name)
		spec.States = slices.DeleteFunc(spec.States, func(name string) bool { return name == e.Name })
		acting := map[string]bool{}
		for _, t := range spec.Transitions {
			acting[t.State] = true
		}
		spec.Starts = slices.DeleteFunc(spec.Starts, func(name string) bool { return !acting[name] })
		delete(spec.Positions, e.Name)
		return w.states.mustHave("state", e.Name)
	})
}

func (w *World) transitionsWithout(removed string) (kept []Transition) {
	for state, name := range w.states.names {
		if name == removed {
			continue
		}
		for action := range w.permitted[state].All() {
			for _, o := range outcomesWithout(w.Outcomes(state, action), removed) {
				kept = append(kept, Transition{name, w.actions.names[action], o})
			}
		}
	}
	return kept
}

func outcomesWithout(outcomes []Outcome, removed string) []Outcome {
	count := len(outcomes)
	outcomes = slices.DeleteFunc(outcomes, func(o Outcome) bool { return o.Next == removed })
	total := totalChance(outcomes)
	if total == 0 {
		return nil
	}
	if len(outcomes) < count {
		for i := range outcomes {
			outcomes[i].Chance /= total
		}
	}
	return outcomes
}

func rename(name *string, from, to string) {
	if *name == from {
		*name = to
	}
}

func renameAll(names []string, from, to string) {
	for i := range names {
		rename(&names[i], from, to)
	}
}

// Apply implements [maps.Edit].
func (e RenameState) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(w *World, spec *Spec) error {
		for i := range spec.Transitions {
			rename(&spec.Transitions[i].State, e.From, e.To)
			rename(&spec.Transitions[i].Next, e.From, e.To)
		}
		renameAll(spec.States, e.From, e.To)
		renameAll(spec.Starts, e.From, e.To)
		if position, placed := spec.Positions[e.From]; placed {
			delete(spec.Positions, e.From)
			spec.Positions[e.To] = position
		}
		return w.states.checkRename("state", e.From, e.To)
	})
}

// Apply implements [maps.Edit].
func (e RenameAction) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(w *World, spec *Spec) error {
		for i := range spec.Transitions {
			rename(&spec.Transitions[i].Action, e.From, e.To)
		}
		renameAll(spec.Actions, e.From, e.To)
		return w.actions.checkRename("action", e.From, e.To)
	})
}

// Renamed implements [maps.Renaming].
func (e RenameState) Renamed(state, action string) (string, string) {
	rename(&state, e.From, e.To)
	return state, action
}

// Renamed implements [maps.Renaming].
func (e RenameAction) Renamed(state, action string) (string, string) {
	rename(&action, e.From, e.To)
	return state, action
}

// Apply implements [maps.Edit].
func (e SetOutcomes) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(w *World, spec *Spec) error {
		spec.Transitions = slices.DeleteFunc(spec.Transitions, func(t Transition) bool { return t.State == e.State && t.Action == e.Action })
		for _, o := range e.Outcomes {
			spec.Transitions = append(spec.Transitions, Transition{e.State, e.Action, o})
		}
		return w.states.mustHave("state", e.State)
	})
}

// Apply implements [maps.Edit].
func (e SetStarts) Apply(world maps.World) (maps.World, int, error) {
	return edited(world, func(_ *World, spec *Spec) error {
		if len(e) == 0 {
			return errors.New("an MDP needs a start")
		}
		spec.Starts = e
		return nil
	})
}

// Apply implements [maps.Edit].
func (e Move) Apply(world maps.World) (maps.World, int, error) {
	w := Of(world)
	if w == nil {
		return nil, 0, errNotAGraph
	}
	next := *w
	next.positions = w.copyOfPositions()
	for _, name := range sortedNames(e) {
		if err := w.states.mustHave("state", name); err != nil {
			return nil, 0, err
		}
		if e[name] == nil {
			delete(next.positions, name)
			continue
		}
		if err := e[name].check(); err != nil {
			return nil, 0, err
		}
		next.positions[name] = *e[name]
	}
	return &next, rebuildCost * len(next.positions), nil
}

// Supersedes implements [maps.Cosmetic].
func (e Move) Supersedes(earlier maps.Edit) bool {
	moved, isMove := earlier.(Move)
	return isMove && slices.Equal(sortedNames(e), sortedNames(moved))
}

// Apply implements [maps.Edit].
func (e Replace) Apply(world maps.World) (maps.World, int, error) {
	if Of(world) == nil {
		return nil, 0, errNotAGraph
	}
	return e.World, e.World.States(), nil
}

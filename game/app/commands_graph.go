package app

import (
	"errors"

	"qplayground/maps/graph"
)

// These are the rows of the table of commands for graphs. States and actions go by name, which outlives renumbering.

// NewGraph begins an MDP of two states, as a new piece of work.
func NewGraph() Command {
	return Command{"new-graph", replaces, "open", func(a *App) error { return a.Editor.newGraph() }}
}

// AddState adds a terminal state with the next free name. With no position, it is put beside the others.
func AddState(at *graph.Position) Command {
	return onGraph("add-state", func(g graphEditor) error { return g.addState(at) })
}

// RenameState gives a state another name. What was learned there is kept.
func RenameState(state, typed string) Command {
	return onGraph("rename-state", func(g graphEditor) error { return g.renameState(state, typed) })
}

// RemoveState removes a state, its actions and the outcomes that lead to it.
func RemoveState(state string) Command {
	return onGraph("remove-state", func(g graphEditor) error { return g.removeState(state) })
}

// SwitchStart makes a state one of the starts, or stops it being one.
func SwitchStart(state string) Command {
	return onGraph("switch-start", func(g graphEditor) error { return g.switchStart(state) })
}

// PlaceStates puts states in the drawing. It passes over any that are no longer there.
func PlaceStates(positions graph.Move) Command {
	return onGraph("place-states", func(g graphEditor) error { return g.place(positions) })
}

// Tidy leaves every state to the automatic layout.
func Tidy() Command {
	return onGraph("tidy", func(g graphEditor) error { return g.tidy() })
}

// JoinFrom chooses where a new action will leave from or, if one is named, which action will get a new outcome.
func JoinFrom(state, action string) Command {
	return onGraph("join-from", func(g graphEditor) error { return g.joinFrom(state, action) })
}

// JoinTo finishes a [JoinFrom] at a state.
func JoinTo(state string) Command {
	return onGraph("join-to", func(g graphEditor) error { return g.joinTo(state, nil) })
}

// JoinToNew finishes a [JoinFrom] at a new state.
func JoinToNew(at graph.Position) Command {
	return onGraph("join-to", func(g graphEditor) error { return g.joinTo(g.freeStateName(), &at) })
}

// AddAction gives a state an action that leads back to it.
func AddAction(state string) Command {
	return onGraph("add-action", func(g graphEditor) error { return g.addAction(state, state, nil) })
}

// RenameAction renames one state's action.
func RenameAction(state, action, typed string) Command {
	return onAction("rename-action", state, action, func(e actionEditor) error { return e.rename(typed) })
}

// RemoveAction takes an action from one state.
func RemoveAction(state, action string) Command {
	return onAction("remove-action", state, action, func(e actionEditor) error { return e.write(nil) })
}

// DropUnfinished goes back to the outcomes that an action had when its chances last added up to 1.
func DropUnfinished(state, action string) Command {
	return onAction("drop-unfinished", state, action, func(e actionEditor) error { return e.dropUnfinished() })
}

// AddOutcome adds an outcome that leads back to the state, with whatever chance is left over.
func AddOutcome(state, action string) Command {
	return onAction("add-outcome", state, action, func(e actionEditor) error { return e.write(e.withRemainderTo(state)) })
}

// RemoveOutcome removes one of an action's outcomes, counting from 0.
func RemoveOutcome(state, action string, outcome int) Command {
	return onAction("remove-outcome", state, action, func(e actionEditor) error { return e.removeOutcome(outcome) })
}

// TypeOutcome changes one column of an outcome.
func TypeOutcome(state, action string, outcome int, column OutcomeColumn, typed string) Command {
	return onAction("type-outcome", state, action, func(e actionEditor) error { return e.typeOutcome(outcome, column, typed) })
}

// AddTransition takes "state, action, chance, next state, reward", and adds any of them that is new.
func AddTransition(typed string) Command {
	return onGraph("add-transition", func(g graphEditor) error { return g.addTransition(typed) })
}

// SelectNamed selects a state by its name.
func SelectNamed(typed string) Command {
	return Command{"select", looks, unguarded, func(a *App) error {
		state, err := a.Run.World().StateNamed(typed)
		if err != nil {
			return err
		}
		return a.View.selectState(state, NoAction)
	}}
}

// TurnTransitions shows a page of one list of transitions, from 0.
func TurnTransitions(list string, page int) Command {
	return always("turn-"+list, looks, unguarded, func(a *App) { a.View.Pages[list] = max(0, page) })
}

// onGraph makes a command that edits a graph. It is locked along with the drawing of a grid.
func onGraph(name string, run func(graphEditor) error) Command {
	return Command{name, edits, "grid", func(a *App) error {
		world := graph.Of(a.Run.World())
		if world == nil {
			return errors.New("this world is not a graph")
		}
		return run(graphEditor{a.Editor, world})
	}}
}

// onAction makes a command that edits one action of one state.
func onAction(name, state, action string, run func(actionEditor) error) Command {
	return onGraph(name, func(g graphEditor) error {
		e, err := g.open(state, action)
		if err != nil {
			return err
		}
		return run(e)
	})
}

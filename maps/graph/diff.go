package graph

import (
	"slices"

	"qplayground/maps"
)

// mostSmallEdits is where replacing the graph becomes cheaper than rebuilding it for each edit.
const mostSmallEdits = 20

// EditsTo gives a few small edits where they lead to exactly the goal, and otherwise a [Replace].
func (w *World) EditsTo(other maps.World) ([]maps.Edit, maps.World) {
	goal := Of(other)
	edits := w.smallEditsTo(goal)
	reached := w.after(edits)
	if reached == nil || !reached.sameProcess(goal) {
		return []maps.Edit{Replace{goal}}, goal
	}
	if move := reached.moveTo(goal); len(move) > 0 {
		edits = append(edits, move)
	}
	return edits, goal
}

// after is the world that a few edits lead to, or nil if there are many or one is refused.
func (w *World) after(edits []maps.Edit) *World {
	if len(edits) > mostSmallEdits {
		return nil
	}
	for _, edit := range edits {
		next, _, err := edit.Apply(w)
		if err != nil {
			return nil
		}
		w = Of(next)
	}
	return w
}

// sameProcess reports whether two graphs differ at most in their drawing.
func (w *World) sameProcess(other *World) bool {
	return w.sameNames(other) && slices.Equal(w.starts, other.starts) && slices.Equal(w.transitions, other.transitions)
}

// renameTo is the one renaming that turns this graph into another, or nil if there is none.
func (w *World) renameTo(goal *World) maps.Edit {
	var edit maps.Edit
	if from, to, found := onlyDifference(w.states.names, goal.states.names); found {
		edit = RenameState{from, to}
	} else if from, to, found := onlyDifference(w.actions.names, goal.actions.names); found {
		edit = RenameAction{from, to}
	} else {
		return nil
	}
	if renamed := w.after([]maps.Edit{edit}); renamed == nil || !renamed.sameProcess(goal) {
		return nil
	}
	return edit
}

func onlyDifference(before, after []string) (from, to string, found bool) {
	if len(before) != len(after) {
		return "", "", false
	}
	for i := range before {
		if before[i] != after[i] {
			return before[i], after[i], slices.Equal(before[i+1:], after[i+1:])
		}
	}
	return "", "", false
}

// smallEditsTo adds before it removes, so that each world on the way has a start that can act.
func (w *World) smallEditsTo(goal *World) []maps.Edit {
	if edit := w.renameTo(goal); edit != nil {
		return []maps.Edit{edit}
	}
	var newStates, newOutcomes, newStarts, lostActions, lostStates []maps.Edit
	for state, name := range goal.states.names {
		if w.Number(name) < 0 {
			newStates = append(newStates, AddState{Name: name})
		}
		for action := range goal.permitted[state].All() {
			set := SetOutcomes{name, goal.actions.names[action], goal.Outcomes(state, action)}
			if !slices.Equal(set.Outcomes, w.outcomesNamed(set.State, set.Action)) {
				newOutcomes = append(newOutcomes, set)
			}
		}
	}
	if !slices.Equal(w.startNames(), goal.startNames()) {
		newStarts = append(newStarts, SetStarts(goal.startNames()))
	}
	for state, name := range w.states.names {
		if goal.Number(name) < 0 {
			lostStates = append(lostStates, RemoveState{name})
			continue
		}
		for action := range w.permitted[state].All() {
			if goal.outcomesNamed(name, w.actions.names[action]) == nil {
				lostActions = append(lostActions, SetOutcomes{State: name, Action: w.actions.names[action]})
			}
		}
	}
	return slices.Concat(newStates, newOutcomes, newStarts, lostActions, lostStates)
}

func (w *World) outcomesNamed(stateName, actionName string) []Outcome {
	state, action := w.Number(stateName), w.actions.find(actionName)
	if state < 0 || action < 0 {
		return nil
	}
	return w.Outcomes(state, action)
}

// moveTo is for a goal with the same states.
func (w *World) moveTo(goal *World) Move {
	move := Move{}
	for state, name := range w.states.names {
		from, wasPlaced := w.Position(state)
		to, placed := goal.Position(state)
		switch {
		case placed && (!wasPlaced || from != to):
			move[name] = &to
		case wasPlaced && !placed:
			move[name] = nil
		}
	}
	return move
}

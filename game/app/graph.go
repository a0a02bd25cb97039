package app

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/game/draw/figure"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
)

// graphTools take the place of [Tools] in a graph.
var graphTools = []Tool{
	{"inspect", "Inspect", "Select a state to see its numbers and edit its transitions. Drag a state to move it.", "pointer", "soft", nil},
	{"state", "State", "Adds a state where you tap. It is terminal until it has an action.", "disc", "soft", nil},
	{"join", "Join", "Drag from a state to a state for a new action, or from an action's arrow for another outcome.", "right", "accent", nil},
	{"start", "Start", "Episodes begin here. With several, each is equally likely.", "ring", "accent", nil},
	{"erase", "Erase", "Removes a state, an action, or an outcome by its label.", "eraser", "soft", nil},
}

// Unfinished is the actions whose chances do not add up to 1 yet.
type Unfinished = graph.Unfinished

func decodeUnfinished(text string) Unfinished { return graph.DecodeUnfinished(text) }

func isGraph(world maps.World) bool { return graph.Of(world) != nil }

// needsTable reports whether a world is a graph of which the stage can show only a part.
func needsTable(world maps.World) bool { return isGraph(world) && !figure.DrawsWhole(graph.Of(world)) }

func (e *Editor) newGraph() error {
	world, err := graph.New(graph.Spec{Transitions: []graph.Transition{{State: "A", Action: "a1", Outcome: graph.Outcome{Chance: 1, Next: "B", Reward: 1}}}})
	if err != nil {
		return err
	}
	e.beginAfresh("My graph", world)
	e.view.Tab = "world"
	if !e.view.Locked("grid") && !e.view.Lecture.On {
		e.view.Tool = "join"
		e.feedback.inform("Drag from a state to another, or to an empty place, to add an action.")
	}
	return nil
}

// A graphEditor makes one edit to the graph that it holds.
type graphEditor struct {
	*Editor
	world *graph.World
}

// change makes some edits and replaces what is unfinished, as one step of undo.
func (g graphEditor) change(unfinished Unfinished, edits ...maps.Edit) error {
	w := g.work
	var changes []document.Change
	for _, edit := range edits {
		changes = append(changes, document.Change{Kind: document.EditWorld, Edit: edit})
	}
	switch {
	case changes != nil:
		if err := w.edit(changes...); err != nil {
			return err
		}
	case !unfinished.Equal(w.Unfinished):
		w.history.join(w.memento(false))
		if !w.history.inGesture {
			w.closeMemento()
		}
		w.touch()
	}
	w.Unfinished = unfinished
	return nil
}

// freeStateName runs through the letters, and then numbers.
func (g graphEditor) freeStateName() string {
	for i := 0; ; i++ {
		name := "S" + strconv.Itoa(i+1)
		if i < 26 {
			name = string(rune('A' + i))
		}
		if g.world.Number(name) < 0 {
			return name
		}
	}
}

// selectAfterEdit selects a state of the edited world.
func (g graphEditor) selectAfterEdit(name, announcement string) {
	g.view.fitToRun()
	g.view.deselect()
	g.view.Selection = Selection{Any: true, State: graph.Of(g.run.World()).Number(name), Action: NoAction}
	g.feedback.Announcement = announcement
}

func (g graphEditor) addState(at *graph.Position) error {
	name := g.freeStateName()
	err := g.change(g.work.Unfinished, graph.AddState{Name: name, At: at})
	if err == nil {
		g.selectAfterEdit(name, "Added the state "+name+".")
	}
	return err
}

func (g graphEditor) renameState(state, typed string) error {
	name := strings.TrimSpace(typed)
	if name == state {
		return nil
	}
	return g.change(g.work.Unfinished.Renamed(state, name), graph.RenameState{From: state, To: name})
}

func (g graphEditor) removeState(state string) error {
	err := g.change(g.work.Unfinished.Renamed(state, ""), graph.RemoveState{Name: state})
	if err == nil {
		g.feedback.offer("Removed "+param.Quote(state)+", and the outcomes that led to it.", "Undo", Undo())
	}
	return err
}

func (g graphEditor) switchStart(state string) error {
	var starts graph.SetStarts
	for _, start := range g.world.Starts() {
		starts = append(starts, g.world.StateName(start))
	}
	if at := slices.Index(starts, state); at >= 0 {
		starts = slices.Delete(starts, at, at+1)
	} else {
		starts = append(starts, state)
	}
	if len(starts) == 0 {
		return errors.New("this is the only start; make another state a start first")
	}
	err := g.change(g.work.Unfinished, starts)
	if err == nil {
		g.feedback.Announcement = "Episodes begin in " + strings.Join(starts, " or ") + "."
	}
	return err
}

func (g graphEditor) place(positions graph.Move) error {
	move := graph.Move{}
	for name, to := range positions {
		state := g.world.Number(name)
		if state < 0 {
			continue
		}
		from, placed := g.world.Position(state)
		if placed != (to != nil) || placed && from != *to {
			move[name] = to
		}
	}
	if len(move) == 0 {
		return nil
	}
	return g.change(g.work.Unfinished, move)
}

func (g graphEditor) tidy() error {
	nowhere := graph.Move{}
	for state := range g.world.States() {
		nowhere[g.world.StateName(state)] = nil
	}
	g.view.zoomToFit()
	return g.place(nowhere)
}

func (g graphEditor) joinFrom(state, action string) error {
	from, err := g.world.StateNamed(state)
	if err == nil {
		g.view.JumpFrom, g.view.JoinAction = &from, action
		g.feedback.inform("Now choose the state that it leads to.")
	}
	return err
}

// joinTo adds the next state first, if it is given a position.
func (g graphEditor) joinTo(next string, at *graph.Position) error {
	if g.view.JumpFrom == nil {
		return errors.New("choose the state or the action to join from first")
	}
	state, action := g.world.StateName(*g.view.JumpFrom), g.view.JoinAction
	g.view.JumpFrom = nil
	if action == "" {
		return g.addAction(state, next, at)
	}
	e, err := g.open(state, action)
	if err != nil {
		return err
	}
	e.newAt = at
	err = e.write(e.withShareTo(next))
	if err == nil {
		g.selectAfterEdit(state, fmt.Sprintf("%s can now lead from %s to %s.", action, state, next))
	}
	return err
}

func (g graphEditor) addAction(state, next string, at *graph.Position) error {
	e := actionEditor{graphEditor: g, state: state, newAt: at}
	for i := 1; e.Name == ""; i++ {
		name := "a" + strconv.Itoa(i)
		if _, err := g.open(state, name); err != nil {
			e.Name = name
		}
	}
	err := e.write([]graph.Outcome{{Chance: 1, Next: next}})
	if err == nil {
		g.selectAfterEdit(state, fmt.Sprintf("Added the action %s, from %s to %s.", e.Name, state, next))
	}
	return err
}

// open finds a state's action as it was last written.
func (g graphEditor) open(state, action string) (actionEditor, error) {
	e := actionEditor{graphEditor: g, state: state, Action: graph.Action{Name: action, Number: NoAction}}
	if number := g.world.Number(state); number >= 0 {
		for _, found := range g.work.Unfinished.ActionsOf(g.world, number) {
			if found.Name == action {
				e.Action = found
				return e, nil
			}
		}
	}
	return e, fmt.Errorf("the state %s has no action %s", param.Quote(state), param.Quote(action))
}

func (g graphEditor) addTransition(typed string) error {
	cells := strings.Split(strings.ReplaceAll(typed, "\t", ","), ",")
	if len(cells) != 5 {
		return errors.New("give five things with commas between: state, action, chance, next state, reward")
	}
	// An action that is not there yet is opened with no outcomes.
	e, _ := g.open(g.knownName(cells[0]), strings.TrimSpace(cells[1]))
	var outcome graph.Outcome
	for i, column := range []OutcomeColumn{ChanceColumn, NextColumn, RewardColumn} {
		if err := e.parse(&outcome, column, cells[2+i]); err != nil {
			return err
		}
	}
	return e.write(append(slices.Clone(e.Outcomes), outcome))
}

// knownName is the state that a typed name stands for, or else that name for a new one.
func (g graphEditor) knownName(typed string) string {
	if state, err := g.world.StateNamed(typed); err == nil {
		return g.world.StateName(state)
	}
	return strings.TrimSpace(typed)
}

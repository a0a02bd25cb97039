package graph

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
)

// Kind is how a document holds a graph.
var Kind = maps.Kind{
	Table:    "mdp",
	EditKeys: []string{"add_state", "remove_state", "rename_state", "rename_action", "outcomes", "start", "positions", "mdp"},
	Decode: func(t *param.Table) (maps.World, func(*param.Table) maps.Edit) {
		return decode(t), decodeEdit
	},
}

// Smallest is a graph to begin drawing from: one action that ends the episode.
func Smallest() *World {
	w, _ := New(Spec{Transitions: []Transition{{"A", "go", Outcome{Chance: 1, Next: "B", Reward: 1}}}})
	return w
}

// decode gives a stand-in after an error, so that the rest of the document can be read.
func decode(t *param.Table) *World {
	spec := Spec{States: takeNames(t, "states"), Actions: takeNames(t, "actions"), Starts: takeNames(t, "start"), Positions: map[string]Position{}}
	for i, row := range takeList(t, "transitions") {
		transition, err := readTransition(row)
		if err != nil {
			t.Fail("transitions", fmt.Errorf("transition %d: %w", i+1, err))
			break
		}
		spec.Transitions = append(spec.Transitions, transition)
	}
	for name, position := range takePositions(t) {
		if position != nil {
			spec.Positions[name] = *position
		}
	}
	t.Finish()
	w, err := New(spec)
	if err != nil {
		fault := keyError{key: "transitions"}
		errors.As(err, &fault)
		t.Fail(fault.key, err)
		return Smallest()
	}
	for _, name := range spec.Actions {
		if w.actions.find(name) < 0 {
			t.Fail("actions", fmt.Errorf("no transition has the action %s", param.Quote(name)))
		}
	}
	return w
}

func decodeEdit(t *param.Table) maps.Edit {
	switch {
	case t.Has("add_state"):
		at, err := readPosition(t.Take("at"))
		t.Fail("at", err)
		return AddState{takeName(t, "add_state"), at}
	case t.Has("remove_state"):
		return RemoveState{takeName(t, "remove_state")}
	case t.Has("rename_state"):
		return RenameState{takeName(t, "rename_state"), takeName(t, "to")}
	case t.Has("rename_action"):
		return RenameAction{takeName(t, "rename_action"), takeName(t, "to")}
	case t.Has("outcomes"):
		set := SetOutcomes{State: takeName(t, "state"), Action: takeName(t, "action")}
		for _, row := range takeList(t, "outcomes") {
			outcome, err := readOutcome(asList(row))
			t.Fail("outcomes", err)
			set.Outcomes = append(set.Outcomes, outcome)
		}
		return set
	case t.Has("start"):
		return SetStarts(takeNames(t, "start"))
	case t.Has("positions"):
		return takePositions(t)
	}
	return Replace{decode(t.Table("mdp"))}
}

// asList takes a single value as a list of one.
func asList(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

func takeList(t *param.Table, key string) []any { return asList(t.Take(key)) }

func takeName(t *param.Table, key string) string {
	name, err := readName(t.Take(key))
	if err != nil {
		t.Fail(key, fmt.Errorf("%s: %w", key, err))
	}
	return name
}

func takeNames(t *param.Table, key string) (names []string) {
	for _, value := range takeList(t, key) {
		name, err := readName(value)
		if err != nil {
			t.Fail(key, fmt.Errorf("%s: %w", key, err))
		}
		names = append(names, name)
	}
	return names
}

func takePositions(t *param.Table) Move {
	table, move := t.Table("positions"), Move{}
	for _, name := range table.Keys() {
		position, err := readPosition(table.Raw(name))
		table.Fail(name, err)
		move[name] = position
	}
	return move
}

// readName also takes a number, as many courses number their states.
func readName(value any) (string, error) {
	switch value.(type) {
	case string, int64, float64:
		return strings.TrimSpace(param.Show(value)), nil
	}
	return "", errors.New("a name must be text in quotes, or a number")
}

// readNumber also takes text, such as "1/3".
func readNumber(what string, value any) (float64, error) {
	number, err := param.ParseNumber(param.Show(value))
	if err != nil {
		return 0, fmt.Errorf("the %s %w", what, err)
	}
	return number, nil
}

func readTransition(row any) (Transition, error) {
	items := asList(row)
	if len(items) != 5 && len(items) != 6 {
		return Transition{}, errors.New("write it as [state, action, chance, next state, reward], with an optional standard deviation after the reward")
	}
	state, stateErr := readName(items[0])
	action, actionErr := readName(items[1])
	outcome, outcomeErr := readOutcome(items[2:])
	return Transition{state, action, outcome}, cmp.Or(stateErr, actionErr, outcomeErr)
}

func readOutcome(items []any) (Outcome, error) {
	if len(items) != 3 && len(items) != 4 {
		return Outcome{}, errors.New("write an outcome as [chance, next state, reward], with an optional standard deviation after the reward")
	}
	chance, chanceErr := readNumber("chance", items[0])
	next, nextErr := readName(items[1])
	reward, rewardErr := readNumber("reward", items[2])
	outcome := Outcome{Chance: chance, Next: next, Reward: reward}
	var noiseErr error
	if len(items) == 4 {
		outcome.Noise, noiseErr = readNumber("standard deviation", items[3])
	}
	return outcome, cmp.Or(chanceErr, nextErr, rewardErr, noiseErr)
}

// readPosition gives nil for nothing, or for an empty list.
func readPosition(value any) (*Position, error) {
	items := asList(value)
	if len(items) == 0 {
		return nil, nil
	}
	if len(items) != 2 {
		return nil, errors.New("write a position as [x, y]")
	}
	x, xErr := readNumber("position", items[0])
	y, yErr := readNumber("position", items[1])
	return &Position{x, y}, cmp.Or(xErr, yErr)
}

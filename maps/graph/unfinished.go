package graph

import (
	"encoding/json"
	"slices"
)

// Unfinished is the actions whose chances do not add up to 1 yet. They are no
// part of the world, which keeps the last outcomes that did. It never changes in place.
type Unfinished []SetOutcomes

// An Action is one of a state's actions, as its author last wrote it.
type Action struct {
	Name string
	// Number is −1 if the state does not have the action until it is finished.
	Number     int
	Outcomes   []Outcome
	Unfinished bool
}

// Total is the sum of the action's chances.
func (a Action) Total() float64 { return totalChance(a.Outcomes) }

// ActionsOf lists a state's actions, with any unfinished one in place of the
// world's own. One that leads to a state that the world lacks, as after a rewind, is left out.
func (u Unfinished) ActionsOf(w *World, state int) (actions []Action) {
	for action := range w.Permitted(state).All() {
		actions = append(actions, Action{Name: w.actions.names[action], Number: action, Outcomes: w.Outcomes(state, action)})
	}
	for _, draft := range u {
		if draft.State != w.StateName(state) || slices.ContainsFunc(draft.Outcomes, func(o Outcome) bool { return w.Number(o.Next) < 0 }) {
			continue
		}
		at := slices.IndexFunc(actions, func(a Action) bool { return a.Name == draft.Action })
		if at < 0 {
			at, actions = len(actions), append(actions, Action{Name: draft.Action, Number: -1})
		}
		actions[at].Outcomes, actions[at].Unfinished = draft.Outcomes, true
	}
	return actions
}

// With replaces what is unfinished of one action. With no outcomes, nothing is.
func (u Unfinished) With(draft SetOutcomes) Unfinished {
	u = slices.DeleteFunc(slices.Clone(u), func(old SetOutcomes) bool { return old.State == draft.State && old.Action == draft.Action })
	if len(draft.Outcomes) > 0 {
		u = append(u, draft)
	}
	return u
}

// Renamed follows a state to its new name, or with "" drops it and the outcomes that lead to it.
func (u Unfinished) Renamed(from, to string) (renamed Unfinished) {
	for _, draft := range u {
		rename(&draft.State, from, to)
		draft.Outcomes = slices.Clone(draft.Outcomes)
		for i := range draft.Outcomes {
			rename(&draft.Outcomes[i].Next, from, to)
		}
		draft.Outcomes = slices.DeleteFunc(draft.Outcomes, func(o Outcome) bool { return o.Next == "" })
		if draft.State != "" {
			renamed = renamed.With(draft)
		}
	}
	return renamed
}

// Equal reports whether the same actions are unfinished in the same way.
func (u Unfinished) Equal(other Unfinished) bool {
	return slices.EqualFunc(u, other, func(a, b SetOutcomes) bool {
		return a.State == b.State && a.Action == b.Action && slices.Equal(a.Outcomes, b.Outcomes)
	})
}

// Encode gives text for [DecodeUnfinished], or "" if nothing is unfinished.
func (u Unfinished) Encode() string {
	if len(u) == 0 {
		return ""
	}
	text, _ := json.Marshal(u) // it holds only names and finite numbers
	return string(text)
}

// DecodeUnfinished gives nothing for damaged text, since the world itself is whole without it.
func DecodeUnfinished(text string) (u Unfinished) {
	if json.Unmarshal([]byte(text), &u) != nil {
		return nil
	}
	return u
}

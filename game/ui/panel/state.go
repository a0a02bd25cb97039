package panel

import (
	"slices"
	"strings"

	"qplayground/game/app"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
)

// stateCard shows the selected state's rule and values, and lets both be changed.
func (b builder) stateCard() *node {
	if !b.View.Selection.Any {
		return nil
	}
	world, state := b.Run.World(), b.View.Selection.State
	title := strings.TrimSuffix("State "+world.StateName(state)+": "+world.Describe(state).Kind, ": ordinary")
	heading := row(text(control.Heading, title), spacer(), iconButton("close", "Deselect", app.Deselect()))
	// The reward comes first: it is what people select a state to change.
	usual, rare := b.tileSettings(state)
	before, after := b.graphStateSettings(state)
	return card("", slices.Concat([]*node{heading}, usual, before, b.actionValues(state), after, []*node{rare})...)
}

func (b builder) actionValues(state int) []*node {
	if sweeps, _ := b.Playback.Sweeps(); sweeps != nil {
		return b.sweptValues(sweeps, state)
	}
	return b.learnedValues(state)
}

// learnedValues are the agent's Q-values in a state, which can be typed over or plotted.
func (b builder) learnedValues(state int) (nodes []*node) {
	names := b.Run.World().ActionNames()
	q, permitted, truth := b.Current().Q(), b.Run.MDP().Permitted(state), b.Insight.Truth(b.Run, b.View.Agent)
	history := &node{
		Kind: control.Choice, ID: "arrow", Label: "Plot history of", Help: "One Q-value over time, against its true value.",
		Options: []control.Option{{Value: "", Label: "No action"}},
		Command: func(name string) app.Command { return app.Select(state, slices.Index(names, name)) },
	}
	for action := range permitted.All() {
		name, help := names[action], "tried "+numeral.Plural(q.Tries(state, action), "time")
		for _, table := range b.Current().Tables() {
			help += " · " + table.Name() + " " + numeral.Value(table.Value(state, action))
		}
		if truth != nil && !b.View.Hidden("score") {
			help += " · true value " + numeral.Value(truth.Optimal.Q(state, action))
		}
		label := "Q " + name
		if best := q.Best(state); best.Has(action) && best != permitted {
			label += " (best)"
		}
		nodes = append(nodes, &node{
			Kind: control.Field, ID: "q-" + name, Label: label, Help: help, Value: numeral.Digits(q.Value(state, action), 6),
			Command: func(typed string) app.Command { return app.TypeQ(state, action, typed) },
		})
		history.Options = append(history.Options, control.Option{Value: name, Label: name})
		if action == b.View.Selection.Action {
			history.Value = name
		}
	}
	return append(nodes, when(permitted != 0, history))
}

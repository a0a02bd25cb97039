package panel

import (
	"fmt"
	"slices"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/param"
)

func (b builder) experimentTab() []*node {
	keys, e := b.Run.Document().Experiment, b.Experiment
	setting := func(key string) *node { return b.setting(key, keys, nil) }
	presets := &node{Kind: control.Row, Label: "Classic experiments"}
	for _, preset := range app.Presets {
		presets.Children = append(presets.Children, button("preset-"+preset.Name, preset.Label, preset.Help, app.RunPreset(preset)))
	}
	// Cancel has a place of its own, so that the second click of a double click cannot land on it.
	start := row(styled(control.Primary, button("run-experiment", "Run experiment", "Run every agent from many seeds.", app.RunExperiment())))
	if e.Running {
		start.Children = append(start.Children,
			button("stop-experiment", "Cancel", "Stop, and keep the runs that are in.", app.StopExperiment()), progressBar("Experiment", e.Results.Progress()))
	}
	nodes := []*node{
		text(control.Soft, "One run can mislead. An experiment repeats it from many seeds, and plots the mean."),
		setting("runs"), setting("episodes"), b.sweepChoice(setting("sweep")), when(keys.Text("sweep") != "", setting("values")),
		setting("metric"), when(keys.Text("metric") == "first_action", b.firstActionChoice(setting("first_action"), keys)),
		start,
	}
	if e.Results != nil {
		var plot figure.Plot
		plot.LoadExperiment(e.Results, keys)
		nodes = append(nodes, when(b.Experiment.Stale(), text(control.Warn, "The settings have changed since these results. Run it again to update them.")),
			text(control.Status, fmt.Sprintf("%s of %s runs", numeral.Count(e.Results.RunsDone), numeral.Count(e.Results.Experiment.Runs*len(e.Results.Experiment.Arms)))),
			b.plotTable("results", &plot))
	}
	if !b.View.Locked("open") {
		nodes = append(nodes, text(control.Heading, "Classic experiments"), presets)
	}
	return nodes
}

// firstActionChoice offers the actions with which an episode can begin.
func (b builder) firstActionChoice(n *node, keys param.Values) *node {
	if n == nil {
		return nil
	}
	names := b.Run.World().ActionNames()
	if chosen := run.FirstAction(keys, names); chosen >= 0 {
		n.Value = names[chosen]
	}
	n.Kind, n.Style, n.Options = control.Choice, "", []control.Option{{Value: "all", Label: "Each one"}}
	for action := range run.OpeningActions(b.Run.MDP()).All() {
		n.Options = append(n.Options, control.Option{Value: names[action], Label: names[action]})
	}
	if !slices.ContainsFunc(n.Options, func(o control.Option) bool { return o.Value == n.Value }) {
		n.Options = append(n.Options, control.Option{Value: n.Value, Label: n.Value})
	}
	return n
}

// sweepChoice offers the keys that would make a difference.
func (b builder) sweepChoice(n *node) *node {
	if n == nil {
		return nil
	}
	n.Kind, n.Style, n.Options = control.Choice, "", []control.Option{{Value: "", Label: "Nothing"}}
	for scope, group := range []string{param.InWorld: "World", param.InAgent: "Agent", param.InDataset: "Dataset"} {
		for _, p := range param.In(param.Scope(scope)) {
			used := p.Scope == param.InWorld && b.hasWorldKeys() || p.Scope == param.InDataset && run.NeedDataset(b.Run.Setup().Agents...) ||
				slices.ContainsFunc(b.Run.Agents, func(a *run.Agent) bool { return a.Settings().Uses(p.Key) })
			if run.Sweepable(p) && (used || p.Key == n.Value) {
				n.Options = append(n.Options, control.Option{Value: p.Key, Label: p.Label, Group: group})
			}
		}
	}
	return n
}

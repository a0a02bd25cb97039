package panel

import (
	"slices"
	"strconv"
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/param"
	"qplayground/rl"
)

func (b builder) side() *node {
	tabs := &node{Kind: control.Tabs, ID: "tabs", Label: "Settings", Command: app.ChooseTab, Value: b.View.Tab}
	for _, tab := range app.Tabs {
		if !b.View.Hidden(tab) && (tab != "table" || !b.View.Hidden("inspector")) {
			tabs.Options = append(tabs.Options, control.Option{Value: tab, Label: strings.ToUpper(tab[:1]) + tab[1:]})
		}
	}
	var settings *node
	if len(tabs.Options) > 0 {
		if !slices.ContainsFunc(tabs.Options, func(o control.Option) bool { return o.Value == b.View.Tab }) {
			tabs.Value = tabs.Options[0].Value
		}
		content := map[string]func() []*node{"agent": b.agentTab, "world": b.worldTab, "experiment": b.experimentTab, "table": b.tableTab}
		settings = card("", append([]*node{tabs}, content[tabs.Value]()...)...)
	}
	if b.View.Hidden("inspector") {
		return column(settings)
	}
	if b.View.Tab == "experiment" || b.View.Tab == "table" {
		return column(b.driveButtons(), settings, b.stateCard())
	}
	if sweeps, change := b.Playback.Sweeps(); sweeps != nil {
		return column(b.stateCard(), b.sweepCard(sweeps, change), settings)
	}
	cards := []*node{b.stateCard(), settings, b.inspector()}
	if b.Playback.Stepping {
		cards = []*node{cards[2], cards[0], cards[1]}
	}
	// Notes say why a run goes wrong, so they come before anything that could push them out of view.
	notes := when(!b.View.Hidden("notes"), b.notes())
	return column(b.driveButtons(), notes, cards[0], cards[1], cards[2], when(!b.View.Hidden("score"), b.score()))
}

// agentChooser is only there when there is a choice.
func (b builder) agentChooser() *node {
	if len(b.Run.Agents) == 1 {
		return nil
	}
	chooser := &node{Kind: control.Row, Label: "Agent to show"}
	for i, name := range figure.Names(b.Run) {
		chooser.Children = append(chooser.Children, &node{
			Kind: control.Toggle, ID: "agent-" + strconv.Itoa(i), Label: name, Help: "Show this agent's settings and numbers.",
			Icon: "disc", Color: "agent-" + strconv.Itoa(i), On: i == b.View.Agent, Command: does(app.ShowAgent(i)),
		})
	}
	return chooser
}

// agentTab has the few settings that a beginner needs in the open, and the rest folded away.
func (b builder) agentTab() []*node {
	keys, settings := b.Run.Setup().Agents[b.View.Agent], b.Current().Settings()
	setting := func(key string) *node {
		return when(settings.Uses(key), b.setting(key, keys, app.ForAgent(b.View.Agent)))
	}
	groups := map[rl.Group][]*node{}
	for _, knob := range rl.Knobs {
		if knob.Key != "algorithm" {
			groups[knob.Group] = append(groups[knob.Group], setting(knob.Key))
		}
	}

	chooser := styled(control.Bare, setting("algorithm"))
	if chooser != nil {
		chooser.Grow = true
	}
	algorithm, _ := rl.AlgorithmNamed(settings.Algorithm)
	nodes := []*node{
		b.agentChooser(),
		row(chooser,
			when(chooser != nil && len(b.Run.Agents) < param.MaxAgents, button("compare", "+ Compare", "Add an agent beside this one, and start again.", app.AddAgent())),
			when(chooser != nil && len(b.Run.Agents) > 1, iconButton("close", "Remove this agent", app.RemoveAgent()))),
		text(control.Soft, algorithm.Summary),
	}
	nodes = append(nodes, groups[rl.Basic]...)
	seed := b.setting("seed", b.Run.Document().Top, nil)
	return append(nodes,
		when(!settings.Uses("alpha") && settings.Uses("alpha_power"), fact("Learning rate α", "1 / visits^"+param.Show(settings.AlphaPower), "")),
		when(b.Current().Offers(rl.Loss), b.plotChooser()),
		when(settings.Uses("epsilon_power"), fact("Exploration ε", "1 / visits^"+param.Show(settings.EpsilonPower), "")),
		when(settings.Uses("epsilon_decay"), fact("ε has decayed to", numeral.Digits(b.Current().Epsilon(b.Current().State()), 3), "")),
		b.fold("schedules", "Schedules, time limit, seed", append(groups[rl.Advanced], seed,
			when(seed != nil, row(button("new-seed", "New seed", "Learn afresh with other random draws. Key: N", app.NewSeed()))))...),
		b.datasetFold(),
		b.fold("mistakes", "Deliberate mistakes", groups[rl.Mistake]...))
}

func (b builder) worldTab() []*node {
	top := b.Run.Document().Top
	nodes := []*node{text("", top.Text("description")), text(control.Soft, top.Text("credit"))}
	nodes = slices.Concat(nodes, b.gridSettings(), b.graphSettings())
	return append(nodes,
		b.fold("about", "Title and view", b.setting("title", top, nil), b.setting("description", top, nil), b.setting("route", b.Work.ViewKeys(), nil)))
}

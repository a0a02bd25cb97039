package run

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// Limits that keep an experiment's curves readable and its memory small.
const (
	MaxArms   = 12
	MaxPoints = 400_000 // arms × episodes
)

// Experiment sets up the experiment that a document describes. Each run starts
// as after a reset. Everything is measured if exact is set or the plot needs it.
func Experiment(doc document.Document, exact bool) (*lab.Experiment, error) {
	doc = doc.Restarted()
	metric := doc.Experiment.Text("metric")
	e := &lab.Experiment{
		Runs: int(doc.Experiment.Number("runs")), Episodes: int(doc.Experiment.Number("episodes")),
		Seed: doc.Seed(), Exact: exact || NeedsSolver(metric), ActionNames: doc.World.ActionNames(),
	}
	variants, labels, err := sweep(doc)
	if err != nil {
		return nil, err
	}
	arms := len(variants) * len(doc.Agents)
	if arms > MaxArms {
		return nil, fmt.Errorf("an experiment can have at most %d curves, not %d: sweep fewer values or remove an agent", MaxArms, arms)
	}
	if arms*e.Episodes > MaxPoints {
		return nil, fmt.Errorf("curves × episodes can be at most %d, not %d × %d", MaxPoints, arms, e.Episodes)
	}
	var mdp *rl.MDP
	for v, variant := range variants {
		if v == 0 || variant.World != doc.World || UsesLog(&variant) {
			mdp, _ = stage(variant, variant.Setup, variant.Setup)
		}
		if names := variant.World.ActionNames(); len(names) > len(e.ActionNames) {
			e.ActionNames = names
		}
		events := scheduledEvents(variant)
		for i, name := range AgentNames(variant.Agents) {
			e.Arms = append(e.Arms, lab.Arm{
				Name: name + labels[v], MDP: mdp, Settings: variant.Agents[i].Settings(), Events: events[i],
			})
		}
	}
	if most := MaxPoints * usualMetrics / max(e.Metrics(), usualMetrics); arms*e.Episodes > most {
		return nil, fmt.Errorf("with %d actions, curves × episodes can be at most %d, not %d × %d", len(e.ActionNames), most, arms, e.Episodes)
	}
	return e, checkFirstAction(doc, e.ActionNames)
}

// usualMetrics is the most that a grid measures. Each further action adds one.
const usualMetrics = int(lab.FirstAction) + 9

// FirstAction is the action that the key first_action names, or −1 for each one.
func FirstAction(keys param.Values, names []string) int {
	typed := strings.TrimSpace(keys.Text("first_action"))
	if action := slices.Index(names, typed); action >= 0 {
		return action
	}
	dashed := strings.NewReplacer("_", "-", " ", "-").Replace
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(dashed(name), dashed(typed)) })
}

// followRenamings keeps the key first_action on its action when that is renamed.
func followRenamings(keys param.Values, changes []document.Change) param.Values {
	for i := range changes {
		if renaming, renames := changes[i].Edit.(maps.Renaming); renames && keys.Has("first_action") {
			_, name := renaming.Renamed("", keys.Text("first_action"))
			keys = keys.With("first_action", name)
		}
	}
	return keys
}

func checkFirstAction(doc document.Document, names []string) error {
	known := append([]string{"all"}, names...)
	if maps.InRows(doc.World) {
		known = append(known, param.ActionWords...) // a grid may have lost its diagonals since
	}
	if doc.Experiment.Text("metric") != "first_action" || FirstAction(doc.Experiment, known) >= 0 {
		return nil
	}
	return fmt.Errorf("first_action must be all or one of %s, not %s", strings.Join(names, ", "), param.Quote(doc.Experiment.Text("first_action")))
}

// OpeningActions is the actions with which an episode can begin.
func OpeningActions(mdp *rl.MDP) (actions rl.ActionSet) {
	for _, start := range mdp.Starts() {
		actions |= mdp.Permitted(int(start))
	}
	return actions
}

// NeedsSolver reports whether a value of the metric key is costly to measure.
func NeedsSolver(metric string) bool { return metric == "greedy_value" || metric == "error" }

// Sweepable reports whether an experiment can try several values of a key.
func Sweepable(p *param.Param) bool {
	return (p.Scope == param.InAgent || p.Scope == param.InWorld || p.Scope == param.InDataset) && p.Kind != param.List && p.Key != "algorithm" && !p.Inert
}

func sweep(doc document.Document) (variants []document.Document, labels []string, err error) {
	key := doc.Experiment.Text("sweep")
	if key == "" {
		return []document.Document{doc}, []string{""}, nil
	}
	p, err := param.Find(key)
	if err != nil {
		return nil, nil, fmt.Errorf("sweep: %w", err)
	}
	if !Sweepable(p) {
		return nil, nil, fmt.Errorf("%s cannot be swept; choose an agent or world setting with one value", p.Key)
	}
	if p.Scope == param.InAgent && !slices.ContainsFunc(doc.Agents, func(agent param.Values) bool { return agent.Settings().Uses(p.Key) }) {
		return nil, nil, fmt.Errorf("no agent uses %s with its present settings, so sweeping it would change nothing", p.Key)
	}
	if p.Scope == param.InDataset && (doc.Log != nil || !UsesLog(&doc)) {
		return nil, nil, fmt.Errorf("no agent learns from an automatic log, so sweeping %s would change nothing", p.Key)
	}
	values := param.SplitList(doc.Experiment.Text("values"))
	if len(values) == 0 {
		return nil, nil, fmt.Errorf("list the values of %s to try", p.Key)
	}
	for _, value := range values {
		variant := doc
		if err := variant.Override(p.Key, value); err != nil {
			return nil, nil, err
		}
		variants, labels = append(variants, variant), append(labels, fmt.Sprintf(" %s=%s", p.Key, value))
	}
	return variants, labels, nil
}

// stage compiles an MDP of its own for one setup of a document, and lists how it differs from the one before.
func stage(doc document.Document, before, after document.Setup) (mdp *rl.MDP, edited []int) {
	r := &Run{doc: doc}
	r.enter(before)
	edited = r.enter(after)
	if UsesLog(&doc) {
		must(r.MDP().SetLog(r.Dataset()))
	}
	return r.MDP(), edited
}

// scheduledEvents gives each agent the map's changes. Runs share the MDPs, so
// every stage of the world has its own.
func scheduledEvents(doc document.Document) [][]lab.Event {
	events, before := make([][]lab.Event, len(doc.Agents)), doc.Setup
	for i := range doc.Changes {
		change := &doc.Changes[i]
		after, err := before.Apply(change)
		must(err)
		var mdp *rl.MDP
		var edited []int
		if after.World != before.World {
			mdp, edited = stage(doc, before, after)
		}
		for agent := range events {
			events[agent] = append(events[agent], lab.Event{Step: change.Step, Apply: effect(change, before, after, mdp, edited, agent)})
		}
		before = after
	}
	return events
}

// AgentNames names each agent by its algorithm and, where two share one, by the
// settings in which they differ.
func AgentNames(agents []param.Values) []string {
	names := make([]string, len(agents))
	for i, agent := range agents {
		words := []string{agent.Text("algorithm")}
		for _, p := range param.In(param.InAgent) {
			differs := func(other param.Values) bool {
				return other.Text("algorithm") == words[0] && other.Get(p.Key) != agent.Get(p.Key)
			}
			if slices.ContainsFunc(agents, differs) && agent.Settings().Uses(p.Key) {
				words = append(words, p.Key+"="+param.Show(agent.Get(p.Key)))
			}
		}
		names[i] = strings.Join(words, " ")
		if slices.Contains(names[:i], names[i]) {
			names[i] += fmt.Sprintf(" #%d", i+1)
		}
	}
	return names
}

// MetricName is a metric's name in CSV and JSON.
func MetricName(metric lab.Metric, actionNames []string) string {
	if metric >= lab.FirstAction {
		return "first_" + strings.ReplaceAll(actionNames[metric-lab.FirstAction], "-", "_")
	}
	return []string{
		lab.Return: "return", lab.Steps: "steps", lab.StartEstimate: "start_estimate",
		lab.GreedyValue: "greedy_value", lab.GreedyUnbounded: "greedy_unbounded", lab.Error: "error",
	}[metric]
}

// SameExperiment reports whether two documents would give the same results.
// What is plotted from them makes no difference.
func SameExperiment(a, b document.Document) bool {
	a, b = a.Restarted(), b.Restarted()
	keys := []string{"runs", "episodes", "sweep"}
	if a.Experiment.Text("sweep") != "" {
		keys = append(keys, "values")
	}
	for _, key := range keys {
		if a.Experiment.Get(key) != b.Experiment.Get(key) {
			return false
		}
	}
	if UsesLog(&a) && (!a.Dataset.Equal(b.Dataset) || !reflect.DeepEqual(a.Log, b.Log)) {
		return false
	}
	return a.Seed() == b.Seed() && len(a.Agents) == len(b.Agents) && len(document.Substantial(a.ChangesTo(b.Setup))) == 0 &&
		slices.EqualFunc(document.Substantial(a.Changes), document.Substantial(b.Changes), func(x, y document.Change) bool { return reflect.DeepEqual(x, y) })
}

// suggestions span the range in which each setting is usually tried.
var suggestions = map[string]string{
	"alpha": "0.1 0.5 0.9", "gamma": "0.5 0.9 0.99", "epsilon": "0.01 0.1 0.3", "temperature": "0.3 1 3",
	"lambda": "0 0.5 0.9", "n": "1 4 16", "planning_steps": "0 5 50", "kappa": "0.0001 0.001 0.01", "theta": "0.0001 0.01 1",
	"hidden": "16 32 64", "network_rate": "0.0003 0.001 0.003", "batch": "8 32 64", "replay": "0 1000 10000",
	"target_every": "0 100 1000", "expectile": "0.5 0.7 0.9",
	"epsilon_decay": "0.9 0.99 0.999", "epsilon_min": "0 0.01 0.05", "epsilon_power": "0.25 0.5 1", "alpha_power": "0.6 0.8 1",
	"initial_q": "0 1 10", "time_limit": "50 200 1000",
	"step_reward": "-1 -0.1 0", "step_noise": "0 1 5", "bump_reward": "-5 -1 0", "slip": "0 0.1 0.3",
	"log_size": "200 2000 20000", "log_epsilon": "0.05 0.2 1",
}

// SuggestedValues is a first list to sweep a key over, or nil if there is no such key.
func SuggestedValues(key string) any {
	p, err := param.Find(key)
	switch {
	case err != nil:
		return nil
	case p.Kind == param.Flag:
		return "false true"
	case p.Choices != nil:
		var words []string
		for _, choice := range p.Choices {
			words = append(words, choice.Value)
		}
		return strings.Join(words, " ")
	}
	return cmp.Or(suggestions[p.Key], param.Show(p.Default))
}

package app

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// The Editor turns what the user sets, draws and records into edits of the work.
type Editor struct {
	run        *run.Run
	feedback   *Feedback
	jobs       *Jobs
	work       *Work
	playback   *Playback
	view       *View
	experiment *Experiment
	opener     *Opener
}

// A Target narrows [Set] to one agent, or says which tiles a tile's key is for.
type Target struct {
	Agent *int
	// State is a name, or "".
	State string
	// Symbol stands for every cell that the document writes with it, unless it is 0.
	Symbol rune
}

// ForAgent targets the agent with an index.
func ForAgent(agent int) *Target { return &Target{Agent: &agent} }

// ForState targets the tile of a state, by name.
func ForState(name string) *Target { return &Target{State: name} }

func (e *Editor) set(key string, typed any, target *Target) error {
	if target == nil {
		target = &Target{}
	}
	switch key {
	case "rows", "cols", "grid":
		return e.reshape(key, typed)
	case "csv":
		text, _ := typed.(string)
		return e.importLog(text)
	}
	p, err := param.Find(key)
	if err != nil {
		return err
	}
	value, err := p.Parse(typed)
	if err != nil {
		return err
	}
	switch p.Scope {
	case param.InTile:
		return e.setTile(p, value, target)
	case param.InWorld, param.InAgent:
		return e.setLive(p, value, target)
	case param.AtTop:
		e.setTop(p, value)
	case param.InDataset:
		e.setDatasetKey(p, value)
	case param.InView:
		e.run.Annotate(p, value)
	case param.InExperiment:
		e.run.Annotate(p, value)
		return e.experiment.keyChanged(p.Key)
	}
	return nil
}

// setLive changes a world or agent key in mid-run.
func (e *Editor) setLive(p *param.Param, value any, target *Target) error {
	change := document.Change{Kind: document.Set, Key: p.Key, Value: value}
	holders := []param.Values{e.run.World().Keys()}
	if p.Scope == param.InAgent {
		change.Agent, holders = document.AllAgents, e.run.Setup().Agents
	}
	if p.Scope == param.InAgent && target.Agent != nil {
		if err := checkAgent(e.run, *target.Agent); err != nil {
			return err
		}
		change.Agent = *target.Agent
		holders = holders[change.Agent:][:1]
	}
	if !slices.ContainsFunc(holders, func(keys param.Values) bool { return !param.SameValue(keys.Get(p.Key), value) }) {
		return nil
	}
	if e.work.Document().Step == 0 || p.Key != "algorithm" || !run.NeedDataset(param.Values{p.Key: value}) {
		return e.work.edit(change)
	}

	// An offline learner must know nothing but its log, so it starts afresh.
	doc := e.work.restarted()
	setup, err := doc.Apply(&change)
	if err == nil {
		doc.Setup = setup.Settled()
		e.work.rewrite(doc, 0, "before an offline learner")
	}
	return err
}

func (e *Editor) setTop(p *param.Param, value any) {
	switch {
	case e.work.Document().Top.Get(p.Key) == value:
	case p.Key == "seed":
		e.setSeed(value)
	default:
		e.work.annotate(p, value)
	}
}

// setSeed starts the run again, since the seed decides it from the first step.
func (e *Editor) setSeed(seed any) {
	doc := e.work.restarted()
	doc.Top = doc.Top.With("seed", seed)
	e.work.rewrite(doc, 0, "before a new seed")
	e.feedback.Announcement = "Learning afresh with seed " + param.Show(seed) + "."
}

func (e *Editor) newSeed() {
	doc := e.work.Document()
	seed := doc.Seed()
	for seed == doc.Seed() {
		seed = 1 + rand.Int64N(99_999)
	}
	e.setSeed(float64(seed))
}

// beginAfresh opens a world as a new piece of work with the default agent. The old one stays saved.
func (e *Editor) beginAfresh(title string, world maps.World) {
	doc := document.New(world)
	doc.Top = param.Values{"title": title}
	e.opener.switchTo(&Piece{}, doc, 0)
}

// rivals are what Compare offers next: the textbook's own comparisons come first.
func rivals(algorithm string) []string {
	tabular := []string{"q-learning", "sarsa", "expected-sarsa", "double-q"}
	if named, _ := rl.AlgorithmNamed(algorithm); named.Rival != "" {
		return append([]string{named.Rival}, tabular...)
	}
	return tabular
}

// addAgent starts the run again, since all agents share one step count.
func (e *Editor) addAgent() error {
	doc := e.work.restarted()
	if len(doc.Agents) == param.MaxAgents {
		return fmt.Errorf("there can be at most %d agents", param.MaxAgents)
	}
	model := doc.Agents[e.view.Agent]
	names := rivals(model.Text("algorithm"))
	unused := slices.IndexFunc(names, func(name string) bool {
		return !slices.ContainsFunc(doc.Agents, func(agent param.Values) bool { return agent.Text("algorithm") == name })
	})
	doc.Agents = append(slices.Clone(doc.Agents), model.With("algorithm", names[unused]))
	e.work.rewrite(doc, 0, "before another agent")
	e.view.Agent = len(doc.Agents) - 1
	return nil
}

// removeAgent leaves the others where they are: none depends on another.
func (e *Editor) removeAgent() error {
	doc, removed := e.work.Document(), e.view.Agent
	if len(doc.Agents) == 1 {
		return errors.New("there must be at least one agent")
	}
	doc.Agents = slices.Delete(slices.Clone(doc.Agents), removed, removed+1)
	var changes []document.Change
	for _, change := range doc.Changes {
		if change.ForAgents() && change.Agent == removed {
			continue
		}
		if change.Agent > removed {
			change.Agent--
		}
		changes = append(changes, change)
	}
	doc.Changes = changes
	e.work.rewrite(doc, e.run.End(), "before an agent was removed")
	return nil
}

func (e *Editor) drive(action int) error {
	if err := checkAction(e.run, action); err != nil {
		return err
	}
	name := e.run.World().ActionNames()[action]
	if !e.run.MDP().Permitted(e.view.current().State()).Has(action) {
		return fmt.Errorf("the action %s is not permitted here", name)
	}
	if err := e.work.edit(document.Change{Kind: document.Drive, Action: name}); err != nil {
		return err
	}
	e.jobs.cancel()
	e.playback.halt()
	e.playback.stepOnce(e.view.current)
	return nil
}

func (e *Editor) typeQ(state, action int, typed string) error {
	value, err := param.ParseBetween("q", typed, -rl.MaxReward, rl.MaxReward)
	err = cmp.Or(err, checkState(e.run, state), checkAction(e.run, action))
	if err != nil {
		return err
	}
	world := e.run.World()
	return e.work.edit(document.Change{
		Kind: document.TypeValue, State: world.StateName(state), Action: world.ActionNames()[action], Agent: e.view.Agent, Value: value,
	})
}

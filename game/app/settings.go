package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// settingName is the key that a set command names, without any table before it.
func settingName(args Args) string {
	name := args.text("name")
	return strings.ReplaceAll(strings.ToLower(name[strings.LastIndex(name, ".")+1:]), "-", "_")
}

// set changes any key of the document. An agent key reaches every agent unless
// one is named. A tile key needs a row and col, or a name such as tiles.G.reward.
func (a *App) set(args Args) error {
	name := settingName(args)
	switch name {
	case "":
		return errors.New("set needs a name, such as alpha")
	case "rows", "cols":
		return a.resize(name, args["value"])
	case "grid":
		return a.redraw(args.text("value"))
	case "csv":
		return a.importLog(args)
	case "step":
		return a.seek(Args{"step": args["value"]})
	}
	p, err := param.Find(name)
	if err != nil {
		return err
	}
	value, err := p.Parse(args["value"])
	if err != nil {
		return err
	}
	switch p.Scope {
	case param.InTile:
		return a.setTile(p, value, args)
	case param.InWorld, param.InAgent:
		return a.setLive(p, value, args)
	case param.AtTop:
		a.setTop(p, value)
	case param.InDataset:
		doc := a.Document()
		if doc.Log != nil || !run.UsesLog(&doc) {
			a.Run.Annotate(p, value)
			return nil
		}
		doc.Dataset = doc.Dataset.With(p.Key, value)
		a.startAgain(doc)
	case param.InView:
		a.Run.Annotate(p, value)
	case param.InExperiment:
		a.Run.Annotate(p, value)
		return a.experimentKeyChanged(p.Key)
	}
	return nil
}

func (a *App) setLive(p *param.Param, value any, args Args) error {
	change, holders := document.Change{Kind: document.Set, Key: p.Key, Value: value}, []param.Values{a.Run.World().Keys}
	if p.Scope == param.InAgent {
		var err error
		if change.Agent, err = args.agent(a, document.AllAgents); err != nil {
			return err
		}
		if holders = a.Run.Setup().Agents; change.Agent != document.AllAgents {
			holders = holders[change.Agent:][:1]
		}
	}
	if !slices.ContainsFunc(holders, func(keys param.Values) bool { return !param.SameValue(keys.Get(p.Key), value) }) {
		return nil
	}
	if doc := a.Document(); doc.Step > 0 && p.Key == "algorithm" && run.Offline(param.Values{p.Key: value}) {
		// An offline learner must know nothing but its log.
		doc = doc.Restarted()
		setup, err := doc.Apply(&change)
		if doc.Setup = setup; err == nil {
			a.startAgain(doc)
		}
		return err
	}
	return a.edit(change)
}

// setTop starts the run again for a new seed, which decides it from the first step.
func (a *App) setTop(p *param.Param, value any) {
	switch doc := a.Document(); {
	case doc.Top.Get(p.Key) == value:
	case p.Key == "seed":
		doc.Top = doc.Top.With(p.Key, value)
		a.startAgain(doc)
		a.Announcement = "Learning afresh with seed " + param.Show(value) + "."
	default:
		a.remember(false)
		a.Run.Annotate(p, value)
		a.touch()
	}
}

func (a *App) setTile(p *param.Param, value any, args Args) error {
	cells, err := a.tileCells(args)
	if err != nil {
		return err
	}
	world := a.Run.World()
	tile := world.At(cells[0])
	if tile.Wall {
		return fmt.Errorf("%v is a wall, which has no %s; erase it first", cells[0], p.Key)
	}
	keys := tile.Keys().With(p.Key, value)
	switch {
	case p.Key == "to" && value != nil:
		keys = keys.With("then", "jump")
	case p.Key == "then" && value != "jump":
		keys = keys.With("to", nil)
	case p.Key == "then" && !keys.Has("to"):
		start := world.Cell(int(a.Run.Compiled.MDP.Starts()[0]))
		keys = keys.With("to", []int{start.Row, start.Col})
	}
	rule, err := grid.RuleOf(keys)
	if err != nil {
		return err
	}
	next := grid.TileFor(rule)
	if next.Symbol == 0 && tile.Special() {
		next.Symbol = tile.Symbol
	}
	return a.cover(next, cells...)
}

func (a *App) tileCells(args Args) ([]grid.Cell, error) {
	if _, rest, named := strings.Cut(args.text("name"), "tiles."); named && rest != "" {
		return a.Run.World().CellsWith([]rune(rest)[0])
	}
	if !args.has("row") {
		return nil, fmt.Errorf("%[1]s belongs to a tile: give a row and col, or a name such as tiles.G.%[1]s", settingName(args))
	}
	cell, err := args.Cell(a.Run.World())
	return []grid.Cell{cell}, err
}

func (a *App) resize(side string, value any) error {
	size, err := Args{side: value}.whole(side, 1, param.MaxSide)
	if err != nil {
		return err
	}
	world := a.Run.World()
	change := document.Change{Kind: document.Resize, Rows: world.Rows(), Cols: int(size)}
	if side == "rows" {
		change.Rows, change.Cols = int(size), world.Cols()
	}
	if change.Rows == world.Rows() && change.Cols == world.Cols() {
		return nil
	}
	return a.edit(change)
}

func (a *App) redraw(grid string) error {
	setup := a.Run.Setup()
	world, err := setup.World.Redrawn(grid)
	if err != nil {
		return err
	}
	return a.edit(setup.ChangesTo(document.Setup{World: world, Agents: setup.Agents})...)
}

// rivals are what Compare offers next: the textbook's own comparisons come first.
func rivals(algorithm string) []string {
	tabular := []string{"q-learning", "sarsa", "expected-sarsa", "double-q"}
	switch named, _ := rl.AlgorithmNamed(algorithm); {
	case named.Offline:
		return append([]string{"offline-q", "iql"}, tabular...)
	case named.Network:
		return append([]string{"dqn", "double-dqn"}, tabular...)
	}
	return tabular
}

// addAgent starts the run again, since all agents share one step count.
func (a *App) addAgent(Args) error {
	doc := a.Document()
	if len(doc.Agents) == param.MaxAgents {
		return fmt.Errorf("there can be at most %d agents", param.MaxAgents)
	}
	doc = doc.Restarted()
	names := rivals(doc.Agents[a.Agent].Text("algorithm"))
	unused := slices.IndexFunc(names, func(name string) bool {
		return !slices.ContainsFunc(doc.Agents, func(agent param.Values) bool { return agent.Text("algorithm") == name })
	})
	doc.Agents = append(slices.Clone(doc.Agents), doc.Agents[a.Agent].With("algorithm", names[unused]))
	a.startAgain(doc)
	a.Agent = len(doc.Agents) - 1
	return nil
}

// removeAgent leaves the others where they are: none depends on another.
func (a *App) removeAgent(Args) error {
	doc := a.Document()
	if len(doc.Agents) == 1 {
		return errors.New("there must be at least one agent")
	}
	doc.Agents = slices.Delete(slices.Clone(doc.Agents), a.Agent, a.Agent+1)
	var changes []document.Change
	for _, change := range doc.Changes {
		if change.ForAgents() && change.Agent == a.Agent {
			continue
		}
		if change.Agent > a.Agent {
			change.Agent--
		}
		changes = append(changes, change)
	}
	doc.Changes = changes
	a.remember(true)
	a.replace(doc, a.Run.End())
	a.touch()
	return nil
}

func (a *App) drive(args Args) error {
	action, err := args.action(a.Run.World())
	if err != nil {
		return err
	}
	if !a.Run.Compiled.MDP.Permitted(a.Current().State()).Has(action) {
		return fmt.Errorf("going %s is not permitted here", grid.ActionNames[action])
	}
	if err := a.edit(document.Change{Kind: document.Drive, Action: action}); err != nil {
		return err
	}
	a.cancelJob()
	a.halt()
	a.Run.Advance(1)
	a.Stepping = true
	a.announceMove()
	return nil
}

func (a *App) typeQ(args Args) error {
	change, world := document.Change{Kind: document.TypeValue}, a.Run.World()
	var cellErr, actionErr, agentErr, valueErr error
	change.Cell, cellErr = args.Cell(world)
	change.Action, actionErr = args.action(world)
	change.Agent, agentErr = args.agent(a, a.Agent)
	change.Value, valueErr = args.number("q", -rl.MaxReward, rl.MaxReward)
	if err := errors.Join(cellErr, actionErr, agentErr, valueErr); err != nil {
		return err
	}
	return a.edit(change)
}

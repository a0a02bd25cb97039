package figure

import (
	"fmt"
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
	"qplayground/rl/exact"
)

// Names gives each agent of a run its name for people.
func Names(r *run.Run) []string {
	names := run.AgentNames(r.Setup().Agents)
	for i, name := range names {
		names[i] = Title(name)
	}
	return names
}

// LoadBoards shows the run as its document's view asks, and returns the scale
// that suits it. Sweeps is only for the value iteration layer.
func (f *Figure) LoadBoards(r *run.Run, in *insight.Insight, sweeps *exact.Sweeps) Scale {
	view := r.Document().View
	layer, count := view.Text("layer"), len(r.Agents)
	if layer == "sweeps" {
		count = 1
	}
	for len(f.Boards) < count {
		f.Boards = append(f.Boards, &Board{})
	}
	f.Boards, f.Names = f.Boards[:count], Names(r)
	layers := make([]*Layer, count)
	for i, board := range f.Boards {
		sources := Sources{Agent: r.Agents[i], Sweeps: sweeps}
		if truth := in.Truth(r, i); truth != nil {
			sources.Optimal = truth.Optimal
		}
		if layer == "coverage" {
			sources.Dataset = r.Dataset()
		}
		board.Compiled, board.Route, board.Marks, layers[i] = r.Compiled, run.Route{}, Marks{}, &board.Layer
		board.summary = ""
		board.Layer.Load(layer, sources)
		switch {
		case !view.Flag("route") || board.Layer.Note != "" || layer == "sweeps":
		case layer == "exact":
			board.Route = r.Follow(func(state int) (int, bool) {
				best := sources.Optimal.Best(state)
				return best.First(), best != 0 && best != r.Compiled.MDP.Permitted(state)
			})
		default:
			board.Route = r.GreedyRoute(r.Agents[i])
		}
	}
	f.caption(r, in, sweeps)
	return ScaleOf(layers)
}

func (f *Figure) caption(r *run.Run, in *insight.Insight, sweeps *exact.Sweeps) {
	view := r.Document().View
	f.Caption, f.Alarm = f.Boards[0].Layer.Note, false
	for i := range r.Agents {
		if mistakes := insight.Mistakes(r.Agents[i].Settings()); mistakes != nil && len(r.Agents) > 1 {
			f.Names[i] += " (mistake on)"
		}
		if note, found := in.Alarm(r, i); found && !f.Alarm {
			f.Caption, f.Alarm = note.Headline, true
		}
	}
	switch {
	case f.Caption != "":
	case view.Text("layer") == "sweeps":
		f.Caption = "Value iteration after " + numeral.Plural(sweeps.Count(), "sweep")
	case view.Flag("route"):
		whose := "Greedy route: "
		if view.Text("layer") == "exact" {
			whose = "Best route: "
		}
		for _, board := range f.Boards {
			board.summary = whose + RouteWords(r.World(), board.Route)
		}
		if len(f.Boards) == 1 {
			f.Caption = f.Boards[0].summary
		}
	}
}

// RouteWords sums up a route.
func RouteWords(world *grid.World, route run.Route) string {
	words := numeral.Plural(len(route.Legs), "step")
	switch route.End {
	case run.Undecided:
		return "not learned yet"
	case run.LeavesLog:
		return "leaves the data"
	case run.Loops:
		words = "loops"
	}
	if world.Keys.Number("slip") > 0 {
		return words + " unless it slips"
	}
	return words
}

// LoadRun plots the episodes. Returns go beside what the best and the random policy would earn.
func (f *Figure) LoadRun(r *run.Run, in *insight.Insight) {
	if f.Plot.LoadEpisodes(r, f.Names); plotsSteps(r) {
		return
	}
	truth := in.Truth(r, 0)
	for i, agent := range r.Agents {
		// The lines are for whole episodes under one discount.
		if limit := agent.Settings().TimeLimit; in.Truth(r, i) != truth || limit > 0 && agent.CutOff()*20 > agent.Episodes() {
			return
		}
	}
	if truth != nil && !math.IsNaN(truth.BestReturn) {
		f.Plot.Levels = append(f.Plot.Levels, Level{"optimal", truth.BestReturn}, Level{"random", truth.RandomReturn})
	}
}

// LoadTrail plots a trail's agents against the true value, where there is one.
func (f *Figure) LoadTrail(r *run.Run, in *insight.Insight, trail *run.Trail, shown int) {
	p, truth := &f.Plot, math.NaN()
	p.clear("Network loss", "step", "Only DQN and Double DQN have a loss.")
	if known := in.Truth(r, shown); trail.Kind == "arrow" {
		if p.Title = fmt.Sprintf("Q(%v, %s) over time", trail.Cell, grid.ActionNames[trail.Action]); known != nil {
			truth = known.Optimal.Q(r.World().State(trail.Cell), trail.Action)
		}
	} else if trail.Kind == "estimate" {
		if p.Title = "Estimate at the start"; known != nil {
			truth = known.Optimal.Start()
		}
	}
	for i := range r.Agents {
		series := p.add(f.Names[i], i)
		for _, sample := range trail.Samples {
			value := sample.Readings[i].Value
			series.Points = append(series.Points, Datum{float64(sample.Step), value, value, value})
		}
	}
	var notes []string
	if !math.IsNaN(truth) {
		p.Levels, notes = append(p.Levels, Level{"truth", truth}), append(notes, "true value "+numeral.Value(truth))
	}
	if network := r.Agents[shown].Network(); network != nil && network.Refreshes > 0 {
		if p.Ticks = trail.Refreshes(shown, 250); p.Ticks != nil {
			notes = append(notes, "ticks: target refreshed")
		} else {
			notes = append(notes, "too many target refreshes to mark")
		}
	}
	p.Spread = strings.Join(notes, " · ")
}

// Position is a cell as [Marks] wants it.
func Position(cell grid.Cell) *ink.Point {
	return &ink.Point{X: float64(cell.Col), Y: float64(cell.Row)}
}

// CellWords says what a cell is, such as "(3, 11) ending, reward −1".
func CellWords(world *grid.World, cell grid.Cell) string {
	tile := world.At(cell)
	words := fmt.Sprintf("%v %s", cell, tile.Name())
	if tile.Pays && tile.Then == grid.Continue {
		words += " " + numeral.Reward(tile.Reward)
	} else if tile.Pays {
		words += ", reward " + numeral.Reward(tile.Reward)
	}
	if tile.Then == grid.Jump {
		words += fmt.Sprintf(", to %v", tile.To)
	}
	return words
}

// Readings lists the exact numbers behind a cell of a board.
func (b *Board) Readings(cell grid.Cell) []TipRow {
	world := b.Compiled.World
	state, rows := world.State(cell), []TipRow{{Label: CellWords(world, cell), Bold: true}}
	if b.Layer.arrow == nil {
		if value := b.Layer.Cells[state]; !math.IsNaN(value) {
			rows = append(rows, TipRow{Label: b.Layer.Symbol, Value: numeral.Digits(value, 7)})
		}
		return rows
	}
	permitted, best := b.Compiled.MDP.Permitted(state), b.Layer.best(state)
	for action := range permitted.All() {
		a := b.Layer.arrow(state, action)
		row := TipRow{Label: b.Layer.Symbol + " " + grid.ActionNames[action], Value: numeral.Digits(a.value, 7), Bold: best.Has(action) && best != permitted}
		if a.untried && b.Layer.learned {
			row.Label += " (untried)"
		}
		rows = append(rows, row)
	}
	return rows
}

// Progress says how far a run has got.
func Progress(r *run.Run) string {
	if len(r.Agents) > 1 {
		return "Step " + numeral.Count(r.Step())
	}
	return "Episode " + numeral.Count(r.Agents[0].Episodes()+1) + " · step " + numeral.Count(r.Step())
}

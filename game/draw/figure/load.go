package figure

import (
	"slices"

	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
	"qplayground/maps/param"
	"qplayground/rl/exact"
)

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
	f.Boards, f.Names = f.Boards[:count], f.named.of(r)
	for i, board := range f.Boards {
		sources := Sources{Agent: r.Agents[i], Sweeps: sweeps}
		if truth := in.Truth(r, i); truth != nil {
			sources.Optimal = truth.Optimal
		}
		if layer == "coverage" {
			sources.Dataset = r.Dataset()
		}
		board.load(r, layer, sources)
		if view.Flag("route") && board.Layer.Note == "" && layer != "sweeps" {
			board.loadRoute(r, layer, sources)
			board.retrace = func() { f.retrace(board, r, layer, sources) }
		}
	}
	f.loadCaption(r, in, sweeps)
	if !f.Steady {
		f.legend.load(f.Boards[0], f.Live)
	}
	return scaleOf(f.Boards)
}

// agentNames keeps the agents' names, which are too slow to work out in every frame.
type agentNames struct {
	agents []param.Values
	names  []string
}

func (n *agentNames) of(r *run.Run) []string {
	if agents := r.Setup().Agents; !slices.EqualFunc(agents, n.agents, param.Values.Equal) {
		n.agents, n.names = slices.Clone(agents), Names(r)
	}
	return slices.Clone(n.names)
}

func (b *Board) load(r *run.Run, layer string, from Sources) {
	b.Diagram, b.mdp = diagramOf(r, b.Diagram), r.MDP()
	b.Route, b.Marks, b.summary, b.retrace = run.Route{}, Marks{}, "", nil
	b.Layer.Load(layer, from)
	b.Follow(from.Agent.State(), "where the agent is")
}

func (f *Figure) retrace(b *Board, r *run.Run, layer string, from Sources) {
	captioned := f.Caption == b.summary
	b.loadRoute(r, layer, from)
	if captioned {
		f.Caption = b.summary
	}
}

func (b *Board) loadRoute(r *run.Run, layer string, from Sources) {
	start := r.FirstStart()
	if t, isTaxi := b.Diagram.(*Taxi); isTaxi {
		start = t.followed.Number()
	}
	if layer != "exact" {
		b.Route = r.GreedyRouteFrom(start, from.Agent)
		b.summary = "Greedy route: " + b.Diagram.routeWords(b.Route)
		return
	}
	if b.optimal.of != from.Optimal || b.optimal.start != start {
		b.optimal = optimalRoute{from.Optimal, start, r.BestRoute(start, from.Optimal.Best)}
	}
	b.Route = b.optimal.route
	b.summary = "Optimal route: " + b.Diagram.routeWords(b.Route)
}

// An optimalRoute is kept with its solution, since finding it may search the whole world.
type optimalRoute struct {
	of    *exact.Solution
	start int
	route run.Route
}

func (f *Figure) loadCaption(r *run.Run, in *insight.Insight, sweeps *exact.Sweeps) {
	layer := r.Document().View.Text("layer")
	f.Caption, f.Alarm = f.Boards[0].Layer.Note, false
	if layer == "sweeps" && sweeps != nil {
		f.Caption = "Value iteration after " + numeral.Plural(sweeps.Count(), "sweep") + ", " + discountWords(sweeps.Gamma())
		return
	}
	for i := range r.Agents {
		if mistakes := insight.Mistakes(r.Agents[i].Settings()); mistakes != nil && len(r.Agents) > 1 {
			f.Names[i] += " (mistake on)"
		}
		if note, found := in.Alarm(r, i); found && !f.Alarm {
			f.Caption, f.Alarm = note.Headline, true
		}
	}
	if f.Caption == "" && len(f.Boards) == 1 {
		f.Caption = f.Boards[0].summary
	}
}

func discountWords(gamma float64) string { return "γ = " + numeral.Value(gamma) }

// Stamp says which moment a picture of the run shows. An exact picture is of no moment.
func Stamp(r *run.Run) string {
	switch r.Document().View.Text("layer") {
	case "sweeps":
		return "Value iteration"
	case "exact":
		gamma := r.Agents[0].Settings().Gamma
		for _, agent := range r.Agents {
			if agent.Settings().Gamma != gamma {
				return "Exact solution for each γ"
			}
		}
		return "Exact solution, " + discountWords(gamma)
	}
	return Progress(r)
}

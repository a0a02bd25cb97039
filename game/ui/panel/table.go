package panel

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/game/ui/control"
)

// A page has this many rows in all. More actions than fit side by side go in further tables.
const (
	rowsPerPage   = 16
	widestTable   = 5
	actionsToEach = 4
)

// actionColumns lists the actions of each table.
func (b builder) actionColumns() [][]int {
	actions := make([]int, b.Run.MDP().Actions())
	for action := range actions {
		actions[action] = action
	}
	if len(actions) <= widestTable {
		return [][]int{actions}
	}
	return slices.Collect(slices.Chunk(actions, actionsToEach))
}

func (b builder) tableTab() []*node {
	columns := b.actionColumns()
	perPage := rowsPerPage / len(columns)
	states, total, page := b.pageOfStates(perPage)
	nodes := []*node{b.agentChooser(), when(b.Playback.Sweeping(), text(control.Soft, "These are the agent's own values. The board shows those of value iteration."))}
	for i, actions := range columns {
		table := b.qTable(states, actions)
		if i > 0 {
			table.ID, table.Label = fmt.Sprint("q-table-", i+1), "Q-table, continued"
		}
		nodes = append(nodes, table)
	}
	first := page * perPage
	shown := figure.Figure{Names: figure.Names(b.Run)}
	shown.LoadPlot(b.Run, &b.Insight, b.Plotted())
	return append(nodes,
		row(text(control.Soft, fmt.Sprintf("States %s to %s of %s", numeral.Count(first+1), numeral.Count(first+len(states)), numeral.Count(total))), spacer(),
			disabledIf(page == 0, iconButton("left", "Previous page", app.TurnTo(page-1))),
			disabledIf(first+len(states) == total, iconButton("right", "Next page", app.TurnTo(page+1)))),
		b.plotTable("returns", &shown.Plot))
}

func (b builder) qTable(states, actions []int) *node {
	table := &node{
		Kind: control.Table, ID: "q-table", Label: "Q-table", Options: headings("State"), Command: app.Sort,
		Value: cmp.Or(b.View.Sorting.Column, "state"), On: b.View.Sorting.Descending,
	}
	for _, action := range actions {
		name := b.Run.World().ActionNames()[action]
		table.Options = append(table.Options, control.Option{Value: name, Label: name})
	}
	learned := report.Learned{Agent: b.Current()}
	values := make([]float64, b.Run.MDP().Actions())
	for _, state := range states {
		for action := range values {
			values[action] = learned.Q(state, action)
		}
		texts, cells := numeral.Apart(values), []string{b.Run.World().StateName(state)}
		for _, action := range actions {
			cells = append(cells, texts[action])
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// pageOfStates sorts only as many states as the page needs, since there may be a quarter of a million.
func (b builder) pageOfStates(perPage int) (states []int, total, page int) {
	type entry struct {
		key   float64
		state int
	}
	q, mdp := b.Current().Q(), b.Run.MDP()
	action := slices.Index(b.Run.World().ActionNames(), b.View.Sorting.Column)
	wanted := (b.View.Sorting.Page + 1) * perPage
	var kept []entry
	trim := func() {
		slices.SortFunc(kept, func(x, y entry) int { return cmp.Or(cmp.Compare(x.key, y.key), x.state-y.state) })
		kept = kept[:min(len(kept), wanted)]
	}
	trimmed := false
	for i := range mdp.States() {
		state := i
		if b.View.Sorting.Descending && action < 0 {
			state = mdp.States() - 1 - i
		}
		if mdp.Permitted(state) == 0 {
			continue
		}
		total++
		e := entry{float64(i), state}
		switch {
		case action < 0:
		case !mdp.Permitted(state).Has(action):
			e.key = math.Inf(1) // no value comes last, in either order
		case b.View.Sorting.Descending:
			e.key = -q.Value(state, action)
		default:
			e.key = q.Value(state, action)
		}
		if trimmed && e.key >= kept[wanted-1].key {
			continue
		}
		kept = append(kept, e)
		if len(kept) == 2*wanted {
			trim()
			trimmed = true
		}
	}
	trim()
	page = (len(kept) - 1) / perPage
	for _, e := range kept[page*perPage:] {
		states = append(states, e.state)
	}
	return states, total, page
}

// plotTable is a plot for those who cannot see it, or want its numbers.
func (b builder) plotTable(name string, plot *figure.Plot) *node {
	const most = 20
	table := &node{Kind: control.Table, ID: name + "-table", Label: plot.Title, Options: headings("Curve", plot.XTitle, "Value")}
	for i := range plot.Series {
		series := &plot.Series[i]
		points := series.Points
		for row := range min(most, len(points)) {
			d := points[row*(len(points)-1)/max(1, min(most, len(points))-1)]
			table.Rows = append(table.Rows, []string{series.Name, numeral.Count(int64(d.X)), series.Reading(d)})
		}
	}
	note := ""
	if table.Rows == nil {
		note = ": " + plot.Empty
	} else if plot.Spread != "" {
		note = ": " + plot.Spread
	}
	return b.fold(name, "The plot as a table", text(control.Soft, plot.Title+note), when(table.Rows != nil, table))
}

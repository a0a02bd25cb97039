package panel

import (
	"cmp"
	"fmt"
	"slices"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

const rowsPerPage = 16

var shortActions = []string{"↑", "→", "↓", "←", "↑→", "↓→", "↓←", "↑←"}

func (b builder) tableTab() []*node {
	world, q, mdp := b.Run.World(), b.Current().Q(), b.Run.Compiled.MDP
	table := &node{
		Kind: control.Table, ID: "q-table", Label: "Q-table", Options: headings("Cell"), Command: "sort", Sends: "column",
		Value: cmp.Or(b.Sorting.Column, "cell"), On: b.Sorting.Descending,
	}
	for action, name := range grid.ActionNames[:world.Moves()] {
		if world.Moves() == 8 {
			name = shortActions[action]
		}
		table.Options = append(table.Options, control.Option{Value: grid.ActionNames[action], Label: name})
	}
	states, total, page := b.pageOfStates()
	for _, state := range states {
		cells := []string{world.Cell(state).String()}
		for action := range world.Moves() {
			if cells = append(cells, numeral.None); mdp.Permitted(state).Has(action) {
				cells[action+1] = numeral.Digits(q.Value(state, action), 16/world.Moves())
			}
		}
		table.Rows = append(table.Rows, cells)
	}
	first := page * rowsPerPage
	var plot figure.Plot
	plot.LoadEpisodes(b.Run, figure.Names(b.Run))
	return []*node{
		b.agentChooser(), table,
		row(text(control.Soft, fmt.Sprintf("Cells %s to %s of %s", numeral.Count(first+1), numeral.Count(first+len(states)), numeral.Count(total))), spacer(),
			disabledIf(page == 0, iconButton("left", "Previous page", "sort", app.Args{"page": page - 1})),
			disabledIf(first+len(states) == total, iconButton("right", "Next page", "sort", app.Args{"page": page + 1}))),
		b.plotTable("returns", &plot),
	}
}

// pageOfStates sorts only as many states as the page needs, since there may be a quarter of a million.
func (b builder) pageOfStates() (states []int, total, page int) {
	type entry struct {
		key   float64
		state int
	}
	q, mdp := b.Current().Q(), b.Run.Compiled.MDP
	action := slices.Index(grid.ActionNames[:mdp.Actions()], b.Sorting.Column)
	wanted := (b.Sorting.Page + 1) * rowsPerPage
	var kept []entry
	trim := func() {
		slices.SortFunc(kept, func(x, y entry) int { return cmp.Or(cmp.Compare(x.key, y.key), x.state-y.state) })
		kept = kept[:min(len(kept), wanted)]
	}
	trimmed := false
	for i := range mdp.States() {
		state := i
		if b.Sorting.Descending && action < 0 {
			state = mdp.States() - 1 - i
		}
		if mdp.Permitted(state) == 0 {
			continue
		}
		total++
		e := entry{float64(i), state}
		if action >= 0 {
			if e.key = q.Value(state, action); b.Sorting.Descending {
				e.key = -e.key
			}
		}
		if !trimmed || e.key < kept[wanted-1].key {
			if kept = append(kept, e); len(kept) == 2*wanted {
				trim()
				trimmed = true
			}
		}
	}
	trim()
	page = (len(kept) - 1) / rowsPerPage
	for _, e := range kept[page*rowsPerPage:] {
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
	return b.fold(name, "The plot as a table", text(control.Soft, plot.Title+": "+cmp.Or(plot.Spread, plot.Empty)), when(table.Rows != nil, table))
}

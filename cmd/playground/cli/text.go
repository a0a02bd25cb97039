//go:build !js

package cli

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"

	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A terminal fits numbers for this many columns, and arrows alone for this many.
const (
	widestNumbered = 14
	widestDrawn    = 100
)

// plain keeps a document's text from steering the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func table(rows ...[]string) string {
	var out strings.Builder
	writer := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(writer, strings.Join(row, "\t")) // a Builder cannot fail
	}
	_ = writer.Flush()
	return out.String()
}

var arrows = []rune("↑→↓←↗↘↙↖")

// board draws each cell's best actions, with its value if there is room.
func board(world *grid.World, values report.Values, best func(state int) rl.ActionSet) string {
	if world.Cols() > widestDrawn || world.Rows() > widestDrawn {
		return "The board is too large to print; use --json, or playground render.\n"
	}
	numbered := world.Cols() <= widestNumbered
	rows := make([][]string, world.Rows())
	for cell, tile := range world.All() {
		rows[cell.Row] = append(rows[cell.Row], cellText(tile, values.V(world.State(cell)), best(world.State(cell)), world.Moves(), numbered))
	}
	if numbered {
		return table(rows...)
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(strings.Join(row, "") + "\n")
	}
	return out.String()
}

func cellText(tile *grid.Tile, value float64, best rl.ActionSet, moves int, numbered bool) string {
	var symbols []rune
	for action := range best.All() {
		symbols = append(symbols, arrows[action])
	}
	if len(symbols) == moves || len(symbols) == 0 {
		symbols = []rune{'·'}
	}
	switch solid := math.IsNaN(value) && tile.Then != grid.Continue; {
	case tile.Wall:
		return "#"
	case solid && numbered && tile.Pays:
		return "[" + numeral.Reward(tile.Reward) + "]"
	case solid:
		return string(max(tile.Symbol, '*'))
	case numbered:
		return string(symbols) + " " + numeral.Digits(value, 3)
	}
	return string(symbols[0])
}

func printGoalNotes(cmd *cobra.Command, compiled *grid.Compiled, timeLimit int64) {
	for _, note := range insight.GoalNotes(compiled, timeLimit, carryOn(cmd)) {
		cmd.PrintErrf("Note: %s. %s\n", note.Headline, note.Detail)
	}
}

func printTrained(cmd *cobra.Command, r *run.Run) error {
	var out, notes strings.Builder
	var in insight.Insight
	in.Compute(r, insight.Scores, carryOn(cmd))
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	doc := r.Document()
	summary := [][]string{{"agent", "steps", "episodes", "recent return", "greedy value", "optimal", "greedy route"}}
	for i, name := range figure.Names(r) {
		agent, earned := r.Agents[i], numeral.None
		fmt.Fprintf(&out, "%s on %s\n\n%s\n", name, plain(doc.Title()), board(r.World(), report.Learned{Agent: agent}, agent.Q().Best))
		if mean, episodes := agent.History.Recent(); episodes > 0 {
			earned = numeral.Digits(mean, 4)
		}
		summary = append(summary, []string{
			name, numeral.Count(agent.Steps()), numeral.Count(agent.Episodes()), earned,
			numeral.Value(in.Score(r, i).Greedy), numeral.Value(in.Truth(r, i).Optimal.Start()), figure.RouteWords(r.World(), r.GreedyRoute(agent)),
		})
		if limit := agent.Settings().TimeLimit; limit > 0 {
			fmt.Fprintf(&notes, "Note on %s: The greedy and optimal values ignore the time limit of %s.\n", name, numeral.Plural(limit, "step"))
		}
		for _, note := range in.Notes(r, i) {
			fmt.Fprintf(&notes, "Note on %s: %s. %s\n", name, note.Headline, note.Detail)
		}
	}
	defer cmd.PrintErr(notes.String())
	return printLine(cmd, []byte(out.String()+strings.TrimRight(table(summary...), "\n")))
}

//go:build !js

package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"

	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps"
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

func printGoalNotes(cmd *cobra.Command, world maps.World, timeLimit int64) {
	for _, note := range insight.GoalNotes(world, world.Compile().MDP(), timeLimit, carryOn(cmd)) {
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

//go:build !js

package cli

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"qplayground/game/draw/export"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps/param"
	"qplayground/rl/lab"
)

func experimentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "experiment SOURCE",
		Short: "Run many seeds on all cores",
		Long: `Run every agent from many seeds on all cores, and average the results.

Each run starts as after a reset, with the seeds counting up from the document's.
The result does not depend on the number of cores. The metrics greedy_value and
error need the solver after every episode, so --metric must ask for one of them.`,
		Example: `  playground experiment cliff-walking --algorithm q-learning,sarsa --runs 100 --episodes 500
  playground experiment dyna-maze --sweep planning_steps --values 0,5,50 --runs 30 --episodes 50 --csv
  playground experiment windy --metric steps --runs 50 --episodes 200 -o windy.svg`,
	}
	asCSV := cmd.Flags().Bool("csv", false, "Print every episode's results as CSV.")
	output := takesOutput(cmd, "Also write the plot (.svg, .png) or the results (.csv, .json) to this `FILE`.")
	input := takesSource(cmd, "runs", "episodes", "metric", "first_action", "sweep", "values")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		plan, err := run.Experiment(opened.Document, false)
		if err != nil {
			return err
		}
		var kind export.Kind
		if output.path != "" {
			name := "experiment"
			if output.format() == "svg" || output.format() == "png" {
				name = "experiment-plot"
			}
			kind, err = output.kind(name, input, args[0])
			if err != nil {
				return err
			}
		}
		printGoalNotes(cmd, opened.Document.Present().World, plan.Arms[0].Settings.TimeLimit)
		results, bar := lab.NewResults(plan), newProgress("Running")
		err = plan.Run(cmd.Context(), runtime.GOMAXPROCS(0), func(block *lab.Block) {
			results.Add(block)
			bar.show(results.Progress())
		})
		bar.clear()
		if err == nil && output.path != "" {
			err = output.write(cmd, kind, opened, run.New(opened.Document), results)
		}
		switch {
		case err != nil:
			return err
		case *asCSV:
			return report.Experiment(results).CSV(cmd.OutOrStdout(), carryOn(cmd))
		}
		return printLine(cmd, []byte(summary(results, opened.Document.Experiment)))
	}
	return cmd
}

func summary(results *lab.Results, keys param.Values) string {
	e := results.Experiment
	metrics := []lab.Metric{lab.Return, lab.Steps, lab.StartEstimate}
	if e.Exact {
		metrics = append(metrics, lab.GreedyValue, lab.GreedyUnbounded, lab.Error)
	}
	if chosen := run.FirstAction(keys, e.ActionNames); chosen >= 0 && keys.Text("metric") == "first_action" {
		metrics = append(metrics, lab.FirstAction+lab.Metric(chosen))
	}
	rows := [][]string{{"agent", "episodes"}}
	for _, metric := range metrics {
		rows[0] = append(rows[0], run.MetricName(metric, results.Experiment.ActionNames))
	}
	for arm := range e.Arms {
		for _, span := range [][2]int{{0, e.Episodes / 5}, {e.Episodes / 5, e.Episodes}} {
			row := []string{e.Arms[arm].Name, fmt.Sprintf("%d–%d", span[0]+1, span[1])}
			for _, metric := range metrics {
				row = append(row, numeral.Digits(results.Average(arm, metric, span[0], span[1]), 4))
			}
			if span[0] < span[1] {
				rows = append(rows, row)
			}
		}
	}
	return "Means over " + numeral.Plural(e.Runs, "run") + "\n\n" + strings.TrimRight(table(rows...), "\n")
}

//go:build !js

package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

const usualEpisodes = 500

// A distance is how far to train, counted from the beginning of the run.
type distance struct{ steps, episodes int64 }

func takesDistance(cmd *cobra.Command) *distance {
	d := &distance{}
	cmd.Flags().Int64Var(&d.steps, "steps", 0, "Train for `N` steps.")
	cmd.Flags().Int64Var(&d.episodes, "episodes", 0, "Train for `N` episodes.")
	cmd.MarkFlagsMutuallyExclusive("steps", "episodes")
	return d
}

// carryOn is a pause that stops for Ctrl-C.
func carryOn(cmd *cobra.Command) func() bool {
	return func() bool { return cmd.Context().Err() == nil }
}

// train goes as far as the flags say, or else to the document's step, or else for some episodes.
func (d distance) train(cmd *cobra.Command, doc document.Document, otherwise int64) (*run.Run, error) {
	if min(d.steps, d.episodes) < 0 || d.steps > param.MaxStep {
		return nil, fmt.Errorf("--steps and --episodes must be from 0 to %d", int64(param.MaxStep))
	}
	if !cmd.Flags().Changed("steps") && !cmd.Flags().Changed("episodes") {
		d.steps = doc.Step
		if doc.Step == 0 {
			d.episodes = otherwise
		}
	}
	r, bar := run.New(doc), newProgress("Training")
	defer bar.clear()
	for goal := r.MoreEpisodes(d.episodes); r.EpisodesLeft(goal) > 0 && carryOn(cmd)(); {
		if err := r.Pursue(goal, r.Slice()); err != nil {
			return nil, err
		}
		bar.show(1 - float64(r.EpisodesLeft(goal))/float64(d.episodes))
	}
	for r.Step() < d.steps && carryOn(cmd)() {
		r.Advance(min(r.Slice(), d.steps-r.Step()))
		bar.show(float64(r.Step()) / float64(d.steps))
	}
	if r.Differs() {
		cmd.PrintErrln(run.ReplayDiffers)
	}
	return r, cmd.Context().Err()
}

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train SOURCE",
		Short: "Train the agents and show what they learned",
		Long:  "Train the agents and show what they learned.\n\nWith neither --steps nor --episodes it trains to the document's step, or for\n500 episodes if it has none.",
		Example: `  playground train cliff-walking
  playground train dyna-maze --planning-steps 50 --episodes 3
  playground train windy --algorithm sarsa,sarsa-lambda --steps 8000 --json`,
	}
	distance, asJSON := takesDistance(cmd), cmd.Flags().Bool("json", false, "Print the state as JSON.")
	input := takesSource(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		r, err := distance.train(cmd, opened.Document, usualEpisodes)
		if err != nil {
			return err
		}
		if !*asJSON {
			return printTrained(cmd, r)
		}
		scores, err := report.Scores(r, carryOn(cmd))
		if err != nil {
			return err
		}
		printGoalNotes(cmd, r.World(), r.Agents[0].Settings().TimeLimit)
		return printLine(cmd, report.StateJSON(r, scores, carryOn(cmd)))
	}
	return cmd
}

func printLine(cmd *cobra.Command, line []byte) error {
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	_, err := cmd.OutOrStdout().Write(append(line, '\n'))
	return err
}

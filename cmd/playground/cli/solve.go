//go:build !js

package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl/exact"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve SOURCE",
		Short: "Print the exact values",
		Long:  "Print the exact values of the world as it is at the document's step, with the\nfirst agent's discount and no time limit.",
		Example: `  playground solve aima-4x3
  playground solve frozen-lake-8x8-slippery --gamma 1 --json
  playground solve sutton-barto-3-5 --policy random`,
	}
	asJSON := cmd.Flags().Bool("json", false, "Print the values as JSON.")
	policy := cmd.Flags().String("policy", "optimal", "Whose values: optimal, random, or epsilon-greedy for the best that the first agent's ε allows.")
	input := takesSource(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		setup := opened.Document.Present()
		mdp, settings := setup.World.Compile().MDP(), setup.Agents[0].Settings()
		problem := exact.Problem{MDP: mdp, Gamma: settings.Gamma, Pause: carryOn(cmd)}
		switch *policy {
		case "optimal":
		case "random":
			problem.Policy = mdp.Permitted
		case "epsilon-greedy":
			problem.Epsilon = settings.Epsilon
		default:
			return fmt.Errorf("--policy must be optimal, random or epsilon-greedy, not %s", param.Quote(*policy))
		}
		solution, err := exact.Solve(problem)
		if err != nil {
			return err
		}
		printGoalNotes(cmd, setup.World, settings.TimeLimit)
		explainMissingValues(cmd, setup.World, solution)
		if settings.TimeLimit > 0 {
			defer cmd.PrintErrln(timeLimitNote(problem, settings.TimeLimit))
		}
		if *asJSON {
			return printLine(cmd, report.ValuesJSON(setup.World, solution))
		}
		actions := solution.Best
		if problem.Policy != nil {
			actions = problem.Policy
		}
		return printLine(cmd, fmt.Appendf(nil, "%s: %s values at γ = %s\n\n%s\n%s", plain(opened.Document.Title()), *policy,
			param.Show(settings.Gamma), board(setup.World, solution, actions), startSentence(solution.Start())))
	}
	return cmd
}

func startSentence(value float64) string {
	if math.IsNaN(value) {
		return "The start has no value that can be given."
	}
	return "The start is worth " + numeral.Digits(value, 10) + "."
}

// mostBackups keeps the value within a time limit to about a second's work.
const mostBackups = 20_000_000

// timeLimitNote says that the values ignore the limit, and what is possible within it if that is quick to find.
func timeLimitNote(problem exact.Problem, limit int64) string {
	steps := numeral.Plural(limit, "step")
	note := "Note: these values ignore the time limit of " + steps + "."
	mdp := problem.MDP
	if problem.Policy != nil || problem.Epsilon > 0 || limit > mostBackups/int64(mdp.States()) {
		return note
	}
	sweeps := exact.NewSweeps(mdp, problem.Gamma)
	for range limit {
		sweeps.Sweep()
	}
	total := 0.0
	for _, start := range mdp.Starts() {
		total += sweeps.V(int(start))
	}
	return fmt.Sprintf("%s Within %s, the start is worth at most %s.", note, steps, numeral.Digits(total/float64(len(mdp.Starts())), 10))
}

func explainMissingValues(cmd *cobra.Command, world maps.World, solution *exact.Solution) {
	const mostNamed = 6
	named, counts := map[exact.Reason][]string{}, map[exact.Reason]int{}
	var reasons []exact.Reason
	for state := range world.States() {
		why := solution.Why(state)
		if why == exact.Bounded {
			continue
		}
		if counts[why] == 0 {
			reasons = append(reasons, why)
		}
		counts[why]++
		if counts[why] <= mostNamed {
			named[why] = append(named[why], world.StateName(state))
		}
	}
	for _, why := range reasons {
		states, missing := strings.Join(named[why], " "), "No finite value"
		if counts[why] > mostNamed {
			states += " …"
		}
		if why == exact.TooLarge {
			missing = "No value"
		}
		cmd.PrintErrf("%s in %s, because %v: %s\n", missing, numeral.Plural(counts[why], "state"), why, states)
	}
}

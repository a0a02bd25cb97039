package gym

import (
	_ "embed"
	"fmt"
	"strings"

	"qplayground/maps"
	"qplayground/maps/taxi"
	"qplayground/rl"
)

//go:embed named.py
var namedEnvironment string

const namedPreamble = `"""An MDP from Q Playground, as a Gymnasium environment.

    env = MDPEnv()
    state, info = env.reset(seed=1)
    action = env.action_space.sample(mask=info["action_mask"])
    state, reward, terminated, truncated, info = env.step(action)
"""

import functools

import gymnasium
import numpy as np

`

const outcomesComment = `# For each state, the outcomes of each action that it has. An outcome is
# (probability, next state, reward, standard deviation of the reward, terminated).
`

// writeNamed writes the table of a world that is no grid.
func writeNamed(out *strings.Builder, world maps.World) {
	mdp := world.Compile().MDP()
	fmt.Fprintf(out, "ACTIONS = %s\nSTATES = [\n", pythonStrings(world.ActionNames()))
	for state := range world.States() {
		fmt.Fprintf(out, "    %q,\n", stateWords(world, state))
	}
	out.WriteString("]\n\n")
	writeStarts(out, mdp)
	out.WriteString("\n" + outcomesComment + "OUTCOMES = [\n")
	for state := range world.States() {
		var actions []string
		for action := range world.ActionNames() {
			outcomes := mdp.Outcomes(state, action)
			if taxi.Is(world) {
				outcomes = []rl.Outcome{taxi.Outcome(state, action)} // Gymnasium's table goes on past a delivery
			}
			if outcomes != nil {
				actions = append(actions, fmt.Sprintf("%d: [%s]", action, outcomeTuples(outcomes)))
			}
		}
		fmt.Fprintf(out, "    {%s},  # %d\n", strings.Join(actions, ", "), state)
	}
	out.WriteString("]\n")
}

func stateWords(world maps.World, state int) string {
	if taxi.Is(world) {
		return taxi.Numbered(state).String()
	}
	return world.StateName(state)
}

func outcomeTuples(outcomes []rl.Outcome) string {
	tuples := make([]string, len(outcomes))
	for i, o := range outcomes {
		ends := "False"
		if o.Ends {
			ends = "True"
		}
		tuples[i] = fmt.Sprintf("(%v, %d, %v, %v, %s)", o.Chance, o.Next, o.Reward, o.Noise, ends)
	}
	return strings.Join(tuples, ", ")
}

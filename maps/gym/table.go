package gym

import (
	"fmt"
	"strconv"
	"strings"

	"qplayground/maps/grid"
	"qplayground/rl"
)

const kindsComment = `# Cells that behave alike share a kind: (forbidden actions, outcomes of each action).
# An outcome is (chance, shift, reward, noise, ends). The next state is this one
# plus shift, or any of STARTS after a RESTART. Noise is added to the reward or
# taken from it, equally likely.
RESTART = None
`

// writeTable keeps the file short by giving next states as shifts, which most cells share.
func writeTable(out *strings.Builder, world *grid.World) {
	mdp := world.Compile().MDP()
	outcomes := mdp
	if world.Keys().Text("blocked") == "forbid" {
		// Gymnasium lets any action be taken, so a forbidden one needs an outcome too.
		bumping, _ := world.WithKey("blocked", nil)
		outcomes = bumping.Compile().MDP()
	}

	writeStarts(out, mdp)
	out.WriteString("\n" + kindsComment + "KINDS = [\n")
	kindOf, numbered := make([]int, mdp.States()), map[string]int{}
	order, names := world.ActionOrder(), world.ActionNames()
	var kind []byte
	for state := range kindOf {
		kind = appendKind(kind[:0], outcomes, state, mdp.Permitted(state), order, names)
		number, known := numbered[string(kind)]
		if !known {
			number = len(numbered)
			numbered[string(kind)] = number
			fmt.Fprintf(out, "    # %d, as at %v\n    %s,\n", number, place(world, state), kind)
		}
		kindOf[state] = number
	}
	out.WriteString("]\n\n# The kind of each state, a row of the world to a line.\n")
	writeNumbers(out, "KIND_OF", kindOf, world.Cols())
}

// place goes in a comment, so it gives what is carried as a number and not in people's words.
func place(world *grid.World, state int) string {
	if combination := world.Combination(state); combination > 0 {
		return fmt.Sprintf("%v in combination %d", world.Cell(state), combination)
	}
	return world.Cell(state).String()
}

func appendKind(text []byte, mdp *rl.MDP, state int, permitted rl.ActionSet, order []int, names []string) []byte {
	if permitted == 0 {
		return append(text, "([], [])"...)
	}
	var forbidden []string
	for _, action := range order {
		if !permitted.Has(action) {
			forbidden = append(forbidden, names[action])
		}
	}
	text = append(text, "("+pythonStrings(forbidden)+", [\n"...)
	for _, action := range order {
		text = append(text, "        ["...)
		for i, outcome := range mdp.Outcomes(state, action) {
			if i > 0 {
				text = append(text, ", "...)
			}
			text = appendOutcome(text, outcome, state)
		}
		text = append(append(append(text, "],  # "...), names[action]...), '\n')
	}
	return append(text, "    ])"...)
}

func appendOutcome(text []byte, outcome rl.Outcome, state int) []byte {
	text = appendNumber(append(text, '('), outcome.Chance)
	if outcome.Next == rl.Restart {
		text = append(text, "RESTART, "...)
	} else {
		text = append(strconv.AppendInt(text, int64(int(outcome.Next)-state), 10), ", "...)
	}
	text = appendNumber(appendNumber(text, outcome.Reward), outcome.Noise)
	if outcome.Ends {
		return append(text, "True)"...)
	}
	return append(text, "False)"...)
}

func appendNumber(text []byte, number float64) []byte {
	return append(strconv.AppendFloat(text, number, 'g', -1, 64), ", "...)
}

func writeNumbers(out *strings.Builder, name string, numbers []int, perLine int) {
	out.WriteString(name + " = [")
	for i, number := range numbers {
		if i%perLine == 0 {
			out.WriteString("\n   ")
		}
		out.WriteString(" " + strconv.Itoa(number) + ",")
	}
	out.WriteString("\n]\n")
}

func writeStarts(out *strings.Builder, mdp *rl.MDP) {
	starts := make([]int, len(mdp.Starts()))
	for i, state := range mdp.Starts() {
		starts[i] = int(state)
	}
	out.WriteString("# An episode begins on one of these states, evenly.\n")
	writeNumbers(out, "STARTS", starts, 16)
}

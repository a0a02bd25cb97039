//go:build !js

package cli

import (
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps"
	"qplayground/rl"
)

// mostListed is how many states a terminal can take in.
const mostListed = 40

// stateList gives a line to each state of a world that is no grid: its value, its best actions and its Q-values.
func stateList(world maps.World, values report.Values, best func(state int) rl.ActionSet) string {
	mdp, names := world.Compile().MDP(), world.ActionNames()
	rows := [][]string{{"state", "value", "policy", "Q-values"}}
	for state := range min(world.States(), mostListed) {
		name, permitted := world.StateName(state), mdp.Permitted(state)
		if permitted == 0 {
			rows = append(rows, []string{name, "0", "(terminal)", numeral.None})
			continue
		}
		var chosen, qs []string
		for action := range permitted.All() {
			qs = append(qs, names[action]+" "+numeral.Digits(values.Q(state, action), 4))
			if best(state).Has(action) {
				chosen = append(chosen, names[action])
			}
		}
		if len(chosen) == 0 || len(chosen) > 1 && best(state) == permitted {
			chosen = []string{"(any)"}
		}
		rows = append(rows, []string{name, numeral.Digits(values.V(state), 6), strings.Join(chosen, ", "), strings.Join(qs, ", ")})
	}
	text := table(rows...)
	if rest := world.States() - mostListed; rest > 0 {
		text += "… and " + numeral.Plural(rest, "more state") + "; --json gives them all.\n"
	}
	return text
}

package insight

import (
	"math"

	"qplayground/maps/grid"
	"qplayground/rl"
)

// A reach is what an agent could ever get to from the starts.
type reach struct {
	states []int32
	pairs  int
	// A goal is an ending that no other ending pays more than.
	hasEnding, ending, goal bool
	rewards, random         bool
}

// explore returns nil if it is abandoned.
func explore(c *grid.Compiled, pause func() bool) *reach {
	r, mdp, world := &reach{}, c.MDP, c.World
	richest := math.Inf(-1)
	for _, tile := range world.All() {
		if tile.Then == grid.End {
			r.hasEnding, richest = true, max(richest, tile.Reward)
		}
	}
	seen := make([]bool, mdp.States())
	visit := func(state int32) {
		if !seen[state] {
			seen[state], r.states = true, append(r.states, state)
		}
	}
	for _, start := range mdp.Starts() {
		visit(start)
	}
	for done := 0; done < len(r.states); {
		state := int(r.states[done])
		if done++; done%1024 == 0 && !pause() {
			return nil
		}
		for action := range mdp.Permitted(state).All() {
			r.pairs++
			outcomes := mdp.Outcomes(state, action)
			for _, o := range outcomes {
				r.rewards = r.rewards || o.Reward != 0 || o.Noise != 0
				r.random = r.random || o.Noise != 0 || o.Next != outcomes[0].Next || o.Next == rl.Restart && len(mdp.Starts()) > 1
				if o.Ends {
					r.ending, r.goal = true, r.goal || world.At(world.Cell(int(o.Next))).Reward == richest
				} else if o.Next != rl.Restart {
					visit(o.Next)
				}
			}
		}
	}
	return r
}

// tally counts the reachable actions never tried, and reports whether a tried one always pays or costs.
func (r *reach) tally(mdp *rl.MDP, table *rl.Table, pause func() bool) (untried int, paid bool) {
	for i, state := range r.states {
		if i%2048 == 2047 && !pause() {
			break
		}
		for action := range mdp.Permitted(int(state)).All() {
			if table.Tries(int(state), action) == 0 {
				untried++
			} else if !paid {
				outcomes := mdp.Outcomes(int(state), action)
				paid = len(outcomes) == 1 && outcomes[0].Reward != 0 && outcomes[0].Noise == 0
			}
		}
	}
	return untried, paid
}

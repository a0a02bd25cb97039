package insight

import (
	"slices"

	"qplayground/game/run"
	"qplayground/maps/grid"
)

// smallReward finds the reward that an agent's greedy route goes to in place of a better one.
func smallReward(r *run.Run, greedy run.Route, truth *Truth, score *Score) (cell grid.Cell, stuck bool) {
	cell, found := prize(r.World(), greedy)
	if !found || !(score.Greedy < truth.Optimal.Start()) {
		return cell, false
	}
	best := r.Follow(func(state int) (int, bool) {
		actions := truth.Optimal.Best(state)
		return actions.First(), actions != 0
	})
	better, found := prize(r.World(), best)
	if !found {
		return cell, best.End == run.Ends && greedy.End == run.Loops
	}
	return cell, r.World().At(cell).Rule != r.World().At(better).Rule
}

// prize is the cell with a positive reward on which a route ends, or the richest on its loop.
func prize(world *grid.World, route run.Route) (cell grid.Cell, found bool) {
	if route.End != run.Ends && route.End != run.Loops {
		return cell, false
	}
	last := len(route.Legs) - 1
	first := last
	if route.End == run.Loops {
		// A loop that closes by a jump or a restart is searched from the route's beginning.
		first = max(0, slices.IndexFunc(route.Legs, func(leg run.Leg) bool { return leg.From == route.Legs[last].To }))
	}
	richest := 0.0
	for _, leg := range route.Legs[first:] {
		for _, at := range []grid.Cell{leg.From, leg.To} {
			tile := world.At(at)
			if tile.Pays && tile.Reward > richest && (route.End == run.Loops || tile.Then == grid.End) {
				cell, richest = at, tile.Reward
			}
		}
	}
	return cell, richest > 0
}

package insight

import (
	"slices"

	"qplayground/game/run"
	"qplayground/maps"
)

// smallReward finds the reward that an agent's greedy route goes to in place of a better one.
func smallReward(r *run.Run, greedy run.Route, truth *Truth, score *Score) (prized int, stuck bool) {
	prized, found := prize(r.World(), greedy)
	if !found || !(score.Greedy < truth.Optimal.Start()) {
		return prized, false
	}
	best := r.Follow(r.FirstStart(), func(state int) (int, bool) {
		actions := truth.Optimal.Best(state)
		return actions.First(), actions != 0
	})
	better, found := prize(r.World(), best)
	if !found {
		return prized, best.End == run.Ends && greedy.End == run.Loops
	}
	return prized, r.World().Describe(prized) != r.World().Describe(better)
}

// prize is the state with a positive reward on which a route ends, or the richest on its loop.
func prize(world maps.World, route run.Route) (prized int, found bool) {
	if route.End != run.Ends && route.End != run.Loops {
		return prized, false
	}
	last := len(route.Legs) - 1
	first := last
	if route.End == run.Loops {
		// A loop that closes by a jump or a restart is searched from the route's beginning.
		first = max(0, slices.IndexFunc(route.Legs, func(leg run.Leg) bool { return leg.From == route.Legs[last].To }))
	}
	richest := 0.0
	for _, leg := range route.Legs[first:] {
		for _, at := range []int{leg.From, leg.To} {
			here := world.Describe(at)
			if here.OwnReward && here.Reward > richest && (route.End == run.Loops || here.Terminal) {
				prized, richest = at, here.Reward
			}
		}
	}
	return prized, richest > 0
}

package run

import (
	"qplayground/rl"
)

// A Route is where the best actions lead from a start, if nothing slips.
type Route struct {
	Legs []Leg
	End  RouteEnd
}

// A Leg is one action, from a state to the one that it reaches. After a jump or a fall, the next leg begins elsewhere.
type Leg struct{ From, Action, To int }

// A RouteEnd says why a route stops.
type RouteEnd uint8

// The ways in which a route can stop.
const (
	Undecided RouteEnd = iota // in a state whose best actions have all still to be learned
	Ends
	Loops
	LeavesLog // at an offline agent's choice of an action that its dataset never took
)

// FirstStart is where a route begins, unless another state is asked for.
func (r *Run) FirstStart() int { return int(r.MDP().Starts()[0]) }

// GreedyRoute follows an agent's best actions from the first start.
func (r *Run) GreedyRoute(agent *Agent) Route { return r.GreedyRouteFrom(r.FirstStart(), agent) }

// GreedyRouteFrom follows an agent's best actions from a state.
func (r *Run) GreedyRouteFrom(start int, agent *Agent) Route {
	q, initial, unlogged := agent.Q(), agent.Settings().InitialQ, false
	needsDataset := agent.Settings().NeedsDataset()
	route := r.Follow(start, func(state int) (action int, decided bool) {
		best := q.Best(state)
		unlogged = needsDataset && best&agent.MDP().Log().Logged(state) == 0
		if unlogged {
			return 0, false
		}
		for action := range best.All() {
			if q.Value(state, action) != initial || best.Len() == 1 && q.Tries(state, action) > 0 {
				return action, true
			}
		}
		return 0, false
	})
	if unlogged {
		route.End = LeavesLog
	}
	return route
}

// Follow traces the route of any way of choosing.
func (r *Run) Follow(start int, choose func(state int) (action int, decided bool)) (route Route) {
	mdp := r.MDP()
	visited := make([]uint64, mdp.States()/64+1)
	for state := start; visited[state/64]&(1<<(state%64)) == 0; {
		visited[state/64] |= 1 << (state % 64)
		action, decided := choose(state)
		if !decided {
			return route
		}
		outcome := r.Model.Intended(state, action)
		route.Legs = append(route.Legs, Leg{state, action, r.Model.Reached(state, outcome)})
		if outcome.Ends {
			route.End = Ends
			return route
		}
		state = int(outcome.Next)
		if state == rl.Restart {
			state = r.FirstStart()
		}
	}
	route.End = Loops
	return route
}

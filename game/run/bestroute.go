package run

import (
	"qplayground/maps"
	"qplayground/rl"
)

// BestRoute follows a known policy from a state. Where its actions tie
// it takes the shortest way to a terminal state, so a tie is never mistaken for
// a loop or for something still to be learned.
func (r *Run) BestRoute(start int, best func(state int) rl.ActionSet) Route {
	way := shortestWay(r.Model, start, best)
	return r.Follow(start, func(state int) (action int, decided bool) {
		if action, onWay := way[state]; onWay {
			return action, true
		}
		if tied := best(state); tied != 0 {
			return tied.First(), true
		}
		permitted := r.MDP().Permitted(state)
		return permitted.First(), permitted != 0
	})
}

// shortestWay searches breadth first among the allowed actions, and gives the
// action to take in each state on the way. It is nil if no way ends.
func shortestWay(model maps.Model, start int, allowed func(state int) rl.ActionSet) map[int]int {
	type arrival struct{ state, action, from int } // from indexes the queue
	mdp := model.MDP()
	queue, seen := []arrival{{state: start}}, make([]bool, mdp.States())
	seen[start] = true
	for at := 0; at < len(queue); at++ {
		state := queue[at].state
		for action := range allowed(state).All() {
			outcome := model.Intended(state, action)
			if outcome.Ends {
				way := map[int]int{state: action}
				for step := at; step > 0; step = queue[step].from {
					way[queue[queue[step].from].state] = queue[step].action
				}
				return way
			}
			if next := int(outcome.Next); next != rl.Restart && !seen[next] {
				seen[next] = true
				queue = append(queue, arrival{next, action, at})
			}
		}
	}
	return nil
}

package lab

import (
	"fmt"
	"math/bits"

	"qplayground/rl"
)

// LongestEpisode is the number of steps after which counting by episodes gives
// up on one. It is lower for slow learners, so that giving up takes seconds.
func LongestEpisode(settings rl.Settings) int64 {
	return 10_000_000 / max(1, settings.StepCost()/8)
}

// EndlessEpisode is the error for an episode that passed [LongestEpisode].
func EndlessEpisode(settings rl.Settings) error {
	return fmt.Errorf("an episode of %s has not ended after %d steps; give it a time limit (time_limit, or --time-limit on the command line)",
		settings.Algorithm, LongestEpisode(settings))
}

// CheckEpisode says why it is no use waiting for the agent's episode to end, or
// returns nil. Call it after each slice of steps, with the length of the slice
// and whether changes to the world are still to come.
func CheckEpisode(agent *rl.Agent, slice int64, changesToCome bool) error {
	steps, mdp := agent.EpisodeSteps(), agent.MDP()
	if steps < int64(mdp.States()) || agent.Settings().TimeLimit > 0 {
		return nil
	}
	// Searching only when the episode has doubled in length keeps the cost below that of its steps.
	doubled := bits.Len64(uint64(steps)) > bits.Len64(uint64(max(0, steps-slice)))
	if doubled && !changesToCome && !canEnd(mdp, []int32{int32(agent.State())}) {
		where := "the start"
		if canEnd(mdp, mdp.Starts()) {
			where = "where the agent is now trapped"
		}
		return fmt.Errorf("no terminal state can be reached from %s, so the episode would never end; add a goal or open a way to it, or else count steps or set a time limit", where)
	}
	if steps >= LongestEpisode(agent.Settings()) {
		return EndlessEpisode(agent.Settings())
	}
	return nil
}

func canEnd(mdp *rl.MDP, from []int32) bool {
	_, ends := Reach(mdp, from, func() bool { return true })
	return ends
}

// Reach lists the states that some actions can lead to from the given ones,
// those included, and reports whether an episode can end on the way. It calls
// pause now and then, and returns nil if that returns false.
func Reach(mdp *rl.MDP, from []int32, pause func() bool) (states []int32, ends bool) {
	seen := make([]bool, mdp.States())
	visit := func(found ...int32) {
		for _, state := range found {
			if !seen[state] {
				seen[state] = true
				states = append(states, state)
			}
		}
	}
	visit(from...)
	restarted := false
	for done := 0; done < len(states); { // the list grows on the way
		state := int(states[done])
		done++
		if done%1024 == 0 && !pause() {
			return nil, false
		}
		for action := range mdp.Permitted(state).All() {
			for _, outcome := range mdp.Outcomes(state, action) {
				switch {
				case outcome.Ends:
					ends = true
				case outcome.Next != rl.Restart:
					visit(outcome.Next)
				case !restarted:
					restarted = true
					visit(mdp.Starts()...)
				}
			}
		}
	}
	return states, ends
}

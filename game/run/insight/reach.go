package insight

import (
	"math"
	"strings"

	"qplayground/maps"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// A reach is what an agent could ever get to from the starts.
type reach struct {
	states []int32
	pairs  int
	// drawsGoals means that rewards belong to states, as in a grid. Where they belong to transitions, no state is a goal.
	drawsGoals bool
	// alike is two states whose names differ only in letter case, if there are any.
	alike []string
	// What the world has anywhere.
	hasEnding, hasGoal, stepCosts bool
	// What can be reached. A repeatable reward is a positive one that does not end the episode.
	ending, goal, rewards, repeatable, random bool
}

// explore returns nil if it is abandoned.
func explore(world maps.World, mdp *rl.MDP, pause func() bool) *reach {
	r := &reach{}
	r.states, r.ending = lab.Reach(mdp, mdp.Starts(), pause)
	if r.states == nil {
		return nil
	}
	r.drawsGoals = maps.InRows(world)
	if !r.drawsGoals {
		r.alike = namesAlike(world)
	}
	r.stepCosts = world.Keys().Number("step_reward") < 0
	var goalReward float64
	goalReward, r.hasEnding, r.hasGoal = findGoal(world)
	for i, state := range r.states {
		if i%1024 == 1023 && !pause() {
			return nil
		}
		for action := range mdp.Permitted(int(state)).All() {
			r.pairs++
			outcomes := mdp.Outcomes(int(state), action)
			for _, o := range outcomes {
				r.rewards = r.rewards || o.Reward != 0 || o.Noise != 0
				r.repeatable = r.repeatable || o.Reward > 0 && !o.Ends
				r.random = r.random || o.Noise != 0 || o.Next != outcomes[0].Next || o.Reward != outcomes[0].Reward || o.Next == rl.Restart && len(mdp.Starts()) > 1
				if o.Ends && r.hasGoal && world.Describe(int(o.Next)).Reward == goalReward {
					r.goal = true
				}
			}
		}
	}
	return r
}

func namesAlike(world maps.World) []string {
	seen := map[string]string{}
	for state := range world.States() {
		name := world.StateName(state)
		lower := strings.ToLower(name)
		if earlier, found := seen[lower]; found {
			return []string{earlier, name}
		}
		seen[lower] = name
	}
	return nil
}

// findGoal gives the highest reward of any terminal state. Such a state is a goal
// if it gives a positive reward, ends a run of step costs at no extra cost, or
// is the harmless one among penalties. Otherwise it is only the mildest pit.
func findGoal(world maps.World) (reward float64, hasEnding, isGoal bool) {
	best, worst := math.Inf(-1), math.Inf(1)
	for state := range world.States() {
		if described := world.Describe(state); described.Terminal {
			hasEnding = true
			best, worst = max(best, described.Reward), min(worst, described.Reward)
		}
	}
	step := world.Keys().Number("step_reward")
	return best, hasEnding, best > 0 || step < 0 && best >= step || best == 0 && worst < 0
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

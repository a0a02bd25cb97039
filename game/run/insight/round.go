package insight

import (
	"math"

	"qplayground/game/run"
	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// A round brings an insight up to date. Its methods report false if it was abandoned.
type round struct {
	*Insight
	run   *run.Run
	pause func() bool
}

func (r round) solveOptimal() bool {
	if r.reach == nil {
		r.reach = explore(r.run.World(), r.run.MDP(), r.pause)
	}
	if r.reach == nil {
		return false
	}
	for _, agent := range r.run.Agents {
		gamma := agent.Settings().Gamma
		if r.truths[gamma] != nil {
			continue
		}
		truth := r.newTruth(gamma)
		if truth == nil {
			return false
		}
		r.truths[gamma], r.scores = truth, nil
		r.Revision++
	}
	return true
}

// newTruth returns nil if it is abandoned.
func (r round) newTruth(gamma float64) *Truth {
	optimal, err := exact.Solve(exact.Problem{MDP: r.mdp, Gamma: gamma, Pause: r.pause})
	if err != nil {
		return nil
	}
	nan := math.NaN()
	truth := &Truth{
		Optimal: optimal, Random: nan, BestReturn: nan, RandomReturn: nan,
		unbounded: map[exact.Reason]int{}, exploring: map[float64]float64{},
	}
	for state := range r.mdp.States() {
		if why := optimal.Why(state); why != exact.Bounded {
			truth.unbounded[why]++
		}
	}
	if r.reach.goal && r.reach.repeatable && optimal.Start() > 0 && r.small() {
		best, ok := r.fromStart(exact.Problem{Gamma: gamma, Policy: optimal.Best})
		if !ok {
			return nil
		}
		truth.bestLoops = !r.endsFromEveryStart(best)
	}
	return truth
}

func (r round) score() bool {
	var scores []*Score
	for _, agent := range r.run.Agents {
		gamma := agent.Settings().Gamma
		score := &Score{Step: agent.Steps(), Estimate: agent.StartValue()}
		greedy, err := r.grader.Greedy(agent.Agent, gamma, r.pause)
		if err != nil {
			return false
		}
		score.Greedy, score.greedyEnds = greedy.Start(), r.endsFromEveryStart(greedy)
		score.Comparison = lab.Compare(agent.Agent, r.truths[gamma].Optimal, r.pause)
		score.untried, score.paid = r.reach.tally(r.mdp, agent.Q(), r.pause)
		scores = append(scores, score)
	}
	if !r.pause() {
		return false
	}
	r.scores = scores
	r.Revision++
	return true
}

// The baselines of a world with more states would take minutes and hundreds of
// megabytes in a browser, so they are left out.
const mostStatesForBaselines = 128 * 128

func (r round) small() bool { return len(r.reach.states) <= mostStatesForBaselines }

// solveExploring finds the value that each on-policy learner is heading for.
func (r round) solveExploring() bool {
	for _, agent := range r.run.Agents {
		settings := agent.Settings()
		truth := r.truths[settings.Gamma]
		if truth == nil {
			return false
		}
		if _, known := truth.exploring[settings.Epsilon]; known || !learnsValueOfExploring(settings) || !r.small() {
			continue
		}
		solution, ok := r.fromStart(exact.Problem{Gamma: settings.Gamma, Epsilon: settings.Epsilon})
		if !ok {
			return false
		}
		truth.exploring[settings.Epsilon] = solution.Start()
	}
	return true
}

func (r round) solveBaselines() bool {
	for _, agent := range r.run.Agents {
		gamma := agent.Settings().Gamma
		truth := r.truths[gamma]
		if truth == nil {
			return false
		}
		if !truth.baselines && r.small() && !r.solveReturns(truth, gamma) {
			return false
		}
	}
	return true
}

func (r round) solveReturns(t *Truth, gamma float64) bool {
	best, ok := r.fromStart(exact.Problem{Gamma: 1, Policy: t.Optimal.Best})
	if !ok {
		return false
	}
	random, ok := r.fromStart(exact.Problem{Gamma: gamma, Policy: r.mdp.Permitted})
	if !ok {
		return false
	}
	undiscounted := random
	if gamma < 1 {
		undiscounted, ok = r.fromStart(exact.Problem{Gamma: 1, Policy: r.mdp.Permitted})
	}
	if ok {
		t.BestReturn, t.Random, t.RandomReturn, t.baselines = best.Start(), random.Start(), undiscounted.Start(), true
	}
	return ok
}

func (r round) fromStart(problem exact.Problem) (solution *exact.Solution, ok bool) {
	problem.MDP, problem.FromStarts, problem.Pause = r.mdp, true, r.pause
	solution, err := exact.Solve(problem)
	return solution, err == nil
}

func (r round) endsFromEveryStart(solution *exact.Solution) bool {
	for _, start := range r.mdp.Starts() {
		if !solution.CanEnd(int(start)) {
			return false
		}
	}
	return true
}

func learnsValueOfExploring(s rl.Settings) bool {
	algorithm, _ := rl.AlgorithmNamed(s.Algorithm)
	return algorithm.OnPolicy && s.Uses("epsilon") && s.EpsilonSchedule == rl.Constant && s.Epsilon > 0
}

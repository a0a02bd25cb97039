// Package insight sets a run beside the exact answer: the true values, each
// agent's score, and plain notes on what is going wrong. It works in slices.
package insight

import (
	"math"
	"time"

	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// An Insight follows one run. The zero value is ready.
type Insight struct {
	// Revision goes up whenever there is something new to show.
	Revision int

	world    *grid.World
	mdp      *rl.MDP
	truths   map[float64]*Truth
	reach    *reach
	scores   []*Score
	solver   exact.Solver
	work     *task.Task
	edition  int
	scoredAt moment
	lastWork time.Time
}

type moment struct {
	edition int
	step    int64
}

// A Truth is what holds in a world at one discount, whoever learns it.
type Truth struct {
	Optimal *exact.Solution
	// Random is the value of moving at random, once known.
	Random float64
	// BestReturn and RandomReturn are expected plain sums of reward, as the
	// plot of returns shows. They are NaN until known.
	BestReturn, RandomReturn float64

	bestEnds  bool // whether the optimal policy ever finishes
	unbounded [exact.Undefined + 1]int
	complete  bool
	exploring map[float64]float64 // the best ε-greedy value of the start, by ε
}

// A Score is how good an agent's table was at some step.
type Score struct {
	Step int64
	// Greedy is the exact value of always taking the best learned action.
	Greedy float64
	// Estimate is what the agent believed the start to be worth.
	Estimate float64
	lab.Comparison

	greedyEnds bool
	untried    int
	paid       bool // it has tried an action that always pays or costs
}

// Truth is the exact answer for an agent's discount, or nil while it is being solved.
func (in *Insight) Truth(r *run.Run, agent int) *Truth {
	if !in.follows(r) {
		return nil
	}
	return in.truths[r.Agents[agent].Settings().Gamma]
}

// Score is an agent's latest score in the present world, or nil. It may be of an earlier step.
func (in *Insight) Score(r *run.Run, agent int) *Score {
	if !in.follows(r) || len(in.scores) != len(r.Agents) {
		return nil
	}
	return in.scores[agent]
}

func (in *Insight) follows(r *run.Run) bool { return in.world == r.World() && in.mdp == r.Compiled.MDP }

// Current reports whether everything is known for the run as it stands.
func (in *Insight) Current(r *run.Run) bool {
	return in.work == nil && in.follows(r) && in.scoredAt == moment{r.Edition(), r.Step()}
}

// Work catches up with the run until a deadline. It begins a new round only
// after resting that long, so that a playing run is not scored in every frame.
func (in *Insight) Work(r *run.Run, deadline time.Time, rest time.Duration) {
	if in.edition != r.Edition() || !in.follows(r) {
		in.work.Stop() // the MDP may have changed under the solver
		in.work, in.edition, in.lastWork = nil, r.Edition(), time.Time{}
	}
	if in.work == nil {
		if in.Current(r) || time.Since(in.lastWork) < rest {
			return
		}
		in.work = task.Start(func(pause func() bool) { in.Compute(r, pause) })
	}
	if in.work.Continue(deadline) {
		in.work, in.lastWork = nil, time.Now()
	}
}

// Compute does one whole round. The run may go on learning during pauses, but must not be edited.
func (in *Insight) Compute(r *run.Run, pause func() bool) {
	if !in.follows(r) || len(in.truths) > 2*param.MaxAgents {
		in.world, in.mdp, in.truths, in.reach, in.scores = r.World(), r.Compiled.MDP, map[float64]*Truth{}, nil, nil
	}
	began := moment{r.Edition(), r.Step()}
	round := round{in, r, pause}
	if round.solveOptimal() && round.score() && round.solveBaselines() {
		in.scoredAt = began
		in.Revision++
	}
}

// A round's methods report false if it was abandoned.
type round struct {
	*Insight
	run   *run.Run
	pause func() bool
}

func (r round) solveOptimal() bool {
	for _, agent := range r.run.Agents {
		gamma := agent.Settings().Gamma
		if r.truths[gamma] != nil {
			continue
		}
		optimal, err := exact.Solve(exact.Problem{MDP: r.mdp, Gamma: gamma, Pause: r.pause})
		if err != nil {
			return false
		}
		nan := math.NaN()
		r.truths[gamma] = &Truth{Optimal: optimal, Random: nan, BestReturn: nan, RandomReturn: nan, exploring: map[float64]float64{}}
		r.scores = nil
		r.Revision++
	}
	if r.reach == nil {
		r.reach = explore(r.run.Compiled, r.pause)
	}
	return r.reach != nil
}

func (r round) score() bool {
	var scores []*Score
	for _, agent := range r.run.Agents {
		gamma, table := agent.Settings().Gamma, agent.Q()
		score := &Score{Step: agent.Steps(), Estimate: agent.StartValue()}
		policy := make([]rl.ActionSet, r.mdp.States())
		for state := range policy {
			policy[state] = table.Best(state)
		}
		var ok bool
		score.Greedy, score.greedyEnds, ok = r.fromStart(exact.Problem{Gamma: gamma, Policy: func(state int) rl.ActionSet { return policy[state] }})
		if !ok {
			return false
		}
		score.Comparison = lab.Compare(agent.Agent, r.truths[gamma].Optimal, r.pause)
		score.untried, score.paid = r.reach.tally(r.mdp, table, r.pause)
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

func (r round) solveBaselines() bool {
	for _, agent := range r.run.Agents {
		settings := agent.Settings()
		truth := r.truths[settings.Gamma]
		if truth == nil || !truth.complete && !r.complete(truth, settings.Gamma) {
			return false
		}
		if _, known := truth.exploring[settings.Epsilon]; !known && learnsValueOfExploring(settings) && r.small() {
			value, _, ok := r.fromStart(exact.Problem{Gamma: settings.Gamma, Epsilon: settings.Epsilon})
			if !ok {
				return false
			}
			truth.exploring[settings.Epsilon] = value
		}
	}
	return true
}

func (r round) small() bool { return len(r.reach.states) <= mostStatesForBaselines }

func (r round) complete(t *Truth, gamma float64) bool {
	if t.bestEnds = true; r.small() && !r.solveReturns(t, gamma) {
		return false
	}
	for state := range r.mdp.States() {
		t.unbounded[t.Optimal.Why(state)]++
	}
	t.complete = true
	return true
}

func (r round) solveReturns(t *Truth, gamma float64) (ok bool) {
	if t.BestReturn, t.bestEnds, ok = r.fromStart(exact.Problem{Gamma: 1, Policy: t.Optimal.Best}); !ok {
		return false
	}
	if t.Random, _, ok = r.fromStart(exact.Problem{Gamma: gamma, Policy: r.mdp.Permitted}); !ok {
		return false
	}
	if t.RandomReturn = t.Random; gamma < 1 {
		t.RandomReturn, _, ok = r.fromStart(exact.Problem{Gamma: 1, Policy: r.mdp.Permitted})
	}
	return ok
}

// fromStart gives the value of the start, and whether an episode can end from every start.
func (r round) fromStart(problem exact.Problem) (value float64, ends, ok bool) {
	problem.MDP, problem.FromStarts, problem.Pause = r.mdp, true, r.pause
	solution, err := r.solver.Solve(problem)
	if err != nil {
		return math.NaN(), false, false
	}
	ends = true
	for _, start := range r.mdp.Starts() {
		ends = ends && solution.CanEnd(int(start))
	}
	return solution.Start(), ends, true
}

func learnsValueOfExploring(s rl.Settings) bool {
	algorithm, _ := rl.AlgorithmNamed(s.Algorithm)
	return algorithm.OnPolicy && s.Uses("epsilon") && s.EpsilonSchedule == rl.Constant && s.Epsilon > 0
}

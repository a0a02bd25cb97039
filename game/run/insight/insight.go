// Package insight sets a run beside the exact answer: the true values, each
// agent's score, and plain notes on what is going wrong. It works in slices.
package insight

import (
	"time"

	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// An Insight follows one run. The zero value is ready.
type Insight struct {
	// Revision goes up whenever there is something new to show.
	Revision int

	world    maps.World
	mdp      *rl.MDP
	truths   map[float64]*Truth
	reach    *reach
	scores   []*Score
	grader   lab.Grader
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

	bestLoops bool                 // the optimal policy collects reward for ever from some start
	unbounded map[exact.Reason]int // how many states have no finite value, and why
	baselines bool                 // Random, BestReturn and RandomReturn are known
	exploring map[float64]float64  // the best ε-greedy value of the start, by ε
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

func (in *Insight) follows(r *run.Run) bool { return in.world == r.World() && in.mdp == r.MDP() }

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
		in.work = task.Start(func(pause func() bool) { in.Compute(r, Scores|Baselines, pause) })
	}
	if in.work.Continue(deadline) {
		in.work, in.lastWork = nil, time.Now()
	}
}

// Parts names the costly things that a round can add to the optimal values and
// the alarms, which it always finds.
type Parts uint8

// The parts. Either can take far longer than the optimal values in an open room.
const (
	Scores    Parts = 1 << iota // each agent's [Score], and the notes on it
	Baselines                   // what the best and the random policy earn
)

// Compute does one whole round. The run may go on learning during pauses, but must not be edited.
func (in *Insight) Compute(r *run.Run, parts Parts, pause func() bool) {
	if !in.follows(r) || len(in.truths) > 2*param.MaxAgents {
		in.world, in.mdp, in.truths, in.reach, in.scores = r.World(), r.MDP(), map[float64]*Truth{}, nil, nil
	}
	began := moment{r.Edition(), r.Step()}
	round := round{in, r, pause}
	finished := round.solveOptimal()
	if finished && parts&Scores != 0 {
		finished = round.score() && round.solveExploring()
	}
	if finished && parts&Baselines != 0 {
		finished = round.solveBaselines()
	}
	if finished {
		in.scoredAt = began
		in.Revision++
	}
}

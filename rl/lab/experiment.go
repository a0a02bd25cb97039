package lab

import (
	"context"
	"sync"
	"sync/atomic"

	"qplayground/rl"
)

// An Experiment runs each arm from many seeds: Seed, Seed+1 and so on.
type Experiment struct {
	Arms           []Arm
	Runs, Episodes int
	Seed           int64
	// Exact adds the metrics that need the solver, which cost far more than learning.
	Exact bool
	// ActionNames are for whoever reports the share of each first action. The runs do not use them.
	ActionNames []string
}

// An Arm is one agent in one world.
type Arm struct {
	Name     string
	MDP      *rl.MDP
	Settings rl.Settings
	// Events are in order of step.
	Events []Event
}

// An Event changes an agent or its world once it has taken Step steps. Apply
// is called from several goroutines, so it must change only the agent.
type Event struct {
	Step  int64
	Apply func(*rl.Agent) error
}

// blockRuns depends only on the experiment, so that rounding does too.
func (e *Experiment) blockRuns() int { return max(1, min(e.Runs/20, 100)) }

// Blocks is the number of separate pieces of work. They take the arms in turn,
// so that every curve fills in from the start.
func (e *Experiment) Blocks() int {
	return len(e.Arms) * ((e.Runs + e.blockRuns() - 1) / e.blockRuns())
}

// Run computes all the blocks on that many goroutines and hands each to
// deliver, one at a time and in no particular order.
func (e *Experiment) Run(ctx context.Context, workers int, deliver func(*Block)) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	var delivering sync.Mutex
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			worker := NewWorker(e)
			for index := int(next.Add(1) - 1); index < e.Blocks(); index = int(next.Add(1) - 1) {
				block, err := worker.Compute(ctx, index)
				if err != nil {
					fail(err)
					return
				}
				delivering.Lock()
				deliver(block)
				delivering.Unlock()
			}
		})
	}
	group.Wait()
	return context.Cause(ctx)
}

// A Worker computes blocks on one goroutine, reusing its memory.
type Worker struct {
	experiment *Experiment
	scorers    []scorer
	tallies    []tally
	values     []float64
}

// NewWorker prepares to compute blocks of the experiment.
func NewWorker(e *Experiment) *Worker {
	return &Worker{experiment: e, scorers: make([]scorer, len(e.Arms)), values: make([]float64, e.Metrics())}
}

// Compute runs one block.
func (w *Worker) Compute(ctx context.Context, index int) (*Block, error) {
	e := w.experiment
	armIndex, firstRun := index%len(e.Arms), index/len(e.Arms)*e.blockRuns()
	arm := &e.Arms[armIndex]
	block := &Block{Index: index, Runs: min(e.blockRuns(), e.Runs-firstRun)}
	w.tallies = append(w.tallies[:0], make([]tally, e.Episodes*e.Metrics())...)

	var agent *rl.Agent
	for run := range block.Runs {
		seed := e.Seed + int64(firstRun+run)
		var err error
		if agent == nil || arm.Events != nil {
			agent, err = rl.NewAgent(arm.MDP, arm.Settings, seed)
		} else {
			agent.Reset(seed)
		}
		if err == nil {
			err = w.runOnce(ctx, agent, arm.Events, &w.scorers[armIndex])
		}
		if err != nil {
			return nil, err
		}
	}
	block.Points = make([]Point, len(w.tallies))
	for i := range w.tallies {
		block.Points[i] = w.tallies[i].point()
	}
	return block, nil
}

func (w *Worker) runOnce(ctx context.Context, agent *rl.Agent, events []Event, scorer *scorer) error {
	e := w.experiment
	slice, lookAt := 1+LongestEpisode(agent.Settings())/50, int64(0)
	for agent.Episodes() < int64(e.Episodes) {
		for ; len(events) > 0 && events[0].Step <= agent.Steps(); events = events[1:] {
			if err := events[0].Apply(agent); err != nil {
				return err
			}
		}
		if agent.Steps() >= lookAt || e.Exact {
			lookAt = agent.Steps() + slice
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
		}
		steps, episode := slice, int(agent.Episodes())
		if len(events) > 0 {
			steps = min(steps, events[0].Step-agent.Steps())
		}
		agent.Run(steps, 1)
		if agent.EpisodeSteps() > 0 {
			if err := CheckEpisode(agent, steps, len(events) > 0); err != nil {
				return err
			}
			continue
		}
		if err := scorer.measure(ctx, agent, e.Exact, w.values); err != nil {
			return err
		}
		tallies := w.tallies[episode*len(w.values):]
		for metric, value := range w.values {
			if finite(value) {
				tallies[metric].add(value)
			}
		}
	}
	return nil
}

package lab

import (
	"context"
	"math"

	"qplayground/rl"
	"qplayground/rl/exact"
)

// A Metric is something measured at the end of each episode.
type Metric int

// The metrics. Those from GreedyValue to Error need [Experiment.Exact].
const (
	Return Metric = iota
	Steps
	StartEstimate // the agent's best value at the start
	// GreedyValue is the exact value of always taking the best learned action.
	// At γ = 1 that is unbounded whenever the policy can loop; such runs are
	// left out of the mean, and GreedyUnbounded is their share.
	GreedyValue
	GreedyUnbounded
	Error // the root mean square of Q − Q*
	// FirstAction+a is the share of episodes that began with action a.
	FirstAction
)

// Metrics is the number of metrics, counting one for each first action.
func (e *Experiment) Metrics() int {
	actions := 0
	for _, arm := range e.Arms {
		actions = max(actions, arm.MDP.Actions())
	}
	return int(FirstAction) + actions
}

type scorer struct {
	solver  exact.Solver
	optimal map[optimumKey]*exact.Solution
}

type optimumKey struct {
	mdp   *rl.MDP
	gamma float64
}

func (s *scorer) measure(ctx context.Context, agent *rl.Agent, exactToo bool, values []float64) error {
	episode := agent.LastEpisode()
	values[Return], values[Steps], values[StartEstimate] = episode.Return, float64(episode.Steps), agent.StartValue()
	for action := range values[FirstAction:] {
		values[int(FirstAction)+action] = share(action == episode.FirstAction)
	}
	if !exactToo {
		values[GreedyValue], values[GreedyUnbounded], values[Error] = math.NaN(), math.NaN(), math.NaN()
		return nil
	}

	key := optimumKey{agent.MDP(), agent.Settings().Gamma}
	problem := exact.Problem{MDP: key.mdp, Gamma: key.gamma, Pause: func() bool { return ctx.Err() == nil }}
	if s.optimal[key] == nil {
		optimal, err := exact.Solve(problem)
		if err != nil {
			return err
		}
		if s.optimal == nil {
			s.optimal = map[optimumKey]*exact.Solution{}
		}
		s.optimal[key] = optimal
	}
	problem.Policy, problem.FromStarts = agent.Q().Best, true
	greedy, err := s.solver.Solve(problem)
	if err != nil {
		return err
	}
	values[GreedyValue] = greedy.Start()
	values[GreedyUnbounded] = share(!(math.Abs(greedy.Start()) <= math.MaxFloat64))
	values[Error] = Compare(agent, s.optimal[key], problem.Pause).Error
	return nil
}

func share(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// A Comparison sets an agent's table beside the exact answer, over the states
// where that is bounded.
type Comparison struct {
	// Error is the root mean square of Q − Q*, or NaN if no Q* is bounded.
	Error float64
	// Right counts the States in which every action that looks best really is.
	Right, States int
}

// Compare scores an agent against a solution of its MDP. It calls pause now and
// then, as the solver does, and gives up if that returns false.
func Compare(agent *rl.Agent, truth *exact.Solution, pause func() bool) Comparison {
	var c Comparison
	q, mdp, pairs := agent.Q(), agent.MDP(), 0
	for state := range mdp.States() {
		if state%512 == 511 && !pause() {
			break
		}
		if !(math.Abs(truth.V(state)) <= math.MaxFloat64) {
			continue
		}
		c.States++
		if q.Best(state)&^truth.Best(state) == 0 {
			c.Right++
		}
		for action := range mdp.Permitted(state).All() {
			if gap := q.Value(state, action) - truth.Q(state, action); math.Abs(gap) <= math.MaxFloat64 {
				c.Error += float64(gap * gap)
				pairs++
			}
		}
	}
	c.Error = math.Sqrt(c.Error / float64(pairs))
	return c
}

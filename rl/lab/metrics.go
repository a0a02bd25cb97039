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
	grader  Grader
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
	greedy, err := s.grader.Greedy(agent, key.gamma, problem.Pause)
	if err != nil {
		return err
	}
	values[GreedyValue] = greedy.Start()
	values[GreedyUnbounded] = share(!finite(greedy.Start()))
	values[Error] = rootMeanSquareError(agent, s.optimal[key], problem.Pause)
	return nil
}

func share(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

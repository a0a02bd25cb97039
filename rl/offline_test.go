package rl_test

import (
	"math"
	"slices"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

var offlineLearners = []string{"offline-q", "iql"}

// logEvenly logs each of the chosen actions of a deterministic world once.
func logEvenly(t *testing.T, mdp *rl.MDP, chosen func(state int) rl.ActionSet) {
	var transitions []rl.Transition
	for state := range mdp.States() {
		for action := range chosen(state).All() {
			o := mdp.Outcomes(state, action)[0]
			transitions = append(transitions, rl.Transition{State: state, Action: action, Reward: o.Reward, Next: int(o.Next), Ends: o.Ends})
		}
	}
	setLog(t, mdp, transitions...)
}

func setLog(t *testing.T, mdp *rl.MDP, transitions ...rl.Transition) {
	log, err := rl.NewDataset(mdp.States(), mdp.Actions(), transitions)
	check(t, err)
	check(t, mdp.SetLog(log))
}

func TestOfflineQReachesTheOptimumWithFullCoverage(t *testing.T) {
	for seed := range int64(10) {
		mdp := tangle(seed, 9, 4, 1)
		logEvenly(t, mdp, mdp.Permitted)
		agent := newAgent(t, mdp, rl.Defaults("offline-q"), seed)
		agent.Train(50_000)
		within(t, "the largest error", largestGap(agent, solve(t, exact.Problem{MDP: mdp, Gamma: 0.9}).Q), 0, 1e-9)
	}
	mdp := tangle(1, 6, 3, 3)
	log, err := newAgent(t, mdp, rl.Defaults("random"), 1).Record(200_000, 0, 1)
	check(t, err)
	check(t, mdp.SetLog(log))
	agent := newAgent(t, mdp, shrinking("offline-q", 0), 1)
	agent.Train(400_000)
	within(t, "the largest error in a random world", largestGap(agent, solve(t, exact.Problem{MDP: mdp, Gamma: 0.8}).Q), 0, 0.1)
}

func TestIQLRisesFromTheLoggedPolicyToTheBestInTheLog(t *testing.T) {
	for seed := range int64(10) {
		mdp, narrowed := tangle(seed, 9, 4, 1), tangle(seed, 9, 4, 1)
		for state := range 8 {
			if permitted := mdp.Permitted(state); permitted.Len() > 1 {
				narrowed.Set(state, permitted.First())
			}
		}
		logEvenly(t, mdp, narrowed.Permitted)
		gap := func(tau float64, truth *exact.Solution) (gap float64) {
			settings := rl.Defaults("iql")
			settings.Expectile, settings.InitialQ = tau, 50 // bait on every unlogged action
			agent := newAgent(t, mdp, settings, seed)
			agent.Train(30_000)
			soundTable(t, agent)
			for state := range 8 {
				for action := range narrowed.Permitted(state).All() {
					gap = max(gap, math.Abs(agent.Q().Value(state, action)-truth.Q(state, action)))
				}
			}
			return gap
		}
		within(t, "the distance from the logged policy", gap(0.5, solve(t, exact.Problem{MDP: narrowed, Gamma: 0.9, Epsilon: 1})), 0, 1e-9)
		best, previous := solve(t, exact.Problem{MDP: narrowed, Gamma: 0.9}), math.Inf(1)
		for _, tau := range []float64{0.5, 0.7, 0.9, 0.99, 0.999, 1} {
			next := gap(tau, best)
			within(t, "the distance from the best in the log", next, 0, previous+1e-9)
			previous = next
		}
		within(t, "the distance at τ = 1", previous, 0, 1e-9)
	}
}

func TestTheExpectileBalancesTheLoggedActions(t *testing.T) {
	for _, tau := range []float64{0.5, 0.7, 0.95} {
		settings, mdp := rl.Defaults("iql"), withLog(t, tangle(1, 5, 8, 3))
		settings.Expectile = tau
		agent := newAgent(t, mdp, settings, 1)
		for range 1000 {
			before, u, pull := values(agent), step(agent).Updates[0], 0.0
			for action, value := range before[u.Next] {
				pull += float64(mdp.Log().Count(u.Next, action)) * (tau*max(value-u.Future, 0) + (1-tau)*min(value-u.Future, 0))
			}
			within(t, "the slope of the expectile loss", pull, 0, 1e-10)
		}
	}
}

func TestIQLIsNotDrawnToWhereTheLogStops(t *testing.T) {
	mdp := rl.NewMDP(3, 2)
	mdp.Set(0, 0, to(1, -1))
	mdp.Set(0, 1, ending(2, -5))
	mdp.Set(1, 0, ending(2, -100))
	mdp.SetStarts(0)
	logEvenly(t, mdp, func(state int) rl.ActionSet { return []rl.ActionSet{3, 0, 0}[state] })
	agent := newAgent(t, mdp, rl.Defaults("iql"), 1)
	agent.Train(2000)
	equal(t, "the best action", agent.Q().Best(0), 1<<1)
}

func TestOfflineLearnersLearnOnlyFromTheLog(t *testing.T) {
	for _, name := range offlineLearners {
		mdp := corridor(1, 1)
		agent := newAgent(t, mdp, rl.Defaults(name), 1)
		untrained := agent.Hash()
		behave(t, agent, 100)
		equal(t, "the hash with no log", agent.Hash(), untrained)
		equal(t, "the episodes", agent.Episodes(), 50)

		setLog(t, mdp, rl.Transition{Reward: 7, Next: 2, Ends: true})
		agent.Adapt(mdp, nil)
		for range 2 {
			agent.Train(100)
			equal(t, "the move's reason", step(agent).Move.Reason, rl.Greedy)
			near(t, "the logged move", agent.Q().Value(0, 0), 7)
			near(t, "the unlogged move", agent.Q().Value(1, 0), 0)
			agent.Reset(2)
		}

		experiment := &lab.Experiment{Arms: []lab.Arm{{MDP: mdp, Settings: rl.Defaults(name)}}, Runs: 40, Episodes: 50}
		results := lab.NewResults(experiment)
		check(t, experiment.Run(t.Context(), 2, results.Add))
		near(t, "an experiment's estimate", results.At(0, lab.StartEstimate, 49).Mean(), 7)
	}
}

func TestRecordingFollowsTheAgentWithoutDisturbingIt(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent, control := fresh(), fresh()
		agent.Train(100)
		log, err := agent.Record(500, 0, 3)
		check(t, err)
		equal(t, "the size", log.Len(), 500)
		var counts [9][4]int
		for i := range log.Len() {
			move := log.At(i)
			counts[move.State][move.Action]++
			equal(t, "being greedy", agent.Q().Best(move.State).Has(move.Action), true)
			equal(t, "reaching the terminal", move.Next == 8, move.Ends)
			if i > 0 && !log.At(i-1).Ends && !log.At(i-1).Cut {
				equal(t, "the state", move.State, log.At(i-1).Next)
			}
		}
		wild, err := agent.Record(2000, 1, 3)
		check(t, err)
		for state := range 9 {
			equal(t, "the actions explored", wild.Logged(state), agent.MDP().Permitted(state))
			equal(t, "the counts", slices.Equal(counts[state][:], []int{log.Count(state, 0), log.Count(state, 1), log.Count(state, 2), log.Count(state, 3)}), true)
		}
		agent.Train(100)
		control.Train(200)
		sameRun(t, agent, control)
	})
}

func TestBadDatasetsAreRefused(t *testing.T) {
	for _, bad := range []rl.Transition{
		{State: -1}, {Next: 3}, {Action: 1}, {Reward: math.NaN()}, {Reward: math.Inf(-1)}, {Ends: true, Cut: true},
	} {
		if _, err := rl.NewDataset(3, 1, []rl.Transition{{}, bad}); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
	agent := newAgent(t, withLog(t, corridor(1, 1)), rl.Defaults("sarsa"), 1)
	_, tooMany := agent.Record(rl.MaxTransitions+1, 0, 1)
	_, noChance := agent.Record(1, math.NaN(), 1)
	if misfit := corridor(1).SetLog(agent.MDP().Log()); tooMany == nil || noChance == nil || misfit == nil {
		t.Errorf("the refusals were %v, %v and %v", tooMany, noChance, misfit)
	}
}

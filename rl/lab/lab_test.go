package lab_test

import (
	"math"
	"strings"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

func always() bool { return true }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// corridor has action 0 stay put and action 1 move on. Leaving the last state earns 1.
func corridor(length, start int) *rl.MDP {
	mdp := rl.NewMDP(length, 2)
	for state := range length {
		onward := rl.Outcome{Chance: 1, Next: int32(state + 1)}
		if state == length-1 {
			onward = rl.Outcome{Chance: 1, Next: int32(state), Reward: 1, Ends: true}
		}
		mdp.Set(state, 0, rl.Outcome{Chance: 1, Next: int32(state)})
		mdp.Set(state, 1, onward)
	}
	mdp.SetStarts(int32(start))
	return mdp
}

func learner(t *testing.T, mdp *rl.MDP) *rl.Agent {
	t.Helper()
	settings := rl.Defaults("q-learning")
	settings.Gamma, settings.Alpha = 0.5, 1
	agent, err := rl.NewAgent(mdp, settings, 1)
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

func TestBestActionsGoFromNoneToAllOfTheReachableStates(t *testing.T) {
	// The start is worth 2^−59, and the five states behind it cannot be reached.
	agent := learner(t, corridor(65, 5))
	truth, err := exact.Solve(exact.Problem{MDP: agent.MDP(), Gamma: 0.5})
	if err != nil {
		t.Fatal(err)
	}
	if c := lab.Compare(agent, truth, always); c.Right != 0 || c.States != 60 {
		t.Errorf("before learning, %d of %d are right, want 0 of 60", c.Right, c.States)
	}
	agent.Run(1_000_000, 100)
	if c := lab.Compare(agent, truth, always); c.Right != 60 {
		t.Errorf("after learning, %d of %d are right, want all 60", c.Right, c.States)
	}
}

func TestTheGreedyValueSplitsTiesEvenly(t *testing.T) {
	agent := learner(t, corridor(1, 0))
	var grader lab.Grader
	// V = ½ × 1 + ½ × 0.5 V while the two actions tie.
	for _, want := range []float64{2.0 / 3, 1} {
		greedy, err := grader.Greedy(agent, 0.5, nil)
		if err != nil {
			t.Fatal(err)
		}
		near(t, "the greedy value", greedy.Start(), want, 1e-15)
		agent.Run(1000, 1)
	}
}

func TestAHopelessEpisodeIsRefusedAtOnce(t *testing.T) {
	sealed, trap := corridor(3, 0), corridor(3, 0)
	sealed.Set(1, 1, rl.Outcome{Chance: 1, Next: 1})
	trap.Set(0, 0, rl.Outcome{Chance: 1, Next: 2})
	trap.Set(1, 1, rl.Outcome{Chance: 1, Next: 1})
	for want, mdp := range map[string]*rl.MDP{"from the start": sealed, "trapped": trap} {
		agent := learner(t, mdp)
		agent.Run(1000, 1000)
		if err := lab.CheckEpisode(agent, 1000, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want it to say %q", err, want)
		}
		if err := lab.CheckEpisode(agent, 1000, true); err != nil {
			t.Errorf("a change to come may open the way, yet: %v", err)
		}
	}
}

func experiment(arms, runs int) *lab.Experiment {
	e := &lab.Experiment{Runs: runs, Episodes: 3, Seed: 7}
	for range arms {
		e.Arms = append(e.Arms, lab.Arm{MDP: corridor(4, 0), Settings: rl.Defaults("q-learning")})
	}
	return e
}

func TestAnExperimentAveragesItsSeedsInAnyOrderOfArrival(t *testing.T) {
	e := experiment(2, 40)
	results, worker := lab.NewResults(e), lab.NewWorker(e)
	for i := range e.Blocks() {
		block, err := worker.Compute(t.Context(), i^2)
		if err == nil {
			block, err = lab.ParseBlock(block.Bytes())
		}
		if err != nil {
			t.Fatal(err)
		}
		results.Add(block)
		for arm := range e.Arms {
			near(t, "an arm's runs so far", results.At(arm, lab.Steps, 0).Runs, float64(results.RunsDone)/2, 0)
		}
	}
	sum, squares := 0.0, 0.0
	for run := range int64(40) {
		agent, err := rl.NewAgent(e.Arms[0].MDP, e.Arms[0].Settings, 7+run)
		if err != nil {
			t.Fatal(err)
		}
		agent.Run(1000, 1)
		sum += float64(agent.Steps())
		squares += float64(agent.Steps() * agent.Steps())
	}
	point := results.At(1, lab.Steps, 0)
	near(t, "the mean", point.Mean(), sum/40, 1e-12)
	near(t, "the standard error", point.StdErr(), math.Sqrt((squares-sum*sum/40)/39/40), 1e-12)
	if !results.Done() {
		t.Error("every block is in, yet the results are not done")
	}
}

func interval(metric lab.Metric, point lab.Point) (low, high float64) {
	e := experiment(1, int(point.Runs))
	block := &lab.Block{Runs: e.Runs, Points: make([]lab.Point, e.Episodes*e.Metrics())}
	block.Points[metric] = point
	results := lab.NewResults(e)
	results.Add(block)
	return results.Interval(0, metric, 0)
}

func TestTheBandCovers95PercentAtAnyNumberOfRuns(t *testing.T) {
	for _, runs := range []float64{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 30, 1000} {
		_, margin := interval(lab.Return, lab.Point{Runs: runs, Scatter: runs * (runs - 1)})
		// Integrate the density of Student's t from −margin to margin.
		const slices = 10_000
		above, _ := math.Lgamma(runs / 2)
		below, _ := math.Lgamma((runs - 1) / 2)
		covered := 0.0
		for i := range slices {
			x := margin * (float64(i) + 0.5) / slices
			covered += 2 * margin / slices * math.Exp(above-below) / math.Sqrt(math.Pi*(runs-1)) * math.Pow(1+x*x/(runs-1), -runs/2)
		}
		near(t, "the coverage", covered, 0.95, 1e-5)
	}
	fewest, _ := interval(lab.Steps, lab.Point{Runs: 2, Sum: 100, Scatter: 3200})
	near(t, "the lower end for 10 and 90 steps", fewest, 0, 0)
	// None of ten is no proof of never: the upper end is z² / (n + z²).
	low, high := interval(lab.FirstAction, lab.Point{Runs: 10})
	near(t, "a share's lower end", low, 0, 1e-15)
	near(t, "a share's upper end", high, 3.841459/13.841459, 1e-6)
}

func TestAHistoryKeepsItsTotalsInFixedMemory(t *testing.T) {
	var history lab.History
	for episode := range 5000 {
		history.Add(rl.Episode{Return: float64(episode), Steps: 2})
	}
	total := 0.0
	for _, bucket := range history.Buckets {
		total += bucket.Return.Sum
	}
	near(t, "the total return", total, 4999*5000/2, 0)
	near(t, "the number of buckets", float64(len(history.Buckets)), 5000/8, 0)
	recent, _ := history.Recent()
	near(t, "the mean of the last 32", recent, 4999-15.5, 0)
}

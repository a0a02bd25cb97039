package run

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/mapstest"
	"qplayground/rl"
	"qplayground/rl/lab"
)

func open(t *testing.T, name string, keys ...string) document.Document {
	t.Helper()
	doc, err := document.Builtin(name)
	for i := 0; i < len(keys) && err == nil; i += 2 {
		err = doc.Override(keys[i], keys[i+1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func fingerprint(r *Run) (words string) {
	for _, a := range r.Agents {
		mean, _ := a.History.Recent()
		words += fmt.Sprintln(a.Hash(), a.Steps(), a.Episodes(), a.State(), mean)
	}
	return words
}

func paint(tile *grid.Tile, row, col int) document.Change {
	return document.Change{Edit: grid.Paint{{Tile: tile, Cells: []grid.Cell{{Row: row, Col: col}}}}}
}

func TestALiveRunEqualsItsDocumentAtEveryStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, seen := New(mapstest.Document(t)), map[int64]string{}
		for range 12 {
			change := mapstest.Change(t, r.Setup())
			before, text := fingerprint(r), r.doc.Encode()
			if r.Edit(change) != nil && (fingerprint(r) != before || r.doc.Encode() != text) {
				t.Fatal("a refused edit changed something")
			}
			if steps := rapid.Int64Range(0, 40).Draw(t, "steps"); steps > 0 || change.Kind == document.Drive {
				seen[r.Step()] = fingerprint(r)
				r.Advance(max(steps, 1) - 1)
				if r.Advance(1); rapid.Bool().Draw(t, "checkpoint") {
					r.saveCheckpoint()
				}
			}
		}
		seen[r.Step()] = fingerprint(r)
		doc, err := document.Decode(r.doc.Encode())
		if err != nil {
			t.Fatal(err)
		}
		if got := fingerprint(Replay(doc)); got != fingerprint(r) {
			t.Fatalf("the saved document replays to\n%swant\n%s%s", got, fingerprint(r), doc.Encode())
		}
		var steps []int64
		for step := range seen {
			steps = append(steps, step)
		}
		slices.Sort(steps)
		for _, step := range rapid.Permutation(steps).Draw(t, "order") {
			if r.Approach(step, math.MaxInt64); fingerprint(r) != seen[step] {
				t.Fatalf("step %d differs after seeking\n%s", step, doc.Encode())
			}
		}
	})
}

func TestCheckpointsStayCappedAndExact(t *testing.T) {
	r := New(open(t, "large-maze", "algorithm", "double-q,double-q,double-q,double-q"))
	r.Advance(1_234_567)
	middle := fingerprint(r)
	r.Advance(8_000_000)
	bytes := 0
	for _, saved := range r.checkpoints {
		bytes += saved.bytes
	}
	if bytes > checkpointBytes || bytes < checkpointBytes/2 {
		t.Errorf("checkpoints hold %d bytes", bytes)
	}
	if !r.Approach(1_234_567, 600_000) || fingerprint(r) != middle || !r.Agents[0].Taped {
		t.Error("rewinding did not come back to the same place, from nearby, with a tape")
	}
}

func TestPursueStopsOnTheLastAgentsLastStep(t *testing.T) {
	for _, slice := range []int64{1, 7, 1 << 20} {
		r := New(open(t, "cliff-walking", "algorithm", "q-learning,sarsa"))
		goal := r.MoreEpisodes(20)
		for r.EpisodesLeft(goal) > 0 {
			if err := r.Pursue(goal, slice); err != nil {
				t.Fatal(err)
			}
		}
		end, done := r.Step(), fingerprint(r)
		if r.Approach(end-1, end); r.EpisodesLeft(goal) != 1 {
			t.Errorf("in slices of %d it went too far", slice)
		}
		if r.Advance(1); fingerprint(r) != done {
			t.Errorf("in slices of %d it differs from counting steps", slice)
		}
	}
}

func TestAnEndlessEpisodeNamesItsCause(t *testing.T) {
	// This agent never explores, and prefers bumping for +1 to the goal.
	stubborn, err := document.Decode(`world = { grid = "S....G", bump_reward = 1 }` + "\nagents = [{ epsilon = 0 }]")
	if err != nil {
		t.Fatal(err)
	}
	for want, doc := range map[string]document.Document{
		"--time-limit":                     stubborn,
		"no terminal state can be reached": open(t, "sutton-barto-3-5", "time_limit", "0"),
	} {
		r := New(doc)
		err := r.Pursue(r.MoreEpisodes(1), 10_000_000)
		e, _ := Experiment(doc, false)
		for _, err := range []error{err, e.Run(t.Context(), 1, func(*lab.Block) {})} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestAWallLandsOnTheAgent(t *testing.T) {
	r := New(open(t, "cliff-walking"))
	for r.Advance(3000); r.Agents[0].State() == 36; {
		r.Advance(1)
	}
	hash, cell := r.Agents[0].Hash(), grid.Of(r.World()).Cell(r.Agents[0].State())
	if err := r.Edit(paint(grid.Wall, cell.Row, cell.Col)); err != nil {
		t.Fatal(err)
	}
	if a := r.Agents[0]; a.State() != 36 || a.Hash() != hash {
		t.Errorf("the agent is in state %d, and kept its table: %v", a.State(), a.Hash() == hash)
	}
	if r.Advance(200_000); r.GreedyRoute(r.Agents[0]).End != Ends {
		t.Error("it did not find a way round")
	}
}

func TestAGoalPaintedOnATrainedCellIsWorthItsReward(t *testing.T) {
	r := New(open(t, "first-steps"))
	r.Advance(5000)
	if err := r.Edit(paint(grid.Goal, 2, 0)); err != nil {
		t.Fatal(err)
	}
	if r.Advance(5000); r.Agents[0].StartValue() != 10 {
		t.Errorf("the start is worth %v", r.Agents[0].StartValue())
	}
}

func TestAnEditAfterRewindingBranches(t *testing.T) {
	r := New(open(t, "blocking-maze"))
	r.Advance(500)
	_ = r.Edit(paint(grid.Wall, 0, 0))
	r.Advance(100)
	trunk, end := r.Document(), fingerprint(r)
	r.Approach(200, 200)
	_ = r.Edit(paint(grid.Pit, 1, 1))
	if changes := r.Document().Changes; len(changes) != 2 || changes[0].Step != 200 || !changes[1].Scheduled || r.End() != 200 {
		t.Errorf("changes %+v up to %d", changes, r.End())
	}
	r.Advance(900)
	if r.Replace(trunk, 600); !r.Approach(600, 600) || fingerprint(r) != end {
		t.Error("the old branch did not come back")
	}
}

func results(t *testing.T, doc document.Document, workers int) *lab.Results {
	t.Helper()
	e, err := Experiment(doc, true)
	if err != nil {
		t.Fatal(err)
	}
	r := lab.NewResults(e)
	err = e.Run(t.Context(), workers, func(block *lab.Block) {
		carried, _ := lab.ParseBlock(block.Bytes())
		r.Add(carried)
	})
	if err != nil || !r.Done() {
		t.Fatal(err)
	}
	return r
}

func TestAnExperimentIsTheMeanOfOrdinaryRuns(t *testing.T) {
	const runs, episodes = 45, 30
	doc := open(t, "blocking-maze", "runs", fmt.Sprint(runs), "episodes", fmt.Sprint(episodes), "time_limit", "300", "algorithm", "dyna-q,iql")
	one, many := results(t, doc, 1), results(t, doc, 5)
	for arm := range doc.Agents {
		var sum, squares [episodes]float64
		for seed := range runs {
			_ = doc.Override("seed", 1+seed)
			single := doc
			single.Agents, single.Log = doc.Agents[arm:arm+1], New(open(t, "blocking-maze")).Log()
			r := New(single)
			for e := range episodes {
				_ = r.Pursue(r.MoreEpisodes(1), 1000)
				steps := float64(r.Agents[0].LastEpisode().Steps)
				sum[e], squares[e] = sum[e]+steps, squares[e]+steps*steps
			}
		}
		for e := range episodes {
			got, stderr := one.At(arm, lab.Steps, e), math.Sqrt((squares[e]-sum[e]*sum[e]/runs)/(runs-1)/runs)
			if got.Mean() != sum[e]/runs || math.Abs(got.StdErr()-stderr) > 1e-9 {
				t.Fatalf("arm %d episode %d: %v ± %v, want %v ± %v", arm, e, got.Mean(), got.StdErr(), sum[e]/runs, stderr)
			}
			for metric := range lab.Metric(one.Experiment.Metrics()) {
				if one.At(arm, metric, e) != many.At(arm, metric, e) {
					t.Fatalf("%s depends on the number of workers", MetricName(metric, grid.ActionNames))
				}
			}
		}
	}
}

func TestExactMetricsAndSweeps(t *testing.T) {
	r := results(t, open(t, "cliff-walking", "runs", "8", "sweep", "alpha", "values", "0, 1"), 2)
	if name := r.Experiment.Arms[1].Name; name != "q-learning alpha=1" {
		t.Errorf("the arm is named %q", name)
	}
	if learned := r.At(1, lab.GreedyValue, 499); learned.Mean() != -13 || r.At(1, lab.GreedyUnbounded, 499).Mean() != 0 {
		t.Errorf("the greedy value is %v", learned.Mean())
	}
	if frozen, early := r.At(0, lab.Error, 499).Mean(), r.At(0, lab.Error, 0).Mean(); frozen != early || r.At(1, lab.Error, 499).Mean() >= frozen/4 {
		t.Errorf("errors: %v, %v and %v", early, frozen, r.At(1, lab.Error, 499).Mean())
	}
}

func TestAnExperimentCanBeCancelled(t *testing.T) {
	e, _ := Experiment(open(t, "cliff-walking", "runs", "100000"), false)
	ctx, cancel := context.WithCancel(t.Context())
	blocks := 0
	if err := e.Run(ctx, 2, func(*lab.Block) { blocks++; cancel() }); err == nil || blocks > 2 {
		t.Errorf("%d blocks, then %v", blocks, err)
	}
}

func TestATrailHoldsThePastValues(t *testing.T) {
	for _, steps := range []int64{900, 21_000_000} { // by replay, and from checkpoints
		r, trail := New(open(t, "aima-4x3")), Trail{Probe: Probe{Kind: "arrow", State: "(2, 0)"}}
		r.Advance(steps)
		trail.Recover(r, func() bool { return true })
		sample := trail.Samples[len(trail.Samples)/3]
		if r.Approach(sample.Step, steps); len(trail.Samples) < 50 || sample.Readings[0].Value != r.Agents[0].Q().Value(8, 0) {
			t.Errorf("after %d steps: %d samples, and %+v is wrong", steps, len(trail.Samples), sample)
		}
	}
}

func TestDrivenMovesBecomeALog(t *testing.T) {
	r := New(open(t, "cliff-walking"))
	for _, action := range []int{1, 0} {
		_ = r.Edit(document.Change{Kind: document.Drive, Action: grid.ActionNames[action]})
		r.Advance(1)
	}
	r.Advance(5)
	log, err := Driven(r.Document(), 0, func() bool { return true })
	if err != nil || !strings.HasSuffix(log.CSV(r.World()), "truncated\n3,0,right,-100,3,0,0,0\n3,0,up,-1,2,0,0,0\n") {
		t.Errorf("%v %+v", err, log)
	}
}

func TestHistoryKeepsItsTotalsInFixedMemory(t *testing.T) {
	var h lab.History
	const episodes = 100_003
	for i := range episodes {
		h.Add(rl.Episode{Return: float64(i), Steps: int64(2 * i)})
	}
	var sum, next float64
	for _, b := range h.Buckets {
		if r := b.Return; r.Min != next || r.Max != next+float64(b.Episodes)-1 || b.Steps != (lab.Tally{Sum: 2 * r.Sum, Min: 2 * r.Min, Max: 2 * r.Max}) {
			t.Fatalf("bucket %+v, want one from %v", b, next)
		}
		sum, next = sum+b.Return.Sum, b.Return.Max+1
	}
	if mean, n := h.Recent(); len(h.Buckets) > 1024 || sum != episodes*(episodes-1)/2 || mean != episodes-float64(n+1)/2 {
		t.Errorf("%d buckets, sum %v, recent mean %v", len(h.Buckets), sum, mean)
	}
}

func TestASecondStepBackIsShortInALargeWorld(t *testing.T) {
	r := New(document.New(grid.Maze(256, 256, nil, 1)))
	r.Advance(3_000_000)
	want := fingerprint(r)
	r.Advance(2)
	r.Approach(r.Step()-1, math.MaxInt64)
	if !r.Approach(r.Step()-1, 2*checkpointWork) || fingerprint(r) != want {
		t.Errorf("it got only to step %d, or came back changed", r.Step())
	}
}

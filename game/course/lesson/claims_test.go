package lesson

import (
	"math"
	"runtime"
	"strings"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/rl"
	"qplayground/rl/lab"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// setUp is a built-in step, counted from 1, with settings written as key=value.
func setUp(name string, step int, settings ...string) document.Document {
	doc := must(Builtin(name)).Setup(step-1, "")
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		must(0, doc.Override(key, value))
	}
	return doc
}

func at(doc document.Document, step int64) *subject {
	doc.Step = step
	return &subject{doc: doc, pause: task.Straight}
}

func (s *subject) value(measure string) float64 {
	m := must(parseMeasure(measure, s.doc.World, false))
	return s.measure(&m)
}

func (s *subject) meets(condition string) bool {
	c := must(parseCondition(condition, s.doc.World, false))
	return c.holds(s.measure(&c.Left), s.measure(&c.Right), 0)
}

// usually wants a claim to hold for the lesson's own seed, and for some share of the seeds from 101.
func usually(t *testing.T, claim string, doc document.Document, least, seeds int, holds func(document.Document) bool) {
	t.Helper()
	if !holds(doc) {
		t.Errorf("%s: not with the lesson's own seed", claim)
	}
	count := 0
	for seed := range seeds {
		if doc.Top = doc.Top.With("seed", float64(101+seed)); holds(doc) {
			count++
		}
	}
	if count < least {
		t.Errorf("%s: in %d of %d seeds, not %d", claim, count, seeds, least)
	}
}

func TestWhatIsSaidOfSingleMeasures(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		lesson       string
		step         int
		settings     string
		at           int64
		claim        string
		least, seeds int
	}{
		{"q-values", 3, "", 0, "best_q(0,2,right) = 10; best_q(0,1,right) = 9", 0, 0},
		{"q-values", 4, "", 0, "best_q(0,0,left) = 7.29", 0, 0},
		{"exploring", 1, "", 5000, "greedy_chance(1,0) = 1", 90, 100},
		{"exploring", 3, "", 30000, "greedy_chance(1,6) = 1; return < 6", 30, 30},
		{"discount", 1, "", 0, "best_chance(0,0) = 1", 0, 0},
		{"discount", 2, "gamma=0.584", 0, "best_chance(0,5) = 0", 0, 0},
		{"discount", 2, "gamma=0.586", 0, "best_chance(0,5) = 1", 0, 0},
		{"discount", 4, "gamma=0.98", 0, "best_value = 50", 0, 0},
		{"discount", 5, "gamma=0", 0, "best_value = 1", 0, 0},
		{"discount", 5, "gamma=0.99", 0, "best_value = 100", 0, 0},
		{"discount", 5, "gamma=1", 0, "best_value > 1e300", 0, 0},
		{"step-size", 5, "", 100_000, "error > 2", 30, 30},
		{"step-size", 5, "epsilon=1", 100_000, "error < 0.4", 30, 30},
		{"off-policy", 1, "", 0, "best_chance(2,3) = 1; best_steps = 9", 0, 0},
		{"off-policy", 2, "algorithm=q-learning", 20_000, "greedy_steps = 9", 100, 100},
		{"off-policy", 2, "algorithm=sarsa", 20_000, "greedy_chance(2,3) = 0; greedy_steps < 20", 85, 100},
		{"endings", 1, "", 5000, "q(0,1,right) > 20; q(1,2,up) > 20; greedy_steps = 4", 45, 50},
		{"endings", 2, "alpha=1 epsilon=0.8", 5000, "q(0,1,right) > 20", 30, 30},
		{"endings", 3, "", 2000, "estimate = 1; best_value = 10", 30, 30},
		{"endings", 4, "", 2000, "estimate > 9.99; estimate <= 10", 30, 30},
		{"maximization-bias", 1, "", 0, "best_chance(1,2) = 1", 0, 0},
		{"maximization-bias", 3, "", 0, "best_value > 0.355; best_value < 0.365", 0, 0},
		{"maximization-bias", 4, "step_noise=0", 0, "best_value > 0.355; best_value < 0.365", 0, 0},
		{"reward-design", 1, "", 300, "greedy_chance(0,2) = 1; greedy_chance(0,5) = 0", 95, 100},
		{"reward-design", 2, "", 0, "best_chance(0,5) = 0", 0, 0},
		{"faster-credit", 1, "", 3, "q(0,1,right) = 5; q(0,2,right) = 10", 30, 30},
		{"faster-credit", 2, "lambda=0.9", 2500, "greedy_steps > best_steps", 60, 100},
		{"networks", 3, "", 1000, "estimate > 20", 18, 20},
		{"networks", 4, "", 0, "best_value > 9.45; best_value < 9.55", 0, 0},
		{"fixed-log", 2, "", 5000, "q(2,0,up) < 0; q(2,0,left) = 0; q(0,0,right) = 0; greedy_value < -50", 20, 20},
	} {
		for claim := range strings.SplitSeq(c.claim, ";") {
			usually(t, c.lesson+": "+claim, setUp(c.lesson, c.step, strings.Fields(c.settings)...), c.least, c.seeds,
				func(doc document.Document) bool { return at(doc, c.at).meets(claim) })
		}
	}
}

func values(r *run.Run) (all []float64) {
	q, mdp := r.Agents[0].Q(), r.MDP()
	for state := range mdp.States() {
		for action := range mdp.Permitted(state).All() {
			all = append(all, q.Value(state, action))
		}
	}
	return all
}

func changed(before, after []float64) (count int) {
	for i := range before {
		if before[i] != after[i] {
			count++
		}
	}
	return count
}

func TestValueSpreadsBackOneCellAnEpisode(t *testing.T) {
	usually(t, "one arrow after one episode, and the start after three", setUp("q-values", 1), 200, 200, func(doc document.Document) bool {
		r := run.New(doc)
		blank, agent := values(r), r.Agents[0]
		episode := func() { must(0, r.Pursue(r.MoreEpisodes(1), 1e6)) }
		episode()
		onlyLast := changed(blank, values(r)) == 1 && agent.Q().Value(2, 1) == 10
		episode()
		early := agent.StartValue()
		episode()
		return onlyLast && early == 0 && agent.StartValue() > 0
	})
}

func TestGreedNeverLeavesItsFirstRoute(t *testing.T) {
	usually(t, "no new arrow is tried", setUp("exploring", 1), 50, 50, func(doc document.Document) bool {
		early, late := at(doc, 2000), at(doc, 50_000)
		return early.value("greedy_chance(1,0)") == late.value("greedy_chance(1,0)")
	})
}

func TestAlphaOfOneIsFastestOnlyWithoutLuck(t *testing.T) {
	usually(t, "α = 1 is fastest", setUp("step-size", 1), 50, 50, func(doc document.Document) bool {
		fast, slower := doc, doc
		must(0, fast.Override("alpha", 1))
		must(0, slower.Override("alpha", 0.8))
		return at(fast, 300).value("error") < at(slower, 300).value("error")
	})
	usually(t, "values keep jumping", setUp("step-size", 2), 30, 30, func(doc document.Document) bool {
		r := at(doc, 50_000).run()
		low, high := math.Inf(1), math.Inf(-1)
		for range 2000 {
			r.Advance(1)
			value := r.Agents[0].Q().Value(grid.Of(r.World()).State(grid.Cell{Row: 1, Col: 2}), 0)
			low, high = min(low, value), max(high, value)
		}
		return high-low > 10
	})
}

func experiment(t *testing.T, doc document.Document) *lab.Results {
	e := must(run.Experiment(doc, false))
	results := lab.NewResults(e)
	must(0, e.Run(t.Context(), runtime.NumCPU(), results.Add))
	return results
}

func TestWhatIsSaidOfExperiments(t *testing.T) {
	t.Parallel()
	const qLearning, rival, right = 0, 1, 1
	usually(t, "SARSA earns more", setUp("off-policy", 3), 1, 1, func(doc document.Document) bool {
		r := experiment(t, doc)
		return r.Average(rival, lab.Return, 200, 300) > r.Average(qLearning, lab.Return, 200, 300)+10
	})
	usually(t, "Q-learning gambles for longer, and not by exploring", setUp("maximization-bias", 2), 1, 1, func(doc document.Document) bool {
		r := experiment(t, doc)
		safe := func(arm int) float64 { return r.Average(arm, lab.FirstAction+right, 50, 150) }
		return safe(qLearning) < 0.5 && safe(rival) > safe(qLearning)+0.25 && doc.Agents[0].Number("epsilon")*3/4 < 0.1
	})
	usually(t, "Q-learning is too high and Double Q too low", setUp("maximization-bias", 3), 1, 1, func(doc document.Document) bool {
		r := experiment(t, doc)
		return r.Average(qLearning, lab.StartEstimate, 50, 100) > 2 && r.Average(rival, lab.StartEstimate, 50, 100) < -1
	})
}

func TestASmallBonusIsFarmedByAPatientAgent(t *testing.T) {
	for bonus, finishing := range map[float64]float64{1: 8.29, 3: 10.29} {
		doc := setUp("reward-design", 3)
		tile := grid.TileFor(grid.Rule{Pays: true, Reward: bonus})
		doc.Setup = must(doc.Apply(&document.Change{Edit: grid.Paint{{Tile: tile, Cells: []grid.Cell{{Col: 2}}}}}))
		if once := bonus + 0.9*0.9*at(doc, 0).value("best_q(0,4,right)")*0.9; !near(once, finishing, 0) {
			t.Errorf("taking a bonus of %v once is worth %v", bonus, once)
		}
		if must(0, doc.Override("gamma", 0.99)); !at(doc, 0).meets("best_chance(0,5) = 0") {
			t.Errorf("a bonus of %v is not farmed at γ = 0.99", bonus)
		}
	}
}

func TestOneStepOfANetworkMovesMostArrows(t *testing.T) {
	usually(t, "most arrows move", setUp("networks", 1), 20, 20, func(doc document.Document) bool {
		r := at(doc, doc.Step).run()
		before := values(r)
		r.Advance(1)
		return changed(before, values(r)) > len(before)/2
	})
}

func TestTheExpertsLogIsOneRouteWhichOnlyIQLKeepsTo(t *testing.T) {
	for algorithm, keeps := range map[string]bool{"offline-q": false, "iql": true} {
		usually(t, algorithm, setUp("fixed-log", 2, "algorithm="+algorithm), 20, 20, func(doc document.Document) bool {
			result := at(doc, 5000)
			log, q, logged := result.run().Dataset(), result.agent().Q(), 0
			for state := range log.States() {
				if actions := log.Logged(state); actions != 0 {
					logged += actions.Len()
					if (q.Best(state)&actions != rl.ActionSet(0)) != keeps {
						return false
					}
				}
			}
			return float64(logged) == result.value("best_steps")
		})
	}
}

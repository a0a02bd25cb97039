package panel_test

import (
	"strings"
	"testing"

	"qplayground/game/app/script"
	"qplayground/game/draw/ink"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// byHand types Q 3 with next values 6 and 2, and drives right.
func byHand(t *testing.T, keys string) *user {
	u := on(t, "#grid=S.G&alpha=0.25&step_reward=-1&epsilon=0"+keys)
	u.drag(0, 0)
	u.use("q-right", "3")
	u.drag(0, 1)
	u.use("q-up", "6")
	u.use("q-right", "2")
	u.press("d", "ArrowRight")
	return u
}

func TestTheInspectorShowsTheRealNumbers(t *testing.T) {
	u := byHand(t, "")
	u.expect("From (0, 0) it was driven right and reached (0, 1), for −1.",
		"Target | 4.4 | r + γ max Q(s′,·) = −1 + 0.9 × 6", "TD error δ | 1.4 | target − Q = 4.4 − 3",
		"New Q(s, right) | 3.35 | Q + α δ = 3 + 0.25 × 1.4", "SARSA's target | 4.4 | if the next action is up")
	u.press("ArrowRight")
	u.expect("The episode ended, so nothing follows.", "Target | 10 | r = 10", "New Q(s, right) | 4 |")
	u.press(",")
	u.expect("New Q(s, right) | 3.35")
}

func TestTheInspectorIsRightForEachLearner(t *testing.T) {
	for keys, want := range map[string][]string{
		"sarsa":                                 {"r + γ Q(s′, up) = −1 + 0.9 × 6", "Q-learning's target | 4.4"},
		"expected-sarsa&epsilon=1":              {"Target | 0.8 | r + γ Σ π(a′) Q(s′,a′) = −1 + 0.9 × 2"},
		"double-q":                              {"It chose up as the next action, and the other table", "| 3.35 |"},
		"n-step-sarsa":                          {"each move waits for 4 rewards"},
		"monte-carlo":                           {"waits for the episode to finish"},
		"dyna-q":                                {"All 11 updates of this step"},
		"random":                                {"learns nothing"},
		"dqn":                                   {"One gradient step", "The batch"},
		"iql":                                   {"It learned from a logged one"},
		"q-learning&time_limit=1":               {"cut the episode off; the future still counts", "Target | 4.4", "0 ended · 1 cut off"},
		"q-learning&time_limit=1&at_limit=stop": {"Target | −1 |", "Deliberate mistake: the time limit counts as terminal"},
		"q-learning&slip=1":                     {"driven right, but slipped", "New Q(s, right)"},
	} {
		byHand(t, "&algorithm="+keys).expect(want...)
	}
	u := byHand(t, "&algorithm=sarsa-lambda")
	u.press("ArrowRight")
	u.use("fold-updates")
	u.expect("(0, 0) right | trace 0.81 |", "(0, 1) right | real | 10 | 2 | 4")
}

func TestOnlyTheSettingsInUseAreShown(t *testing.T) {
	u := on(t, "#map=cliff-walking")
	u.use("fold-schedules")
	u.use("fold-mistakes")
	for _, algorithm := range rl.Algorithms {
		u.use("algorithm", algorithm.Name)
		for _, p := range param.In(param.InAgent) {
			if shown := u.panel.Screen().Find(p.Key) != nil; shown != u.Current().Settings().Uses(p.Key) || p.Label == "" || p.Help == "" {
				t.Errorf("%s shows %s: %v", algorithm.Name, p.Key, shown)
			}
		}
	}
}

func TestTheScoreOnTheCliff(t *testing.T) {
	u := on(t, "#map=cliff-walking&epsilon=1&alpha=1")
	u.call("train", script.Args{"steps": 200_000})
	u.expect("Greedy policy's value | −13 |", "Optimal value | −13 |", "States with an optimal action | 100%", "Estimate − truth at the start | 0 |")
	if description := u.panel.Description(); !strings.Contains(description, "Greedy route: 13 steps") {
		t.Error(description)
	}
}

func TestDiagnosticsAppearOnlyWhenTrue(t *testing.T) {
	loop := "[world]\ngrid = \"SR.G\"\ntiles.R = { reward = 5 }\n[[agents]]\n"
	cases := map[string]struct {
		source string
		steps  int
	}{
		"The goal cannot be reached":               {"#grid=SX%23G", 0},
		"No reward seen yet":                       {"#map=large-maze&step_reward=0", 300},
		"A reward loop beats the goal":             {loop, 0},
		"Values are unbounded in 3 states":         {loop + "gamma = 1", 0},
		"The greedy route loops":                   {loop, 3000},
		"actions never tried":                      {"#map=first-steps&epsilon=0", 5000},
		"A constant α cannot settle here":          {"#map=frozen-lake-4x4-slippery", 0},
		"SARSA is learning the value of exploring": {"#map=cliff-walking&algorithm=sarsa", 0},
		"The greedy route leaves the data":         {"#map=cliff-walking&algorithm=offline-q&log_epsilon=0", 2000},
		"The network has diverged":                 {"#map=cliff-walking&algorithm=dqn&input=coordinates&network_rate=1&replay=0&target_every=0", 20_000},
	}
	healthy := on(t, "#map=endings-3x3&epsilon=1")
	healthy.call("train", script.Args{"steps": 5000})
	for note, c := range cases {
		u := on(t, c.source)
		u.call("train", script.Args{"steps": c.steps})
		if u.expect(note); strings.Contains(healthy.sees(), note) {
			t.Errorf("a healthy run is told %q", note)
		}
	}
}

func TestTheTableSorts(t *testing.T) {
	u := on(t, "#map=cliff-walking&epsilon=1&alpha=1")
	u.call("train", script.Args{"steps": 200_000})
	u.use("tabs", "table")
	u.use("q-table", "down")
	if first := strings.Join(u.panel.Screen().Find("q-table").Rows[0], " "); first != "(2, 11) −3 −2 −1 −3" {
		t.Errorf("the first row is %s", first)
	}
	u.use("sort-right")
	u.use("sort-right")
	u.expect("States 33 to 37 of 37", "| −113 |")
}

func TestValueIterationGoesSweepBySweep(t *testing.T) {
	u := on(t, "#map=endings-3x3&layer=sweeps")
	for sweep, want := range []float64{-1, -1.9, -2.71, 4.58} {
		u.use("step")
		if sweeps, _ := u.Playback.Sweeps(); sweeps.V(6)-want > 1e-12 || want-sweeps.V(6) > 1e-12 || u.Run.Step() != 0 {
			t.Errorf("after sweep %d the start is worth %v, want %v", sweep+1, sweeps.V(6), want)
		}
	}
	u.use("back")
	u.expect("Sweep 3 ·")
}

func TestComparingLeavesEachAgentItsOwnRun(t *testing.T) {
	u, alone := on(t, "#map=cliff-walking"), on(t, "#map=cliff-walking&algorithm=sarsa&alpha=0.1")
	u.use("compare")
	u.use("alpha", "0.1")
	u.call("train", script.Args{"steps": 999})
	alone.call("train", script.Args{"steps": 999})
	u.use("agent-0")
	if u.use("remove-agent-close"); len(u.Run.Agents) != 1 || u.hash() != alone.hash() {
		t.Errorf("got:\n%s", u.Work.Text())
	}
}

func TestEachPresetShowsWhatTheBookDoes(t *testing.T) {
	for preset, check := range map[string]func(mean func(arm, metric, first, end int) float64) bool{
		"cliff": func(mean func(int, int, int, int) float64) bool {
			return mean(1, 0, 100, 500) > mean(0, 0, 100, 500)+20
		},
		"bias": func(mean func(int, int, int, int) float64) bool { return mean(1, 7, 0, 50) > mean(0, 7, 0, 50)+0.3 },
		"dyna": func(mean func(int, int, int, int) float64) bool {
			return mean(0, 1, 1, 10) > 4*mean(1, 1, 1, 10) && mean(1, 1, 1, 10) > 1.5*mean(2, 1, 1, 10)
		},
	} {
		u := on(t, "")
		u.use("tabs", "experiment")
		u.use("preset-" + preset)
		if results := u.Experiment.Results; !results.Done() || !check(func(arm, metric, first, end int) float64 { return results.Average(arm, lab.Metric(metric), first, end) }) {
			t.Errorf("%s does not", preset)
		}
		if preset == "bias" {
			u.use("runs", "7") // a graph has no slip
		} else {
			u.use("tabs", "world")
			u.use("slip", "0.1")
			u.use("tabs", "experiment")
		}
		u.expect("have changed since these results")
	}
}

func TestRecordingThenLearningOffline(t *testing.T) {
	u := on(t, "#map=cliff-walking&log_epsilon=0&log_size=130&algorithm=q-learning,offline-q")
	u.call("train", script.Args{"episodes": 500})
	u.use("fold-dataset")
	u.use("record")
	u.use("algorithm", "iql")
	if u.Run.Step() != 0 {
		t.Error("an offline learner must start afresh")
	}
	u.call("train", script.Args{"steps": 20_000})
	u.expect("your log of 130 moves", "Greedy policy's value | −13 |")
	if again := on(t, u.Link()); again.hash() != u.hash() {
		t.Error("the link does not carry the dataset")
	}
}

func TestEveryLayerDrawsSomethingOfItsOwn(t *testing.T) {
	u, pictures := on(t, "#map=aima-4x3&algorithm=sarsa-lambda,double-q&step=500"), map[string]string{}
	for _, layer := range param.Key("layer").Choices {
		u.call("set", script.Args{"name": "layer", "value": layer.Value})
		canvas := ink.NewRaster(800, 300, 1)
		u.stage.Draw(canvas)
		if other, same := pictures[string(canvas.Image.Pix)]; same {
			t.Errorf("%s looks like %s", layer.Value, other)
		}
		pictures[string(canvas.Image.Pix)] = layer.Value
	}
}

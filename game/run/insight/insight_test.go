package insight_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/task"
	"qplayground/maps/document"
)

func trained(t *testing.T, text string, steps int64) *run.Run {
	t.Helper()
	doc, err := document.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	r := run.New(doc)
	r.Advance(steps)
	return r
}

func computed(r *run.Run, parts insight.Parts) *insight.Insight {
	in := &insight.Insight{}
	in.Compute(r, parts, task.Straight)
	return in
}

func TestNotesNameTheCause(t *testing.T) {
	const (
		loop, noGoal, walled = "A reward loop beats the goal", "There is no goal", "The goal cannot be reached"
		settled, loops       = "The agent has settled for a small reward", "The greedy route loops"
		greedy               = "\nagents = [{ epsilon = 0, gamma = 0.9 }]"
	)
	for text, want := range map[string][]string{
		`world = { grid = "SrG", tiles.r.reward = 5 }`:                                                  {loop, loops},
		`world = { grid = "SrX", tiles.r.reward = 5 }`:                                                  {noGoal, loops},
		`world = { grid = "Sr.", tiles.r.reward = 5 }`:                                                  {noGoal},
		`world = { grid = "SrH", tiles.r.reward = 5, tiles.H = { reward = 0, then = "end" } }`:          {noGoal, loops},
		`world = { grid = "S.#G" }`:                                                                     {walled},
		`mdp.transitions = [["Home", "go", 1, "home", 1]]`:                                              {"Two states differ only in letter case"},
		`world = { grid = "S.#X" }`:                                                                     {"No terminal state can be reached"},
		`world = { grid = "S.E", step_reward = -1, tiles.E.then = "end" }`:                              nil,
		`world = { grid = "gS.........G", tiles.g = { reward = 1, then = "end" } }` + greedy:            {settled},
		`world = { grid = "rS.........G", tiles.r.reward = 0.1 }` + greedy:                              {settled},
		`world = { grid = "gS.........G", tiles.g = { reward = 9, then = "end" } }` + greedy:            nil,
		`world = { grid = "S.#G", step_reward = -1 }` + "\nagents = [{ gamma = 1, time_limit = 1000 }]": {walled, "Values are unbounded in 2 states"},
	} {
		r := trained(t, text, 2000)
		var got []string
		for _, note := range computed(r, insight.Scores).Notes(r, 0) {
			if !strings.Contains(note.Headline, "never tried") {
				got = append(got, note.Headline)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngot  %q\nwant %q", text, got, want)
		}
	}
}

func TestNoBuiltInWorldRaisesAnAlarm(t *testing.T) {
	for _, name := range document.BuiltinNames {
		doc, err := document.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		r := run.New(doc)
		in := computed(r, insight.Scores)
		if note, found := in.Alarm(r, 0); found {
			t.Errorf("%s: %s", name, note.Headline)
		}
		if right := in.Score(r, 0).Right; right != 0 {
			t.Errorf("%s: %d cells have a best action before any step", name, right)
		}
	}
}

func TestOnlyThePartsAskedForAreComputed(t *testing.T) {
	r := trained(t, `world = { grid = "SG", step_reward = -1 }`+"\nagents = [{ gamma = 0.5 }]", 0)
	least := computed(r, 0)
	if truth := least.Truth(r, 0); truth.Optimal.Start() != 10 || !math.IsNaN(truth.Random) || least.Score(r, 0) != nil {
		t.Errorf("with no parts, got %+v and the score %+v", truth, least.Score(r, 0))
	}
	// At random, V = ¼ × 10 + ¾ × (−1 + γ V): 2.8 at γ = 0.5, and 7 at γ = 1.
	all := computed(r, insight.Scores|insight.Baselines)
	truth := all.Truth(r, 0)
	got := []float64{truth.BestReturn, truth.Random, truth.RandomReturn, all.Score(r, 0).Greedy}
	if want := []float64{10, 2.8, 7, 2.8}; !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

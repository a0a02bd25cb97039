package proof

import (
	"math"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/task"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
	"qplayground/rl"
)

func racingRun(t *testing.T, algorithm string) *run.Run {
	doc, err := document.Decode(racingDocument + "[[agents]]\nepsilon = 0.5\nalgorithm = " + param.TOMLValue(algorithm))
	check(t, err)
	return run.New(doc)
}

func editWorld(t *testing.T, r *run.Run, edits ...maps.Edit) {
	t.Helper()
	for _, edit := range edits {
		check(t, r.Edit(document.Change{Kind: document.EditWorld, Edit: edit}))
	}
}

func TestMovingAndRenamingDisturbNoLearner(t *testing.T) {
	for _, algorithm := range rl.Algorithms {
		plain, edited := racingRun(t, algorithm.Name), racingRun(t, algorithm.Name)
		plain.Advance(300)
		edited.Advance(200)
		edited.Approach(100, math.MaxInt64)
		editWorld(t, edited, graph.Move{"cool": {X: 1}}, graph.Move{"cool": {X: 2}})
		if edited.End() != 200 || len(edited.Document().Changes) != 1 || !run.SameExperiment(plain.Document(), edited.Document()) {
			t.Errorf("%s: a drag ends at %d with %v", algorithm.Name, edited.End(), edited.Document().Changes)
		}
		editWorld(t, edited, graph.RenameState{From: "warm", To: "hot"}, graph.RenameAction{From: "slow", To: "crawl"})
		edited.Advance(200)
		saved := edited.Document()
		reopened, err := document.Decode(saved.Encode())
		check(t, err)
		if want := plain.Agents[0].Hash(); edited.Agents[0].Hash() != want || run.Replay(reopened).Agents[0].Hash() != want {
			t.Errorf("%s learned something else", algorithm.Name)
		}
	}
}

func TestLearnedValuesFollowTheirNames(t *testing.T) {
	r := racingRun(t, "q-learning")
	r.Advance(500)
	want := r.Agents[0].Q().Value(1, 1) // warm, fast
	editWorld(t, r, graph.SetOutcomes{State: "warm", Action: "slow"}, graph.RemoveState{Name: "cool"})
	if got := r.Agents[0].Q().Value(0, 0); got != want || want >= 0 || r.MDP().Actions() != 1 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNotesOnAGraphAreTrue(t *testing.T) {
	for transitions, want := range map[string]string{
		racingCar:                  "",
		`["a", "go", 1, "b", -1]`:  "",
		`["a", "go", 1, "a", 1]`:   "No episode ever ends",
		`["a", "go", 1, "end", 0]`: "There is no reward",
		`["a", "go", 1, "a", 1], ["b", "go", 1, "end", 0]`: "No terminal state can be reached",
	} {
		doc, err := document.Decode("mdp.transitions = [" + transitions + "]")
		check(t, err)
		got := ""
		for _, note := range insight.GoalNotes(doc.World, doc.World.Compile().MDP(), 0, task.Straight) {
			got += note.Headline
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", transitions, got, want)
		}
	}
}

func TestALessonTakesNamesWithSpacesAndSigns(t *testing.T) {
	d := driving(t, `mdp.transitions = [["x < 1, y = 2", "order 2", 1, "end", 7]]
[[lesson.steps]]
text = "Check."
reach = ["best_q(x < 1, y = 2, order 2) > 8"]
`)
	d.use("lesson-check", "")
	d.sees("The exact value of order 2 in x < 1, y = 2 is 7, and should be above 8")
}

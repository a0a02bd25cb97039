package app_test

import (
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/run"
)

func TestAnExperimentFollowsARenamedAction(t *testing.T) {
	const world = `mdp.transitions = [["a", "stop", 1, "end", 1], ["a", "on", 1, "end", 0]]
experiment = { metric = "first_action", first_action = "on" }`
	for _, steps := range []int64{0, 10} {
		w := newTab(t, host.Memory{}, room)
		w.do(app.Open(world), app.Pause(), app.Seek(steps))
		for i, command := range []app.Command{app.RenameAction("a", "on", "ahead"), app.Undo(), app.Redo()} {
			w.do(command)
			doc, want := w.Work.Document(), []string{"ahead", "on", "ahead"}[i]
			if _, err := run.Experiment(doc, false); err != nil || doc.Experiment.Text("first_action") != want {
				t.Errorf("after %s at step %d: %v, with %v", command.Name, steps, err, doc.Experiment)
			}
		}
	}
}

func TestSteppingOntoAnEditThatRemovesTheStateThatWasLeft(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(app.Open(`mdp = { start = ["a", "c"], transitions = [["a", "go", 1, "a", 0], ["b", "go", 1, "a", 0], ["c", "on", 1, "a", 0]] }`), app.Pause())
	w.do(app.Seek(1), app.RemoveState("c"), app.Seek(0), app.Step())
	if got := w.Feedback.Announcement; got != "Step 1: the world changed." {
		t.Errorf("announced %q", got)
	}
}

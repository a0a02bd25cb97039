package panel_test

import (
	"slices"
	"strings"
	"testing"

	"qplayground/game/app/script"
	"qplayground/game/draw/figure"
)

func (u *user) expectNo(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if seen := u.sees(); strings.Contains(seen, text) {
			u.t.Errorf("%q is in:\n%s", text, seen)
		}
	}
}

func TestTheInspectorSaysWhatTheWorldDid(t *testing.T) {
	for _, c := range []struct{ grid, keys, key, want string }{
		{"S.", "", "Right", "right and reached (0, 1), for"},
		{"S#", "", "Right", "right, hit a wall and stayed where it was, for"},
		{"S.", "", "Up", "up, hit the edge and stayed where it was, for"},
		{"SG", "", "Right", "right and reached the terminal state (0, 1), for +10"},
		{"SCG", "", "Right", "right, fell off the cliff at (0, 1) and went back to the start at (0, 0), for −100"},
		{"SJ.", `tiles.J = { then = "jump", to = [0, 2] }`, "Right", "right, reached the jump at (0, 1) and landed on (0, 2), for"},
		{"J..", `tiles.J = { start = true, when = "leave", then = "jump", to = [0, 2] }`, "Up", "up, but any action there jumps to (0, 2), for"},
		{"E..", `tiles.E = { start = true, when = "leave", then = "end" }`, "Up", "up, but any action there takes the exit, for"},
		{"../../S.", "wind = [2, 0]", "Right", "right, was blown 2 cells up by the wind and reached (0, 1), for"},
		{"S./..", "wind = [1, 0]", "Down", "down, was blown 1 cell up by the wind and stayed where it was, for"},
		{"S#/C.", "wind = [-1, 0]", "Right", "right, hit a wall, was blown 1 cell down by the wind, fell off the cliff at (1, 0) and went back"},
		{"CSC", "slip = 1", "Up", ", fell off the cliff at (0, "},
	} {
		u := on(t, "#grid=S.")
		u.call("open", script.Args{"source": "[world]\ngrid = '''\n" + strings.ReplaceAll(c.grid, "/", "\n") + "\n'''\n" + c.keys})
		u.press("d", "Arrow"+c.key)
		u.expect(c.want)
	}
}

func TestTheInspectorDescribesTheWorldAsItWas(t *testing.T) {
	u := on(t, "#grid=../S.&wind=1,0")
	u.press("d", "ArrowRight")
	u.call("set", script.Args{"name": "wind", "value": "0 0"})
	u.expect("was blown 1 cell up by the wind and reached (0, 1)")
	u.press("ArrowLeft")
	u.expect("left and reached (0, 0)")
}

func TestTheInspectorShowsTheLearnerThatTookTheStep(t *testing.T) {
	u := byHand(t, "&algorithm=dqn")
	u.use("algorithm", "q-learning")
	u.expect("This step was taken by DQN.", "One gradient step", "r + γ max Q_target(s′,·)", "Replay buffer | 1 move")
	u.expectNo("waits for")

	u = byHand(t, "&algorithm=n-step-sarsa")
	u.use("n", "9")
	u.expect("waits for 4 rewards")
}

func TestNoNextActionIsNamedAfterATerminalState(t *testing.T) {
	for _, algorithm := range []string{"q-learning", "sarsa", "expected-sarsa", "double-q", "n-step-sarsa", "sarsa-lambda", "dyna-q"} {
		u := byHand(t, "&algorithm="+algorithm)
		u.press("ArrowRight")
		u.expect("The episode ended, so nothing follows.")
		u.expectNo("next action is", "as the next action", "(s′", "best next value")
	}
}

func TestDoubleQsTablesCanBeSeen(t *testing.T) {
	u := on(t, "#grid=SG&algorithm=double-q")
	u.drag(0, 0)
	u.press("d", "ArrowRight")
	updated, other := "A", "B"
	want := []string{"A 5 · B 0", "New Q(s, right) | 2.5 | ½ A + ½ B = 0.5 × 5 + 0.5 × 0"}
	if u.Current().Tape.Updates[0].Table == 'B' {
		updated, other = other, updated
		want = []string{"A 0 · B 5", "New Q(s, right) | 2.5 | ½ A + ½ B = 0.5 × 0 + 0.5 × 5"}
	}
	u.expect(append(want, "Table "+updated+" is updated.")...)
	for name, learned := range map[string]bool{updated: true, other: false} {
		var layer figure.Layer
		layer.Load("table-"+strings.ToLower(name), figure.Sources{Agent: u.Current()})
		if layer.Symbol != name || (layer.Cells[0] == 5) != learned {
			t.Errorf("the layer of table %s shows %s %v", name, layer.Symbol, layer.Cells[0])
		}
	}
}

func TestOnlyControlsThatApplyAreShown(t *testing.T) {
	optional := []string{"traces", "buffer", "coverage", "table-a", "table-b", "loss", "fold-dataset", "fold-dataset-in-use"}
	for keys, want := range map[string]string{
		"q-learning":              "",
		"q-learning&layer=buffer": "buffer",
		"q-lambda":                "traces",
		"double-q":                "table-a table-b",
		"dqn":                     "buffer loss",
		"iql":                     "coverage fold-dataset-in-use",
		"q-learning,iql":          "coverage fold-dataset",
	} {
		var offered []string
		for node := range on(t, "#map=cliff-walking&algorithm="+keys).panel.Screen().All() {
			offered = append(offered, node.ID)
			for _, option := range node.Options {
				offered = append(offered, option.Value)
			}
		}
		shown := slices.DeleteFunc(slices.Clone(optional), func(name string) bool { return !slices.Contains(offered, name) })
		if got := strings.Join(shown, " "); got != want {
			t.Errorf("%s offers %q, want %q", keys, got, want)
		}
	}
}

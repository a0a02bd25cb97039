package lesson

import (
	"fmt"
	"strings"
	"testing"

	"qplayground/game/run/task"
	"qplayground/maps/document"
)

const mazeTask = `title = "Maze"
[world]
grid = """
...G
.#.R
S...
"""
tiles.R = { reward = -1 }
[[agents]]
alpha = 0.001
epsilon = 0.5
[[changes]]
step = 50
scheduled = true
paint = { "#" = [[0, 0]] }
[lesson.vary]
seed = "any"
[[lesson.steps]]
text = "Seed {seed}."
unlock = ["alpha"]
reach = "error < 6"
budget = 5000
`

// solved is the text of honest work on a variant of mazeTask.
func solved(l *Lesson, student string) string {
	progress := l.Begin(student)
	doc := progress.Setup()
	must(0, doc.Override("alpha", 0.9))
	doc.Step = 5000
	return doc.Encode() + progress.Encode()
}

func markText(l *Lesson, student, text string) Mark {
	doc, progress, err := Decode(text)
	must(0, err)
	return l.Mark(student, doc, progress, task.Straight)
}

func TestTamperedWorkFails(t *testing.T) {
	l := must(Parse(mazeTask))
	honest := solved(l, "s1")
	if mark := markText(l, " S1 ", honest); !mark.Passes() || mark.Note != "" {
		t.Fatalf("honest work got %+v", mark)
	}
	setup := l.Setup(0, "s1")
	change := func(keys string) []string {
		return []string{"\n[lesson]\n", "\n[[changes]]\nstep = 60\n" + keys + "\n[lesson]\n"}
	}
	for _, c := range []struct {
		want    string
		replace []string
	}{
		{"seed is 7", []string{fmt.Sprint("seed = ", setup.Seed()), "seed = 7"}},
		{"ε is 1, but it is locked at 0.5", []string{"\nepsilon = 0.5", "\nepsilon = 1"}},
		{"ε is 0.1", []string{"\nepsilon = 0.5", ""}},
		{"Initial Q is 9", []string{"\nepsilon = 0.5", "\nepsilon = 0.5\ninitial_q = 9"}},
		{"Algorithm is dyna-q", []string{`"q-learning"`, `"dyna-q"`}},
		{"number of agents", []string{"\nepsilon = 0.5", "\nepsilon = 0.5\n[[agents]]"}},
		{"Cell (1, 1)", []string{"\n.#.R", "\n...R"}},
		{"Cell (1, 3)", []string{"\nR = { reward = -1", "\nR = { reward = 1"}},
		{"Cell (0, 3)", []string{"\nG = { reward = 10", "\nG = { reward = 1"}},
		{"size of the world", []string{"\nS...", "\nS...\n...."}},
		{"Slip is 0.1", []string{"\n\n[world.tiles]", "\nslip = 0.1\n[world.tiles]"}},
		{"Moves to log", []string{"\n[lesson]\n", "\n[dataset]\nlog_size = 5\n[lesson]\n"}},
		{"dataset was changed", []string{"\n[lesson]\n", "\n[dataset]\ncsv = \"row,col,action,reward,next_row,next_col,terminated\\n0,0,up,1,0,0,1\"\n[lesson]\n"}},
		{"schedules", []string{"\nstep = 50\n", "\nstep = 4999\n"}},
		{"schedules", []string{"[[0, 0]] }\n", "[[0, 1]] }\n"}},
		{"schedules", change("scheduled = true\nset = \"epsilon\"\nvalue = 1")},
		{"At step 50: Cell (0, 0)", []string{"\nscheduled = true", ""}},
		{"At step 60: Cell (0, 0)", change(`paint = { "." = [[0, 0]] }`)},
		{"At step 60: Exploration ε", change("set = \"epsilon\"\nvalue = 1\n[[changes]]\nstep = 61\nset = \"epsilon\"\nvalue = 0.5")},
		{"At step 60: Step reward", change("set = \"step_reward\"\nvalue = 1")},
		{"At step 60: The size", change("resize = [3, 5]")},
		{"driven by hand", change(`move = "up"`)},
		{"typed in", change("q = 5\ncell = [2, 0]\naction = \"up\"")},
		{"budget is 5,000", []string{"\nstep = 5000", "\nstep = 5001"}},
		{"budget is 5,000", []string{"\nstep = 5000", "\nstep = 9000000000", `budget = 5000`, `budget = 90000000`}},
		{"should be below 6", []string{"\nstep = 5000", "\nstep = 1", "error < 6", "error < 600"}},
		{"should be below 6", []string{"\nstep = 5000", "", "student = \"s1\"\n", "student = \"s1\"\n[[lesson.answers]]\nstep = 1\npassed = true\nvalue = \"1\""}},
		{"ε is 1", []string{"\nepsilon = 0.5", "\nepsilon = 1", `[\"alpha\"]`, `[\"agent\"]`}},
		{"another task", []string{`\"Maze\"`, `\"Other\"`}},
		{"done as \"s2\"", []string{`"s1"`, `"s2"`}},
	} {
		text := honest
		for i := 0; i < len(c.replace); i += 2 {
			if !strings.Contains(text, c.replace[i]) {
				t.Fatalf("there is no %q to alter in\n%s", c.replace[i], text)
			}
			text = strings.Replace(text, c.replace[i], c.replace[i+1], 1)
		}
		if mark := markText(l, "s1", text); mark.Passes() || !strings.Contains(mark.Note, c.want) {
			t.Errorf("%q got %+v, not %q", c.replace, mark, c.want)
		}
	}
	if mark := markText(l, "s2", strings.Replace(honest, `"s1"`, `"s2"`, 1)); mark.Passes() {
		t.Error("a renamed copy of someone else's work passed")
	}
}

func TestWhatIsUnlockedIsAllowed(t *testing.T) {
	for _, c := range []struct {
		keys, change string
		allowed      bool
	}{
		{`unlock = ["alpha"]`, "set = \"alpha\"\nvalue = 1", true},
		{`unlock = ["agent"]`, "set = \"epsilon\"\nvalue = 1", true},
		{`unlock = ["agent"]`, `move = "up"`, false},
		{`unlock = ["alpha", "inspector"]`, `move = "up"`, true},
		{`unlock = ["alpha", "inspector"]`, "q = 5\ncell = [2, 0]\naction = \"up\"", true},
		{`unlock = ["alpha", "grid"]`, `paint = { "." = [[1, 1]] }`, true},
		{`unlock = ["alpha", "grid"]`, "set = \"slip\"\nvalue = 0.1", false},
		{"unlock = [\"alpha\"]\ndraw = [\"wall\"]", `paint = { "#" = [[2, 3]] }`, true},
		{"unlock = [\"alpha\"]\ndraw = [\"wall\"]", `paint = { "G" = [[2, 3]] }`, false},
		{"unlock = [\"alpha\"]\ndraw = [\"wall\"]", `paint = { "#" = [[1, 3]] }`, false},
		{"unlock = [\"alpha\"]\ndraw = [\"wall\"]", `paint = { "." = [[1, 1]] }`, false},
		{`unlock = ["alpha", "reward"]`, `paint = { "X" = [[0, 3]] }`, true},
		{`unlock = ["alpha", "reward"]`, `paint = { "X" = [[1, 3]] }`, false},
		{`unlock = ["alpha", "reward"]`, `paint = { "R" = [[2, 3]] }`, false},
	} {
		l := must(Parse(strings.NewReplacer(`unlock = ["alpha"]`, c.keys, "error < 6", "finished > 0").Replace(mazeTask)))
		text := strings.Replace(solved(l, "s1"), "\n[lesson]\n", "\n[[changes]]\nstep = 60\n"+c.change+"\n[lesson]\n", 1)
		if mark := markText(l, "", text); mark.Passes() != c.allowed {
			t.Errorf("%q with %q got %+v", c.keys, c.change, mark)
		}
	}
}

func TestAStudentsNumbersNeverChange(t *testing.T) {
	l := must(Parse(strings.Replace(mazeTask, `seed = "any"`, "seed = \"any\"\ngamma = [0.7, 0.8, 0.9]", 1)))
	if got := Fill("{seed} {gamma} {unknown}", l.Setup(0, "Student  One")); got != "699162 0.9 {unknown}" {
		t.Errorf("got %s", got)
	}
	counts, seeds := map[float64]int{}, map[int64]bool{}
	for i := range 300 {
		doc := l.Setup(0, fmt.Sprint("s", i))
		counts[doc.Agents[0].Number("gamma")]++
		seeds[doc.Seed()] = true
	}
	if min(counts[0.7], counts[0.8], counts[0.9]) < 75 || len(seeds) < 299 {
		t.Errorf("300 students got %v and %d seeds", counts, len(seeds))
	}
}

func TestEveryHomeworkGoalCanBeWrittenOnEveryMap(t *testing.T) {
	for _, name := range document.BuiltinNames {
		for _, goal := range Goals {
			h := Homework{State: must(document.Builtin(name)).World.StateName(0), Title: `A "task"`, Text: "Line\nbreak", Goal: goal, Amount: -2.5, Budget: 100, Unlock: []string{"alpha"}, Vary: "gamma", Values: []string{"0.8", "0.9"}}
			l, err := h.write(must(document.Builtin(name)))
			if err != nil || l.Tasks() != 1 || l.Title != h.Title || !l.Varies() {
				t.Fatalf("%s on %s: %v", goal.Name, name, err)
			}
			setup := l.Setup(0, "s1")
			if breach := l.Steps[0].breach(setup, must(document.Decode(setup.Encode()))); breach != "" {
				t.Errorf("%s on %s, as saved: %s", goal.Name, name, breach)
			}
		}
	}
}

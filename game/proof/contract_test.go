package proof

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/game/run/task"
	"qplayground/game/ui/control"
	"qplayground/game/ui/panel"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
	"qplayground/rl"
)

// These tests take a world that is no grid through everything above the world's own package.
//
// It is the racing car of UC Berkeley's CS188. At γ = 0.9 it is best to go fast
// when cool and slow when warm, so V(cool) = 2 + 0.45 (V(cool) + V(warm)) and
// V(warm) = V(cool) − 1. That gives 15.5 and 14.5, and Q(cool, slow) = 1 + 0.9 × 15.5 = 14.95.
const racingCar = `["cool", "slow", 1, "cool", 1],
["cool", "fast", 0.5, "cool", 2],
["cool", "fast", 0.5, "warm", 2],
["warm", "slow", 0.5, "cool", 1],
["warm", "slow", 0.5, "warm", 1],
["warm", "fast", 1, "overheated", -10]`

const racingDocument = "format = 2\nmdp.transitions = [" + racingCar + "]\n"

// A driver works the controls of an app.
type driver struct {
	*panel.Panel
	t *testing.T
}

func driving(t *testing.T, text string) driver {
	a := app.New(&host.Host{Store: host.Memory{}, Session: host.Memory{}, Experiment: host.OnAllCores})
	d := driver{&panel.Panel{App: a}, t}
	d.do(app.Open(text))
	return d
}

func (d driver) do(commands ...app.Command) {
	d.t.Helper()
	for _, command := range commands {
		check(d.t, d.App.Try(command))
		d.settle()
	}
}

func (d driver) use(id, value string) {
	d.t.Helper()
	if n := d.Screen().Find(id); n == nil || n.Disabled {
		d.t.Fatalf("there is no usable %s", id)
	}
	d.Handle(control.Event{ID: id, Value: value})
	d.settle()
}

func (d driver) settle() {
	a := d.App
	a.Finish()
	for a.Experiment.Running || !a.Insight.Current(a.Run) {
		a.Tick(0, 0)
		a.Think()
		time.Sleep(time.Millisecond)
	}
}

func (d driver) sees(wanted ...string) {
	d.t.Helper()
	var seen strings.Builder
	for n := range d.Screen().All() {
		seen.WriteString(n.Label + " | " + n.Value + " | " + n.Help + "\n")
		for _, row := range n.Rows {
			seen.WriteString(strings.Join(row, " | ") + "\n")
		}
	}
	for _, text := range wanted {
		if !strings.Contains(seen.String(), text) {
			d.t.Errorf("%q is not in:\n%s", text, seen.String())
		}
	}
}

func TestAGraphReplaysAndRewindsWithEveryLearner(t *testing.T) {
	// This renumbers states and actions.
	edited, err := document.Decode(`mdp.transitions = [["cool", "rest", 1, "cool", 0], ["pit", "slow", 1, "cool", 0], ` + racingCar + "]")
	check(t, err)
	for _, algorithm := range rl.Algorithms {
		doc, err := document.Decode(racingDocument + "[[agents]]\nalgorithm = " + param.TOMLValue(algorithm.Name))
		check(t, err)
		r := run.New(doc)
		r.Advance(200)
		early := r.Agents[0].Hash()
		r.Advance(100)
		check(t, r.Edit(document.Change{Kind: document.EditWorld, Edit: graph.Replace{World: graph.Of(edited.World)}}))
		r.Advance(100)
		check(t, r.Edit(document.Change{Kind: document.TypeValue, State: "warm", Action: "fast", Value: 3.0}, document.Change{Kind: document.Drive, Action: "slow"}))
		r.Advance(100)

		saved := r.Document()
		reopened, err := document.Decode(saved.Encode())
		check(t, err)
		if run.Replay(reopened).Agents[0].Hash() != r.Agents[0].Hash() {
			t.Errorf("%s replays differently:\n%s", algorithm.Name, saved.Encode())
		}
		r.Approach(200, math.MaxInt64)
		if r.Agents[0].Hash() != early || r.World().States() != 3 {
			t.Errorf("%s rewinds differently", algorithm.Name)
		}
	}
}

func TestAGraphIsScoredAndInspected(t *testing.T) {
	d := driving(t, racingDocument+"[[agents]]\nalpha = 0.25\n")
	d.do(app.Select(0, app.NoAction))
	d.sees("State cool |", "true value 14.95", "Optimal value | 15.5")
	d.use("q-fast", "4")
	d.do(app.Drive(0))
	d.sees("From cool it was driven slow", "Target | 4.6", "| 1.15 |") // 1 + 0.9 × 4, and a quarter of it
	d.do(app.TrainSteps(20_000), app.ChooseTab("table"))
	d.sees("States 1 to 2 of 2", "warm | ")
	d.do(app.ChooseTab("world"), app.Seek(1))
	d.sees("Greedy policy's value")
	if d.App.Try(app.Blank()) == nil || d.Screen().Find("slip") != nil {
		t.Error("a graph is offered what only a grid has")
	}
	if again := driving(t, d.App.Link()); again.App.Work.Text() != d.App.Work.Text() {
		t.Errorf("its link opens as:\n%s", again.App.Work.Text())
	}
}

func TestAGraphIsReportedByName(t *testing.T) {
	doc, err := document.Decode("step = 300000\n" + strings.ReplaceAll(racingDocument, "warm", "=warm,") + "[[agents]]\nepsilon = 1\nalpha_schedule = \"visits\"")
	check(t, err)
	r := run.Replay(doc)
	scores, err := report.Scores(r, task.Straight)
	check(t, err)
	var state struct {
		Agents []struct {
			V      map[string]float64
			Q      map[string]map[string]float64
			Greedy float64 `json:"greedy_value"`
		}
	}
	check(t, json.Unmarshal(report.StateJSON(r, scores, task.Straight), &state))
	got := state.Agents[0]
	if math.Abs(got.Greedy-15.5) > 1e-9 || math.Abs(got.V["=warm,"]-14.5) > 0.1 || math.Abs(got.Q["cool"]["slow"]-14.95) > 0.1 || len(got.Q["overheated"]) != 0 {
		t.Errorf("got %+v", got)
	}
	var table strings.Builder
	check(t, report.QTable(r).CSV(&table, task.Straight))
	if text := table.String(); !strings.HasPrefix(text, "agent,state,action,q,") || !strings.Contains(text, "\nq-learning,\"'=warm,\",fast,-10,") {
		t.Errorf("got:\n%s", text)
	}
}

func TestAGraphRunsAnExperiment(t *testing.T) {
	d := driving(t, racingDocument+"agents = [{ epsilon = 1 }]\nexperiment = { runs = 400, episodes = 1, metric = \"first_action\" }")
	d.do(app.RunExperiment())
	var sheet strings.Builder
	check(t, report.Experiment(d.App.Experiment.Results).CSV(&sheet, task.Straight))
	// Acting at random, half the runs begin with each action. The standard error is 0.025.
	_, row, _ := strings.Cut(sheet.String(), "first_fast,")
	share, _ := param.ParseNumber(strings.Split(row, ",")[0])
	if math.Abs(share-0.5) > 0.1 {
		t.Errorf("got:\n%s", sheet.String())
	}
	d.sees("400 of 400 runs")
}

func TestAGraphCarriesALesson(t *testing.T) {
	d := driving(t, racingDocument+`
[[lesson.steps]]
text = "What is going slow worth when cool?"
select = "cool"
predict = "best_q(cool, slow)"

[[lesson.steps]]
text = "Make the car short-sighted."
unlock = ["gamma"]
reach = ["best_value = 2", "best_chance(overheated) = 0"]
`)
	d.use("lesson-answer", "14.95")
	d.use("lesson-next", "")
	d.use("lesson-check", "")
	d.sees("is 15.5, and should be 2")
	d.use("gamma", "0")
	d.use("lesson-check", "")
	lesson := d.App.Work.Course.Lesson
	handedIn, err := source.Open(d.App.Link(), nil)
	check(t, err)
	if mark := lesson.Mark("", handedIn.Document, handedIn.Progress, task.Straight); mark.Passed != 2 {
		t.Errorf("got %+v", mark)
	}
	tampered := strings.Replace(racingDocument, "-10", "-9", 1) + "agents = [{ gamma = 0 }]"
	if verdict := lesson.Judge(1, "", tampered, task.Straight); verdict.Passed {
		t.Error("an edit of the locked world passed")
	}
}

package figure_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/rl"
	"qplayground/rl/lab"
)

func TestThePlotShowsReturnsOrSteps(t *testing.T) {
	// Once learned, every episode goes right and down, and earns 10.
	for plot, want := range map[string]float64{"return": 10, "steps": 2} {
		doc, err := document.Decode(`view = { plot = "` + plot + `" }
world = { grid = "S.\n#G", blocked = "forbid" }
agents = [{ epsilon = 0, gamma = 0.5, alpha = 1 }]`)
		if err != nil {
			t.Fatal(err)
		}
		r := run.New(doc)
		r.Advance(20_000)
		var p figure.Plot
		p.LoadEpisodes(r, figure.Names(r))
		points := p.Series[0].Points
		if last := points[len(points)-1]; last.Y != want || last.Low != want || last.High != want {
			t.Errorf("the plot of %s ends at %+v, want %v", plot, last, want)
		}
	}
}

func builtin(t *testing.T, name string, overrides ...string) document.Document {
	t.Helper()
	doc, err := document.Builtin(name)
	for i := 0; err == nil && i < len(overrides); i += 2 {
		err = doc.Override(overrides[i], overrides[i+1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestEachLineIsTheMeanThatItIsSaidToBe(t *testing.T) {
	doc := builtin(t, "cliff-walking", "algorithm", "q-learning,sarsa")
	doc.Agents[1] = doc.Agents[1].With("time_limit", 3.0)
	r, returns := run.New(doc), [2][]float64{}
	for i, agent := range r.Agents {
		record := agent.OnEpisode
		agent.OnEpisode = func(episode rl.Episode) {
			record(episode)
			returns[i] = append(returns[i], episode.Return)
		}
	}
	r.Advance(9600 - 3)
	var p figure.Plot
	p.LoadEpisodes(r, figure.Names(r))
	_, list, _ := strings.Cut(p.Spread, "of the last ")
	said := strings.Split(list, " / ")
	if len(said) != 2 {
		t.Fatalf("the agents have different windows, yet the plot says %q", p.Spread)
	}
	for i, series := range p.Series {
		window, _ := strconv.Atoi(said[i])
		last, sum := series.Points[len(series.Points)-1], 0.0
		for _, value := range returns[i][int(last.X)-window : int(last.X)] {
			sum += value
		}
		if math.Abs(last.Y-sum/float64(window)) > 1e-9 || !strings.Contains(series.Reading(last), "last "+said[i]) {
			t.Errorf("%s reads %s, but the mean of its last %d is %v", series.Name, series.Reading(last), window, sum/float64(window))
		}
	}
}

func TestEveryCurveOfASweepHasItsOwnColourAndValue(t *testing.T) {
	values := strings.Fields("0 1 2 3 4 5 6 7 8 9 10 11")
	doc := builtin(t, "dyna-maze", "sweep", "planning_steps", "values", strings.Join(values, " "), "runs", "1", "episodes", "2")
	plan, err := run.Experiment(doc, false)
	if err != nil {
		t.Fatal(err)
	}
	results := lab.NewResults(plan)
	if err := plan.Run(t.Context(), 1, results.Add); err != nil {
		t.Fatal(err)
	}
	var p figure.Plot
	p.LoadExperiment(results, doc.Experiment)
	if p.Spread != "1 run" {
		t.Errorf("one run has no band, yet the plot says %q", p.Spread)
	}
	for _, width := range []float64{300, 900} {
		canvas := ink.NewSVG(width, 300, "")
		p.Draw(canvas, ink.Light, ink.Rect{W: width, H: 300})
		var labelled, colours []string
		for _, label := range regexp.MustCompile(`fill="(#\w+)"[^>]*>[^<]*planning (\d+)<`).FindAllStringSubmatch(string(canvas.Bytes()), -1) {
			colours, labelled = append(colours, label[1]), append(labelled, label[2])
		}
		slices.Sort(colours)
		if len(labelled) != len(values) || len(slices.Compact(colours)) != len(values) {
			t.Errorf("at width %v the labels are %v, in %v", width, labelled, colours)
		}
	}
}

package panel_test

import (
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/ui/control"
	"qplayground/rl/lab"
)

func TestTheTableAndTheExportGiveThePlotOnScreen(t *testing.T) {
	for address, title := range map[string]string{
		"#map=cliff-walking&step=500&plot=steps":            "Steps per episode",
		"#map=cliff-walking&step=500&plot=estimate":         "Estimate at the start",
		"#map=cliff-walking&runs=2&episodes=2&metric=steps": "mean of 2 runs",
		"#map=cliff-walking&step=500":                       "Q((3, 0), up) over time",
	} {
		h, exported := freshHost(), ""
		h.Download = func(_ string, data []byte) bool {
			exported = string(data)
			return true
		}
		u := visit(t, h, address)
		if strings.HasPrefix(title, "Q(") {
			u.Do(app.Select(36, 0))
			u.wait()
		}
		if strings.Contains(address, "runs") {
			u.use("tabs", "experiment")
			u.use("run-experiment")
			u.use("fold-results")
		} else {
			u.use("tabs", "table")
			u.use("fold-returns")
		}
		u.expect(title)
		u.use("export")
		u.use("export-plot-svg")
		if !strings.Contains(exported, title) {
			t.Errorf("the export of %s lacks %q", address, title)
		}
	}
}

func TestADoubleClickRunsTheExperimentAndCancelLeavesNoEmptyPlot(t *testing.T) {
	h := freshHost()
	h.Experiment = func(string, *lab.Experiment, func(*lab.Block, error)) func() { return func() {} }
	u := visit(t, h, "#map=cliff-walking")
	u.use("tabs", "experiment")
	u.panel.Handle(control.Event{ID: "run-experiment"})
	u.panel.Handle(control.Event{ID: "run-experiment"})
	if !u.Experiment.Running {
		t.Fatal("the second click stopped it")
	}
	u.use("stop-experiment")
	if u.Plotted().Results != nil {
		t.Error("the plot still waits for runs")
	}
}

func TestResultsAreFlaggedOnceTheExperimentChanges(t *testing.T) {
	u := on(t, "#map=cliff-walking&runs=2&episodes=2")
	u.use("tabs", "experiment")
	u.use("run-experiment")
	if u.Experiment.Stale() {
		t.Error("fresh results are flagged")
	}
	u.use("sweep", "alpha")
	u.expect("have changed since these results")
}

func TestTheTableSortsMissingValuesLastAndTellsValuesApart(t *testing.T) {
	u := on(t, "#grid=S../...&blocked=forbid&moves=8&initial_q=-12.345")
	u.use("tabs", "table")
	for range 2 {
		u.use("q-table", "up")
		rows := u.panel.Screen().Find("q-table").Rows
		if first, last := rows[0][1], rows[len(rows)-1][1]; first == "–" || last != "–" {
			t.Errorf("the column runs from %s to %s", first, last)
		}
	}
	u = on(t, "#map=windy-king&step=3000")
	u.use("tabs", "table")
	straight, diagonal := u.panel.Screen().Find("q-table").Rows, u.panel.Screen().Find("q-table-2").Rows
	for state := range straight {
		shown := map[string]float64{}
		for action, text := range append(straight[state][1:], diagonal[state][1:]...) {
			value := u.Current().Q().Value(state, action)
			if other, seen := shown[text]; seen && other != value {
				t.Errorf("%v and %v both read %s", value, other, text)
			}
			shown[text] = value
		}
	}
}

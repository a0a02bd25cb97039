package report

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"

	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// A Sheet is a table that can be written as CSV or JSON. Its text cells are
// only ever the product's own words, so none needs quoting or can be a formula.
type Sheet struct {
	Columns []string
	// Fill calls row with a string, int, int64, bool or float64 for each column, until that returns false.
	Fill func(row func(cells ...any) bool)
}

// CSV writes a header and the rows.
func (s Sheet) CSV(w io.Writer, pause func() bool) error {
	out := bufio.NewWriter(w)
	write := func(line []byte, cells []any) []byte {
		for i, cell := range cells {
			switch value := cell.(type) {
			case float64:
				line = append(comma(line, i), Exact(value)...)
			default:
				line = fmt.Append(comma(line, i), value)
			}
		}
		return append(line, '\n')
	}
	var header []any
	for _, column := range s.Columns {
		header = append(header, column)
	}
	_, _ = out.Write(write(nil, header)) // Flush reports any error
	s.each(out, pause, write)
	return out.Flush()
}

// JSON writes an array with one object for each row.
func (s Sheet) JSON(w io.Writer, pause func() bool) error {
	out, separator := bufio.NewWriter(w), "\n"
	_ = out.WriteByte('[') // Flush reports any error
	s.each(out, pause, func(line []byte, cells []any) []byte {
		line, separator = append(line, separator+"{"...), ",\n"
		for i, cell := range cells {
			line = append(strconv.AppendQuote(comma(line, i), s.Columns[i]), ':')
			switch value := cell.(type) {
			case float64:
				line = appendNumber(line, value)
			case string:
				line = strconv.AppendQuote(line, value)
			default:
				line = fmt.Append(line, value)
			}
		}
		return append(line, '}')
	})
	_, _ = out.WriteString("\n]\n")
	return out.Flush()
}

func (s Sheet) each(out *bufio.Writer, pause func() bool, format func([]byte, []any) []byte) {
	rows := 0
	s.Fill(func(cells ...any) bool {
		_, err := out.Write(format(out.AvailableBuffer(), cells))
		rows++
		return err == nil && (rows%256 != 0 || pause())
	})
}

// QTable has a row for each agent, cell and permitted action.
func QTable(r *run.Run) Sheet {
	return Sheet{[]string{"agent", "row", "col", "action", "q", "tries", "best"}, func(row func(...any) bool) {
		for i, name := range run.AgentNames(r.Setup().Agents) {
			q := r.Agents[i].Q()
			for cell := range r.World().All() {
				state := r.World().State(cell)
				for action := range r.Compiled.MDP.Permitted(state).All() {
					if !row(name, cell.Row, cell.Col, grid.ActionNames[action], q.Value(state, action), q.Tries(state, action), q.Best(state).Has(action)) {
						return
					}
				}
			}
		}
	}}
}

// Solved has a row for each cell and permitted action of values that no agent learned.
func Solved(r *run.Run, values Values) Sheet {
	return Sheet{[]string{"row", "col", "action", "q", "v"}, func(row func(...any) bool) {
		for cell := range r.World().All() {
			state := r.World().State(cell)
			for action := range r.Compiled.MDP.Permitted(state).All() {
				if !row(cell.Row, cell.Col, grid.ActionNames[action], values.Q(state, action), values.V(state)) {
					return
				}
			}
		}
	}}
}

// Episodes has a row for each finished episode of each agent. A run keeps only
// a summary, so they are found by replaying the document.
func Episodes(doc document.Document, pause func() bool) Sheet {
	return Sheet{[]string{"agent", "episode", "return", "steps", "cut_off"}, func(row func(...any) bool) {
		for i, name := range run.AgentNames(doc.Present().Agents) {
			replay, wanted := run.New(doc), true
			agent := replay.Agents[i]
			agent.OnEpisode = func(e rl.Episode) { wanted = wanted && row(name, agent.Episodes(), e.Return, e.Steps, e.Cut) }
			for replay.Step() < doc.Step {
				replay.Advance(min(replay.Slice(), doc.Step-replay.Step()))
				if !wanted || !pause() {
					return
				}
			}
		}
	}}
}

// Experiment has a row for each curve, episode and metric that has a value.
func Experiment(results *lab.Results) Sheet {
	return Sheet{[]string{"agent", "episode", "metric", "mean", "stderr", "runs"}, func(row func(...any) bool) {
		e := results.Experiment
		for arm := range e.Arms {
			for episode := range e.Episodes {
				for metric := range lab.Metric(e.Metrics()) {
					p := results.At(arm, metric, episode)
					if !math.IsNaN(p.Mean()) && !row(e.Arms[arm].Name, episode+1, run.MetricName(metric), p.Mean(), p.StdErr(), int(p.Runs)) {
						return
					}
				}
			}
		}
	}}
}

package report

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// A Sheet is a table that can be written as CSV or JSON.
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
			case string:
				line = append(comma(line, i), quoted(Inert(value))...)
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

// Inert keeps a spreadsheet from taking someone's text for a formula.
func Inert(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@\t\r") {
		return "'" + text
	}
	return text
}

func quoted(text string) string {
	if strings.ContainsAny(text, ",\"\r\n") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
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
				line = appendText(line, value)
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

// stateColumns gives the headings that say which state a row is for, and a function that gives their cells.
func stateColumns(world maps.World) (headings []string, cells func(state int) []any) {
	if shape, inRows := world.(maps.Rows); inRows {
		rows, cols := shape.Rows(), shape.Cols()
		if shape.Combinations() > 1 {
			return []string{"row", "col", "carrying"}, func(state int) []any {
				return []any{state / cols % rows, state % cols, shape.Carried(state / cols / rows)}
			}
		}
		return []string{"row", "col"}, func(state int) []any { return []any{state / cols, state % cols} }
	}
	return []string{"state"}, func(state int) []any { return []any{world.StateName(state)} }
}

// eachPair calls visit with each state and permitted action, and reports whether it always returned true.
func eachPair(mdp *rl.MDP, visit func(state, action int) bool) bool {
	for state := range mdp.States() {
		for action := range mdp.Permitted(state).All() {
			if !visit(state, action) {
				return false
			}
		}
	}
	return true
}

// QTable has a row for each agent, state and permitted action.
func QTable(r *run.Run) Sheet {
	headings, place := stateColumns(r.World())
	actions := r.World().ActionNames()
	return Sheet{slices.Concat([]string{"agent"}, headings, []string{"action", "q", "tries", "best"}), func(row func(...any) bool) {
		var cells []any
		for i, name := range run.AgentNames(r.Setup().Agents) {
			q := r.Agents[i].Q()
			wanted := eachPair(r.MDP(), func(state, action int) bool {
				cells = append(append(cells[:0], name), place(state)...)
				cells = append(cells, actions[action], q.Value(state, action), q.Tries(state, action), q.Best(state).Has(action))
				return row(cells...)
			})
			if !wanted {
				return
			}
		}
	}}
}

// Solved has a row for each state and permitted action of values that no agent learned.
func Solved(r *run.Run, values Values) Sheet {
	headings, place := stateColumns(r.World())
	actions := r.World().ActionNames()
	return Sheet{append(headings, "action", "q", "v"), func(row func(...any) bool) {
		eachPair(r.MDP(), func(state, action int) bool {
			return row(append(place(state), actions[action], values.Q(state, action), values.V(state))...)
		})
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
					if !math.IsNaN(p.Mean()) && !row(e.Arms[arm].Name, episode+1, run.MetricName(metric, e.ActionNames), p.Mean(), p.StdErr(), int(p.Runs)) {
						return
					}
				}
			}
		}
	}}
}

// Package report writes a run's numbers as JSON, CSV and plain text, the same
// way for the page, the desktop and the command line.
package report

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// Values are learned or exact values. Both are NaN where there is none.
type Values interface {
	V(state int) float64
	Q(state, action int) float64
}

// Learned presents an agent's table as [Values].
type Learned struct{ *run.Agent }

// V is the best value in a state.
func (l Learned) V(state int) float64 {
	if l.MDP().Permitted(state) == 0 {
		return math.NaN()
	}
	return l.Agent.Q().Max(state)
}

// Q is the value of a permitted action.
func (l Learned) Q(state, action int) float64 {
	if !l.MDP().Permitted(state).Has(action) {
		return math.NaN()
	}
	return l.Agent.Q().Value(state, action)
}

// A Score holds an agent's exact values from the start.
type Score struct{ Greedy, Optimal float64 }

// Scores solves for every agent's greedy and optimal value. See exact.Problem for pause.
func Scores(r *run.Run, pause func() bool) ([]Score, error) {
	var grader lab.Grader
	optimal := map[float64]float64{}
	scores := make([]Score, len(r.Agents))
	for i, agent := range r.Agents {
		problem := exact.Problem{MDP: agent.MDP(), Gamma: agent.Settings().Gamma, FromStarts: true, Pause: pause}
		if _, known := optimal[problem.Gamma]; !known {
			solution, err := exact.Solve(problem)
			if err != nil {
				return nil, err
			}
			optimal[problem.Gamma] = solution.Start()
		}
		solution, err := grader.Greedy(agent.Agent, problem.Gamma, pause)
		if err != nil {
			return nil, err
		}
		scores[i] = Score{solution.Start(), optimal[problem.Gamma]}
	}
	return scores, nil
}

// StateJSON is what `train --json` prints and the page's state command returns.
// It calls pause after each row, since a large world has over a million numbers.
func StateJSON(r *run.Run, scores []Score, pause func() bool) []byte {
	out := []byte(`{"agents":[`)
	for i, agent := range r.Agents {
		out = strconv.AppendQuote(append(comma(out, i), `{"algorithm":`...), agent.Settings().Algorithm)
		out = strconv.AppendInt(append(out, `,"steps":`...), agent.Steps(), 10)
		out = strconv.AppendInt(append(out, `,"episodes":`...), agent.Episodes(), 10)
		out = strconv.AppendInt(append(out, `,"cut_off":`...), agent.CutOff(), 10)
		out = strconv.AppendQuote(append(out, `,"hash":`...), agent.Hash())
		out = appendValues(append(out, ','), r.World(), Learned{agent}, pause)
		out = appendNumber(append(out, `,"greedy_value":`...), scores[i].Greedy)
		out = append(appendNumber(append(out, `,"optimal_value":`...), scores[i].Optimal), '}')
	}
	return append(out, "]}"...)
}

// ValuesJSON is what `solve --json` prints.
func ValuesJSON(world maps.World, values Values) []byte {
	return append(appendValues([]byte{'{'}, world, values, func() bool { return true }), '}')
}

// stateValue is V, except that a state which ends the episode on entry is worth 0.
func stateValue(world maps.World, values Values, state int) float64 {
	if world.Describe(state).OnEntry {
		return 0
	}
	return values.V(state)
}

// appendValues writes "v" and "q": as rows of numbers where the states lie in rows, and otherwise by name.
// The rows are for an agent that carries nothing, and "carrying" has them for each combination of items.
func appendValues(out []byte, world maps.World, values Values, pause func() bool) []byte {
	shape, inRows := world.(maps.Rows)
	if !inRows {
		return appendByName(out, world, values, pause)
	}
	appendBoard := func(out []byte, combination int) []byte {
		first := combination * shape.Rows() * shape.Cols()
		out = appendRows(append(out, `"v":`...), shape, pause, func(cell int) float64 { return stateValue(world, values, first+cell) })
		out = append(out, `,"q":{`...)
		for action, name := range world.ActionNames() {
			out = append(appendText(comma(out, action), name), ':')
			out = appendRows(out, shape, pause, func(cell int) float64 { return values.Q(first+cell, action) })
		}
		return append(out, '}')
	}
	out = appendBoard(out, 0)
	if shape.Combinations() == 1 {
		return out
	}
	out = append(out, `,"carrying":{`...)
	for combination := 1; combination < shape.Combinations(); combination++ {
		out = append(appendText(comma(out, combination-1), shape.Carried(combination)), ":{"...)
		out = append(appendBoard(out, combination), '}')
	}
	return append(out, '}')
}

func appendRows(out []byte, shape maps.Rows, pause func() bool, value func(state int) float64) []byte {
	cols := shape.Cols()
	out = append(out, '[')
	for row := 0; row < shape.Rows() && pause(); row++ {
		out = append(comma(out, row), '[')
		for col := range cols {
			out = appendNumber(comma(out, col), value(row*cols+col))
		}
		out = append(out, ']')
	}
	return append(out, ']')
}

func appendByName(out []byte, world maps.World, values Values, pause func() bool) []byte {
	v, q := []byte(`"v":{`), []byte(`},"q":{`)
	for state := 0; state < world.States() && pause(); state++ {
		name := world.StateName(state)
		v = appendNumber(append(appendText(comma(v, state), name), ':'), stateValue(world, values, state))
		q = append(appendText(comma(q, state), name), ":{"...)
		listed := 0
		for action, actionName := range world.ActionNames() {
			if value := values.Q(state, action); !math.IsNaN(value) {
				q = appendNumber(append(appendText(comma(q, listed), actionName), ':'), value)
				listed++
			}
		}
		q = append(q, '}')
	}
	return slices.Concat(out, v, q, []byte("}"))
}

func appendText(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // any text can be written
	return append(out, quoted...)
}

func comma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

func appendNumber(out []byte, value float64) []byte {
	switch {
	case math.IsNaN(value):
		return append(out, "null"...)
	case math.IsInf(value, 0):
		return strconv.AppendQuote(out, Exact(value))
	case value == 0:
		return append(out, '0')
	}
	return append(out, param.Show(value)...)
}

// Exact writes a number in full for a file: "inf" or "-inf" if it is
// unbounded, and nothing if there is none.
func Exact(value float64) string {
	switch {
	case math.IsNaN(value):
		return ""
	case math.IsInf(value, 1):
		return "inf"
	case math.IsInf(value, -1):
		return "-inf"
	}
	return param.Show(value)
}

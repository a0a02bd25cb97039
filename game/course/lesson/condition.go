package lesson

import (
	"fmt"
	"math"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A Measure is a number: a constant, a document key, or one of the [gauges] with its arguments.
type Measure struct {
	constant float64
	key      *param.Param
	gauge    *gauge
	cell     grid.Cell
	action   int
}

// A Condition compares two measures.
type Condition struct {
	Left, Right Measure
	relation    string
}

// relations has the longer signs first, since they contain the shorter.
var relations = []string{"<=", ">=", "<", ">", "="}

var relationWords = map[string]string{"<=": "at most ", ">=": "at least ", "<": "below ", ">": "above "}

var argumentForms = map[int]string{ofCell: "(row, col)", ofArrow: "(row, col, action)"}

func parseCondition(text string, world *grid.World, answered bool) (c Condition, err error) {
	for _, relation := range relations {
		if left, right, found := strings.Cut(text, relation); found {
			c.relation = relation
			if c.Left, err = parseMeasure(left, world, answered); err == nil {
				c.Right, err = parseMeasure(right, world, answered)
			}
			return c, err
		}
	}
	return c, fmt.Errorf("%s must compare two numbers with one of %s", param.Quote(text), strings.Join(relations, " "))
}

func parseMeasure(text string, world *grid.World, answered bool) (m Measure, err error) {
	if m.constant, err = param.ParseNumber(text); err == nil {
		return m, nil
	}
	parts := append(param.SplitList(text), "")
	name, args := parts[0], parts[min(1, len(parts)-1):len(parts)-1]
	if p := param.Key(name); p != nil && len(args) == 0 && p.Scope != param.InTile && (p.Kind == param.Number || p.Kind == param.Whole) {
		return Measure{key: p}, nil
	}
	m.gauge = gaugeNamed(name)
	if m.gauge == nil || name == "answer" && !answered {
		return m, fmt.Errorf("%s is not a number, a key or a measure here%s", param.Quote(strings.TrimSpace(text)), param.Suggest(name, MeasureNames()))
	}
	if len(args) != m.gauge.args {
		return m, fmt.Errorf("write %s as %[1]s%s", name, argumentForms[m.gauge.args])
	}
	return m, m.parseArguments(args, world)
}

func (m *Measure) parseArguments(args []string, world *grid.World) (err error) {
	if len(args) == 0 {
		return nil
	}
	if m.cell, err = grid.ParseCell(args[0] + " " + args[1]); err != nil {
		return err
	}
	if len(args) == ofArrow {
		if m.action, err = grid.ActionNamed(args[2]); err != nil {
			return err
		}
	}
	return world.CheckCell(m.cell)
}

// learned reports whether measuring needs the agent's run, and not just the world.
func (m *Measure) learned() bool { return m.gauge != nil && m.gauge.learned }

func (m *Measure) label() string {
	switch {
	case m.key != nil:
		return m.key.Label
	case m.gauge == nil:
		return "That"
	}
	return strings.NewReplacer("CELL", m.cell.String(), "ACTION", grid.ActionNames[m.action]).Replace(m.gauge.label)
}

// holds is false if either side has no value. Rounding never decides an inequality.
func (c *Condition) holds(left, right, within float64) bool {
	if near(left, right, within) {
		return strings.HasSuffix(c.relation, "=")
	}
	return c.relation[0] == '<' && left < right || c.relation[0] == '>' && left > right
}

func near(a, b, within float64) bool {
	return a == b || math.Abs(a-b) <= within+1e-9*min(math.Abs(a), math.Abs(b))
}

// shortfall says how the condition failed, with enough digits to show it.
func (c *Condition) shortfall(left, right float64) string {
	digits := 4
	for digits < 15 && left != right && numeral.Digits(left, digits) == numeral.Digits(right, digits) {
		digits++
	}
	found := numeral.Digits(left, digits)
	if math.IsNaN(left) {
		found = "not known yet"
	}
	return fmt.Sprintf("%s is %s, and should be %s%s.", c.Left.label(), found, relationWords[c.relation], numeral.Digits(right, digits))
}

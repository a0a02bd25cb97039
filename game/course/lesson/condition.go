package lesson

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/param"
)

// A Measure is a number: a constant, a document key, or one of the [gauges] with its arguments.
type Measure struct {
	constant float64
	key      *param.Param
	gauge    *gauge
	// The arguments are names, since the student may edit the world before it is measured.
	state, action string
}

// A Condition compares two measures.
type Condition struct {
	Left, Right Measure
	relation    string
}

// relations has the longer signs first, since they contain the shorter.
var relations = []string{"<=", ">=", "<", ">", "="}

var relationWords = map[string]string{"<=": "at most ", ">=": "at least ", "<": "below ", ">": "above "}

func parseCondition(text string, world maps.World, answered bool) (c Condition, err error) {
	for _, relation := range relations {
		if left, right, found := cutOutsideBrackets(text, relation); found {
			c.relation = relation
			c.Left, err = parseMeasure(left, world, answered)
			if err == nil {
				c.Right, err = parseMeasure(right, world, answered)
			}
			return c, err
		}
	}
	return c, fmt.Errorf("%s must compare two numbers with one of %s", param.Quote(text), strings.Join(relations, " "))
}

// cutOutsideBrackets passes over a sign that is part of a state's or an action's name.
func cutOutsideBrackets(text, sign string) (before, after string, found bool) {
	depth := 0
	for at := range len(text) {
		switch {
		case text[at] == '(':
			depth++
		case text[at] == ')':
			depth--
		case depth <= 0 && strings.HasPrefix(text[at:], sign):
			return text[:at], text[at+len(sign):], true
		}
	}
	return text, "", false
}

// namedArguments cuts what is between the brackets into a state and any action. Names may hold spaces and commas.
func namedArguments(text string, kind int, world maps.World) []string {
	_, inside, _ := strings.Cut(text, "(")
	inside = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(inside), ")"))
	args := []string{inside}
	for at := range len(inside) {
		if kind != ofAction || inside[at] != ',' {
			continue
		}
		args = []string{inside[:at], strings.TrimSpace(inside[at+1:])}
		if _, err := world.StateNamed(args[0]); err == nil {
			break
		}
	}
	return args
}

func parseMeasure(text string, world maps.World, answered bool) (m Measure, err error) {
	m.constant, err = param.ParseNumber(text)
	if err == nil {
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
	if !maps.InRows(world) && len(args) > 0 {
		if name == "reward" {
			return m, errors.New("reward measures a cell of a grid; here rewards belong to transitions, so use best_q")
		}
		args = namedArguments(text, m.gauge.args, world)
	}
	return m, m.parseArguments(args, world)
}

// parseArguments takes a state, which may be several words such as a row and a column, and then any action.
func (m *Measure) parseArguments(args []string, world maps.World) error {
	stateForm, stateWords := "state", 1
	inRows := maps.InRows(world)
	if inRows {
		stateForm, stateWords = "row, col", 2
	}
	switch name := m.gauge.name; {
	case m.gauge.args == 0 && len(args) == 0:
		return nil
	case m.gauge.args == 0:
		return fmt.Errorf("write %s as %[1]s", name)
	case m.gauge.args == ofState && len(args) < stateWords:
		return fmt.Errorf("write %s as %[1]s(%s)", name, stateForm)
	case m.gauge.args == ofAction && len(args) <= stateWords:
		return fmt.Errorf("write %s as %[1]s(%s, action)", name, stateForm)
	case m.gauge.args == ofAction:
		m.action, args = args[len(args)-1], args[:len(args)-1]
		// A student may be allowed to give a grid its diagonal moves.
		mayCome := inRows && slices.Contains(param.ActionWords, strings.ToLower(m.action))
		if _, err := maps.ActionNamed(world, m.action); err != nil && !mayCome {
			return err
		}
	}
	state, err := world.StateNamed(strings.Join(args, " "))
	if err == nil {
		m.state = world.StateName(state)
	}
	return err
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
	return strings.NewReplacer("STATE", m.state, "ACTION", m.action).Replace(m.gauge.label)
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

package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
)

// readWorldInCode reads the worlds in code that are no grids. The result and the error are both nil if there is none.
func readWorldInCode(s *script) (*Result, error) {
	switch tables := findP(s.top); {
	case len(tables) > 1:
		return nil, fmt.Errorf("the text holds %d transition tables; keep only the one that you mean", len(tables))
	case len(tables) == 1:
		return readP(tables[0], s)
	}
	return readTaxi(s)
}

// findP finds each P[state][action] = [(probability, next state, reward, terminated), …].
func findP(nodes []*node) (tables []*node) {
	for _, n := range nodes {
		if isP(n) {
			tables = append(tables, n)
		} else if n.kind != '[' {
			tables = append(tables, findP(n.items)...)
		}
	}
	return tables
}

func isP(n *node) bool {
	isCollection := func(n *node) bool { return (n.kind == '{' || n.kind == '[') && n.text == "" }
	isOutcome := func(n *node) bool { return n.text == "" && len(n.items) == 4 && looksNumeric(scalar(n.items[0])) }
	hasOutcomes := func(action *node) bool { return len(action.items) > 0 && isOutcome(action.items[0]) }
	hasActions := func(state *node) bool { return isCollection(state) && slices.ContainsFunc(state.items, hasOutcomes) }
	return isCollection(n) && slices.ContainsFunc(n.items, hasActions)
}

// scalar is a value's text, without a wrapper such as np.int64(…).
func scalar(n *node) string {
	if n.kind == '(' && n.text != "" && len(n.items) == 1 {
		return n.items[0].text
	}
	return strings.TrimSuffix(strings.TrimPrefix(n.text, "np."), "_")
}

// keyOf is an entry's key in a dictionary, or its place in a list.
func keyOf(within *node, place int) (string, error) {
	entry := within.items[place]
	switch {
	case !entry.isList() || within.kind == '{' && entry.label == "":
		return "", fmt.Errorf("line %d: the table has %s where a state or an action belongs; its keys must be plain numbers or names, and nothing may be left out", entry.line+1, entry.show())
	case within.kind == '{':
		return entry.label, nil
	}
	return strconv.Itoa(place), nil
}

func readP(table *node, s *script) (*Result, error) {
	d := &graphDraft{format: GymnasiumP, script: s}
	var transitions []flagged
	for i, state := range table.items {
		stateName, err := keyOf(table, i)
		if err != nil {
			return nil, err
		}
		d.States = append(d.States, stateName)
		for j, action := range state.items {
			actionName, err := keyOf(state, j)
			if err != nil {
				return nil, err
			}
			for _, outcome := range action.items {
				t, err := readEntry(outcome)
				if err != nil {
					return nil, &graph.PairError{State: stateName, Action: actionName, Err: err}
				}
				t.State, t.Action = stateName, actionName
				transitions = append(transitions, t)
			}
		}
	}
	known := map[string]bool{}
	for _, name := range d.States {
		known[name] = true
	}
	for _, t := range transitions {
		if !known[t.Next] && !t.ends {
			return nil, &graph.PairError{State: t.State, Action: t.Action, Err: fmt.Errorf("the episode goes on in state %s, which the table lacks", param.Quote(t.Next))}
		}
	}
	useWhole(table)
	d.takeFlagged(transitions)
	return d.finish()
}

func useWhole(n *node) {
	n.used = true
	for _, item := range n.items {
		useWhole(item)
	}
}

func readEntry(entry *node) (t flagged, err error) {
	if len(entry.items) != 4 {
		return t, errors.New("an outcome must be (probability, next state, reward, terminated)")
	}
	chance, chanceErr := parseNumber(scalar(entry.items[0]))
	reward, rewardErr := parseNumber(scalar(entry.items[2]))
	ends, endsErr := parseFlag("terminated", scalar(entry.items[3]))
	t.Outcome, t.ends = graph.Outcome{Chance: chance, Next: wholeName(scalar(entry.items[1])), Reward: reward}, ends
	return t, cmp.Or(chanceErr, rewardErr, endsErr)
}

// readTaxi opens the built-in for gym.make("Taxi-v3").
func readTaxi(s *script) (*Result, error) {
	if s.calls["make"] == nil || !s.mentions("taxi-v") {
		return nil, nil
	}
	if s.flag(false, "israiny") || s.flag(false, "ficklepassenger") {
		return nil, errors.New("only the usual Taxi is built in, with no rain and no fickle passenger; for the rainy one, print env.unwrapped.P and open that")
	}
	doc, err := document.Builtin("taxi")
	if err != nil {
		return nil, err
	}
	if s.has(discountNames...) {
		err = doc.Override("gamma", s.number(0, discountNames...))
	}
	return &Result{Document: doc, Format: Taxi, Notes: s.unusedNotes()}, cmp.Or(s.err, err)
}

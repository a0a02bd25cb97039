package importer

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// A script is the text around a grid: its values, its remarks, and the questions
// that it raises. The first setting that cannot be read is kept in err, so that
// readers check only once.
type script struct {
	top   []*node
	lines []string
	// assignments are the named values, in order.
	assignments []*node
	// named holds every value assigned to each name, and calls the arguments of each function.
	named   map[string][]*node
	calls   map[string]*node
	remarks []*remark
	// gridName is the variable that holds the grid, if any.
	gridName    string
	countsFrom1 bool

	// corrections are those that no question has taken yet, which leaves the ones for symbols.
	corrections map[string]string
	asked       []Reading
	notes       []string
	err         error
}

func newScript(corrections map[string]string) *script {
	return &script{named: map[string][]*node{}, calls: map[string]*node{}, corrections: maps.Clone(corrections)}
}

// mostAssignments to one name are looked at, which bounds the work on hostile text.
const mostAssignments = 30

// parameters names the arguments that may be given by position.
var parameters = map[string][]string{
	"gridmdp":         {"desc", "terminals", "init", "gamma"},
	"gridworld":       {"desc"},
	"frozenlakeenv":   {"render_mode", "desc", "map_name", "is_slippery", "success_rate", "reward_schedule"},
	"creategridworld": {"rows", "cols"},
	"setnoise":        {"noise"},
	"setlivingreward": {"livingreward"},
}

// add reads some more code.
func (s *script) add(code string) error {
	scanner := &scanner{text: code, rest: code, line: len(s.lines)}
	top, err := scanner.items(0)
	s.top = append(s.top, top...)
	s.lines = append(s.lines, strings.Split(code, "\n")...)
	s.countsFrom1 = s.countsFrom1 || scanner.isMATLAB
	for _, comment := range scanner.comments {
		s.remark(comment)
	}
	s.index(top)
	return err
}

func (s *script) index(nodes []*node) {
	for _, n := range nodes {
		if n.name != "" && (len(s.named[n.name]) < mostAssignments || n.name == assignedInto) {
			s.named[n.name] = append(s.named[n.name], n)
			s.assignments = append(s.assignments, n)
		}
		if n.kind == '(' && n.text != "" {
			s.calls[settingName(n.text)] = n
			for i, name := range s.parametersOf(n) {
				if i < len(n.items) && n.items[i].name == "" {
					n.items[i].name, n.items[i].label = settingName(name), name
				}
			}
		}
		if n.kind == '{' {
			for _, item := range n.items {
				item.within = n
			}
		}
		s.index(n.items)
	}
}

func (s *script) parametersOf(call *node) []string {
	names := parameters[settingName(call.text)]
	if settingName(call.text) != "frozenlakeenv" || len(call.items) == 0 {
		return names
	}
	// Gym had no render_mode in front of the others.
	secondIsMapName := len(call.items) > 1 && call.items[1].name == "" && s.resolve(call.items[1]).kind == quoted
	if s.resolve(call.items[0]).isList() || secondIsMapName {
		return names[1:]
	}
	return names
}

func (s *script) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
}

func (s *script) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.named[name] != nil })
}

// follow takes one step towards a literal: to a variable's value, or inside a
// wrapper such as np.array(…). It returns nil if there is no step to take.
func (s *script) follow(n *node) *node {
	if n.kind == '(' && len(n.items) > 0 && !n.computed && wrappers[settingName(n.text)] {
		return n.items[0]
	}
	if n.kind == bare && !looksNumeric(n.text) {
		for _, value := range s.named[settingName(n.text)] {
			if value.kind != bare || value.text != n.text {
				return value
			}
		}
	}
	return nil
}

// resolve follows a value as far as it leads.
func (s *script) resolve(n *node) *node {
	for range maxDepth {
		next := s.follow(n)
		if next == nil {
			break
		}
		n = next
	}
	return n
}

var wrappers = map[string]bool{"array": true, "asarray": true, "matrix": true, "list": true, "set": true, "tensor": true, "tuple": true, "makegrid": true, "dedent": true}

// value is what the first of these names that is set holds, or nil. It counts as used.
func (s *script) value(names ...string) (name string, value *node) {
	for _, name := range names {
		for _, n := range s.named[name] {
			s.use(n)
			n = s.resolve(n)
			if value != nil && !sameValue(value, n) {
				s.fail("%s is set more than once, to %s and %s; keep only the one that you mean", name, value.show(), n.show())
				break
			}
			value = n
		}
		if value != nil && (value.kind != bare || value.text != "None") {
			return name, value
		}
		value = nil
	}
	return "", nil
}

func sameValue(a, b *node) bool {
	return a == b || a.text == b.text && slices.EqualFunc(a.items, b.items, sameValue)
}

func (s *script) number(otherwise float64, names ...string) float64 {
	if name, value := s.value(names...); value != nil {
		return s.asNumber(name, value)
	}
	return otherwise
}

func (s *script) asNumber(name string, n *node) float64 {
	n = s.resolve(n)
	number, err := parseNumber(n.text)
	if n.isList() || err != nil {
		s.fail("%s must be written as a number, not %s, since the code is read and not run", name, n.show())
	}
	return number
}

func (s *script) flag(otherwise bool, names ...string) bool {
	name, value := s.value(names...)
	if value == nil {
		return otherwise
	}
	flag, err := (&param.Param{Kind: param.Flag, Default: false}).Parse(value.text)
	if err != nil {
		s.fail("%s must be True or False, not %s", name, value.show())
	}
	return flag == true
}

// numbers reads a list of a known length.
func (s *script) numbers(name string, list *node, length int) []float64 {
	numbers := make([]float64, length)
	list = s.resolve(list)
	if len(list.items) != length || list.text != "" || list.computed {
		s.fail("%s must be a list of %d numbers, not %s", name, length, list.show())
		return numbers
	}
	for i, item := range list.items {
		numbers[i] = s.asNumber(name, item)
	}
	return numbers
}

// pairs reads a setting that must be coordinates, and reports whether it was set.
func (s *script) pairs(name string) (pairs [][2]int, given bool) {
	_, value := s.value(name)
	if value == nil {
		return nil, false
	}
	pairs, _ = s.cells(value)
	if pairs == nil && (!value.isList() || len(value.items) > 0) {
		s.fail("%s must be written as the whole numbers of cells, not %s", name, value.show())
	}
	return pairs, true
}

// cells reads one pair of coordinates or a list of them. It returns nil for any other value.
func (s *script) cells(n *node) (pairs [][2]int, isList bool) {
	if pair, ok := s.pair(n); ok {
		return [][2]int{pair}, false
	}
	n = s.resolve(n)
	if n.text != "" || n.computed {
		return nil, false
	}
	for _, item := range n.items {
		if pair, ok := s.pair(item); ok {
			pairs = append(pairs, pair)
			continue
		}
		// The cells may come in groups, one list for each wall.
		if !item.isList() || item.text != "" {
			return nil, false
		}
		group, _ := s.cells(item)
		if group == nil {
			return nil, false
		}
		pairs = append(pairs, group...)
	}
	return pairs, true
}

// pair reads (1, 2), [1, 2] or MATLAB's "[1,2]".
func (s *script) pair(n *node) (pair [2]int, ok bool) {
	n = s.resolve(n)
	var texts []string
	switch {
	case n.kind == quoted && strings.HasPrefix(n.text, "["):
		texts = param.SplitList(n.text)
	case n.text == "" && !n.computed && len(n.items) == 2:
		texts = []string{s.resolve(n.items[0]).text, s.resolve(n.items[1]).text}
	}
	if len(texts) != 2 {
		return pair, false
	}
	for i, text := range texts {
		number, err := parseNumber(text)
		if err != nil || number != math.Trunc(number) || math.Abs(number) > 1e6 {
			return pair, false
		}
		pair[i] = int(number)
	}
	return pair, true
}

// mentions looks for a name outside comments, in any case. What holds it counts as used.
func (s *script) mentions(name string) bool {
	var search func(n *node) bool
	search = func(n *node) bool {
		if len(n.text) >= len(name) && strings.Contains(strings.ToLower(n.text), name) {
			n.used = true
			return true
		}
		return slices.ContainsFunc(n.items, search)
	}
	return slices.ContainsFunc(s.top, search)
}

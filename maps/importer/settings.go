package importer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// A script is the values named in the text around a grid. The first setting
// that cannot be read is kept in err, so that readers check only once.
type script struct {
	top []*node
	// named holds every value assigned to each name, and calls the arguments of each function.
	named map[string][]*node
	calls map[string]*node
	err   error
}

// mostAssignments to one name are looked at, which bounds the work on hostile text.
const mostAssignments = 30

// parameters names the arguments that may be given by position.
var parameters = map[string][]string{
	"gridmdp":         {"desc", "terminals", "init", "gamma"},
	"gridworld":       {"desc"},
	"setnoise":        {"noise"},
	"setlivingreward": {"livingreward"},
}

func parseScript(text string) (*script, error) {
	top, err := (&scanner{rest: text}).items(0)
	s := &script{top: top, named: map[string][]*node{}, calls: map[string]*node{}}
	s.index(top)
	return s, err
}

func (s *script) index(nodes []*node) {
	for _, n := range nodes {
		if n.name != "" && len(s.named[n.name]) < mostAssignments {
			s.named[n.name] = append(s.named[n.name], n)
		}
		if n.kind == '(' && n.text != "" {
			function := settingName(n.text)
			s.calls[function] = n
			for i, name := range parameters[function] {
				if i < len(n.items) && n.items[i].name == "" {
					n.items[i].name = name
				}
			}
		}
		s.index(n.items)
	}
}

func (s *script) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
}

func (s *script) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.named[name] != nil })
}

// resolve follows variables, and looks inside wrappers such as np.array(…).
func (s *script) resolve(n *node) *node {
	for range maxDepth {
		switch {
		case n.kind == '(' && len(n.items) > 0 && !n.computed && wrappers[settingName(n.text)]:
			n = n.items[0]
		case n.kind == bare && !looksNumeric(n.text):
			values := s.named[settingName(n.text)]
			at := slices.IndexFunc(values, func(value *node) bool { return value.kind != bare || value.text != n.text })
			if at < 0 {
				return n
			}
			n = values[at]
		default:
			return n
		}
	}
	return n
}

var wrappers = map[string]bool{"array": true, "asarray": true, "matrix": true, "list": true, "tuple": true, "makegrid": true, "dedent": true}

// value is what the first of these names that is set holds, or nil.
func (s *script) value(names ...string) (name string, value *node) {
	for _, name := range names {
		for _, n := range s.named[name] {
			if n = s.resolve(n); value != nil && !sameValue(value, n) {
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
	if list = s.resolve(list); len(list.items) != length || list.text != "" || list.computed {
		s.fail("%s must be a list of %d numbers, not %s", name, length, list.show())
		return numbers
	}
	for i, item := range list.items {
		numbers[i] = s.asNumber(name, item)
	}
	return numbers
}

// pairs reads one pair of coordinates or a list of them, and reports whether any name was set.
func (s *script) pairs(names ...string) (pairs [][2]int, given bool) {
	name, value := s.value(names...)
	if value == nil {
		return nil, false
	}
	lists := []*node{value}
	if value.isList() && value.text == "" && (len(value.items) == 0 || s.resolve(value.items[0]).isList()) {
		lists = value.items
	}
	for _, list := range lists {
		pair := s.numbers(name, list, 2)
		if slices.ContainsFunc(pair, func(n float64) bool { return n != math.Trunc(n) || math.Abs(n) > 1e6 }) {
			s.fail("%s must be the whole numbers of a cell, not (%s, %s)", name, param.Show(pair[0]), param.Show(pair[1]))
			return nil, true
		}
		pairs = append(pairs, [2]int{int(pair[0]), int(pair[1])})
	}
	return pairs, true
}

// mentions looks for a name outside comments, in any case.
func (s *script) mentions(name string) bool {
	var search func(n *node) bool
	search = func(n *node) bool {
		return len(n.text) >= len(name) && strings.Contains(strings.ToLower(n.text), name) || slices.ContainsFunc(n.items, search)
	}
	return slices.ContainsFunc(s.top, search)
}

package graph

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"qplayground/maps/param"
)

// MaxName is the most characters in the name of a state or an action.
const MaxName = 60

// A numbering counts names in the order in which they are first added.
type numbering struct {
	names   []string
	numbers map[string]int
}

func (n *numbering) add(name string) {
	if n.numbers == nil {
		n.numbers = map[string]int{}
	}
	if _, known := n.numbers[name]; !known {
		n.numbers[name] = len(n.names)
		n.names = append(n.names, name)
	}
}

func (n *numbering) find(name string) int {
	if number, known := n.numbers[name]; known {
		return number
	}
	return -1
}

// lookUp finds a name as someone typed it. Letter case matters only where it tells two names apart.
func (n *numbering) lookUp(what, typed string) (int, error) {
	typed = strings.TrimSpace(typed)
	if number := n.find(typed); number >= 0 {
		return number, nil
	}
	alike := func(name string) bool { return strings.EqualFold(name, typed) }
	if number := slices.IndexFunc(n.names, alike); number >= 0 && !slices.ContainsFunc(n.names[number+1:], alike) {
		return number, nil
	}
	return 0, fmt.Errorf("there is no %s %s%s", what, param.Quote(typed), param.Suggest(typed, n.names))
}

func (n *numbering) check(what string, most int) error {
	if len(n.names) > most {
		return fmt.Errorf("an MDP can have at most %d %ss, and this has %d", most, what, len(n.names))
	}
	for _, name := range n.names {
		if err := CheckName(what, name); err != nil {
			return err
		}
	}
	return nil
}

// CheckName refuses a name that could not be shown or typed. What is "state" or "action".
func CheckName(what, name string) error {
	switch {
	case name == "":
		return fmt.Errorf("every %s needs a name", what)
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("the %s %s has a name of more than %d characters", what, param.Quote(name), MaxName)
	case name != strings.TrimSpace(name):
		return fmt.Errorf("the %s %s begins or ends with a space", what, param.Quote(name))
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the %s %s has a character that cannot be shown", what, param.Quote(name))
	}
	return nil
}

func numberStates(spec *Spec) (states numbering) {
	for _, name := range spec.States {
		states.add(name)
	}
	for i := range spec.Transitions {
		states.add(spec.Transitions[i].State)
	}
	for i := range spec.Transitions {
		states.add(spec.Transitions[i].Next)
	}
	return states
}

func numberActions(spec *Spec) (actions numbering) {
	var used numbering
	for i := range spec.Transitions {
		used.add(spec.Transitions[i].Action)
	}
	for _, name := range slices.Concat(spec.Actions, used.names) {
		if used.find(name) >= 0 {
			actions.add(name)
		}
	}
	return actions
}

func sortedNames[T any](named map[string]T) []string { return slices.Sorted(maps.Keys(named)) }

func (w *World) copyOfPositions() map[string]Position { return maps.Clone(w.positions) }

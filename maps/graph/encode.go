package graph

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
)

// Encode implements [maps.World].
func (w *World) Encode(edits []maps.Edit) (table string, lines []string) {
	for _, edit := range edits {
		lines = append(lines, editText(edit))
	}
	return "\n[mdp]\n" + w.text("") + "\n", lines
}

// text puts a prefix before each key. It lists states and actions only where the transitions would number them otherwise.
func (w *World) text(prefix string) string {
	out := &strings.Builder{}
	fmt.Fprintf(out, "%sstart = %s\n", prefix, startText(w.startNames()))
	bare := &Spec{Transitions: w.transitions}
	if !slices.Equal(numberStates(bare).names, w.states.names) {
		fmt.Fprintf(out, "%sstates = %s\n", prefix, listText(w.states.names, quoted))
	}
	if !slices.Equal(numberActions(bare).names, w.actions.names) {
		fmt.Fprintf(out, "%sactions = %s\n", prefix, listText(w.actions.names, quoted))
	}
	fmt.Fprintf(out, "%stransitions = [\n", prefix)
	for _, t := range w.transitions {
		fmt.Fprintf(out, "  [%s, %s, %s],\n", quoted(t.State), quoted(t.Action), outcomeText(t.Outcome))
	}
	out.WriteString("]")
	for state, name := range w.states.names {
		if position, placed := w.Position(state); placed {
			fmt.Fprintf(out, "\n%s%s", prefix, positionLine(name, &position))
		}
	}
	return out.String()
}

func editText(edit maps.Edit) string {
	switch e := edit.(type) {
	case AddState:
		if e.At != nil {
			return "add_state = " + quoted(e.Name) + "\nat = " + positionText(e.At)
		}
		return "add_state = " + quoted(e.Name)
	case RemoveState:
		return "remove_state = " + quoted(e.Name)
	case RenameState:
		return "rename_state = " + quoted(e.From) + "\nto = " + quoted(e.To)
	case RenameAction:
		return "rename_action = " + quoted(e.From) + "\nto = " + quoted(e.To)
	case SetOutcomes:
		outcomes := listText(e.Outcomes, func(o Outcome) string { return "[" + outcomeText(o) + "]" })
		return "state = " + quoted(e.State) + "\naction = " + quoted(e.Action) + "\noutcomes = " + outcomes
	case SetStarts:
		return "start = " + startText(e)
	case Move:
		if len(e) == 0 {
			return "positions = {}"
		}
		var lines []string
		for _, name := range sortedNames(e) {
			lines = append(lines, positionLine(name, e[name]))
		}
		return strings.Join(lines, "\n")
	}
	return edit.(Replace).World.text("mdp.")
}

func quoted(name string) string { return param.TOMLValue(name) }

func listText[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func startText(names []string) string {
	if len(names) == 1 {
		return quoted(names[0])
	}
	return listText(names, quoted)
}

func outcomeText(o Outcome) string {
	text := param.Show(o.Chance) + ", " + quoted(o.Next) + ", " + param.Show(o.Reward)
	if o.Noise != 0 {
		text += ", " + param.Show(o.Noise)
	}
	return text
}

func positionLine(name string, p *Position) string {
	return "positions." + quoted(name) + " = " + positionText(p)
}

func positionText(p *Position) string {
	if p == nil {
		return "[]"
	}
	return listText([]any{p.X, p.Y}, param.Show)
}

// EncodedSize implements [maps.World].
func (w *World) EncodedSize(edits []maps.Edit) int {
	// Escapes at most double a name, and these cover the numbers and punctuation around names.
	const perTransition, perState, actions = 100, 90, 20_000
	size := actions
	for _, t := range w.transitions {
		size += perTransition + 2*(len(t.State)+len(t.Action)+len(t.Next))
	}
	for _, name := range w.states.names {
		size += perState + 6*len(name)
	}
	for _, edit := range edits {
		if replace, isReplace := edit.(Replace); isReplace {
			size += replace.World.EncodedSize(nil)
		} else {
			size += len(editText(edit))
		}
	}
	return size
}

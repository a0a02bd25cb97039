package importer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
)

// A graphDraft is an MDP that is no grid, as one of its formats gave it.
type graphDraft struct {
	graph.Spec
	format string
	script *script
	notes  []string
	// anyStart makes an episode begin anywhere, unless the text says where.
	anyStart bool
}

func (d *graphDraft) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}

// An added terminal state takes this name, and a start that may be any state the other.
const (
	addedEnd = "end"
	anyState = "any"
)

// endlessLimit cuts a world with no terminal state into episodes, as tutorials do.
const endlessLimit = 100.0

func (d *graphDraft) finish() (*Result, error) {
	s := d.script
	world, err := graph.New(d.Spec)
	if err != nil {
		return nil, err
	}
	d.Starts = d.chooseStarts(world)
	agent := d.readDiscount()
	if s.err != nil {
		return nil, s.err
	}
	if unknown := slices.Sorted(maps.Keys(s.corrections)); unknown != nil {
		return nil, fmt.Errorf("there is no reading %s to correct in a %s", param.Quote(unknown[0]), d.format)
	}
	world, err = graph.New(d.Spec)
	if err != nil {
		return nil, err
	}
	if terminal := statesOf(world, true); terminal != nil {
		d.note("Terminal, with no action: %s.", listed(terminal))
	} else {
		agent = agent.With("time_limit", endlessLimit)
		d.note("No state is terminal, so an episode is cut off after %v steps.", endlessLimit)
	}
	doc := document.New(world)
	doc.Agents[0], doc.Top = agent, param.Values{"title": "MDP of " + counted(world.States(), "state")}
	if err := doc.CheckSize(); err != nil {
		return nil, err
	}
	result := &Result{Document: doc, Format: d.format, Readings: s.asked, Notes: slices.Concat(d.notes, s.notes, s.unusedNotes())}
	return result.settled()
}

func statesOf(world *graph.World, terminal bool) (names []string) {
	for state := range world.States() {
		if world.Terminal(state) == terminal {
			names = append(names, world.StateName(state))
		}
	}
	return names
}

// stated is the value that the text gives one of these names. Only whole
// assignments count, since a state inside a table may have any name.
func (s *script) stated(names ...string) (value *node) {
	for _, n := range s.top {
		if !slices.Contains(names, n.name) {
			continue
		}
		s.use(n)
		if value != nil && !sameValue(value, s.resolve(n)) {
			s.fail("%s is set more than once; keep only the one that you mean", n.label)
		}
		value = s.resolve(n)
	}
	return value
}

func (d *graphDraft) readDiscount() param.Values {
	value := d.script.stated(discountNames...)
	if value == nil {
		d.note("The text gives no discount, so it is %s.", param.Show(param.Values{}.Get("gamma")))
		return nil
	}
	gamma, err := param.Key("gamma").Parse(d.script.asNumber("gamma", value))
	if err != nil {
		d.script.fail("%w", err)
	}
	d.note("The discount is %s, as the text says.", param.Show(gamma))
	return param.Values{"gamma": gamma}
}

var initialNames = append([]string{"initialstate", "init"}, startNames...)

// mostStartChoices keeps the list short. A correction can name any state.
const mostStartChoices = 100

// chooseStarts goes by a correction, then by the text, and then by the format's custom.
func (d *graphDraft) chooseStarts(world *graph.World) []string {
	s, acting := d.script, statesOf(world, false)
	chosen, said := acting[0], false
	if d.anyStart {
		chosen = anyState
	}
	if value := s.stated(initialNames...); value != nil && value.isList() {
		d.note("The start is computed or is a list, and was not read.")
	} else if value != nil {
		chosen, said = value.text, true
	}
	if typed, corrected := s.corrections[start]; corrected {
		delete(s.corrections, start)
		chosen, said = typed, true
	}
	if !said {
		d.note("The text names no start, so one was chosen.")
	}
	starts := acting
	if state, err := world.StateNamed(chosen); err == nil && (said || chosen != anyState || !d.anyStart) {
		chosen, starts = world.StateName(state), []string{world.StateName(state)}
	} else if chosen != anyState {
		s.fail("start: %w", err)
	}
	choices := []param.Choice{{Value: anyState, Label: "Any state, equally likely"}}
	for i, name := range acting {
		if i < mostStartChoices || name == chosen {
			choices = append(choices, param.Choice{Value: name, Label: "State " + name})
		}
	}
	s.asked = append(s.asked, Reading{Symbol: start, Meaning: chosen, Choices: choices})
	return starts
}

// A flagged transition says for itself whether it ends the episode, as Gymnasium's do.
type flagged struct {
	graph.Transition
	ends bool
}

// takeFlagged finds the terminal states: those that only ever stay put, for
// nothing. A transition that ends the episode anywhere else leads to an added one,
// so that every state keeps its value.
func (d *graphDraft) takeFlagged(transitions []flagged) {
	acts, named := map[string]bool{}, map[string]bool{}
	for _, t := range transitions {
		named[t.State], named[t.Next] = true, true
		if t.Chance > 0 && (t.Next != t.State || t.Reward != 0 || t.Noise != 0) {
			acts[t.State] = true
		}
	}
	end := addedEnd
	for named[end] {
		end += "'"
	}
	var redirected []string
	for _, t := range transitions {
		d.States = append(d.States, t.State)
		if !acts[t.State] {
			continue
		}
		if t.ends && acts[t.Next] {
			redirected = append(redirected, t.Next)
			t.Next = end
		}
		d.Transitions = append(d.Transitions, t.Transition)
	}
	if len(d.Transitions) < len(transitions) {
		d.note("A state that only stays put with no reward was made terminal, which changes no value.")
	}
	if redirected != nil {
		slices.Sort(redirected)
		d.note("Transitions that end the episode in a state with actions of its own (%s) lead to the added terminal state %s.", listed(slices.Compact(redirected)), end)
	}
}

// askAboutSpelling keeps a slip of the hand from making a state of its own, which would silently be terminal.
func (s *script) askAboutSpelling(transitions []flagged) {
	spellings := map[string]string{}
	for i := range transitions {
		for _, name := range []*string{&transitions[i].State, &transitions[i].Next} {
			plain := strings.ToLower(strings.Join(strings.Fields(strings.TrimRight(*name, ".,;")), " "))
			first, seen := spellings[plain]
			if !seen {
				spellings[plain] = *name
			} else if first != *name && s.sameState(first, *name) {
				*name = first
			}
		}
	}
}

func (s *script) sameState(first, second string) bool {
	question := fmt.Sprintf("The states %s and %s differ only in letter case, spaces or a final stop. Are such names the same state?", param.Quote(first), param.Quote(second))
	return s.ask("spelling", question, "same", []param.Choice{
		{Value: "same", Label: "Such names are one state"}, {Value: "different", Label: "Each spelling is a state of its own"},
	}) == "same"
}

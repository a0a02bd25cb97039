package app

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/graph"
	"qplayground/maps/param"
	"qplayground/rl"
)

// An actionEditor changes one action of one state.
type actionEditor struct {
	graphEditor
	state string
	graph.Action
	// newAt is where a state that the edit adds goes, or nil.
	newAt *graph.Position
}

// write gives the action some outcomes, or with none removes it. Until their
// chances add up to 1 they are kept as unfinished, and the MDP has the last that did.
func (e actionEditor) write(outcomes []graph.Outcome) error {
	if err := graph.CheckName("action", e.Name); err != nil {
		return err
	}
	written, edits := graph.SetOutcomes{State: e.state, Action: e.Name, Outcomes: outcomes}, e.addNewStates(outcomes)
	if len(outcomes) > 0 && graph.CheckOutcomes(outcomes) != nil {
		e.feedback.Announcement = fmt.Sprintf("The chances of %s add up to %.4g, not 1.", e.Name, graph.Action{Outcomes: outcomes}.Total())
		return e.change(e.work.Unfinished.With(written), edits...)
	}
	if !slices.Equal(outcomes, e.inUse()) {
		edits = append(edits, written)
	}
	return e.change(e.finished(), edits...)
}

func (e actionEditor) addNewStates(outcomes []graph.Outcome) (edits []maps.Edit) {
	names := []string{e.state}
	for _, outcome := range outcomes {
		if !slices.Contains(names, outcome.Next) {
			names = append(names, outcome.Next)
		}
	}
	for _, name := range names {
		if e.world.Number(name) < 0 {
			edits = append(edits, graph.AddState{Name: name, At: e.newAt})
		}
	}
	return edits
}

// inUse is the outcomes that the MDP has for the action.
func (e actionEditor) inUse() []graph.Outcome {
	state, action := e.world.Number(e.state), slices.Index(e.world.ActionNames(), e.Name)
	if state < 0 || action < 0 {
		return nil
	}
	return e.world.Outcomes(state, action)
}

// finished is all that is unfinished but this action.
func (e actionEditor) finished() Unfinished {
	return e.work.Unfinished.With(graph.SetOutcomes{State: e.state, Action: e.Name})
}

func (e actionEditor) dropUnfinished() error { return e.change(e.finished()) }

// rename keeps what was learned if the name is this state's alone. Other states keep a name that they share.
func (e actionEditor) rename(typed string) error {
	name := strings.TrimSpace(typed)
	if name == e.Name {
		return nil
	}
	if _, err := e.open(e.state, name); err == nil {
		return fmt.Errorf("%s has an action %s already", param.Quote(e.state), param.Quote(name))
	}
	if err := graph.CheckName("action", name); err != nil {
		return err
	}
	unfinished := e.finished()
	if e.Unfinished {
		unfinished = unfinished.With(graph.SetOutcomes{State: e.state, Action: name, Outcomes: e.Outcomes})
	}
	shared := slices.ContainsFunc(e.world.Transitions(), func(t graph.Transition) bool {
		return t.Action == name || t.Action == e.Name && t.State != e.state
	})
	switch {
	case e.inUse() == nil:
		return e.change(unfinished)
	case shared:
		return e.change(unfinished, graph.SetOutcomes{State: e.state, Action: name, Outcomes: e.inUse()}, graph.SetOutcomes{State: e.state, Action: e.Name})
	}
	return e.change(unfinished, graph.RenameAction{From: e.Name, To: name})
}

// withRemainderTo adds an outcome with the chance that the others leave.
func (e actionEditor) withRemainderTo(next string) []graph.Outcome {
	left := 0.0
	if e.Unfinished {
		left = max(0, math.Round((1-e.Total())*1e9)/1e9)
	}
	return append(slices.Clone(e.Outcomes), graph.Outcome{Chance: left, Next: next})
}

// withShareTo adds an outcome, and keeps them all equally likely if they were.
func (e actionEditor) withShareTo(next string) []graph.Outcome {
	outcomes := e.withRemainderTo(next)
	if e.Unfinished || slices.ContainsFunc(e.Outcomes, func(o graph.Outcome) bool { return o.Chance != e.Outcomes[0].Chance }) {
		return outcomes
	}
	for i := range outcomes {
		outcomes[i].Chance = 1 / float64(len(outcomes))
	}
	return outcomes
}

var errNoSuchOutcome = errors.New("the action has no such outcome")

func (e actionEditor) removeOutcome(index int) error {
	if index < 0 || index >= len(e.Outcomes) {
		return errNoSuchOutcome
	}
	return e.write(slices.Delete(slices.Clone(e.Outcomes), index, index+1))
}

// An OutcomeColumn is one of the things that can be typed about an outcome.
type OutcomeColumn string

// The columns.
const (
	ChanceColumn OutcomeColumn = "chance" // a number, or a fraction such as 1/3
	NextColumn   OutcomeColumn = "next"   // a state's name, which may be new
	RewardColumn OutcomeColumn = "reward" // a number, and perhaps "± 1" for normal noise
)

func (e actionEditor) typeOutcome(index int, column OutcomeColumn, typed string) error {
	if index < 0 || index >= len(e.Outcomes) {
		return errNoSuchOutcome
	}
	outcomes := slices.Clone(e.Outcomes)
	if err := e.parse(&outcomes[index], column, typed); err != nil {
		return err
	}
	return e.write(outcomes)
}

func (e actionEditor) parse(outcome *graph.Outcome, column OutcomeColumn, typed string) (err error) {
	switch column {
	case ChanceColumn:
		outcome.Chance, err = parseChance(typed)
	case NextColumn:
		outcome.Next = e.knownName(typed)
		err = graph.CheckName("state", outcome.Next)
	case RewardColumn:
		outcome.Reward, outcome.Noise, err = parseNoisyReward(typed)
	}
	return err
}

func parseChance(typed string) (float64, error) {
	above, below, isFraction := strings.Cut(typed, "/")
	if !isFraction {
		return param.ParseBetween("a chance", strings.TrimSpace(typed), 0, 1)
	}
	whole, wholeErr := param.ParseBetween("the number under the line", strings.TrimSpace(below), 1, rl.MaxReward)
	part, partErr := param.ParseBetween("the number over the line", strings.TrimSpace(above), 0, whole)
	return part / whole, cmp.Or(wholeErr, partErr)
}

func parseNoisyReward(typed string) (reward, noise float64, err error) {
	mean, deviation, noisy := strings.Cut(strings.Replace(typed, "+-", "±", 1), "±")
	reward, err = param.ParseBetween("a reward", strings.TrimSpace(mean), -rl.MaxReward, rl.MaxReward)
	if err == nil && noisy {
		noise, err = param.ParseBetween("a standard deviation", strings.TrimSpace(deviation), 0, rl.MaxReward)
	}
	return reward, noise, err
}

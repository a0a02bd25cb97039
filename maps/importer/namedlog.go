package importer

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/maps/taxi"
	"qplayground/rl"
)

// readNamedLog is [ReadLog] for a world that is no grid.
func readNamedLog(text string, doc document.Document, corrections map[string]string) (*Result, error) {
	world := doc.Present().World
	file, err := document.ParseLog(text, world, nil)
	if err != nil {
		return nil, err
	}
	s := newScript(corrections)
	for _, line := range file.OtherLines {
		s.remark(line)
	}
	mdp, faulty, reports := world.Compile().MDP(), map[fault][]int{}, map[fault]string{}
	for i := range file.Log.Moves {
		move := &file.Log.Moves[i]
		t, err := s.numberMove(move, world)
		if err != nil {
			return nil, fmt.Errorf("move %d of the dataset: %w", i+1, err)
		}
		*move = document.LoggedIn(world, t)
		kind := namedFault(t, mdp)
		if faulty[kind] == nil {
			reports[kind] = fmt.Sprintf("move %d of the dataset %s", i+1, describeNamedFault(kind, move))
		}
		faulty[kind] = append(faulty[kind], i)
	}
	var notes []string
	for kind := fromTerminal; kind < faultKinds; kind++ {
		if faulty[kind] != nil {
			notes = append(notes, Warning+reports[kind]+others(faulty[kind][1:])+". The log is used as it is.")
		}
	}
	if file.OtherColumns != nil {
		notes = append(notes, "Columns not used: "+listed(file.OtherColumns)+".")
	}
	if s.err != nil {
		return nil, s.err
	}
	doc.Log = file.Log
	result := &Result{Document: doc, Format: LogOfMoves, Readings: s.asked, Notes: append(notes, s.unusedNotes()...)}
	return result.settled()
}

func (s *script) numberMove(move *document.LoggedMove, world maps.World) (rl.Transition, error) {
	from, fromErr := stateInLog(world, move.From)
	to, toErr := stateInLog(world, move.To)
	action, actionErr := s.actionInLog(world, move.Action)
	t := rl.Transition{State: from, Action: action, Reward: move.Reward, Next: to, Ends: move.Ends, Cut: move.Cut}
	return t, cmp.Or(fromErr, actionErr, toErr)
}

func stateInLog(world maps.World, typed string) (int, error) {
	if state, err := world.StateNamed(typed); err == nil {
		return state, nil
	}
	return world.StateNamed(wholeName(typed))
}

// actionInLog takes a name, or else a number. Only Taxi's numbers are the same in every program.
func (s *script) actionInLog(world maps.World, typed string) (int, error) {
	if action, err := maps.ActionNamed(world, typed); err == nil {
		return action, nil
	}
	action, err := maps.ActionNamed(world, wholeName(typed))
	names := world.ActionNames()
	number, notNumber := strconv.Atoi(wholeName(typed))
	if err == nil || notNumber != nil || number < 0 || number >= len(names) {
		return action, err
	}
	if !taxi.Is(world) {
		order := strings.Join(names, ", ")
		question := "The log numbers its actions. Do they count from 0 in the order " + order + "? If not, write their names."
		s.ask(Actions, question, "listed", []param.Choice{{Value: "listed", Label: order}})
	}
	return number, nil
}

func namedFault(t rl.Transition, mdp *rl.MDP) fault {
	if mdp.Permitted(t.State) == 0 {
		return fromTerminal
	}
	// Of the outcomes that land there, the one that agrees furthest decides.
	closest := outOfReach
	for _, outcome := range mdp.Outcomes(t.State, t.Action) {
		if int(outcome.Next) != t.Next {
			continue
		}
		kind := disagreement(t.Reward, t.Ends, outcome)
		if kind == noFault {
			return noFault
		}
		closest = max(closest, kind)
	}
	return closest
}

// disagreement compares a logged move with an outcome that lands where it did.
func disagreement(reward float64, ends bool, outcome rl.Outcome) fault {
	switch {
	case ends && !outcome.Ends:
		return endsEarly
	case !ends && outcome.Ends:
		return neverEnds
	case outcome.Noise == 0 && math.Abs(reward-outcome.Reward) > 1e-6*max(1, math.Abs(outcome.Reward)):
		return otherReward
	}
	return noFault
}

func describeNamedFault(kind fault, m *document.LoggedMove) string {
	move := fmt.Sprintf("takes %s from %s to %s", m.Action, m.From, m.To)
	switch kind {
	case fromTerminal:
		return "starts in the terminal state " + m.From
	case outOfReach:
		return move + ", which cannot happen in this world"
	case endsEarly:
		return "is terminated in " + m.To + ", which is not terminal; a time limit belongs under truncated"
	case neverEnds:
		return "reaches the terminal state " + m.To + ", but is not terminated"
	}
	return move + " for a reward of " + param.Show(m.Reward) + ", which this world does not give"
}

package taxi

import (
	"fmt"
	"strconv"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// World is the taxi problem. It has no settings and no edits.
type World struct{}

// Kind is how a document holds it: as an empty table.
var Kind = maps.Kind{
	Table: "taxi",
	Decode: func(t *param.Table) (maps.World, func(*param.Table) maps.Edit) {
		t.Finish()
		return World{}, nil
	},
}

// Is reports whether a world is the taxi problem.
func Is(world maps.World) bool { return world == World{} }

// States implements [maps.World].
func (World) States() int { return Side * Side * (InTaxi + 1) * len(Stands) }

// StateName is the state's number, as courses that use Gymnasium know it.
func (World) StateName(state int) string { return strconv.Itoa(state) }

// StateNamed implements [maps.World].
func (w World) StateNamed(name string) (int, error) {
	state, err := strconv.Atoi(strings.TrimSpace(name))
	if err != nil || state < 0 || state >= w.States() {
		return 0, fmt.Errorf("a state of Taxi is a number from 0 to %d, not %s", w.States()-1, param.Quote(name))
	}
	return state, nil
}

// Describe implements [maps.World].
func (World) Describe(state int) maps.State {
	s := Numbered(state)
	if s.Delivered() {
		return maps.State{Kind: "passenger delivered to " + StandNames[s.Destination], Terminal: true, OnEntry: true}
	}
	return maps.State{Kind: s.String()}
}

// ActionNames implements [maps.World].
func (World) ActionNames() []string { return actionNames }

// Keys implements [maps.World].
func (World) Keys() param.Values { return nil }

// WithKey refuses every key.
func (World) WithKey(key string, _ any) (maps.World, error) {
	return nil, fmt.Errorf("%s is a setting of grids; Taxi's rules are fixed", key)
}

// EditsTo implements [maps.World].
func (w World) EditsTo(maps.World) ([]maps.Edit, maps.World) { return nil, w }

// Renumbering implements [maps.World].
func (World) Renumbering(earlier maps.World) func(state int) int {
	if Is(earlier) {
		return nil
	}
	return func(int) int { return -1 }
}

// Encode implements [maps.World].
func (World) Encode([]maps.Edit) (table string, lines []string) { return "\n[taxi]\n", nil }

// EncodedSize implements [maps.World].
func (World) EncodedSize([]maps.Edit) int { return 10 }

// Outcome is the one thing that follows an action. Like Gymnasium, it answers for terminal states too.
func Outcome(state, action int) rl.Outcome {
	next, reward, ends := Numbered(state).Step(action)
	return rl.Outcome{Chance: 1, Next: int32(next.Number()), Reward: reward, Ends: ends, Label: uint8(action)}
}

// Compile implements [maps.World]. An episode begins on any cell, with the passenger waiting away from the destination.
func (w World) Compile() maps.Model {
	mdp := rl.NewMDP(w.States(), len(actionNames))
	var starts []int32
	for state := range w.States() {
		s := Numbered(state)
		if s.Delivered() {
			continue
		}
		for action := range actionNames {
			mdp.Set(state, action, Outcome(state, action))
		}
		if s.Passenger != InTaxi {
			starts = append(starts, int32(state))
		}
	}
	mdp.SetStarts(starts...)
	mdp.TakeEdits()
	return model{mdp}
}

type model struct{ mdp *rl.MDP }

func (m model) MDP() *rl.MDP                        { return m.mdp }
func (model) Update(maps.World) []int               { return nil }
func (model) Intended(state, action int) rl.Outcome { return Outcome(state, action) }
func (model) Reached(_ int, outcome rl.Outcome) int { return int(outcome.Next) }
func (model) Detour(rl.Move) string                 { return "" }

func (model) Narrate(move rl.Move) string {
	from := Numbered(move.State)
	to, _, delivered := from.Step(move.Action)
	switch {
	case delivered:
		return " and delivered the passenger"
	case to.Cell != from.Cell:
		return " and reached " + to.Cell.String()
	case to.Passenger == InTaxi && from.Passenger != InTaxi:
		return " and picked up the passenger"
	case to != from:
		return " and left the passenger at " + StandNames[to.Passenger] + ", which is not the destination"
	case move.Action == PickUp:
		return ", but nobody was waiting there"
	case move.Action == DropOff && from.Passenger != InTaxi:
		return ", but nobody was on board"
	case move.Action == DropOff:
		return ", but there is no stand there"
	}
	return ", hit a wall and stayed where it was"
}

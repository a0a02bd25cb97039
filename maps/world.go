// Package maps is the contract between a kind of world and everything that
// learns in it, scores it, explains it or stores it. Such code knows states and
// actions by number and by name, and never what a state is.
package maps

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
	"qplayground/rl"
)

// A World describes a finite MDP. It never changes: an edit gives a new World,
// so == tells whether anything has.
type World interface {
	// States is their number.
	States() int
	// StateName is what people call a state. It is also how a state is stored, so it outlives an edit that renumbers.
	StateName(state int) string
	// StateNamed finds a state by its name as stored or typed, or says why there is none.
	StateNamed(name string) (state int, err error)
	// Describe says what kind of state it is.
	Describe(state int) State
	// ActionNames names the actions by number. A state may permit only some.
	ActionNames() []string

	// Keys are the world keys that differ from their defaults.
	Keys() param.Values
	// WithKey sets a world key, or with nil restores its default.
	WithKey(key string, value any) (World, error)
	// EditsTo lists the edits that turn this world into another of its kind, apart from its keys, and gives what they lead to.
	EditsTo(goal World) ([]Edit, World)
	// Renumbering gives each state's number in an earlier world, or −1 for a new
	// state. It is nil if both worlds have the same states and actions.
	Renumbering(earlier World) func(state int) int

	// Compile builds the MDP.
	Compile() Model
	// Encode writes the world's table of a document, and each of some later edits as a line of TOML.
	Encode(edits []Edit) (table string, lines []string)
	// EncodedSize is a quick overestimate of what Encode writes, in bytes.
	EncodedSize(edits []Edit) int
}

// A State is what there is to say about one, apart from its outcomes.
type State struct {
	// Kind is a word for it, such as "wall".
	Kind string
	// Terminal means that the episode ends here. With OnEntry it is over on arrival, so the state is worth 0.
	Terminal, OnEntry bool
	// Reward is for coming here. OwnReward means that it is not just the world's reward for any step.
	Reward    float64
	OwnReward bool
}

// A Model is a world's MDP, which it keeps up to date in place.
type Model interface {
	MDP() *rl.MDP
	// Update follows an edit that renumbers nothing, and lists the states whose outcomes changed, in rising order.
	Update(World) (edited []int)
	// Intended is the outcome that an action is meant to have.
	Intended(state, action int) rl.Outcome
	// Reached is the state that an outcome comes to first, before anything there sends the agent on.
	Reached(state int, outcome rl.Outcome) int
	// Detour says in a few words how a move differed from the one chosen, or is "".
	Detour(rl.Move) string
	// Narrate says what the world did with a move, in words that follow on from
	// "it chose right", such as ", but slipped up, and reached (0, 1)".
	Narrate(rl.Move) string
}

// An Edit changes a world of one kind, as painting does a grid.
type Edit interface {
	// Apply gives the edited world, or the reason for refusing. Its cost is how many states it had to go over.
	Apply(World) (edited World, cost int, err error)
}

// A Cosmetic edit changes only how a world is drawn, so it disturbs no learning.
type Cosmetic interface {
	Edit
	// Supersedes reports whether an edit made just before leaves no trace, as during a drag.
	Supersedes(earlier Edit) bool
}

// A Renaming is an edit that gives a state or an action another name. Logs follow it. It must be comparable.
type Renaming interface {
	Edit
	// Renamed gives the names of a state and an action after the edit.
	Renamed(state, action string) (string, string)
}

// A Kind of world is how a document holds one.
type Kind struct {
	// Table is the name of its table.
	Table string
	// EditKeys are the keys that mark a change as one of its edits.
	EditKeys []string
	// Decode reads the table, and returns a function that reads a change with one of those keys.
	Decode func(*param.Table) (World, func(change *param.Table) Edit)
}

// Rows is a World whose states lie in reading order. Reports keep that shape, and files give a state as its row and column.
type Rows interface {
	Rows() int
	Cols() int
	// Combinations is how many times the rows are repeated: once for each set of items that can be carried.
	Combinations() int
	// Carried names the items of a combination. It is "" for combination 0, which has none.
	Carried(combination int) string
}

// InRows reports whether a world has [Rows], as a grid does.
func InRows(world World) bool {
	_, inRows := world.(Rows)
	return inRows
}

// ActionNamed finds an action's number, in any letter case unless that tells two apart.
func ActionNamed(w World, name string) (int, error) {
	names := w.ActionNames()
	if action := slices.Index(names, name); action >= 0 {
		return action, nil
	}
	if action := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); action >= 0 {
		return action, nil
	}
	return 0, fmt.Errorf("there is no action %q; choose from %s", name, strings.Join(names, ", "))
}

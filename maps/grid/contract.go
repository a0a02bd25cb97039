package grid

import (
	"errors"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// This file is how a grid keeps the contract of package maps.

// Of is a world as a grid, or nil if it is of another kind.
func Of(world maps.World) *World {
	w, _ := world.(*World)
	return w
}

// States counts the cells, walls included, once for each combination of items.
func (w *World) States() int { return w.Cells() * w.Combinations() }

// StateName is the cell's row and column and what is carried, as in "(2, 9)" or "(2, 9) with key".
func (w *World) StateName(state int) string {
	return JoinName(w.Cell(state), w.Carried(w.Combination(state)))
}

// StateNamed takes a row and a column in any punctuation, and then any items.
func (w *World) StateNamed(name string) (int, error) {
	cell, carried, err := SplitName(name)
	if err == nil {
		err = w.CheckCell(cell)
	}
	if err != nil {
		return 0, err
	}
	combination, err := w.combinationNamed(carried)
	return w.StateWith(cell, combination), err
}

// Describe implements [maps.World].
func (w *World) Describe(state int) maps.State {
	cell, combination := w.Cell(state), w.Combination(state)
	tile := w.Acting(cell, combination)
	described := maps.State{Kind: tile.Name(), Terminal: tile.Then == End, OnEntry: tile.EndsOnEntry(), Reward: tile.Reward, OwnReward: tile.Pays}
	if !tile.Pays {
		described.Reward = w.keys.Number("step_reward")
	}
	if w.Locked(cell, combination) {
		described.Kind = "locked door"
	}
	return described
}

var fourMovesAndStay = append(ActionNames[:4:4], ActionNames[Stay])

// ActionNames are the moves, and then any stay.
func (w *World) ActionNames() []string {
	switch {
	case !w.Stays():
		return ActionNames[:w.Moves()]
	case w.Moves() == 4:
		return fourMovesAndStay
	}
	return ActionNames
}

// Keys implements [maps.World].
func (w *World) Keys() param.Values { return w.keys }

// WithKey implements [maps.World].
func (w *World) WithKey(key string, value any) (maps.World, error) {
	next := *w
	next.keys = w.keys.With(key, value)
	return &next, next.Validate()
}

// EditsTo resizes, and then paints.
func (w *World) EditsTo(other maps.World) (edits []maps.Edit, edited maps.World) {
	goal := other.(*World)
	if goal.Rows() != w.Rows() || goal.Cols() != w.Cols() {
		edits = append(edits, Resize{goal.Rows(), goal.Cols()})
		w = w.resized(goal.Rows(), goal.Cols())
	}
	if patches := w.PatchesTo(goal); patches != nil {
		edits = append(edits, Paint(patches))
		w = w.painted(patches)
	}
	return edits, w
}

// Renumbering keeps each cell where it was, counting from the top left, and the items that both
// worlds have. A new item changes nothing, so both of its boards begin as the earlier one.
func (w *World) Renumbering(other maps.World) func(state int) int {
	earlier, isGrid := other.(*World)
	if !isGrid {
		return func(int) int { return -1 }
	}
	sameActions := w.Moves() == earlier.Moves() && w.Stays() == earlier.Stays()
	if sameActions && w.Rows() == earlier.Rows() && w.Cols() == earlier.Cols() && slices.Equal(w.items, earlier.items) {
		return nil
	}
	former := w.formerCombination(earlier)
	return func(state int) int {
		cell := w.Cell(state)
		if !earlier.Contains(cell) {
			return -1
		}
		return earlier.StateWith(cell, former(cell, w.Combination(state)))
	}
}

// Compile implements [maps.World].
func (w *World) Compile() maps.Model { return Compile(w) }

// MDP implements [maps.Model].
func (c *Compiled) MDP() *rl.MDP { return c.mdp }

// Intended is the outcome in which nothing slips and the wind is as given.
func (c *Compiled) Intended(state, action int) rl.Outcome {
	outcomes := c.mdp.Outcomes(state, action)
	for _, outcome := range outcomes {
		if int(outcome.Label) == action {
			return outcome
		}
	}
	return outcomes[0]
}

// Reached is the cell stepped on, before a cliff or a jump there sends the agent on, and before anything is picked up.
func (c *Compiled) Reached(state int, outcome rl.Outcome) int {
	return c.World.StateWith(c.Landing(state, int(outcome.Label)), c.World.Combination(state))
}

// Paint is the edit that puts tiles on cells.
type Paint []Patch

// Resize is the edit that changes a grid's size about its top left corner.
type Resize struct{ Rows, Cols int }

var errNotAGrid = errors.New("only a grid can be painted or resized")

// Apply implements [maps.Edit].
func (p Paint) Apply(world maps.World) (maps.World, int, error) {
	w, isGrid := world.(*World)
	if !isGrid {
		return nil, 0, errNotAGrid
	}
	next := w.painted(p)
	if err := next.Validate(); err != nil {
		return next, 0, err
	}
	if !slices.Equal(next.items, w.items) {
		return next, max(w.States(), next.States()), nil
	}
	return next, (next.Rows() + len(next.jumps) + len(next.itemCells)) * next.Combinations(), nil
}

// Apply implements [maps.Edit].
func (r Resize) Apply(world maps.World) (maps.World, int, error) {
	w, isGrid := world.(*World)
	if !isGrid {
		return nil, 0, errNotAGrid
	}
	if err := CheckSize(r.Rows, r.Cols); err != nil {
		return nil, 0, err
	}
	w = w.resized(r.Rows, r.Cols)
	if err := w.Validate(); err != nil {
		return w, 0, err
	}
	return w, w.States(), nil
}

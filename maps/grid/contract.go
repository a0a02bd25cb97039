package grid

import (
	"errors"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// This file is how a grid keeps the contract of package maps. State and Cell are the only conversions.

// Of is a world as a grid, or nil if it is of another kind.
func Of(world maps.World) *World {
	w, _ := world.(*World)
	return w
}

// States counts the cells, walls included.
func (w *World) States() int { return w.Rows() * w.Cols() }

// StateName is the cell's row and column, as in "(2, 9)".
func (w *World) StateName(state int) string { return w.Cell(state).String() }

// StateNamed takes a row and a column in any punctuation.
func (w *World) StateNamed(name string) (int, error) {
	cell, err := CellNamed(name)
	if err == nil {
		err = w.CheckCell(cell)
	}
	return w.State(cell), err
}

// Describe implements [maps.World].
func (w *World) Describe(state int) maps.State {
	tile := w.At(w.Cell(state))
	described := maps.State{Kind: tile.Name(), Terminal: tile.Then == End, OnEntry: tile.EndsOnEntry(), Reward: tile.Reward, OwnReward: tile.Pays}
	if !tile.Pays {
		described.Reward = w.keys.Number("step_reward")
	}
	return described
}

// ActionNames are the directions.
func (w *World) ActionNames() []string { return ActionNames[:w.Moves()] }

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

// Renumbering keeps each cell where it was, counting from the top left.
func (w *World) Renumbering(other maps.World) func(state int) int {
	earlier, isGrid := other.(*World)
	if isGrid && w.Rows() == earlier.Rows() && w.Cols() == earlier.Cols() && w.Moves() == earlier.Moves() {
		return nil
	}
	return func(state int) int {
		if cell := w.Cell(state); isGrid && earlier.Contains(cell) {
			return earlier.State(cell)
		}
		return -1
	}
}

// Compile implements [maps.World].
func (w *World) Compile() maps.Model { return Compile(w) }

// MDP implements [maps.Model].
func (c *Compiled) MDP() *rl.MDP { return c.mdp }

// Intended is the outcome in which nothing slips.
func (c *Compiled) Intended(state, action int) rl.Outcome {
	outcomes := c.mdp.Outcomes(state, action)
	for _, outcome := range outcomes {
		if int(outcome.Label) == action {
			return outcome
		}
	}
	return outcomes[0]
}

// Reached is the cell stepped on, which for a cliff or a jump is not where the agent ends up.
func (c *Compiled) Reached(state int, outcome rl.Outcome) int {
	return c.World.State(c.Landing(c.World.Cell(state), int(outcome.Label)))
}

// Detour names a slip.
func (c *Compiled) Detour(move rl.Move) string {
	if int(move.Label) == move.Action {
		return ""
	}
	return "chose " + ActionNames[move.Action] + ", slipped " + ActionNames[move.Label]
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
	w = w.painted(p)
	return w, w.Rows() + len(w.jumps), w.Validate()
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
	return w, w.States(), w.Validate()
}

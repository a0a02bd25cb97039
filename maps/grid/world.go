package grid

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"qplayground/maps/param"
)

// A World is a drawing and the rules of moving in it. It never changes: edits
// return a new world that shares the untouched rows, so keeping old ones is cheap.
type World struct {
	rows [][]*Tile
	// keys are the [world] keys that differ from their defaults.
	keys param.Values

	// These are kept up to date, so that checking an edit need not go over every cell.
	starts, plains, cliffs int
	jumps, itemCells       []Cell
	items                  []Item
}

// surveyed makes a world of rows that it keeps.
func surveyed(rows [][]*Tile, keys param.Values) *World {
	w := &World{rows: rows, keys: keys}
	for cell, tile := range w.All() {
		w.count(tile, 1)
		if tile.Then == Jump {
			w.jumps = append(w.jumps, cell)
		}
		if tile.hasItem() {
			w.itemCells = append(w.itemCells, cell)
		}
	}
	w.findItems()
	return w
}

// HasStart reports whether any cell is marked as a start.
func (w *World) HasStart() bool { return w.starts > 0 }

func (w *World) count(tile *Tile, by int) {
	if tile.Start {
		w.starts += by
	} else if tile.plain() {
		w.plains += by
	}
	if tile.Then == BackToStart {
		w.cliffs += by
	}
}

// New makes a world from rows of equal length, which it keeps.
func New(rows [][]*Tile, keys param.Values) (*World, error) {
	if len(rows) == 0 {
		return nil, errors.New("the grid is empty")
	}
	if err := CheckSize(len(rows), len(rows[0])); err != nil {
		return nil, err
	}
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d of the grid has %d cells, but row 0 has %d", r, len(row), len(rows[0]))
		}
	}
	w := surveyed(rows, keys)
	return w, w.Validate()
}

// CheckSize refuses a grid that is empty or past the limit.
func CheckSize(rows, cols int) error {
	if rows < 1 || cols < 1 || rows > param.MaxSide || cols > param.MaxSide {
		return fmt.Errorf("a world must have 1 to %d rows and columns, not %d×%d", param.MaxSide, rows, cols)
	}
	return nil
}

// Filled returns rows of one tile.
func Filled(rows, cols int, tile *Tile) [][]*Tile {
	grid := make([][]*Tile, rows)
	for r := range grid {
		grid[r] = slices.Repeat([]*Tile{tile}, cols)
	}
	return grid
}

// Rows is the height in cells.
func (w *World) Rows() int { return len(w.rows) }

// Cols is the width in cells.
func (w *World) Cols() int { return len(w.rows[0]) }

// Moves is the number of directions, 4 or 8. They are the first actions, and any stay comes next.
func (w *World) Moves() int { return int(w.keys.Number("moves")) }

// Stays reports whether the world has the action stay.
func (w *World) Stays() bool { return w.keys.Flag("stay") }

// Contains reports whether the cell is on the grid.
func (w *World) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < w.Rows() && c.Col >= 0 && c.Col < w.Cols()
}

// CheckCell refuses a cell that is off the grid.
func (w *World) CheckCell(c Cell) error {
	if !w.Contains(c) {
		return fmt.Errorf("cell %v is outside the world, whose rows are 0 to %d and columns 0 to %d", c, w.Rows()-1, w.Cols()-1)
	}
	return nil
}

// At is the tile on a cell of the grid.
func (w *World) At(c Cell) *Tile { return w.rows[c.Row][c.Col] }

// Row is one row of tiles. The caller must not change it.
func (w *World) Row(row int) []*Tile { return w.rows[row] }

// State numbers a cell for an agent that carries nothing.
func (w *World) State(c Cell) int { return c.Row*w.Cols() + c.Col }

// Cell is where the agent is in a state.
func (w *World) Cell(state int) Cell { return Cell{state / w.Cols() % w.Rows(), state % w.Cols()} }

// All yields the cells in reading order.
func (w *World) All() iter.Seq2[Cell, *Tile] {
	return func(yield func(Cell, *Tile) bool) {
		for r, row := range w.rows {
			for c, tile := range row {
				if !yield(Cell{r, c}, tile) {
					return
				}
			}
		}
	}
}

// A Patch puts one tile on some cells.
type Patch struct {
	Tile  *Tile
	Cells []Cell
}

// painted ignores cells off the grid, which a scheduled change may name after a resize.
func (w *World) painted(patches []Patch) *World {
	next := new(*w)
	next.rows, next.jumps, next.itemCells = slices.Clone(w.rows), slices.Clone(w.jumps), slices.Clone(w.itemCells)
	for _, patch := range patches {
		for _, c := range patch.Cells {
			if !w.Contains(c) {
				continue
			}
			if sameRow(next.rows[c.Row], w.rows[c.Row]) {
				next.rows[c.Row] = slices.Clone(w.rows[c.Row])
			}
			if next.At(c).Then != Jump && patch.Tile.Then == Jump {
				next.jumps = append(next.jumps, c)
			}
			if patch.Tile.hasItem() {
				next.itemCells = append(next.itemCells, c)
			}
			next.count(next.At(c), -1)
			next.count(patch.Tile, 1)
			next.rows[c.Row][c.Col] = patch.Tile
		}
	}
	next.jumps = slices.DeleteFunc(next.jumps, func(c Cell) bool { return next.At(c).Then != Jump })
	// A cell that was painted over is listed twice.
	slices.SortFunc(next.itemCells, func(a, b Cell) int { return w.State(a) - w.State(b) })
	next.itemCells = slices.DeleteFunc(slices.Compact(next.itemCells), func(c Cell) bool { return !next.At(c).hasItem() })
	next.findItems()
	return next
}

// PatchesTo lists what to paint to get another world of the same size.
func (w *World) PatchesTo(goal *World) (patches []Patch) {
	patchOf := map[*Tile]int{}
	for cell := range w.differences(goal) {
		tile := goal.At(cell)
		if _, known := patchOf[tile]; !known {
			patchOf[tile] = len(patches)
			patches = append(patches, Patch{Tile: tile})
		}
		patch := &patches[patchOf[tile]]
		patch.Cells = append(patch.Cells, cell)
	}
	return patches
}

// resized keeps the top left corner in place.
func (w *World) resized(rows, cols int) *World {
	grid, keys := Filled(rows, cols, Plain), w.keys
	for r := range min(rows, w.Rows()) {
		copy(grid[r], w.rows[r])
	}
	if wind := keys.List("wind"); wind != nil {
		fitted := make([]int, cols)
		copy(fitted, wind)
		keys = keys.With("wind", fitted)
	}
	return surveyed(grid, keys)
}

// differences yields the cells whose tile is another in a world of the same size.
func (w *World) differences(other *World) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for r, row := range w.rows {
			if sameRow(row, other.rows[r]) {
				continue
			}
			for c, tile := range row {
				if theirs := other.rows[r][c]; tile != theirs && *tile != *theirs && !yield(Cell{r, c}) {
					return
				}
			}
		}
	}
}

func sameRow(a, b []*Tile) bool { return &a[0] == &b[0] }

// Validate reports the first thing that keeps the world from being played.
func (w *World) Validate() error {
	if wind := w.keys.List("wind"); wind != nil && len(wind) != w.Cols() {
		return windError{w.Cols(), len(wind)}
	}
	for _, cell := range w.jumps {
		switch tile := w.At(cell); {
		case !w.Contains(tile.To):
			return fmt.Errorf("the jump at %v would land on %v, outside the world", cell, tile.To)
		case w.At(tile.To).Wall:
			return fmt.Errorf("the jump at %v would land on a wall at %v", cell, tile.To)
		case w.At(tile.To).Needs != "":
			return fmt.Errorf("the jump at %v would land on a door at %v", cell, tile.To)
		case w.At(tile.To).Then == End:
			return fmt.Errorf("the jump at %v would land on a terminal state at %v", cell, tile.To)
		}
	}
	if w.starts+w.plains == 0 {
		return errors.New("the world needs a free cell to start on: a start or a plain cell")
	}
	return w.checkStates()
}

// A windError is the one fault of a world that belongs to a key, and not to the drawing.
type windError struct{ columns, numbers int }

func (e windError) Error() string {
	return fmt.Sprintf("wind needs one number for each of the %d columns, not %d", e.columns, e.numbers)
}

func (t *Tile) plain() bool {
	return t == Plain || !t.Wall && !t.Special() && t.Gives == "" && t.Needs == ""
}

package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/param"
)

// A Cell is a place on the grid, from 0 at the top left.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return "(" + strconv.Itoa(c.Row) + ", " + strconv.Itoa(c.Col) + ")" }

// CellNamed reads a cell as [Cell.String] writes it, which is quick, or as people type it.
func CellNamed(name string) (Cell, error) {
	before, after, _ := strings.Cut(strings.Trim(name, "()"), ", ")
	row, rowErr := strconv.ParseUint(before, 10, 9)
	col, colErr := strconv.ParseUint(after, 10, 9)
	if rowErr != nil || colErr != nil {
		return ParseCell(name)
	}
	return Cell{int(row), int(col)}, nil
}

// Toward is the neighbour in a direction.
func (c Cell) Toward(direction int) Cell {
	return Cell{c.Row + Directions[direction].Row, c.Col + Directions[direction].Col}
}

// ActionNames names the directions. A move's action has the number of its direction, but see [World.Direction] for stay.
var ActionNames = param.ActionWords

// Directions gives each direction's change of row and column.
var Directions = [...]Cell{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}, Stay: {}}

// Stay is the direction that goes nowhere.
const Stay = 8

// Direction is the way that an action heads.
func (w *World) Direction(action int) int {
	if action == w.Moves() {
		return Stay
	}
	return action
}

// ActionNamed finds a direction by name.
func ActionNamed(name string) (int, error) {
	if action := slices.Index(ActionNames, strings.ToLower(name)); action >= 0 {
		return action, nil
	}
	return 0, fmt.Errorf("there is no action %q; choose from %s", name, strings.Join(ActionNames, ", "))
}

// turned is the action a number of quarter turns clockwise from another.
func turned(action, quarters int) int { return action&4 | (action+quarters)&3 }

// Line lists the cells after from, up to and including to. Each shares a side
// with the one before, so a wall drawn along them has no diagonal gaps.
func Line(from, to Cell) []Cell {
	rows, cols := abs(to.Row-from.Row), abs(to.Col-from.Col)
	cells := make([]Cell, 0, rows+cols)
	for at, down, across := from, 0, 0; at != to; cells = append(cells, at) {
		if (2*across+1)*rows < (2*down+1)*cols {
			across++
			at.Col += sign(to.Col - from.Col)
		} else {
			down++
			at.Row += sign(to.Row - from.Row)
		}
	}
	return cells
}

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return max(-1, min(n, 1)) }

package importer

import (
	"errors"
	"fmt"
	"slices"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A place is a cell that is given by its coordinates, not by a symbol.
type place struct {
	meaning string
	pair    [2]int
}

// The ways to count coordinates.
const (
	rowColumn      = "row column"
	rowColumnFrom1 = "row column from 1"
	xyFromTop      = "x y"
	xyFromBottom   = "x y from bottom"
	xyFromBottom1  = "x y from bottom from 1"
)

var axesChoices = []param.Choice{
	{Value: rowColumn, Label: "(row, column), from 0 at the top left"},
	{Value: rowColumnFrom1, Label: "(row, column), from 1 at the top left"},
	{Value: xyFromTop, Label: "(x, y), from 0 at the top left"},
	{Value: xyFromBottom, Label: "(x, y), from 0 at the bottom left"},
	{Value: xyFromBottom1, Label: "(x, y), from 1 at the bottom left"},
}

func (g *matrix) cellAt(pair [2]int, axes string) grid.Cell {
	switch axes {
	case rowColumnFrom1:
		return grid.Cell{Row: pair[0] - 1, Col: pair[1] - 1}
	case xyFromTop:
		return grid.Cell{Row: pair[1], Col: pair[0]}
	case xyFromBottom:
		return grid.Cell{Row: len(g.cells) - 1 - pair[1], Col: pair[0]}
	case xyFromBottom1:
		return grid.Cell{Row: len(g.cells) - pair[1], Col: pair[0] - 1}
	}
	return grid.Cell{Row: pair[0], Col: pair[1]}
}

func (d *draft) hasPlace(meaning string) bool {
	return slices.ContainsFunc(d.places, func(p place) bool { return p.meaning == meaning })
}

// agrees reports whether every place, counted this way, is on a cell that it could be.
func (d *draft) agrees(axes string) bool {
	return !slices.ContainsFunc(d.places, func(p place) bool {
		cell := d.cellAt(p.pair, axes)
		if !d.contains(cell) {
			return true
		}
		under := d.cells[cell.Row][cell.Col].meaning
		ends := p.meaning == goal || p.meaning == terminal
		return under == wall && p.meaning != wall || p.meaning == start && under == ending && !d.hasPlace(terminal) ||
			ends && under == stepReward && d.meaning(ending, reward) > 0
	})
}

// chooseAxes settles how coordinates are counted. It asks if the usual way
// contradicts the grid or a remark, and another way does not.
func (d *draft) chooseAxes() {
	if d.axes != "" || d.places == nil {
		return
	}
	usual, question := rowColumn, ""
	if d.script.countsFrom1 {
		usual = rowColumnFrom1
	}
	saysXY := d.script.remarksOn("(x, y)", "(x,y)", "(col, row)", "(column, row)")
	if saysXY || !d.agrees(usual) {
		other := slices.IndexFunc(axesChoices, func(c param.Choice) bool {
			return d.agrees(c.Value) && (!saysXY || c.Value[0] == 'x')
		})
		if other >= 0 {
			usual, question = axesChoices[other].Value, "The coordinates do not seem to be (row, column) from 0. How are they counted?"
		}
	}
	d.axes = d.script.ask("coordinates", question, usual, axesChoices)
}

// paintPlaces puts the cells that are given by coordinates on the grid.
func (d *draft) paintPlaces(rows [][]*grid.Tile) error {
	for _, p := range d.places {
		cell := d.cellAt(p.pair, d.axes)
		if !d.contains(cell) {
			return fmt.Errorf("the %s at (%d, %d) is outside the grid", p.meaning, p.pair[0], p.pair[1])
		}
		under, tile := d.cells[cell.Row][cell.Col], &rows[cell.Row][cell.Col]
		_, rewardIsStated := d.rewards[p.meaning]
		hasOwnReward := under.meaning == ending || under.meaning == reward || under.meaning == stepReward && under.number != 0
		switch {
		case p.meaning == wall && !(*tile).Start:
			*tile = grid.Wall
		case (*tile).Wall:
			return fmt.Errorf("the %s at (%d, %d) is on a cell that is read as a wall", p.meaning, p.pair[0], p.pair[1])
		case p.meaning == start && (*tile).EndsOnEntry(), p.meaning != start && (*tile).Start:
			return fmt.Errorf("the start, at %v, is on a wall or a terminal cell", cell)
		case p.meaning == start:
			*tile = asStart(*tile)
		case p.meaning != cliff && hasOwnReward && !rewardIsStated:
			*tile = grid.TileFor(grid.Rule{Pays: true, Reward: under.number, OnLeave: d.paysOnLeave, Then: grid.End})
		case p.meaning != terminal:
			*tile = d.tileOf[p.meaning]
		case (*tile).Then != grid.End:
			*tile = d.tileOf[goal]
		}
	}
	return nil
}

var errNoLiteral = errors.New("no grid is written out in this code; it is read and not run, so give every row in full, " +
	`as in ["SFFH", "FFFG"] or [[0, 0, 1], [0, None, -1]], or give rows, cols and the coordinates of the goal and the walls`)

// readSized reads a world that is given as a size and lists of coordinates.
func readSized(s *script) (*draft, error) {
	rows, cols := s.size()
	if s.err != nil || rows == 0 && cols == 0 {
		return nil, errNoLiteral
	}
	if err := grid.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	for _, target := range s.assignments {
		if target.name == assignedInto && (isGridName(target.text) || nameMeaning([]string{target.text}) != "") {
			return nil, changedError(target.text)
		}
	}
	g, err := newGrid(slices.Repeat([][]string{slices.Repeat([]string{"."}, cols)}, rows))
	if err != nil {
		return nil, err
	}
	d, err := readMaze(Coordinates, g, s)
	if err != nil {
		return nil, err
	}
	if !d.hasPlace(goal) && !d.hasPlace(terminal) {
		return nil, errNoLiteral
	}
	for _, n := range s.assignments {
		// Here the lists are all that there is of the world, so none can be left out.
		if meaning := nameMeaning(n.words()); !n.used && n.kind == '[' && len(n.items) > 0 && (meaning == wall || meaning == pit || meaning == cliff) {
			return nil, fmt.Errorf("%s must list its cells in full, as in [(0, 1), (1, 1)], since the code is read and not run", n.label)
		}
	}
	return d, nil
}

// size is the rows and columns that the code states, or zeros.
func (s *script) size() (rows, cols int) {
	// MATLAB's Reinforcement Learning Toolbox counts from 1.
	if s.calls["creategridworld"] != nil {
		s.countsFrom1 = true
	}
	if name, size := s.value("gridsize", "worldsize", "size", "shape", "gridshape"); size != nil {
		if !size.isList() {
			side := int(s.asNumber(name, size))
			return side, side
		}
		sides := s.numbers(name, size, 2)
		return int(sides[0]), int(sides[1])
	}
	rows = int(s.number(0, "rows", "nrows", "numrows", "boardrows", "gridrows", "height", "gridheight", "worldheight"))
	cols = int(s.number(0, "cols", "ncols", "numcols", "boardcols", "gridcols", "columns", "width", "gridwidth", "worldwidth"))
	return rows, cols
}

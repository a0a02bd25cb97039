package importer

import (
	"fmt"
	"slices"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A draft is a grid whose symbols have guessed meanings, with its source's rules.
type draft struct {
	*matrix
	format       string
	world, agent param.Values
	goal, pit    *grid.Tile
	// paysOnLeave makes numbers pay on the action after arrival.
	paysOnLeave bool
	// places are cells given by their coordinates, not by a symbol.
	places []place
	notes  []string
}

// A place is a start or a goal.
type place struct {
	meaning string
	cell    grid.Cell
}

func newDraft(format string, g *matrix) *draft {
	return &draft{matrix: g, format: format, goal: grid.Goal, pit: grid.Pit}
}

func (d *draft) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}

// set gives a world or agent key a value, checked as in a document.
func (d *draft) set(key string, value float64) error {
	p := param.Key(key)
	parsed, err := p.Parse(value)
	switch {
	case err != nil:
		return err
	case p.Scope == param.InAgent:
		d.agent = d.agent.With(key, parsed)
	case parsed == p.Default:
		d.world = d.world.With(key, nil)
	default:
		d.world = d.world.With(key, parsed)
	}
	return nil
}

func (d *draft) finish(corrections map[string]string) (*Result, error) {
	listed := d.list()
	if err := d.correct(listed, corrections); err != nil {
		return nil, err
	}
	rows, err := d.tiles()
	if err != nil {
		return nil, err
	}
	world, err := grid.New(rows, d.world)
	if err != nil {
		return nil, err
	}
	doc := document.New(world)
	doc.Agents[0] = d.agent
	if err := doc.CheckSize(); err != nil {
		return nil, fmt.Errorf("the grid has %d different cells, and %w", len(d.symbols), err)
	}
	result := &Result{Document: doc, Format: d.format, Notes: d.notes}
	for _, s := range listed {
		result.Readings = append(result.Readings, Reading{s.name, s.count, s.meaning, s.choices()})
	}
	return result, nil
}

func (d *draft) tiles() ([][]*grid.Tile, error) {
	for _, s := range d.symbols {
		if s.tile = d.tileFor(s); s.meaning == stepReward {
			if err := d.set("step_reward", s.number); err != nil {
				return nil, err
			}
		}
	}
	rows := grid.Filled(len(d.cells), len(d.cells[0]), grid.Plain)
	for r, row := range d.cells {
		for c, s := range row {
			rows[r][c] = s.tile
		}
	}
	for _, p := range d.places {
		if !d.contains(p.cell) {
			return nil, fmt.Errorf("the %s, at row %d and column %d counting from 0, is outside the grid", p.meaning, p.cell.Row, p.cell.Col)
		}
		switch tile := &rows[p.cell.Row][p.cell.Col]; {
		case (*tile).Wall:
			return nil, fmt.Errorf("the %s, at row %d and column %d counting from 0, is on %s, which is read as a wall",
				p.meaning, p.cell.Row, p.cell.Col, d.cells[p.cell.Row][p.cell.Col].name)
		case p.meaning == goal:
			*tile = d.goal
		case (*tile).EndsOnEntry():
			return nil, fmt.Errorf("the start, at %v, is on a cell that ends the episode", p.cell)
		default:
			*tile = asStart(*tile)
		}
	}
	d.checkStartAndEnd(rows)
	return rows, nil
}

func (d *draft) tileFor(s *symbol) *grid.Tile {
	paying := grid.Rule{Pays: true, Reward: s.number, OnLeave: d.paysOnLeave}
	switch s.meaning {
	case wall:
		return grid.Wall
	case start:
		return grid.Start
	case goal:
		return d.goal
	case pit:
		return d.pit
	case cliff:
		if !s.isNumber || s.number >= 0 {
			return grid.Cliff
		}
		paying.Then, paying.OnLeave = grid.BackToStart, false
	case ending:
		paying.Then = grid.End
	case plain, stepReward:
		return grid.Plain
	}
	return grid.TileFor(paying)
}

func asStart(tile *grid.Tile) *grid.Tile {
	rule := tile.Rule
	rule.Start = true
	return grid.TileFor(rule)
}

// checkStartAndEnd says what a world lacks, and gives one made only of rewards a start.
func (d *draft) checkStartAndEnd(rows [][]*grid.Tile) {
	has := func(test func(*grid.Tile) bool) bool {
		return slices.ContainsFunc(rows, func(row []*grid.Tile) bool { return slices.ContainsFunc(row, test) })
	}
	if !has(func(t *grid.Tile) bool { return t.Then == grid.End }) {
		d.note("Nothing ends an episode: draw a goal, or correct a reading.")
	}
	if has(func(t *grid.Tile) bool { return t.Start }) {
		return
	}
	if has(func(t *grid.Tile) bool { return t == grid.Plain }) {
		d.note("No start is marked, so an episode begins on any plain cell.")
		return
	}
	for r, row := range rows {
		if c := slices.IndexFunc(row, func(t *grid.Tile) bool { return !t.Wall && t.Then == grid.Continue }); c >= 0 {
			row[c] = asStart(row[c])
			d.note("No start is marked and no cell is plain, so episodes begin at %v.", grid.Cell{Row: r, Col: c})
			return
		}
	}
}

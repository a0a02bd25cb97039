package importer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A draft is a grid whose symbols have meanings, with its source's rules.
type draft struct {
	*matrix
	format       string
	world, agent param.Values
	script       *script
	// tileOf has the tiles for a goal, a pit and a cliff, and rewards those rewards that the text states.
	tileOf  map[string]*grid.Tile
	rewards map[string]float64
	// paysOnLeave makes numbers pay on the action after arrival.
	paysOnLeave bool
	// places are cells given by their coordinates, not by a symbol.
	places []place
	// items are keys and doors, which lie on top of what the symbols make.
	items []grid.Patch
	// axes is how their coordinates are counted, or "" until that is settled.
	axes string
	// labels are what a table called its rows, if anything.
	labels []string
	notes  []string
}

func newDraft(format string, g *matrix, s *script) *draft {
	return &draft{
		matrix: g, format: format, script: s, rewards: map[string]float64{},
		tileOf: map[string]*grid.Tile{goal: grid.Goal, pit: grid.Pit, cliff: grid.Cliff},
	}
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

// setFrom sets a key, and leaves any error with the script's own.
func (d *draft) setFrom(s *script, key string, value float64) {
	if err := d.set(key, value); err != nil {
		s.fail("%w", err)
	}
}

func (d *draft) finish() (*Result, error) {
	if d.format == RewardMatrix {
		return d.links().finish()
	}
	listed := d.list()
	if err := d.correct(listed, d.script.corrections); err != nil {
		return nil, err
	}
	d.chooseAxes()
	if d.script.err != nil {
		return nil, d.script.err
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
	doc.Top = doc.Top.With("title", fmt.Sprintf("%s%s, %d×%d", strings.ToUpper(d.format[:1]), d.format[1:], world.Rows(), world.Cols()))
	if err := doc.CheckSize(); err != nil {
		return nil, fmt.Errorf("the grid has %d different cells, and %w", len(d.symbols), err)
	}
	result := &Result{Document: doc, Format: d.format, Notes: slices.Concat(d.notes, d.script.notes, d.script.unusedNotes())}
	for _, s := range listed {
		result.Readings = append(result.Readings, Reading{s.name, s.count, s.meaning, s.choices(), s.question})
	}
	result.Readings = append(result.Readings, d.script.asked...)
	return result.settled()
}

func (d *draft) tiles() ([][]*grid.Tile, error) {
	for _, s := range d.symbols {
		s.tile = d.tileFor(s)
		switch {
		case s.meaning == stepReward:
			d.setFrom(d.script, "step_reward", s.number)
		case s.pays != nil && s.meaning == plain:
			d.setFrom(d.script, "step_reward", *s.pays)
			d.note("The legend gives a move the reward %s.", param.Show(*s.pays))
		case s.pays != nil && s.tile.Pays && math.Abs(*s.pays) <= rl.MaxReward:
			s.tile = paying(s.tile, *s.pays)
			d.note("The legend gives %s the reward %s.", s.name, param.Show(*s.pays))
		}
	}
	rows := grid.Filled(len(d.cells), len(d.cells[0]), grid.Plain)
	for r, row := range d.cells {
		for c, s := range row {
			rows[r][c] = s.tile
		}
	}
	if err := d.paintPlaces(rows); err != nil {
		return nil, err
	}
	for _, item := range d.items {
		for _, cell := range item.Cells {
			rows[cell.Row][cell.Col] = item.Tile
		}
	}
	d.checkStartAndEnd(rows)
	return rows, d.script.err
}

func (d *draft) tileFor(s *symbol) *grid.Tile {
	paying := grid.Rule{Pays: true, Reward: s.number, OnLeave: d.paysOnLeave}
	switch s.meaning {
	case wall:
		return grid.Wall
	case start:
		return grid.Start
	case goal, pit:
		return d.tileOf[s.meaning]
	case cliff:
		if !s.isNumber || s.number >= 0 {
			return d.tileOf[cliff]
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
		d.note("No cell is terminal: draw a goal, or correct a reading.")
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

package importer

import (
	"fmt"
	"slices"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// readAIMA follows GridMDP of aima-python.
func readAIMA(g *matrix, s *script) (*draft, error) {
	d := newDraft(AIMA, g)
	d.paysOnLeave = true
	d.guessLetters()
	d.note("Each number is paid on leaving its cell. Coordinates are (x, y), from 0 at the bottom left.")
	if g.byName["0"] != nil {
		d.note("A 0 was read as a reward, although aima-python treats it as a wall.")
	}
	terminals, listed := s.pairs("terminals")
	if s.err != nil {
		return nil, s.err
	}
	if !listed {
		d.guessNumbers()
	} else if err := d.markTerminals(terminals); err != nil {
		return nil, err
	}

	starts, given := s.pairs("init")
	if corner := g.cells[len(g.cells)-1][0]; !given && corner.meaning != wall && d.meaning(start) == 0 {
		if err := d.readStated(s); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(d.places, func(p place) bool { return p.meaning == start }) {
			starts = [][2]int{{0, 0}}
			d.note("The start is at the bottom left, as in aima-python.")
		}
	}
	for _, xy := range starts {
		d.places = append(d.places, place{start, g.fromBottomLeft(xy)})
	}
	gamma := s.number(0.9, "gamma")
	d.setFrom(s, "gamma", gamma)
	d.setFrom(s, "slip", 0.2)
	d.note("Slip is 0.2, half to each side. The discount is %s; aima-python's default is 0.9.", param.Show(gamma))
	return d, s.err
}

func (g *matrix) fromBottomLeft(xy [2]int) grid.Cell {
	return grid.Cell{Row: len(g.cells) - 1 - xy[1], Col: xy[0]}
}

// markTerminals makes the listed cells endings, and the commonest other number the step reward.
func (d *draft) markTerminals(terminals [][2]int) error {
	cellsOf := map[*symbol][]grid.Cell{}
	for _, xy := range terminals {
		cell := d.fromBottomLeft(xy)
		if !d.contains(cell) || !d.cells[cell.Row][cell.Col].isNumber {
			return fmt.Errorf("the terminal (%d, %d) is a wall or outside the grid; terminals are (x, y), from 0 at the bottom left", xy[0], xy[1])
		}
		if s := d.cells[cell.Row][cell.Col]; !slices.Contains(cellsOf[s], cell) {
			cellsOf[s] = append(cellsOf[s], cell)
		}
	}
	for _, s := range d.symbols {
		switch cells := cellsOf[s]; {
		case len(cells) == s.count:
			s.meaning = ending
		case len(cells) > 0:
			// The same number is on ordinary cells too, so the terminals need a symbol of their own.
			terminal := d.intern(symbol{name: "terminal " + s.name, count: len(cells), isNumber: true, number: s.number, meaning: ending})
			s.count -= len(cells)
			for _, cell := range cells {
				d.cells[cell.Row][cell.Col] = terminal
			}
		}
	}
	if step := d.commonestNumber(); step != nil {
		step.meaning = stepReward
	}
	for _, s := range d.symbols {
		if s.meaning == "" {
			s.meaning = reward
		}
	}
	return nil
}

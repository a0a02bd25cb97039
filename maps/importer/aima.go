package importer

import (
	"fmt"
	"slices"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// readAIMA follows GridMDP of aima-python.
func readAIMA(g *matrix, s *script) (*draft, error) {
	d := newDraft(AIMA, g, s)
	d.paysOnLeave, d.axes = true, xyFromBottom
	d.readLetters()
	d.note("Each number is the reward for leaving its cell. Coordinates are (x, y), from 0 at the bottom left.")
	if zero := g.byName["0"]; zero != nil && !zero.stated {
		if zero == g.commonestNumber() {
			zero.meaning = stepReward
			zero.ask("aima-python takes a 0 for a wall, which would leave little of this world. What is 0?")
		} else {
			zero.meaning = wall
			d.note("aima-python takes a 0 for a wall.")
		}
	}
	terminals, listed := s.pairs("terminals")
	if s.err != nil {
		return nil, s.err
	}
	if !listed {
		d.readNumbers()
	} else if err := d.markTerminals(terminals); err != nil {
		return nil, err
	}

	starts, _ := s.pairs("init")
	for _, xy := range starts {
		d.places = append(d.places, place{start, xy})
	}
	if starts == nil && s.has(startNames...) {
		d.axes = "" // a start of that name is not aima-python's, so it may be counted in any way
		for _, name := range startNames {
			for _, n := range s.named[name] {
				d.readCells(n)
			}
		}
	}
	corner := g.cells[len(g.cells)-1][0].meaning
	if d.places == nil && d.meaning(start) == 0 && corner != wall && corner != ending {
		d.places, d.axes = []place{{start, [2]int{0, 0}}}, xyFromBottom
		d.note("The start is at the bottom left, as in aima-python.")
	}
	gamma := s.number(0.9, discountNames...)
	d.setFrom(s, "gamma", gamma)
	d.setFrom(s, "slip", 0.2)
	d.note("Slip is 0.2, half to each side. The discount is %s; aima-python's default is 0.9.", param.Show(gamma))
	return d, s.err
}

// markTerminals makes the listed cells endings, and the commonest other number the step reward.
func (d *draft) markTerminals(terminals [][2]int) error {
	cellsOf := map[*symbol][]grid.Cell{}
	for _, xy := range terminals {
		cell := d.cellAt(xy, xyFromBottom)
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
			s.meaning, s.question = ending, ""
		case len(cells) > 0:
			// The same number is on ordinary cells too, so the terminals need a symbol of their own.
			terminal := d.intern(symbol{name: "terminal " + s.name, count: len(cells), isNumber: true, number: s.number, meaning: ending})
			s.count -= len(cells)
			for _, cell := range cells {
				d.cells[cell.Row][cell.Col] = terminal
			}
		}
	}
	if step := d.commonestNumber(); step != nil && d.meaning(stepReward) == 0 {
		step.meaning = stepReward
	}
	for _, s := range d.symbols {
		if s.meaning == "" {
			s.meaning = reward
		}
	}
	return nil
}

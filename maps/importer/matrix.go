package importer

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A matrix is a rectangle of symbols.
type matrix struct {
	cells [][]*symbol
	// symbols are in order of first appearance.
	symbols []*symbol
	byName  map[string]*symbol
}

// mostLetters is how many symbols other than numbers a grid can have and still be one.
const mostLetters = 64

func newGrid(rows [][]string) (*matrix, error) {
	if len(rows) == 0 {
		return nil, errNoGrid
	}
	if err := grid.CheckSize(len(rows), len(rows[0])); err != nil {
		return nil, err
	}
	g, letters := &matrix{byName: map[string]*symbol{}}, 0
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d of the grid has %s, but row 0 has %d; rows count from 0, and must be equally long", r, counted(len(row), "cell"), len(rows[0]))
		}
		cells := make([]*symbol, len(row))
		for c, text := range row {
			cells[c] = g.byName[text]
			if cells[c] == nil {
				read, err := newSymbol(text)
				if err != nil {
					return nil, fmt.Errorf("cell %v: %w", grid.Cell{Row: r, Col: c}, err)
				}
				cells[c] = g.intern(read)
				if !read.isNumber && cells[c].count == 0 {
					letters++
				}
				if letters > mostLetters {
					return nil, errNoGrid
				}
			}
			cells[c].count++
		}
		g.cells = append(g.cells, cells)
	}
	g.foldCase()
	return g, nil
}

func (g *matrix) intern(s symbol) *symbol {
	if known := g.byName[s.name]; known != nil {
		return known
	}
	g.byName[s.name] = &s
	g.symbols = append(g.symbols, &s)
	return &s
}

// foldCase writes letters in upper case. Where a grid has both cases of a
// letter they stay apart, since they may mean different things.
func (g *matrix) foldCase() {
	for _, s := range g.symbols {
		if len(s.name) != 1 {
			continue
		}
		if upper := strings.ToUpper(s.name); g.byName[upper] == nil {
			delete(g.byName, s.name)
			s.name, g.byName[upper] = upper, s
		}
	}
}

// find is the symbol that some text names, or nil.
func (g *matrix) find(text string) *symbol {
	read, err := newSymbol(text)
	if err != nil && text != space || text == "" {
		return nil
	}
	if text == space {
		read.name = space
	}
	if s := g.byName[read.name]; s != nil || len(read.name) > 1 {
		return s
	}
	return g.byName[strings.ToUpper(read.name)]
}

func (g *matrix) contains(c grid.Cell) bool {
	return c.Row >= 0 && c.Row < len(g.cells) && c.Col >= 0 && c.Col < len(g.cells[0])
}

func (g *matrix) size() int { return len(g.cells) * len(g.cells[0]) }

// count is the number of cells whose symbol passes the test.
func (g *matrix) count(test func(*symbol) bool) (cells int) {
	for _, s := range g.symbols {
		if test(s) {
			cells += s.count
		}
	}
	return cells
}

// meaning is the number of cells that have any of these meanings so far.
func (g *matrix) meaning(meanings ...string) int {
	return g.count(func(s *symbol) bool { return slices.Contains(meanings, s.meaning) })
}

// named is the number of cells with any of these symbols, in either case.
func (g *matrix) named(names ...string) int {
	return g.count(func(s *symbol) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, s.name) })
	})
}

func (g *matrix) numbers() int { return g.count(func(s *symbol) bool { return s.isNumber }) }

// commonestNumber is the number without a meaning that most cells hold, or nil.
func (g *matrix) commonestNumber() (commonest *symbol) {
	for _, s := range g.symbols {
		if s.isNumber && s.meaning == "" && (commonest == nil || s.count > commonest.count) {
			commonest = s
		}
	}
	return commonest
}

// characters makes each character of each line a cell.
func characters(lines []string) ([][]string, error) {
	rows := make([][]string, len(lines))
	for r, line := range lines {
		rows[r] = strings.SplitN(line, "", param.MaxSide+1)
		if len(rows[r]) > param.MaxSide {
			return nil, errTooLarge
		}
	}
	return rows, nil
}

// pad fills short rows on the right, and reports whether there were any.
func pad(rows [][]string, filler string) (padded bool) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	for r, row := range rows {
		if len(row) < width {
			rows[r], padded = append(row, slices.Repeat([]string{filler}, width-len(row))...), true
		}
	}
	return padded
}

package importer

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// isMiniGrid recognises the top wall of what MiniGrid prints: W for wall and G for grey, in every cell.
func isMiniGrid(lines []string) bool {
	top := strings.TrimSpace(lines[0])
	return len(lines) > 2 && len(top) >= 6 && strings.ReplaceAll(top, "WG", "") == ""
}

// MiniGrid prints a colour's first letter, so green and grey look the same.
var miniGridColors = map[rune]string{'R': "red", 'G': "green", 'B': "blue", 'P': "purple", 'Y': "yellow"}

// miniGridNotes are for the objects that behave otherwise here, by their letter.
var miniGridNotes = map[rune]string{
	'K': "A key is picked up by entering its cell, and the agent can carry several.",
	'L': "A locked door lets through an agent that has the key of its colour.",
	'D': "A door that is closed but not locked is a plain cell.",
}

// readMiniGrid reads cells of two characters: an object and its colour, or the agent's heading twice.
func readMiniGrid(lines []string, s *script) (*draft, error) {
	var rows [][]string
	var items []grid.Patch
	var notes []string
	for r, line := range edgeLines(lines) {
		var row []string
		for pair := range slices.Chunk([]rune(line), 2) {
			symbol, item, err := miniGridCell(pair)
			if err != nil {
				return nil, err
			}
			if item != nil {
				items = append(items, grid.Patch{Tile: item, Cells: []grid.Cell{{Row: r, Col: len(row)}}})
			}
			if note := miniGridNotes[pair[0]]; note != "" && !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
			row = append(row, symbol)
		}
		rows = append(rows, row)
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	d, err := readMaze(MiniGrid, g, s)
	d.items = items
	d.note("The agent here has no heading: it moves in four directions, where in MiniGrid it turns and goes forward.")
	d.notes = append(d.notes, notes...)
	return d, err
}

// miniGridCell gives a cell's symbol in an ASCII maze, and any key or door on it.
func miniGridCell(pair []rune) (symbol string, item *grid.Tile, err error) {
	cell, color := string(pair), miniGridColors[pair[len(pair)-1]]
	switch object := pair[0]; {
	case cell == "  " || cell == "__" || object == 'F' || object == 'D' && color != "":
		return ".", nil, nil
	case cell == ">>" || cell == "<<" || cell == "^^" || cell == "VV":
		return "S", nil, nil
	case object == 'W':
		return "#", nil, nil
	case object == 'G':
		return "G", nil, nil
	case object == 'V':
		return "L", nil, nil
	case object == 'K' && color != "":
		return ".", grid.TileFor(grid.Rule{Gives: color + " key"}), nil
	case object == 'L' && color != "":
		return ".", grid.TileFor(grid.Rule{Needs: color + " key"}), nil
	}
	return "", nil, fmt.Errorf("this MiniGrid has the object %s; only its walls, goals, lava, keys and doors can be read, not balls or boxes", param.Quote(cell))
}

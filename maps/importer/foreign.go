package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// isMiniGrid recognises the top wall of what MiniGrid prints: W for wall and G for grey, in every cell.
func isMiniGrid(lines []string) bool {
	top := strings.TrimSpace(lines[0])
	return len(lines) > 2 && len(top) >= 6 && strings.ReplaceAll(top, "WG", "") == ""
}

// readMiniGrid reads cells of two characters: an object and its colour, or the agent's heading twice.
func readMiniGrid(lines []string, s *script) (*draft, error) {
	var rows [][]string
	for _, line := range edgeLines(lines) {
		var row []string
		for pair := range slices.Chunk([]rune(line), 2) {
			switch cell := string(pair); {
			case cell == "  " || pair[0] == 'F':
				row = append(row, ".")
			case cell == ">>" || cell == "<<" || cell == "^^" || cell == "VV":
				row = append(row, "S")
			case pair[0] == 'W':
				row = append(row, "#")
			case pair[0] == 'G':
				row = append(row, "G")
			case pair[0] == 'V':
				row = append(row, "L")
			default:
				return nil, fmt.Errorf("this MiniGrid has the object %s; only its walls, goals and lava can be read, not keys, doors, balls or boxes", param.Quote(cell))
			}
		}
		rows = append(rows, row)
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	d, err := readMaze(MiniGrid, g, s)
	d.note("The agent moves in four directions here, where in MiniGrid it turns and goes forward.")
	return d, err
}

// refuseThinWalls names the drawings in which a wall has no cell of its own and cannot be given one.
func refuseThinWalls(lines []string) error {
	if len(lines) > 1 && madeOf(lines[0], "_ .") && strings.Contains(lines[0], "_") && strings.Contains(lines[1], "|") {
		return errors.New("a maze with underscores for walls cannot be read; draw it with +--+ and |, or with # for walls")
	}
	isTaxiRow := func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.HasPrefix(line, "|") && strings.Contains(line, ":") && !isRule(strings.ReplaceAll(line, " ", "x")) && !isCaption(line)
	}
	if isRule(lines[0]) && strings.Contains(lines[0], "+") && slices.ContainsFunc(lines, isTaxiRow) {
		return errors.New("this is drawn like Gymnasium's Taxi, whose walls lie between cells and whose state includes a passenger, so it cannot be read as a grid; open the built-in world taxi")
	}
	return nil
}

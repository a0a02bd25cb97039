package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"qplayground/maps/param"
)

// readDrawing reads rows with one character to a cell.
func readDrawing(lines []string, s *script) (*draft, error) {
	rows, notes, err := drawnRows(lines)
	if err != nil {
		return nil, err
	}
	if !looksDrawn(rows) && !s.explains(rows) {
		return nil, errNoGrid
	}
	if stray := slices.IndexFunc(lines, isCaption); stray >= 0 && strings.Contains(strings.Join(lines, ""), " ") {
		return nil, fmt.Errorf("the line %s is in the middle of the grid; keep one grid and nothing else", param.Quote(lines[stray]))
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	d, err := interpret(g, s, drawn)
	if err == nil {
		d.notes = append(d.notes, notes...)
	}
	return d, err
}

// drawnRows cuts a drawing into cells. The hard part is whether a space is one.
func drawnRows(lines []string) (rows [][]string, notes []string, err error) {
	var trimmed []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line != "" {
			trimmed = append(trimmed, line)
		}
	}
	if closed := closedUp(trimmed); closed != nil {
		rows, err = characters(closed)
		return rows, []string{"Every other column is empty, so those were taken as gaps between cells."}, err
	}
	all := strings.Join(trimmed, "")
	rows, err = characters(trimmed)
	if err != nil || len(rows) == 0 {
		return nil, nil, err
	}
	hasFloor := strings.ContainsAny(all, "._oO0·") || madeOf(strings.ToUpper(all), "SFHG")
	// Between walls or without any spaces inside, those around a row can only be indentation.
	if hasFloor && !strings.Contains(all, " ") || walledIn(rows) {
		return rows, nil, nil
	}

	dedented := dedent(lines)
	hasLeftWall := !slices.ContainsFunc(rows, func(row []string) bool { return letterMeaning(row[0]) != wall })
	if hasLeftWall || doubleSpaced(dedented) {
		dedented = slices.DeleteFunc(dedented, isBlank)
	} else if slices.Contains(dedented, "") {
		notes = append(notes, "An empty line inside the drawing was read as a row of spaces.")
	}
	rows, err = characters(dedented)
	if err != nil {
		return nil, nil, err
	}
	padded := pad(rows, " ")
	if padded {
		notes = append(notes, "Short rows were filled with spaces on the right, where editors strip them.")
	}
	return rows, notes, nil
}

// closedUp takes the gaps out of a maze whose border is "# # # #", or returns nil.
func closedUp(lines []string) (closed []string) {
	if len(lines) < 3 {
		return nil
	}
	for _, line := range lines {
		var cells []rune
		gap := false
		for _, r := range line {
			if gap && r != ' ' {
				return nil
			}
			gap = !gap
			if gap {
				cells = append(cells, r)
			}
		}
		closed = append(closed, string(cells))
	}
	if top := closed[0]; len(top) < 3 || top != closed[len(closed)-1] || strings.ContainsFunc(top, func(r rune) bool { return letterMeaning(string(r)) != wall }) {
		return nil
	}
	return closed
}

// dedent takes off the indentation that all the lines share, and any space after them.
func dedent(lines []string) []string {
	indent, found := "", false
	for _, line := range lines {
		if isBlank(line) {
			continue
		}
		if !found {
			indent, found = line[:len(line)-len(strings.TrimLeft(line, " \t"))], true
		}
		shared := 0
		for shared < len(indent) && line[shared] == indent[shared] {
			shared++
		}
		indent = indent[:shared]
	}
	trimmed := make([]string, len(lines))
	for i, line := range lines {
		trimmed[i] = strings.TrimRight(strings.TrimPrefix(line, indent), " \t")
	}
	return trimmed
}

// walledIn reports whether the rows are equally long, with a wall at each end.
func walledIn(rows [][]string) bool {
	return !slices.ContainsFunc(rows, func(row []string) bool {
		return len(row) != len(rows[0]) || letterMeaning(row[0]) != wall || letterMeaning(row[len(row)-1]) != wall
	})
}

func doubleSpaced(lines []string) bool {
	for i, line := range lines {
		if (line == "") != (i%2 == 1) {
			return false
		}
	}
	return len(lines) > 3
}

// looksDrawn keeps prose and noise from becoming a maze: most of a drawing is
// walls and floor, and it has few kinds of symbol that mazes do not use.
func looksDrawn(rows [][]string) bool {
	counts, cells := map[string]int{}, 0
	for _, row := range rows {
		for _, cell := range row {
			counts[cell]++
		}
		cells += len(row)
	}
	structure, marks, strangeLetters, strangeKinds := 0, 0, 0, 0
	for cell, count := range counts {
		first := []rune(cell + " ")[0]
		switch meaning := letterMeaning(cell); {
		case meaning == start || meaning == goal:
			marks += count
		case meaning == wall || meaning == plain || strings.ContainsRune("XFHCxfhc", first):
			structure += count
		case meaning == "":
			strangeKinds++
			if unicode.IsLetter(first) || unicode.IsDigit(first) {
				strangeLetters += count
			} else if count*5 >= cells {
				structure += count // someone's own character for a wall or floor
			}
		}
	}
	if isLine := len(rows) == 1 || cells == len(rows); isLine && (marks == 0 || strangeKinds > 0) {
		return false
	}
	return cells > 1 && strangeKinds <= 6 && strangeLetters*4 <= cells && (structure*2 >= cells || structure+marks == cells && cells <= 4)
}

// asDrawing gives words and blanks as the characters that mean the same.
func asDrawing(table [][]string) (rows [][]string) {
	letters := map[string]string{wall: "#", plain: ".", start: "S", goal: "G", pit: "H", cliff: "C"}
	for _, row := range table {
		cells := slices.Clone(row)
		for c, cell := range cells {
			if cell == "" {
				cells[c] = "."
			} else if meaning := words[strings.ToLower(cell)]; meaning != "" {
				cells[c] = letters[meaning]
			}
		}
		rows = append(rows, cells)
	}
	return rows
}

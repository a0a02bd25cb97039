package importer

import (
	"slices"
	"strings"
	"unicode"
)

// drawnRows cuts a drawing into cells. The hard part is whether a space is one.
func drawnRows(lines []string) (rows [][]string, notes []string, err error) {
	var trimmed []string
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			trimmed = append(trimmed, line)
		}
	}
	all := strings.Join(trimmed, "")
	if rows, err = characters(trimmed); err != nil || len(rows) == 0 {
		return nil, nil, err
	}
	hasFloor := strings.ContainsAny(all, "._oO0·") || madeOf(strings.ToUpper(all), "SFHG")
	// Between walls or without any spaces inside, those around a row can only be indentation.
	if hasFloor && !strings.Contains(all, " ") || walledIn(rows) {
		return rows, nil, nil
	}

	dedented := dedent(lines)
	if !slices.Contains(dedented, "") || doubleSpaced(dedented) {
		dedented = slices.DeleteFunc(dedented, isBlank)
	} else if slices.ContainsFunc(rows, func(row []string) bool { return letterMeaning(row[0]) != wall }) {
		notes = append(notes, "An empty line inside the drawing was read as a row of spaces.")
	} else {
		dedented = slices.DeleteFunc(dedented, isBlank)
	}
	if rows, err = characters(dedented); err != nil {
		return nil, nil, err
	}
	if pad(rows, " ") {
		notes = append(notes, "Short rows were filled with spaces on the right, where editors strip them.")
	}
	return rows, notes, nil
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
		case meaning == wall || meaning == plain || strings.Contains("XFHCxfhc", cell):
			structure += count
		case meaning == "":
			if strangeKinds++; unicode.IsLetter(first) || unicode.IsDigit(first) {
				strangeLetters += count
			} else if count*5 >= cells {
				structure += count // someone's own character for a wall or floor
			}
		}
	}
	if len(rows) == 1 && (marks == 0 || strangeKinds > 0) || len(rows[0]) == 1 && (marks == 0 || strangeKinds > 0) {
		return false
	}
	return cells > 1 && strangeKinds <= 6 && strangeLetters*4 <= cells && (structure*2 >= cells || structure+marks == cells && cells <= 4)
}

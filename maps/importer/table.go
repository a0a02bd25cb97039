package importer

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// maxFields leaves room for an index column and for bars or separators at the ends.
const maxFields = param.MaxSide + 4

var bars = strings.NewReplacer("│", "|", "║", "|", "┃", "|")

// findSeparator picks what cuts the lines into cells, or 0 if each character is one.
func findSeparator(lines []string) (best rune) {
	var sample []string
	for _, line := range lines {
		if len(sample) < 20 && !isBlank(line) && !isRule(line) {
			sample = append(sample, line)
		}
	}
	if isColumn(sample) {
		return ' '
	}
	bestShare := 0.6
	for _, separator := range "\t;|, " {
		if share := cellShare(sample, separator); share > bestShare {
			best, bestShare = separator, share
		}
	}
	return best
}

// isColumn recognises a grid one cell wide, in which -10 is a cell and not three.
func isColumn(lines []string) bool {
	hasNumber, hasSingle := false, false
	for _, line := range lines {
		cell := strings.TrimSpace(line)
		if !isCell(cell) || isBitRow(cell) || strings.Contains(cell, ",") || strings.HasSuffix(line, "\t") {
			return false
		}
		hasNumber = hasNumber || looksNumeric(cell)
		hasSingle = hasSingle || len(cell) == 1 && !looksNumeric(cell)
	}
	return hasNumber && hasSingle
}

// cellShare is how much of what the separator yields could be cells.
func cellShare(lines []string, separator rune) float64 {
	cells, fields, divided := 0, 0, 0
	for _, line := range lines {
		row, _ := splitRow(line, separator)
		if len(row) > 1 {
			divided++
		}
		for _, field := range row {
			if field != "" && isCell(field) && !isBitRow(field) {
				cells++
			}
			if field != "" {
				fields++
			}
		}
	}
	if fields == 0 || divided*2 <= len(lines) || separator == ' ' && spacesAreCells(lines) {
		return 0
	}
	return float64(cells) / float64(fields)
}

// isBitRow finds 0010, which is a row of a wall matrix and not a number.
func isBitRow(field string) bool { return len(field) > 2 && field[0] == '0' && madeOf(field, "01") }

// spacesAreCells tells the maze "#S # #" from the row "S . #".
func spacesAreCells(lines []string) bool {
	all := strings.Join(lines, " ")
	if strings.ContainsAny(all, "0123456789") {
		return false
	}
	// With no other symbol for a floor, the spaces must be it.
	hasFloor := strings.ContainsAny(strings.ToUpper(all), "._-OF·□░⬜") || strings.Contains(strings.ToLower(all), "empty")
	return !hasFloor || slices.ContainsFunc(lines, func(line string) bool {
		return slices.ContainsFunc(strings.Fields(line), func(field string) bool { return !isCell(field) && !isWord(field) })
	})
}

func splitRow(line string, separator rune) (row []string, err error) {
	switch separator {
	case ' ':
		for field := range strings.FieldsSeq(line) {
			row = append(row, field)
			if len(row) > maxFields {
				return row, errTooLarge
			}
		}
		return row, nil
	case '|':
		line = strings.TrimSpace(bars.Replace(line))
		line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
	}
	row = strings.SplitN(line, string(separator), 2*maxFields)
	if len(row) < 2*maxFields && strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		row, err = reader.Read()
		if err != nil {
			return nil, fmt.Errorf("the row %s: %w", param.Quote(line), err)
		}
	}
	for i, field := range row {
		row[i] = withoutAccounting(strings.TrimSpace(field))
	}
	if len(row) > maxFields {
		return row, errTooLarge
	}
	return row, nil
}

// withoutAccounting gives a minus sign to a negative number that an accounting format put in brackets.
func withoutAccounting(field string) string {
	if inside := strings.Trim(field, "()"); len(inside) == len(field)-2 && looksNumeric(inside) && isDigit(inside[0]) {
		return "-" + inside
	}
	return field
}

func readTable(lines []string, separator rune, s *script) (*draft, error) {
	t := &table{}
	for _, line := range lines {
		if separator == '|' && isRule(line) {
			// Markdown insists on a header, so one is often left empty.
			if len(t.rows) == 1 && blankRow(t.rows[0]) && !strings.Contains(line, "+") {
				t.rows = nil
			}
			continue
		}
		if madeOf(line, " ") || separator != '\t' && isBlank(line) {
			continue
		}
		row, err := splitRow(line, separator)
		if err != nil {
			return nil, err
		}
		t.rows = append(t.rows, row)
	}
	t.trim(separator != ' ')
	if err := t.checkDecimalMarks(); err != nil {
		return nil, err
	}
	g, err := newGrid(t.rows)
	if err != nil {
		return nil, err
	}
	if g.numbers() == 0 && !looksDrawn(asDrawing(t.rows)) && !s.explains(t.rows) || len(t.rows) == 1 && g.numbers() == g.size() && g.size() < 3 {
		return nil, errNoGrid
	}
	from := inTable
	if separator == ' ' {
		from = inColumns
	}
	d, err := interpret(g, s, from)
	if err == nil {
		d.notes, d.labels = append(d.notes, t.notes...), t.labels
	}
	return d, err
}

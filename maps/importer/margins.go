package importer

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// A table is rows of fields, with whatever a spreadsheet puts around the grid.
type table struct {
	rows  [][]string
	notes []string
	// labels are those of the rows, if the columns had some too.
	labels []string
}

func blankRow(row []string) bool { return !slices.ContainsFunc(row, isFilled) }
func isFilled(field string) bool { return field != "" }

// trim leaves only the grid.
func (t *table) trim(mayHaveBlanks bool) {
	t.dropLabels()
	if !mayHaveBlanks {
		return
	}
	if t.dropEmptyMargins() {
		t.dropLabels()
		return
	}
	if pad(t.rows, "") {
		t.notes = append(t.notes, "Short rows were filled with blanks on the right.")
	}
	lastFilled := func(row []string) bool { return row[len(row)-1] != "" }
	if slices.ContainsFunc(t.rows, blankRow) || !slices.ContainsFunc(t.rows, lastFilled) {
		t.notes = append(t.notes, "A row or the last column is all blank. It was kept, as blanks are cells in this grid; delete it if it is only spacing.")
	}
}

// dropLabels removes a header row and an index column, as pandas and R write them.
func (t *table) dropLabels() {
	top := slices.IndexFunc(t.rows, func(row []string) bool { return !blankRow(row) })
	if top < 0 || len(t.rows)-top < 2 {
		return
	}
	header, body := t.rows[top], t.rows[top+1:]
	for header[len(header)-1] == "" {
		header = header[:len(header)-1]
	}
	// Printed tables leave out the corner above the index.
	noCorner := len(header) == len(body[0])-1 && header[0] != "" && isSequence(header, 0, 1)
	switch corner := header[0] == "" || !isCell(header[0]); {
	case len(header) > 1 && (noCorner || corner && isSequence(header[1:], 0, 1)) && isSequence(firstColumn(body), 0, 1):
		if noCorner {
			header = append([]string{""}, header...)
		}
		for r, row := range body {
			if len(row) > len(header) && blankRow(row[len(header):]) {
				body[r] = row[:len(header)]
			}
		}
		t.labels = firstColumn(body)
		t.rows = withoutFirstColumn(body)
		t.notes = append(t.notes, "The first row and the first column are labels, and were left out.")
	case len(header) > 2 && isSequence(header, 0) || len(header) > 1 && !looksNumeric(header[0]) && isSequence(header, 0, 1):
		t.rows = body
		t.notes = append(t.notes, "The first row counts the columns, and was left out.")
	}
	if index := firstColumn(t.rows); len(index) > 2 && len(t.rows[0]) > 1 && isSequence(index, 0) {
		t.rows = withoutFirstColumn(t.rows)
		t.notes = append(t.notes, "The first column counts the rows, and was left out.")
	}
}

func firstColumn(rows [][]string) (column []string) {
	for _, row := range rows {
		if !blankRow(row) {
			column = append(column, row[0])
		}
	}
	return column
}

func withoutFirstColumn(rows [][]string) (rest [][]string) {
	for _, row := range rows {
		if !blankRow(row) {
			rest = append(rest, row[1:])
		}
	}
	return rest
}

// isSequence recognises 0, 1, 2 and V1, V2, V3 from one of the first numbers, and A, B, C.
func isSequence(labels []string, firsts ...int) bool {
	if len(labels) == 0 {
		return false
	}
	follows := func(fits func(i int, label string) bool) bool {
		for i, label := range labels {
			if !fits(i, label) {
				return false
			}
		}
		return true
	}
	if len(labels) > 2 && follows(func(i int, label string) bool { return strings.EqualFold(label, columnLetters(i)) }) {
		return true
	}
	prefix := ""
	if !looksNumeric(labels[0]) {
		prefix = strings.TrimRight(labels[0], "0123456789")
	}
	return slices.ContainsFunc(firsts, func(first int) bool {
		return follows(func(i int, label string) bool {
			number, err := parseNumber(strings.TrimPrefix(label, prefix))
			return err == nil && number == float64(first+i)
		})
	})
}

// columnLetters counts A to Z, then AA, as spreadsheets do.
func columnLetters(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return columnLetters(i/26-1) + columnLetters(i%26)
}

// dropEmptyMargins removes empty rows and outer columns if the rest has no
// blank, and reports whether that was so. Otherwise blanks are cells.
func (t *table) dropEmptyMargins() bool {
	var rows [][]string
	left := -1
	for _, row := range t.rows {
		first := slices.IndexFunc(row, isFilled)
		if first < 0 {
			continue
		}
		if left < 0 {
			left = first
		}
		filled := row[first:]
		for filled[len(filled)-1] == "" {
			filled = filled[:len(filled)-1]
		}
		// A row that stops short within its separators has blanks; one without them has lost a cell.
		if first != left || slices.Contains(filled, "") || rows != nil && len(filled) != len(rows[0]) && len(row) == len(t.rows[0]) {
			return false
		}
		rows = append(rows, filled)
	}
	// Without any number or floor symbol, the blanks are the floor.
	if len(rows) == 0 || !slices.ContainsFunc(rows, func(row []string) bool { return slices.ContainsFunc(row, couldBeFloor) }) {
		return false
	}
	if len(rows) < len(t.rows) || len(rows[0]) < len(t.rows[0]) {
		t.notes = append(t.notes, "Empty rows and columns were left out, as no other cell is blank.")
	}
	t.rows = rows
	return true
}

func couldBeFloor(field string) bool {
	return looksNumeric(field) || letterMeaning(field) == plain || strings.EqualFold(field, "F")
}

// checkDecimalMarks refuses 1.000 among decimal commas, where it may be a thousand.
func (t *table) checkDecimalMarks() error {
	comma, grouped := "", ""
	for _, row := range t.rows {
		for _, field := range row {
			if whole, part, _ := strings.Cut(field, "."); len(part) == 3 && !madeOf(whole, "+-0") && looksNumeric(field) {
				grouped = field
			} else if strings.Contains(field, ",") && looksNumeric(field) {
				comma = field
			}
		}
	}
	if comma == "" || grouped == "" {
		return nil
	}
	return fmt.Errorf("%s has a decimal comma, so the point in %s could mark thousands or decimals; write it without the point", param.Quote(comma), param.Quote(grouped))
}

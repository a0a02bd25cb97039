package handin

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	separators = ",;\t|"
	// mostLinesInRow bounds the search for the end of a quoted cell.
	mostLinesInRow = 50
)

// A sheet is a file of links being read. It has no separator if it has no header.
type sheet struct {
	separator rune
	header    []string
}

var tidyLines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "", "\ufeff", "", "\u200b", "")

// readSheet goes line by line, so that a stray quote in one row cannot spoil the others.
func readSheet(name, text string) (handIns []HandIn) {
	lines := strings.Split(tidyLines.Replace(text), "\n")
	var rows []string
	var lineNumbers []int
	for at := 0; at < len(lines); {
		span := rowSpan(lines[at:])
		rows, lineNumbers = append(rows, strings.Join(lines[at:at+span], " ")), append(lineNumbers, at+1)
		at += span
	}
	first := slices.IndexFunc(rows, holdsLink)
	if first < 0 {
		return nil
	}
	s, start := findHeader(rows[:first], rows[first])
	for i := start; i < len(rows); i++ {
		if in, found := s.handIn(rows[i]); found {
			in.From = fmt.Sprintf("%s:%d", name, lineNumbers[i])
			handIns = append(handIns, in)
		}
	}
	return handIns
}

// rowSpan is the number of lines in the next row, since a quoted cell may hold
// several. A stray quote never takes in another student's link.
func rowSpan(lines []string) int {
	quotes := 0
	for i, line := range lines[:min(len(lines), mostLinesInRow)] {
		quotes += strings.Count(line, `"`)
		if quotes%2 != 0 {
			continue
		}
		if i > 0 && len(linksIn(lines[:i+1]...)) > 1 {
			break
		}
		return i + 1
	}
	return 1
}

// findHeader picks, from the rows before the first link, the one that is most
// like a header and least like a title. It says which row comes after it.
func findHeader(rows []string, firstWithLink string) (best sheet, start int) {
	bestScore := 0
	for i, row := range rows {
		for _, separator := range separators {
			s := sheet{separator: separator}
			s.header = s.cells(row)
			if score := s.headerScore(firstWithLink); score > bestScore && !isComment(row) {
				best, start, bestScore = s, i+1, score
			}
		}
	}
	if bestScore > 0 {
		return best, start
	}
	// A bare list may be headed "Links".
	return sheet{}, 1 + slices.IndexFunc(rows, headsLinks)
}

// headerScore is 0 for a row that cannot be the header.
func (s sheet) headerScore(firstWithLink string) (score int) {
	headings := slices.DeleteFunc(slices.Clone(s.header), func(cell string) bool { return cell == "" })
	if len(headings) < 2 {
		return 0
	}
	if len(s.cells(firstWithLink)) == len(s.header) {
		score += 2
	}
	if slices.ContainsFunc(headings, func(heading string) bool { return roleOf(heading) < unknown }) {
		score += 2
	}
	if slices.ContainsFunc(headings, headsLinks) {
		score++
	}
	return score
}

func headsLinks(heading string) bool {
	return !strings.Contains(heading, "://") && mentions(heading, "link links url")
}

func (s sheet) cells(row string) []string {
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.separator, true, s.separator != '\t'
	cells, _ := reader.Read() // lazy quotes leave only the end of an empty line to report
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// handIn reads a row. It finds none in a blank row, a comment or a repeat of the header.
func (s sheet) handIn(row string) (in HandIn, found bool) {
	var cells []string
	if s.header == nil {
		cells = strings.FieldsFunc(strings.ReplaceAll(row, "&amp;", "&"), func(r rune) bool { return strings.ContainsRune(separators, r) })
		in.Owner = ownerOfLine(row)
	} else {
		cells = s.cells(row)
		in.Owner = ownerOfRow(s.header, cells)
	}
	switch links := linksIn(cells...); {
	case len(links) == 1 && len(cells) == 1 && s.header != nil:
		in.Err = errors.New("this line does not split into the header's columns")
	case len(links) == 1:
		in.Text = links[0]
	case len(links) > 1:
		in.Err = errors.New("this line has more than one link")
	case strings.Trim(row, separators+`" `) == "" || slices.Equal(cells, s.header) || isComment(row):
		return in, false
	default:
		in.Err = errors.New("this line has no link")
	}
	return in, true
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "```") || strings.Trim(line, "#|-: ") == ""
}

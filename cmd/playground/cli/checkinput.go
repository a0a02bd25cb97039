//go:build !js

package cli

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"qplayground/game/course/lesson"
	"qplayground/maps/importer"
	"qplayground/maps/link"
)

// A handIn is one link or document to mark, or the reason why there is none.
type handIn struct {
	from, text string
	// names are what its row calls the student, the surest first.
	names []string
	err   error
}

// longestList leaves room for a class's links even if some are as long as a link can be.
const longestList = 256 << 20

func readHandIns(cmd *cobra.Command, arg string, index int) []handIn {
	if arg != "-" && !exists(arg) && link.Is(arg) {
		return []handIn{{from: fmt.Sprintf("link %d", index+1), text: arg}}
	}
	text, err := readList(cmd, arg)
	if arg == "-" {
		arg = "standard input"
	}
	if err != nil || importer.IsDocument(text) {
		return []handIn{{from: arg, text: text, err: err}}
	}
	if handIns := parseList(arg, text); len(handIns) > 0 {
		return handIns
	}
	return []handIn{{from: arg, err: errors.New("there is no link or document in it; save a spreadsheet as CSV")}}
}

func readList(cmd *cobra.Command, path string) (string, error) {
	in := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(in, longestList+1), encoding.BOMOverride(encoding.UTF8.NewDecoder())))
	if len(data) > longestList {
		return "", errors.New("a file of links can be at most 256 MB")
	}
	return string(data), err
}

// nameColumns are the headings that say whose a link is, the surest first. A form's "ID" only numbers its rows.
var nameColumns = []string{"student", "code", "student code", "student id", "student name", "name", "full name", "id", "username", "email"}

// A list is a file of links being read. It has no separator if it has no header.
type list struct {
	separator rune
	header    []string
	// named are the columns of names.
	named []int
}

func parseList(name, text string) (handIns []handIn) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "", "\ufeff", "", "\u200b", "").Replace(text), "\n")
	first := slices.IndexFunc(lines, holdsLink)
	if first < 0 {
		return nil
	}
	l, start := findHeader(lines[:first])
	for at := start; at < len(lines); {
		from, span := fmt.Sprintf("%s:%d", name, at+1), rowSpan(lines[at:])
		line := strings.Join(lines[at:at+span], " ")
		cells := l.cells(line)
		at += span
		links := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !holdsLink(cell) })
		names := l.names(cells)
		switch {
		case len(links) == 1 && len(cells) == 1 && l.header != nil:
			handIns = append(handIns, handIn{from: from, err: errors.New("this line does not split into the header's columns")})
		case len(links) == 1:
			handIns = append(handIns, handIn{from: from, names: names, text: links[0]})
		case len(links) > 1:
			handIns = append(handIns, handIn{from: from, names: names, err: errors.New("this line has more than one link")})
		case strings.Join(cells, "") == "" || slices.Equal(cells, l.header) || isComment(line):
		default:
			handIns = append(handIns, handIn{from: from, names: names, err: errors.New("this line has no link")})
		}
	}
	return handIns
}

// rowSpan is the number of lines in the next row, since a quoted cell may hold
// several. A stray quote never takes in another student's link.
func rowSpan(lines []string) int {
	quotes, links := 0, 0
	for i, line := range lines[:min(len(lines), 50)] {
		if quotes += strings.Count(line, `"`); holdsLink(line) {
			links++
		}
		if quotes%2 == 0 && links <= 1 {
			return i + 1
		}
	}
	return 1
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "```") || strings.Trim(line, "#|-: ") == ""
}

// holdsLink is true of a broken link too, which should be reported as one.
func holdsLink(text string) bool {
	for _, key := range []string{"doc", "lesson", "map"} {
		for _, form := range []string{"#" + key + "=", "&" + key + "=", "%23" + key + "%3D", "%23" + key + "="} {
			if strings.Contains(text, form) {
				return true
			}
		}
		if strings.HasPrefix(text, key+"=") {
			return true
		}
	}
	return false
}

const separators = ",;\t|"

// findHeader looks among the lines before the first link, past any title, and says where the rows begin.
func findHeader(lines []string) (list, int) {
	for i, line := range lines {
		for _, separator := range separators {
			l := list{separator: separator}
			l.header = l.cells(line)
			headings := make([]string, len(l.header))
			for column, cell := range l.header {
				headings[column] = strings.Join(lettersOf(cell), " ")
			}
			for _, heading := range nameColumns {
				if column := slices.Index(headings, heading); column >= 0 {
					l.named = append(l.named, column)
				}
			}
			if l.named != nil && len(headings) > 1 {
				return l, i + 1
			}
		}
	}
	// A header may have no column of names, and then the links speak for themselves.
	for i, line := range lines {
		if words := lettersOf(line); !strings.Contains(line, "://") && slices.ContainsFunc(words, func(word string) bool {
			return word == "link" || word == "links" || word == "url"
		}) {
			return list{}, i + 1
		}
	}
	return list{named: []int{0}}, 0
}

func lettersOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (l list) cells(line string) []string {
	if l.separator == 0 {
		return looseCells(line)
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = l.separator, true, l.separator != '\t'
	cells, _ := reader.Read() // lazy quotes leave only the end of an empty line to report
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// looseCells splits a line with no header into the words before its first link, and its links.
func looseCells(line string) []string {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators+`"`, r) })
	links := slices.DeleteFunc(words, func(word string) bool { return !holdsLink(word) })
	if len(links) > 0 {
		line, _, _ = strings.Cut(line, links[0])
	}
	if number, rest, found := strings.Cut(line, ". "); found && strings.Trim(number, " 0123456789") == "" {
		line = rest // an item of a numbered list
	}
	return append([]string{strings.Trim(line, separators+`": <>*-`)}, links...)
}

func (l list) names(cells []string) (names []string) {
	for _, column := range l.named {
		if column < len(cells) && cells[column] != "" && !holdsLink(cells[column]) {
			names = append(names, cells[column])
		}
	}
	return names
}

// student is the name to report, or "".
func (in handIn) student() string { return norm.NFC.String(lesson.TidyName(cmp.Or(in.names...))) }

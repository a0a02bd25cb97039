package importer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/param"
)

// readTransitions reads a table with a row for each outcome, under its header.
func readTransitions(text string, header document.TransitionsHeader, s *script) (*Result, error) {
	d := &graphDraft{format: TransitionsCSV, script: s}
	for line := range strings.Lines(text[:header.Offset]) {
		s.readAside(line)
	}
	records := csv.NewReader(strings.NewReader(text[header.Offset:]))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = header.Separator, -1, true
	records.TrimLeadingSpace = header.Separator != '\t'
	headings, err := records.Read()
	if err != nil {
		return nil, err
	}
	columns, others, err := document.TransitionColumns(headings)
	if err != nil {
		return nil, err
	}
	if others != nil {
		d.note("Columns not used: %s.", listed(others))
	}
	var transitions []flagged
	var numbers table
	for {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		joined := strings.Join(record, " ")
		// An empty row, a Markdown table's rule, or the header again.
		if madeOf(joined, " \t-:") || slices.Equal(record, headings) {
			continue
		}
		if isAside(record) {
			s.readAside(joined)
			continue
		}
		row := transitionRow{record, columns}
		t, err := row.read(len(headings))
		if err != nil {
			line, _ := records.FieldPos(0)
			return nil, fmt.Errorf("line %d: %w", header.Line+line-1, err)
		}
		transitions = append(transitions, t)
		numbers.rows = append(numbers.rows, []string{row.field("probability"), row.field("reward"), row.field("noise")})
	}
	if err := numbers.checkDecimalMarks(); err != nil {
		return nil, err
	}
	s.askAboutSpelling(transitions)
	d.takeFlagged(transitions)
	return d.finish()
}

// isAside recognises a comment, or a note in the first column alone.
func isAside(record []string) bool {
	return strings.HasPrefix(record[0], "# ") || madeOf(strings.Join(record[1:], ""), " \t") && strings.ContainsAny(strings.TrimSpace(record[0]), " =:")
}

// readAside takes a line beside the table as the discount, the start or a remark.
func (s *script) readAside(line string) {
	line = strings.Trim(line, " \t\n,;\"")
	at := strings.IndexAny(line, ":=,;\t")
	if at < 0 {
		s.remark(line)
		return
	}
	label, value := strings.Join(strings.Fields(strings.TrimLeft(line[:at], "# ")), "_"), strings.Trim(line[at+1:], " \t,;\"'")
	switch name := settingName(label); {
	case name == "sep": // Excel's hint
	case slices.Contains(discountNames, name) || slices.Contains(initialNames, name) && name != "source":
		s.top = append(s.top, &node{kind: quoted, text: value, name: name, label: label, line: len(s.lines)})
		s.lines = append(s.lines, line)
	default:
		s.remark(line)
	}
}

type transitionRow struct {
	record  []string
	columns map[string]int
}

func (r transitionRow) field(name string) string {
	if place, found := r.columns[name]; found && place < len(r.record) {
		return strings.TrimSpace(r.record[place])
	}
	return ""
}

func (r transitionRow) read(width int) (t flagged, err error) {
	if len(r.record) > width && !isBlank(strings.Join(r.record[width:], "")) {
		return t, fmt.Errorf("it has %d fields, but the header has %d; put a name or a number that has a comma in quotes", len(r.record), width)
	}
	for _, name := range []string{"state", "action", "probability", "next_state", "reward"} {
		if r.field(name) == "" {
			return t, fmt.Errorf("it has no %s", name)
		}
	}
	t.Transition = graph.Transition{State: wholeName(r.field("state")), Action: wholeName(r.field("action"))}
	t.Next = wholeName(r.field("next_state"))
	for i, number := range []*float64{&t.Chance, &t.Reward, &t.Noise} {
		name := []string{"probability", "reward", "noise"}[i]
		if r.field(name) == "" {
			continue
		}
		*number, err = parseNumber(withoutAccounting(r.field(name)))
		if err != nil {
			return t, fmt.Errorf("the %s %w", name, err)
		}
	}
	if r.field("terminated") != "" {
		t.ends, err = parseFlag("terminated", r.field("terminated"))
	}
	return t, err
}

// wholeName makes 3.0 the state 3, as pandas writes a column of numbers that has a gap.
func wholeName(name string) string {
	if whole, part, found := strings.Cut(name, "."); found && whole != "" && madeOf(whole, "0123456789") && madeOf(part, "0") {
		return whole
	}
	return name
}

func parseFlag(name, typed string) (bool, error) {
	flag, err := (&param.Param{Key: name, Kind: param.Flag, Default: false}).Parse(typed)
	return flag == true, err
}

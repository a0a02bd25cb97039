package document

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// CSV writes the log with a header. A state takes two columns if the world's lie in rows, and otherwise one.
// Items take a third, if any are carried.
func (l *Log) CSV(world maps.World) string {
	header, fields := "state,action,reward,next_state,terminated,truncated", func(name string) []string { return []string{guarded(name)} }
	if _, inRows := world.(maps.Rows); inRows {
		header, fields = logHeader, param.SplitList
		if slices.ContainsFunc(l.Moves, carriesItems) {
			header, fields = carryingHeader, cellAndItems
		}
	}
	var text strings.Builder
	text.WriteString(header + "\n")
	out := csv.NewWriter(&text)
	var record []string
	for _, m := range l.Moves {
		record = append(append(record[:0], fields(m.From)...), guarded(m.Action), param.Show(m.Reward))
		record = append(append(record, fields(m.To)...), bit(m.Ends), bit(m.Cut))
		_ = out.Write(record) // a Builder cannot fail
	}
	out.Flush()
	return text.String()
}

func carriesItems(m LoggedMove) bool {
	_, before, _ := grid.SplitName(m.From)
	_, after, _ := grid.SplitName(m.To)
	return before != "" || after != ""
}

func cellAndItems(name string) []string {
	cell, carried, _ := grid.SplitName(name)
	return []string{strconv.Itoa(cell.Row), strconv.Itoa(cell.Col), carried}
}

// formulaStarts are what a spreadsheet takes for the start of a formula, and the apostrophe that prevents it.
const formulaStarts = "=+-@'"

func guarded(name string) string {
	if name != "" && strings.Contains(formulaStarts, name[:1]) {
		return "'" + name
	}
	return name
}

func unguarded(field string) string {
	if name, found := strings.CutPrefix(field, "'"); found && guarded(name) == field {
		return name
	}
	return field
}

func bit(flag bool) string {
	if flag {
		return "1"
	}
	return "0"
}

package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

var errNoLiteral = errors.New("no grid is written out in this code; it is read and not run, so give every row in full, " +
	`as in ["SFFH", "FFFG"] or [[0, 0, 1], [0, None, -1]]`)

// isCode reports whether the grid is a literal in a program, not plain rows.
func isCode(text string) bool {
	if strings.Contains(text, `"""`) || strings.Contains(text, "'''") {
		return true
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if _, isSetting := settingLine(line); isSetting {
			continue
		}
		_, value, assigns := strings.Cut(line, "=")
		if hasAnyPrefix(line, "[", "{", `("`, "('", "((") || strings.Contains(line, "([") || strings.Contains(line, ".make(") ||
			strings.Contains(line, "[[") || assigns && hasAnyPrefix(strings.TrimSpace(value), "[", "(", "{", `"`, "'") ||
			assigns && strings.HasSuffix(line, "(") || strings.Contains(line, "FrozenLakeEnv(") || startsWithQuotedRow(line) {
			return true
		}
	}
	return false
}

// startsWithQuotedRow finds "SFFF", which no CSV file has for a cell.
func startsWithQuotedRow(line string) bool {
	if !hasAnyPrefix(line, `"`, "'") {
		return false
	}
	row, _, closed := strings.Cut(line[1:], line[:1])
	return closed && (line[0] == '\'' || !isCell(strings.TrimSpace(row)) && madeOf(strings.ToUpper(row), "SFHG#.XC ") && !isBlank(row))
}

func readCode(text string) (*draft, error) {
	s, err := parseScript(withoutPrompts(text))
	if err != nil {
		return nil, err
	}
	literal, err := s.findGrid()
	switch {
	case err != nil:
		return nil, err
	case literal == nil && s.mentions("frozenlake"):
		return readNamedLake(s)
	case literal == nil:
		return nil, errNoLiteral
	case literal.kind == quoted:
		return readPlain(literal.text, s)
	}
	var rows [][]string
	var lines []string
	for _, row := range literal.items {
		if row.kind == quoted || len(row.items) == 1 && !isCell(row.items[0].text) {
			lines = append(lines, rowText(row))
			continue
		}
		cells := make([]string, len(row.items))
		for c, item := range row.items {
			if cells[c] = s.resolve(item).text; cells[c] == "..." {
				return nil, errors.New(`the grid was printed with "..." in place of some cells; print all of it`)
			}
			if item.kind == bare && len(item.text) == 1 && s.resolve(item).isList() {
				cells[c] = item.text
			}
		}
		rows = append(rows, cells)
	}
	if lines != nil && rows != nil {
		return nil, errors.New("the grid mixes rows of text with lists of cells")
	}
	if lines != nil {
		return readDrawing(lines, s)
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	if g.numbers() == 0 && !looksDrawn(asDrawing(rows)) {
		return nil, errNoGrid
	}
	return interpret(g, s, inList)
}

func rowText(row *node) string {
	if row.isList() {
		return row.items[0].text
	}
	return row.text
}

// withoutPrompts takes off the marks of an interactive Python session.
func withoutPrompts(text string) string {
	if !strings.Contains(text, ">>> ") {
		return text
	}
	return strings.NewReplacer(">>> ", "", "\n... ", "\n").Replace(text)
}

// findGrid picks the literal that is most plainly the grid, or returns nil if there is none.
func (s *script) findGrid() (*node, error) {
	if _, given := s.value("desc"); given != nil {
		if !isGrid(given) && given.kind != quoted {
			return nil, errNoLiteral
		}
		return given, s.checkUnchanged(given)
	}
	if _, key := s.value("mapname"); key != nil {
		if _, chosen := s.value(settingName(key.text)); chosen != nil && isGrid(chosen) {
			return chosen, s.err
		}
	}
	var best []*node
	bestRank := 0
	var search func(nodes []*node, name string)
	search = func(nodes []*node, outer string) {
		for _, n := range nodes {
			name := n.name
			if name == "" {
				name = outer
			}
			if rank := gridRank(n, name); rank > bestRank {
				best, bestRank = []*node{n}, rank
			} else if rank > 0 && rank == bestRank && !sameValue(best[0], n) {
				best = append(best, n)
			} else if rank == 0 && n.kind != '[' && !n.computed {
				search(n.items, name)
			}
		}
	}
	search(s.top, "")
	if best == nil {
		search([]*node{{kind: '[', items: s.loose()}}, "")
	}
	switch len(best) {
	case 0:
		return nil, s.err
	case 1:
		return best[0], s.checkUnchanged(best[0])
	}
	return nil, fmt.Errorf("this code holds %d grids; keep only the one that you mean", len(best))
}

// loose is the rows of a grid that was copied without its outer brackets.
func (s *script) loose() (rows []*node) {
	for _, n := range s.top {
		if n.name != "" {
			continue
		}
		if n.kind == bare || n.isList() && n.text != "" {
			return nil
		}
		rows = append(rows, n)
	}
	return rows
}

// checkUnchanged refuses a grid that later lines assign into.
func (s *script) checkUnchanged(literal *node) error {
	for _, target := range s.top {
		if target.name != assignedInto {
			continue
		}
		if values := s.named[target.text]; values != nil && s.resolve(values[0]) == literal {
			return fmt.Errorf("the code changes cells of %s after making it, but it is read and not run; print the finished grid and use that", param.Quote(target.text))
		}
	}
	return s.err
}

// gridRank is 0 for what cannot be the grid, and higher the likelier it is.
func gridRank(n *node, name string) int {
	namedSo := slices.ContainsFunc([]string{"grid", "map", "maze", "layout", "lake", "world", "board"},
		func(word string) bool { return strings.Contains(name, word) })
	switch {
	case n.kind == quoted && strings.Contains(n.text, "\n") && namedSo:
		return 3
	case n.kind == quoted && strings.Contains(n.text, "\n") && !isCaption(n.text):
		return 1
	case !isGrid(n) || slices.Contains(settingNames, name) || strings.Contains(name, "action"):
		return 0
	case n.items[0].kind == quoted && (isCaption(n.items[0].text) || len(n.items) > 1 && len(n.items[0].text) == 1):
		return 0 // a list of words, or one row of cells
	case n.items[0].kind == '(' && len(n.items[0].items) == 2:
		return 0 // coordinates
	case namedSo:
		return 3
	}
	return 2
}

// isGrid reports whether the value is a list of strings, or of lists of scalars.
func isGrid(n *node) bool {
	notRow := func(row *node) bool {
		if row.name != "" || row.computed {
			return true
		}
		if row.isList() {
			return row.text != "" || len(row.items) == 0 || slices.ContainsFunc(row.items, (*node).isList)
		}
		return row.kind != quoted
	}
	return n.isList() && n.text == "" && !n.computed && len(n.items) > 0 && !slices.ContainsFunc(n.items, notRow)
}

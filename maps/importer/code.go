package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/param"
)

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
			assigns && strings.HasSuffix(line, "(") || strings.Contains(line, "FrozenLakeEnv(") || strings.Contains(line, "createGridWorld(") || startsWithQuotedRow(line) {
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
	row, after, closed := strings.Cut(line[1:], line[:1])
	if !closed || line[0] == '\'' {
		return closed
	}
	standsAlone := madeOf(after, ", +") && len(after) < 3 && !isCaption(row)
	return (isBitRow(row) || !isCell(strings.TrimSpace(row))) && (standsAlone || madeOf(strings.ToUpper(row), "SFHG#.XC "))
}

// withYAMLListsInBrackets rewrites the lines "- item" under a "name:" as a list in code.
func withYAMLListsInBrackets(text string) string {
	lines := strings.Split(text, "\n")
	itemAt := func(i int) (string, bool) {
		if i == len(lines) {
			return "", false
		}
		return strings.CutPrefix(strings.TrimSpace(lines[i]), "- ")
	}
	inList := false
	for i := range lines {
		item, isItem := itemAt(i)
		isLiteral := hasAnyPrefix(item, `"`, "'", "[")
		opens := !inList && (isLiteral || i > 0 && strings.HasSuffix(strings.TrimSpace(lines[i-1]), ":"))
		if !isItem || !inList && !opens || isCaption(item) || !isLiteral && strings.Contains(item, " ") {
			if inList {
				lines[i] = "] " + lines[i]
			}
			inList = false
			continue
		}
		if !isLiteral {
			item = `"` + item + `"`
		}
		if opens {
			item = "[" + item
		}
		lines[i], inList = item, true
	}
	if inList {
		lines = append(lines, "]")
	}
	return strings.Join(lines, "\n")
}

func readCode(text string, s *script) (*Result, error) {
	if err := s.add(withoutPrompts(text)); err != nil {
		return nil, err
	}
	if result, err := readWorldInCode(s); result != nil || err != nil {
		return result, err
	}
	d, err := readGridInCode(s)
	if err != nil {
		return nil, err
	}
	return d.finish()
}

func readGridInCode(s *script) (*draft, error) {
	literal, err := s.findGrid()
	switch {
	case err != nil:
		return nil, err
	case literal == nil && s.mentions("frozenlake"):
		return readNamedLake(s)
	case literal == nil:
		return readSized(s)
	}
	s.use(literal)
	for _, n := range s.top {
		// A docstring may hold the legend.
		if n.kind == quoted && !n.used && n.label == "" {
			s.remark(n.text)
			n.used = true
		}
	}
	if literal.kind == quoted {
		return readPlain(strings.Join(rowsOfString(literal.text), "\n"), s)
	}
	var rows [][]string
	var lines []string
	for _, row := range literal.items {
		if row.kind == quoted || len(row.items) == 1 && !isCell(row.items[0].text) {
			lines = append(lines, strings.Split(strings.TrimRight(rowText(row), "\n\\/;"), "\n")...)
			continue
		}
		cells := make([]string, len(row.items))
		for c, item := range row.items {
			cells[c] = s.resolve(item).text
			if cells[c] == "..." {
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
		return readRows(lines, s)
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	if g.numbers() == 0 && !looksDrawn(asDrawing(rows)) && !s.explains(rows) {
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

// rowsOfString cuts a string such as "S.#/..G" where that gives rows of one length.
func rowsOfString(text string) []string {
	for _, separator := range []string{`\\`, "/", ";", "|", ","} {
		rows := strings.Split(strings.TrimSuffix(text, separator), separator)
		uneven := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) || isCaption(row) })
		if len(rows) < 2 || len(rows[0]) < 2 || uneven || strings.ContainsAny(text, "[\n") {
			continue
		}
		if cells, err := characters(rows); err == nil && looksDrawn(cells) {
			return rows
		}
	}
	return []string{text}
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
	var names []string
	bestRank := 0
	var search func(nodes []*node, name string)
	search = func(nodes []*node, outer string) {
		for _, n := range nodes {
			name := n.label
			if name == "" {
				name = outer
			}
			switch rank := gridRank(n, name); {
			case rank > bestRank:
				best, names, bestRank = []*node{n}, []string{name}, rank
			case rank > 0 && rank == bestRank && !sameValue(best[0], n):
				best, names = append(best, n), append(names, name)
			case rank == 0 && n.kind != '[' && !n.computed:
				search(n.items, name)
			}
		}
	}
	search(s.top, "")
	if best == nil {
		search([]*node{{kind: '[', items: s.loose()}}, "")
	}
	if best == nil {
		return nil, s.err
	}
	chosen := 1
	if len(best) > 1 {
		labels := make([]string, len(best))
		for i, n := range best {
			labels[i] = strings.TrimSpace(fmt.Sprintf("%s on line %d", names[i], n.line+1))
		}
		chosen, _ = strconv.Atoi(s.askWhichGrid(labels)) // the choices are numbers
	}
	s.gridName = settingName(names[chosen-1])
	return best[chosen-1], s.checkUnchanged(best[chosen-1])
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
	for _, target := range s.named[assignedInto] {
		if values := s.named[target.text]; values != nil && s.resolve(values[0]) == literal {
			return changedError(target.text)
		}
	}
	return s.err
}

func changedError(name string) error {
	return fmt.Errorf("the code changes cells of %s after making it, but it is read and not run; print the finished grid and use that", param.Quote(name))
}

func isGridName(name string) bool {
	return slices.ContainsFunc([]string{"grid", "map", "maze", "layout", "lake", "world", "board"},
		func(word string) bool { return strings.Contains(name, word) })
}

// gridRank is 0 for what cannot be the grid, and higher the likelier it is.
func gridRank(n *node, label string) int {
	name := settingName(label)
	isRows := n.kind == quoted && (strings.Contains(strings.TrimSpace(n.text), "\n") || label != "" && len(rowsOfString(n.text)) > 1)
	switch {
	case isRows && isGridName(name):
		return 3
	case isRows && !isCaption(n.text):
		return 1
	case !isGrid(n) || slices.Contains(settingNames, name) || strings.Contains(name, "action"):
		return 0
	case n.items[0].kind == quoted && (isCaption(n.items[0].text) || len(n.items) > 1 && len(n.items[0].text) == 1 || hasAnyPrefix(n.items[0].text, "[")):
		return 0 // a list of words, one row of cells, or MATLAB's names for cells
	case len(n.items[0].items) == 2 && (n.items[0].kind == '(' || nameMeaning(wordsOf(label)) != ""):
		return 0 // coordinates
	case isGridName(name):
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
			return row.text != "" || len(row.items) == 0 || slices.ContainsFunc(row.items, func(cell *node) bool { return cell.isList() || cell.name != "" })
		}
		return row.kind != quoted
	}
	return n.isList() && n.text == "" && !n.computed && len(n.items) > 0 && !slices.ContainsFunc(n.items, notRow)
}

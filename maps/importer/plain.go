package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"qplayground/maps"
)

var errNoGrid = errors.New("this does not look like a gridworld; expected a Q Playground document, " +
	"a FrozenLake, Berkeley or aima-python grid, an ASCII maze, spreadsheet cells or a Moving AI map")

var (
	startNames = []string{"start", "startpos", "startposition", "startstate", "source"}
	goalNames  = []string{"goal", "goals", "goalpos", "goalposition", "goalstate", "end", "endpos", "exit", "target", "destination"}
	// settingNames may stand on lines of their own around a plain grid.
	settingNames = slices.Concat(startNames, goalNames, []string{
		"isslippery", "successrate", "rewardschedule", "maxepisodesteps", "discount", "gamma", "noise", "livingreward", "terminals", "init",
	})
)

// mostCaptions is how many lines of words may come with a grid before it all counts as prose.
const mostCaptions = 8

// readPlain reads rows of text, which may have a title, a footnote and settings around them.
func readPlain(text string, s *script) (*draft, error) {
	all, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	var lines, settings []string
	for _, line := range all {
		if setting, is := settingLine(line); is {
			settings = append(settings, setting)
		} else if !strings.HasPrefix(strings.Trim(line, `" `), "sep=") { // Excel's hint
			lines = append(lines, line)
		}
	}
	if settings != nil && s.top == nil {
		if s, err = parseScript(strings.Join(settings, "\n")); err != nil {
			return nil, err
		}
	}
	lines, captions := withoutCaptions(lines)
	if len(lines) == 0 || len(captions) > mostCaptions {
		return nil, errNoGrid
	}
	d, err := readRows(lines, s)
	if err != nil {
		return nil, err
	}
	for _, caption := range captions {
		d.note("The line %s is not part of the grid, and was left out.", maps.Quote(caption))
	}
	return d, nil
}

func readRows(lines []string, s *script) (*draft, error) {
	if isUnderscoreMaze(lines) {
		return nil, errors.New("a maze with underscores for walls cannot be read; draw it with +--+ and |, or with # for walls")
	}
	if pitch := edgePitch(lines); pitch > 0 {
		return readEdgeMaze(lines, pitch, s)
	}
	if separator := findSeparator(lines); separator != 0 {
		return readTable(lines, separator, s)
	}
	return readDrawing(lines, s)
}

// settingLine recognises a line such as "start = (0, 1)" or "Goal: 3, 3", and writes it as code.
func settingLine(line string) (string, bool) {
	at := strings.IndexAny(line, ":=")
	if at < 0 || at > 40 {
		return "", false
	}
	name, value := settingName(strings.ReplaceAll(strings.TrimSpace(line[:at]), " ", "")), strings.TrimSpace(line[at+1:])
	if !slices.Contains(settingNames, name) {
		return "", false
	}
	switch isPlace := slices.Contains(startNames, name) || slices.Contains(goalNames, name); {
	case isPlace && !strings.ContainsAny(value, "0123456789"):
		return "", false // a legend, as in "start: S"
	case isPlace && isDigit(value[0]):
		value = "(" + value + ")"
	case looksNumeric(value):
		value = `"` + value + `"` // keeps a decimal comma whole
	}
	return name + " = " + value, true
}

// withoutCaptions takes empty lines and lines of words off both ends.
func withoutCaptions(lines []string) (rest, captions []string) {
	// Tabs are cells, so a line of them is not empty.
	empty := func(line string) bool { return madeOf(line, " ") }
	first, last := 0, len(lines)
	for i := 0; i < len(lines) && (madeOf(lines[i], " \t,;\"") || isCaption(lines[i])); i++ {
		if isCaption(lines[i]) {
			captions, first = append(captions, strings.Trim(lines[i], " \t,;\"")), i+1
		}
	}
	for i := len(lines) - 1; i >= first && (madeOf(lines[i], " \t,;\"") || isCaption(lines[i])); i-- {
		if isCaption(lines[i]) {
			captions, last = append(captions, strings.Trim(lines[i], " \t,;\"")), i
		}
	}
	for first < last && empty(lines[first]) {
		first++
	}
	for first < last && empty(lines[last-1]) {
		last--
	}
	return lines[first:last], captions
}

// isCaption reports whether a line is words and not cells. One misspelt cell does not make it so.
func isCaption(line string) bool {
	if _, _, isLegend := strings.Cut(line, " = "); isLegend || strings.Contains(line, ": ") && isWord(strings.Fields(line)[0]+"zz") && len(strings.Fields(line)[0]) > 3 {
		return true
	}
	cells, others, hasWord, startsWithWord := 0, 0, false, false
	for token := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t\n,;|\"", r) }) {
		if isCell(token) {
			cells++
			continue
		}
		word := isWord(token)
		startsWithWord = startsWithWord || word && cells+others == 0
		hasWord = hasWord || word
		others++
	}
	severalFields := strings.ContainsAny(strings.TrimRight(line, " \t,;|"), "\t,;|")
	return hasWord && (cells < others || !severalFields && (cells == others || startsWithWord))
}

// isWord tells "Maze" and "level" from rows such as "SFFH" and "soox".
func isWord(token string) bool {
	token = strings.TrimRight(strings.TrimPrefix(strings.TrimLeft(token, "(*'"), "#"), "0123456789:!?)*'")
	token = strings.TrimSuffix(token, ".")
	if len(token) < 3 || len(token) > 60 || !unicode.IsLetter([]rune(token)[0]) {
		return false
	}
	letters, foreign := map[rune]bool{}, 0
	for _, r := range strings.ToUpper(token) {
		if !unicode.IsLetter(r) {
			if !unicode.IsDigit(r) && !strings.ContainsRune("-_'.\uFFFD", r) || strings.Contains(token, "..") {
				return false
			}
			continue
		}
		if !letters[r] && !strings.ContainsRune(mazeLetters, r) {
			foreign++
		}
		letters[r] = true
	}
	hasVowel := letters['A'] || letters['E'] || letters['I'] || letters['U']
	return foreign > 1 || foreign == 1 && (hasVowel || letters['O']) ||
		len(letters) >= 3 && token != strings.ToUpper(token) && (hasVowel || letters['O'] && letters['L'])
}

// dedent takes off the indentation that all the lines share.
func dedent(lines []string) []string {
	indent, found := "", false
	for _, line := range lines {
		if isBlank(line) {
			continue
		}
		if !found {
			indent, found = line[:len(line)-len(strings.TrimLeft(line, " \t"))], true
		}
		for !strings.HasPrefix(line, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	trimmed := make([]string, len(lines))
	for i, line := range lines {
		trimmed[i] = strings.TrimRight(strings.TrimPrefix(line, indent), " \t")
	}
	return trimmed
}

// readDrawing reads rows with one character to a cell.
func readDrawing(lines []string, s *script) (*draft, error) {
	rows, notes, err := drawnRows(lines)
	if err != nil {
		return nil, err
	}
	g, err := newGrid(rows)
	if err != nil {
		if strayWords := slices.IndexFunc(lines, isCaption); strayWords >= 0 {
			return nil, fmt.Errorf("the line %s is in the middle of the grid; keep one grid and nothing else", maps.Quote(lines[strayWords]))
		}
		if !pad(rows, " ") || looksDrawn(rows) {
			return nil, err
		}
		return nil, errNoGrid
	}
	if !looksDrawn(rows) {
		return nil, errNoGrid
	}
	d, err := interpret(g, s, drawn)
	if err == nil {
		d.notes = append(d.notes, notes...)
	}
	return d, err
}

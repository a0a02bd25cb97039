package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// filler is what a spreadsheet writes for a row with nothing in it.
const filler = " \t,;\""

// withoutCaptions takes lines of words off both ends, with the empty rows that set them apart.
func withoutCaptions(lines []string) (rest, captions []string) {
	for range 2 {
		afterCaption, first := false, 0
		for i := 0; i < len(lines) && (madeOf(lines[i], filler) || isCaption(lines[i])); i++ {
			switch {
			case !madeOf(lines[i], filler):
				captions = append(captions, strings.Trim(lines[i], filler))
				first, afterCaption = i+1, true
			// Only one row of separators is spacing. Any more may be blank cells.
			case first == i && (afterCaption || madeOf(lines[i], " ")):
				first, afterCaption = i+1, false
			}
		}
		lines = lines[first:]
		slices.Reverse(lines)
	}
	return lines, captions
}

// isCaption reports whether a line is words and not cells. One misspelt cell does not make it so.
func isCaption(line string) bool {
	if !hasLetter(line) {
		return false
	}
	if isLegend(line) || isComment(line) {
		return true
	}
	cells, others, hasWord, startsWithWord := 0, 0, false, false
	for token := range strings.FieldsFuncSeq(strings.TrimPrefix(line, "# "), func(r rune) bool { return strings.ContainsRune(filler+"\n|", r) }) {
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

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isLegend recognises "S = start", "# - wall" and "Rows: 4".
func isLegend(line string) bool {
	// Without a link, "0, wall, 1, free" could be a row of cells.
	isLinked := slices.ContainsFunc([]string{"=", ":", "->", "→", " - ", " is ", " are "}, func(link string) bool { return strings.Contains(line, link) })
	if isLinked && slices.ContainsFunc(legendIn(line), func(e entry) bool { return e.meaning != "" }) {
		return true
	}
	for _, mark := range []string{"=", ":", " - "} {
		left, right, found := strings.Cut(line[:min(len(line), 80)], mark)
		if !found {
			continue
		}
		left = strings.Trim(left, ` "'`)
		right, _, _ = strings.Cut(strings.TrimSpace(right), " ")
		right = strings.ToLower(strings.TrimRight(right, filler+"."))
		if isWord(left) || utf8.RuneCountInString(left) <= 1 && (isWord(right) || words[right] != "") {
			return true
		}
	}
	return false
}

// isComment recognises words after a comment mark, however many symbols they mention.
func isComment(line string) bool {
	mark, text, _ := strings.Cut(strings.TrimSpace(line), " ")
	return (mark == "#" || mark == "//" || mark == "%") && slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return isWord(word) && !isCell(word)
	})
}

// withoutSideNotes cuts the words off "SFFH   (S: start)", where what is left is as wide as the row above or below.
func withoutSideNotes(lines []string) (rows, notes []string) {
	cut := make([]string, len(lines))
	for i, line := range lines {
		cut[i] = strings.TrimRight(line[:noteStart(line)], " \t")
	}
	rows = slices.Clone(lines)
	for i, line := range lines {
		if !isBlank(line[len(cut[i]):]) && (i > 0 && sameWidth(cut[i], cut[i-1]) || i+1 < len(lines) && sameWidth(cut[i], cut[i+1])) {
			rows[i], notes = cut[i], append(notes, line[len(cut[i]):])
		}
	}
	return rows, notes
}

func sameWidth(a, b string) bool {
	cells := func(row string) int {
		return len(strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(filler, r) }))
	}
	length := utf8.RuneCountInString(strings.TrimSpace(a))
	return length > 1 && length == utf8.RuneCountInString(strings.TrimSpace(b)) || cells(a) > 1 && cells(a) == cells(b)
}

// noteStart is where words begin after a row's cells, or else the length of the line.
func noteStart(line string) int {
	if len(line) > longestRemark || !hasLetter(line) || !slices.ContainsFunc(strings.Fields(line), func(field string) bool { return isWord(strings.TrimRight(field, ",")) }) {
		return len(line)
	}
	for at := 1; at < len(line); at++ {
		row, note := line[:at], line[at:]
		if !strings.ContainsAny(row[at-1:], " \t") || isBlank(note[:1]) || !opensNote(row, note) {
			continue
		}
		if isBlank(row) || isCaption(row) || legendIn(row) != nil {
			break
		}
		return at
	}
	return len(line)
}

// opensNote reports whether a note begins here: with a bracket or an arrow, or
// after a gap with a word, a comment mark or the entry of a legend.
func opensNote(before, note string) bool {
	fields := append(strings.Fields(note[:min(len(note), 80)]), "", "")
	isText := func(field string) bool {
		return len(field) > 1 && unicode.IsLetter(rune(field[0])) && field != strings.ToUpper(field)
	}
	first := strings.TrimLeft(fields[0], "(")
	afterSpaces := strings.HasSuffix(before, "  ")
	switch {
	case hasAnyPrefix(note, "//", "<-", "←"), note[0] == '(' && !looksNumeric(strings.TrimRight(first, ")")):
		return true
	case !afterSpaces && !strings.HasSuffix(before, "\t"):
		return false
	case first == "#" && isText(fields[1]) && !isCell(fields[1]), afterSpaces && isText(first) && !isCell(first):
		return true
	}
	_, size := utf8.DecodeRuneInString(note)
	link := strings.TrimLeft(note[size:], " ")
	return hasAnyPrefix(link, "=", ":", "- ") && isText(strings.TrimLeft(link[1:], " ")) && legendIn(note) != nil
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

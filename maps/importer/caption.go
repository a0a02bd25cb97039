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
	if isLegend(line) {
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

// isLegend recognises "S = start", "# - wall" and "Rows: 4".
func isLegend(line string) bool {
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

package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"qplayground/maps/param"
)

// An entry is one statement of a legend, such as "G = goal (+5)" or "walls are #".
type entry struct {
	symbol string
	// meaning is "" if the phrase is not in the vocabulary.
	meaning string
	phrase  []string
	// reward is the number that follows the phrase, or "".
	reward string
}

var (
	// links stand between a symbol and what it means.
	links = strings.Fields("= : - ( is are means mean represents represent denotes denote indicates indicate marks for as by with the")
	// counters come before a number that is no symbol, as in "row 1: the start".
	counters   = strings.Fields("row col column step level state action episode")
	directions = strings.Fields("up down left right north east south west stay")

	arrows      = strings.NewReplacer("-->", " = ", "->", " = ", "=>", " = ", "→", " = ", "—", " - ", "==", "=", "' '", " space ", `" "`, " space ", "**", "")
	punctuation = strings.NewReplacer("=", " = ", ":", " : ", ",", " , ", ";", " , ", "(", " ( ", ")", " , ", "\n", " , ", " and ", " , ")
)

// longestRemark bounds the work on a line that is a row of a large grid.
const longestRemark = 2000

func legendTokens(text string) (tokens []string) {
	for token := range strings.FieldsSeq(punctuation.Replace(arrows.Replace(text))) {
		if unquoted := strings.Trim(token, "'\"`"); unquoted != "" {
			token = unquoted
		}
		if len(token) > 1 {
			token = strings.TrimSuffix(token, ".")
		}
		if digits := strings.TrimRight(token, "'s"); looksNumeric(digits) {
			token = digits // as in "1s are walls"
		}
		if symbol, word, joined := strings.Cut(token, "-"); joined && isMark(symbol) && wordMeaning(strings.ToLower(word)) != "" {
			tokens = append(tokens, symbol, "-")
			token = word
		}
		tokens = append(tokens, token)
	}
	return tokens
}

// isMark reports whether a token of a legend could name a grid's symbol.
func isMark(token string) bool {
	return looksNumeric(token) || token == space || token == "None" || utf8.RuneCountInString(token) == 1 && !strings.ContainsAny(token, ",(=:")
}

func isLink(token string) bool { return slices.Contains(links, strings.ToLower(token)) }

// legendIn finds the entries in a caption or a comment.
func legendIn(text string) (entries []entry) {
	if len(text) > longestRemark {
		return nil
	}
	// The commas at the ends spare every look at a neighbour a check of the bounds.
	tokens := slices.Concat([]string{",", ","}, legendTokens(text), []string{",", ","})
	var unlinked []entry
	for i := 2; i < len(tokens)-2; i++ {
		before, token, after := strings.ToLower(tokens[i-1]), tokens[i], tokens[i+1]
		if !isMark(token) || slices.Contains(counters, before) {
			continue
		}
		opensClause := before == "," || before == "(" || isLink(before) || madeOf(before, "#/%*")
		e := describedBy(token, tokens[i+2:])
		switch {
		case isLink(after) && e.meaning != "":
			entries = append(entries, e)
		case (after == "=" || after == ":") && opensClause && e.phrase != nil && !hasAny(e.phrase, directions...):
			entries = append(entries, e)
		case isLink(before) && !isLink(token) && (after == "," || token != "a") && meaningBefore(tokens[:i]) != "":
			entries = append(entries, entry{symbol: token, meaning: meaningBefore(tokens[:i])})
		case opensClause && vocabulary[strings.ToLower(after)] != "" && tokens[i+2] == ",":
			unlinked = append(unlinked, describedBy(token, tokens[i+1:]))
		}
	}
	// "0 free, 1 wall" is a legend, but "# maze" and "1 goal" alone are not.
	if len(unlinked) > 1 {
		entries = append(entries, unlinked...)
	}
	return entries
}

// describedBy reads the words after a symbol, up to the next entry.
func describedBy(symbol string, tokens []string) entry {
	e := entry{symbol: symbol}
	for i, token := range tokens {
		if token == "," || isMark(token) && token != "a" && token != space && tokens[i+1] != "(" && isLink(tokens[i+1]) {
			break
		}
		first, _ := utf8.DecodeRuneInString(token)
		switch {
		case looksNumeric(token) && e.phrase != nil:
			e.reward = token
		case unicode.IsLetter(first) && (len(token) > 1 || token == "a"):
			e.phrase = append(e.phrase, wordsOf(token)...)
		case e.phrase == nil:
			return e
		}
	}
	e.meaning = phraseMeaning(e.phrase)
	return e
}

// meaningBefore reads the "walls are marked with" of a legend that puts its symbols last.
func meaningBefore(tokens []string) string {
	for i := len(tokens) - 1; i > 1; i-- {
		word := strings.ToLower(tokens[i])
		if isLink(word) || slices.Contains(fillers, strings.TrimSuffix(word, "s")) || hasAny([]string{word}, "marked", "shown", "represented", "denoted") {
			continue
		}
		if isLink(tokens[i-1]) && isMark(tokens[i-2]) && !madeOf(tokens[i-2], "#") {
			return "" // the word belongs to the symbol before it
		}
		return phraseMeaning([]string{word})
	}
	return ""
}

// obeyLegend gives symbols the meanings that the text around the grid states.
func (s *script) obeyLegend(g *matrix) {
	for _, r := range s.remarks {
		for _, e := range legendIn(r.text) {
			r.used = g.state(e) || r.used
		}
	}
	for _, n := range s.assignments {
		value := s.resolve(n)
		if value.isList() {
			continue
		}
		// Constants are written WALL = 1, and dictionaries may be '#': 'wall'.
		e := entry{symbol: value.text, meaning: nameMeaning(n.words())}
		if isMark(n.label) && value.kind == quoted {
			e = entry{symbol: n.label, meaning: phraseMeaning(wordsOf(value.text))}
		}
		isStateNumber := hasAny(n.words(), "state") && looksNumeric(value.text)
		if e.meaning != "" && !isStateNumber && g.state(e) {
			s.use(n)
		}
	}
}

// state applies one entry of a legend, and reports whether it is about this grid.
func (g *matrix) state(e entry) bool {
	s := g.find(e.symbol)
	// In start = 0 the number is a state's, and not that of every cell that holds a 0.
	if s == nil || s.isNumber && s.count > 1 && (e.meaning == start || e.meaning == goal && e.phrase == nil && s.count*4 > g.size()) {
		return false
	}
	if e.meaning == terminal {
		e.meaning = goal
	}
	switch {
	case e.meaning == "" && s.meaning == "":
		s.question = fmt.Sprintf("The text calls %s %s. What kind of cell is that?", s.name, param.Quote(strings.Join(e.phrase, " ")))
	case e.meaning == "":
		return false
	case s.meaning != "" && s.meaning != e.meaning:
		s.question = fmt.Sprintf("The text calls %s both %s and %s. Which is it?", s.name, s.meaning, e.meaning)
	case s.meaning == "":
		s.meaning, s.stated, s.question = e.meaning, true, ""
	}
	if number, err := parseNumber(e.reward); err == nil && !s.isNumber {
		s.pays = &number
	}
	return true
}

// explains reports whether a legend accounts for most of the cells, however strange their symbols are.
func (s *script) explains(rows [][]string) bool {
	g, err := newGrid(rows)
	if err != nil {
		return false
	}
	s.obeyLegend(g)
	return g.count(func(s *symbol) bool { return s.stated })*2 > g.size()
}
